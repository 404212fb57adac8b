// What is shown and advised is the position on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf } from "../../../python/rummy_solver/page/state/address.js";
import { ask, dealt, H, link, stored, Tab, WAITING, WINNING } from "./tab.mjs";

const TWINS = "#wild=9D&hand=13S+4H/3H+4H+5H/7S+8S+JK/11H+11D+11C/2D+2C+2S+2H&open=5D&starter=1";

for (const [answer, price] of [
  ["Yes", 40],
  ["No", 20],
]) {
  test(`a round joined in the middle asks about turns, and after "${answer}" a drop costs ${price}`, async () => {
    const tab = await Tab.open(dealt({ open: "2S 9D 5C QS", starter: "", first: 3 }));
    await tab.opponents("closed 9H");
    assert.equal(tab.button("Hint"), undefined);
    await tab.press(answer, "Hint");
    const { reasons } = tab.scene.advice.choices.find(({ action }) => action === "ACTION_DROP");
    assert.equal(reasons.find(({ code }) => code === "REASON_CODE_DROP_PRICE").values.points, price);
  });
}

test("a pile of several tiles is not the deal", async () => {
  const tab = await Tab.open("#rules=cards13");
  await tab.press("New position");
  await tab.submit({ hand: H, wild: "7D", open: "2S 9D" });
  assert.match(tab.text("#prompt"), /^Had you played a turn/);
});

test("a new position owes nothing to the last one", async () => {
  const tab = await Tab.open(dealt({ open: "9S" }));
  await tab.press("New position");
  await tab.submit({ open: "JK", wild: "7D", hand: H.replace("4S", "9S") });
  assert.deepEqual([tab.error, tab.scene.round.mayDrawOpen], ["", true]);
});

test("of two copies, a hint discards the loose one", async () => {
  const tab = await Tab.open(TWINS);
  await tab.press("Hint");
  const rows = tab.all(".why").map(({ children }) => children[1].attributes.onclick);
  await tab.do(rows[tab.scene.advice.candidates.findIndex(({ tile }) => tile.startsWith("4H"))]);
  assert.deepEqual([tab.scene.pile.at(-1), tab.rack.includes("3H 4H 5H")], ["4H", true]);
});

test("the rack, its points and its needs are the hint's plan, and the advised tile is marked", async () => {
  for (const seed of [1, 2]) {
    const tab = await Tab.open("#play", { localStorage: stored(seed) });
    while (tab.screen === "play" && tab.scene.moves.length < 24) {
      const { afterDraw, beforeDraw } = tab.scene.round;
      const { plan, summary, discard, declare } = ask(
        afterDraw ? "SuggestDiscard" : "SuggestDraw",
        afterDraw ?? beforeDraw,
      );
      await tab.press("Hint");
      const groups = [...plan.groups.map(({ tiles }) => tiles), plan.ungrouped, declare || !discard ? [] : [discard]];
      assert.equal(tab.rack, groups.flatMap((tiles) => tiles.join(" ") || []).join(" / "));
      assert.equal(tab.text(".coaching"), summary.replace(/[{}]/g, ""));
      assert.ok(tab.text("#score").startsWith(`${plan.points} point`));
      for (const [index, { needs }] of plan.groups.entries()) {
        const live = needs.filter((need) => need.live).map(({ tile }) => tile);
        if (live.length) assert.ok(tab.texts(".label")[index].startsWith(`Needs ${live.slice(0, 4).join(" ")}`));
      }
      if (plan.ungrouped.length && plan.points < tab.scene.book.rules.maxPoints) {
        const labelled = tab.scene.arrangement.groups.reduce((sum, { points }) => sum + points, 0);
        assert.equal(labelled, plan.points);
      }
      assert.equal(tab.all(".advised").length, 1);
      if (discard) assert.equal(tab.text(".advised"), discard);
      await tab.press("#follow");
      if (tab.state.dialog) await tab.press("Keep playing", "#closed");
    }
  }
});

test("a hint goes when the rack changes, and the verdict is the rack's", async () => {
  const tab = await Tab.open(link({ hand: `${WINNING} / 13C`, wild: "9D" }));
  await tab.press("Hint");
  assert.equal(tab.text("#follow"), "Declare, finishing with 13C");
  await tab.drag("4H", "last");
  assert.match(tab.text("#panel"), /^Not yet a show/);
});

test("a corrected draw changes the hand, and Undo takes back only the correction", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("#closed");
  await tab.choose("4C");
  await tab.press("Drew 4C");
  await tab.choose("4D");
  assert.deepEqual([tab.rack, tab.texts(".move")], [`${H} / 4D`, ["Drew 4D"]]);
  await tab.press("Undo");
  assert.equal(tab.rack, `${H} / 4C`);
  await tab.press("Undo");
  assert.equal(tab.rack, H);
});

test("an open draw follows a corrected discard, and the first move that no longer fits is named", async () => {
  const tab = await Tab.open(dealt({ first: 3 }));
  await tab.opponents("closed 5H");
  await tab.press("#open");
  await tab.drag("5H", "open");
  await tab.opponents("closed 7C");
  await tab.press("Discarded 5H");
  await tab.press("Cancel");
  await tab.do(tab.all(".move").at(-1).attributes.onclick);
  await tab.choose("5S");
  assert.match(tab.text("#misfit"), /You · Discarded 5H.*does not hold 5H/);
  assert.deepEqual([tab.tiles.includes("5S"), tab.texts(".waiting").length], [true, 2]);
  await tab.press("Correct");
  await tab.choose("5S");
  assert.deepEqual([tab.text("#prompt"), tab.scene.pile], ["What did Player 3 do?", ["2S", "5S", "7C"]]);
});

