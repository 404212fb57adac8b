// Pools and deals against bots.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, stored, Tab } from "./tab.mjs";

const cards13 = { preset: "cards13" };

for (const [name, match] of [
  ["101 pool", { poolLimit: 101 }],
  ["3 deals", { deals: 3 }],
]) {
  test(`${name} is played to its end, with a reload and a review after each round`, async () => {
    // With this seed the player moves first, so the first round has a move to review.
    let tab = await Tab.open("#new", { seed: 5 });
    await tab.press("13 cards", name, "Club", "Deal");
    const rounds = [];
    for (;;) {
      assert.equal(tab.scene.round.record.options.poolLimit, match.poolLimit ?? 0);
      await tab.followHints();
      rounds.push(tab.scene.round.result);
      const { standings, winners } = ask("ScoreMatch", { rules: cards13, players: 2, ...match, rounds });
      const shown = tab.texts("td").slice(1);
      for (const [seat, { total, eliminated, winProbability }] of standings.entries()) {
        const chance = eliminated ? "Out" : `${Math.round(100 * winProbability)}%`;
        assert.deepEqual(shown.slice(3 * seat + 1, 3 * seat + 3), [`${total}`.replace("-", "−"), chance]);
      }
      const before = tab.text("main");
      tab = await tab.reloaded();
      assert.equal(tab.text("main"), before);
      if (winners.length) break;
      await tab.press("Next round");
    }
    assert.match(tab.text("h2"), /won the match|is a tie/);
    assert.ok(rounds.length > 1);
    await tab.do(tab.all("#rounds")[0].children[1].children.at(-1).children[2].attributes.onclick);
    assert.match(tab.text("#reviewed"), /^Review · Round 1 · (101 pool|3 deals left) · 13 cards$/);
    assert.match(tab.text("#skill"), /%match chance$/);
    await tab.press("Back to the game", "New game", "Deal");
    assert.deepEqual([tab.screen, tab.state.game.past], ["play", undefined]);
  });
}

/** A pool of three, in which the player moves first and drops from the totals that a first round left. */
async function afterDrop(points, rejoinLimit) {
  const past = [{ seed: 1, moves: [], result: { points, winner: 1 } }];
  const match = { poolLimit: 101, rejoinLimit };
  const tab = await Tab.open("#play", { localStorage: stored(3, { rules: cards13, players: 3, match, past }) });
  assert.match(tab.text("#prompt"), /Your total: 90/);
  await tab.press("Drop", "Drop");
  return tab;
}

test("a player who is eliminated may rejoin", async () => {
  const tab = await afterDrop([90, 0, 0], 99);
  const total = Math.max(...tab.scene.match.standings.slice(1).map((standing) => standing.total)) + 1;
  assert.equal(tab.text("h2"), "You are out of the pool");
  await tab.press(`Rejoin on ${total}`);
  assert.match((await tab.reloaded()).text("#prompt"), new RegExp(`Your total: ${total}$`));
});

test("with no rejoin on offer, the match is over for the player", async () => {
  const tab = await afterDrop([90, 0, 2], 1);
  assert.deepEqual([tab.text("h2"), tab.button("#next")], ["You are out of the pool", undefined]);
});

test("a seat that is out stays empty", async () => {
  const past = [{ seed: 2, moves: [], result: { points: [0, 101, 20], winner: 0 } }];
  const tab = await Tab.open("#play", { localStorage: stored(3, { players: 3, match: { poolLimit: 101 }, past }) });
  assert.equal(tab.text(".left"), "Bot 1101Out");
  await tab.followHints();
  assert.deepEqual(tab.texts(".points").length, 2);
});

test("the last player left wins, and the page says why", async () => {
  const tab = await Tab.open("#play", { localStorage: stored(7, { rules: cards13 }) });
  await tab.press("Drop", "Drop");
  assert.match(tab.text("#scores"), /^Bot 1 wonAll the others left the round/);
});

test("after a show, the page says how the losers are scored", async () => {
  const tab = await Tab.open("#play", { localStorage: stored(7) });
  await tab.followHints();
  assert.match(tab.text("#scores"), /scored in its best grouping/);
});