test("a missed turn, a forfeit out of turn, a drop and an opponent's show can all be entered", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("Other move", "Apply", "Other move", "Player 4", "Left", "Apply");
  assert.equal(tab.text("#prompt"), "What did Player 2 do?");
  await tab.press("#closed", "They made a show", "Apply");
  assert.match(tab.text("#panel"), /^Player 2 won/);
  await tab.press("Undo", "Dropped");
  await tab.opponents("closed 9H");
  await tab.press("Drop");
  assert.deepEqual(
    [tab.text("#prompt"), tab.button("Hint"), tab.button("Declare")],
    ["The round is over for you", undefined, undefined],
  );
  assert.match(tab.text("#panel"), /You dropped before your first draw/);
});

test("a winning hand is declared only after a draw, and with a finish tile", async () => {
  const tab = await Tab.open(link({ hand: WINNING, wild: "9D", open: "13C", starter: 1 }));
  assert.equal(tab.button("Declare"), undefined);
  await tab.press("#open", "Declare");
  assert.match(tab.error, /finish slot/);
  await tab.press("13C", "#finish", "Declare");
  assert.match(tab.text("#panel"), /^You won/);
});

test("any finish that a hint lists can be declared", async () => {
  const tab = await Tab.open(link({ hand: `${WINNING} / 7H`, wild: "9D" }));
  await tab.press("Hint");
  const offers = tab.all(".action").filter(({ children }) => children[0] === "Declare with it");
  assert.equal(offers.length, tab.scene.round.legalFinishes.length);
  await tab.do(offers.at(-1).attributes.onclick);
  assert.match(tab.text("#panel"), /^You won/);
});

test("the review of a wrong show has the groups that were shown", async () => {
  const tab = await Tab.open(link({ hand: WINNING, wild: "9D", open: "13C", starter: 1 }));
  await tab.press("#open", "13C", "#finish");
  await tab.drag("4H", "last");
  const { rack } = tab;
  await tab.press("Declare", "Declare anyway", "Review the round", "›");
  assert.deepEqual([tab.rack, tab.text("#score").endsWith("As you showed it")], [rack, true]);
});

test("a tile that is lifted before the draw does not stop the draw", async () => {
  const tab = await Tab.open(link({ hand: WAITING, wild: "9D", open: "2H", starter: 1 }));
  await tab.press("13S", "#open");
  assert.deepEqual([tab.error, tab.rack, tab.state.lifted], ["", `${WAITING} / 2H`, ""]);
});

test("tiles may be typed in any spelling, or tapped in and out", async () => {
  const tab = await Tab.open("#analyse");
  await tab.press("New position");
  await tab.type({ hand: "h8, T♥#a|b Red-A-9 ; 🃏 five of clubs | 2♠" });
  await tab.choose("3S");
  await tab.press("5C", "Wild");
  await tab.choose("13D");
  await tab.submit();
  assert.deepEqual([tab.rack, tab.text("#indicator")], ["8H 9H 10H / JK / 2S 3S", "13DWild: 13"]);
  assert.match(tab.text("#score"), /6 of 14 tiles/);
});

test("a semicolon or a line break divides groups", async () => {
  const tab = await Tab.open("#rules=cards13");
  await tab.press("New position");
  await tab.submit({ wild: "7D", hand: `${H.replace(" / ", ";").replace(" / ", "\r\n").replace(" / ", "\n\n")}\n` });
  assert.equal(tab.rack, H);
});

test("the turn rules are house rules, and Analyse has its own", async () => {
  const tab = await Tab.open(dealt({ first: 1 }));
  await tab.press("House rules");
  assert.match(tab.text("dialog"), /Play has house rules of its own/);
  const rules = {
    skipEndsFirstDrop: true,
    dropOutOfTurn: true,
    starterJokerStays: false,
    finishJustPicked: false,
    discardTwin: true,
  };
  await tab.submit(rules);
  const friend = await Tab.open(addressOf(tab.state));
  assert.deepEqual([friend.state.analysis.rules, tab.state.choices.rules], [{ preset: "cards13", ...rules }, {}]);
  await friend.press("Other move", "You", "Drop", "Apply");
  assert.equal(friend.text("#prompt"), "The round is over for you");
});

test("a released link may start after a draw, with a tile in the finish slot", async () => {
  const tab = await Tab.open(
    link({ rules: "tiles", wild: "9D", hand: WAITING, finish: "2H", picked: "2H", open: "1S" }),
  );
  assert.deepEqual([tab.rack, tab.text("#finish"), tab.state.analysis.picked], [WAITING, "2HFinish", "2H"]);
  const later = await Tab.open(dealt({ moves: "0.discard.5C 1.open.5C 1.discard.5S 2.forfeit" }));
  assert.deepEqual([later.rack, later.scene.pile, later.text("#prompt")], [H, ["2S", "5S"], "What did Player 4 do?"]);
});

test("a link from a release has only the hand after its moves, even if a draw has no tile", async () => {
  const tab = await Tab.open(dealt({ moves: "0.closed 0.discard.9H 1.open.9H 1.discard.5S" }));
  assert.deepEqual([tab.rack, tab.text("#prompt")], [H, "What did Player 3 do?"]);
});
