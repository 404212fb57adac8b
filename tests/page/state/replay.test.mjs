// Random entries, corrections, undos and reloads always end in the state that a fresh replay gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf } from "../../../python/rummy_solver/page/state/address.js";
import { ask, Tab } from "./tab.mjs";

const STEPS = 150;

/** Park and Miller's generator. */
function chooser(seed) {
  let value = seed * 7919;
  return (options) => {
    value = (value * 48271) % 2147483647;
    return options[value % options.length];
  };
}

const handlersIn = (part) =>
  typeof part === "string" ? [] : [part.attributes.onclick || [], ...part.children.map(handlersIn)].flat();

/** What the player has entered, apart from the order of the rack. */
const entriesOf = ({ state }) => JSON.stringify({ ...state.analysis, hand: null });

async function actInDialog(tab, pick) {
  const { kind } = tab.state.dialog;
  const tile = pick([...tab.scene.book.tiles.keys()]);
  if (kind === "editor" && !tab.state.dialog.keys.hand) await tab.press("Cancel");
  else if (kind === "editor") {
    const key = tab.state.dialog.keys.dealt ? "dealt" : "hand";
    const hand = tab.field(key).value.replace(pick(tab.field(key).value.split(/[ /]+/)), tile);
    await tab.submit(
      pick([
        { [key]: hand },
        { open: tile },
        { wild: tile },
        { players: pick(["2", "3", "4"]) },
        { first: pick(["0", "1"]) },
        { turns: pick(["deal", "0", "2"]) },
      ]),
    );
    if (tab.state.dialog) await tab.press("Cancel");
  } else if (tab.all("#box").length && pick([true, true, false])) await tab.choose(pick([tile, pick(tab.tiles)]));
  else
    await tab.do(
      pick(tab.reachable.filter(({ attributes }) => attributes.onclick && !attributes["data-tile"])).attributes.onclick,
    );
}

async function actAtTable(tab, pick) {
  const piece = () => pick(tab.scene.hand.groups.flat());
  const among = (selector) => async () => {
    const handlers = tab.all(selector).flatMap(handlersIn);
    if (handlers.length) await tab.do(pick(handlers));
  };
  const { round, misfit, advice } = tab.scene;
  const move = () => (round.afterDraw ? tab.drag(piece(), "open") : tab.press(pick(["#open", "#closed"])));
  const regroup = () => tab.drag(piece(), pick([{ beside: piece() }, "last", "finish"]));
  const others = [regroup, among("#actions"), among("#turn"), among(".move"), among(advice ? "#panel" : "#rack")];
  await pick([...Array(5).fill(misfit ? among("#actions") : move), ...others])();
}

/** The solver's own answer for the entries, in one call that the page has no part in. */
function assertIsReplay(tab) {
  const { rules, wild, tiles, players, open, isStarter, first, turns, moves } = tab.state.analysis;
  const midway = { openPile: open, openIsStarter: isStarter, turn: first, turnsTaken: turns ?? 0 };
  const replay = ask("FollowRound", { rules, wild, tiles, players, midway, moves, stopAtMisfit: true });
  const view = replay.round.afterDraw ?? replay.round.beforeDraw;
  assert.deepEqual(
    [tab.tiles, tab.scene.pile, tab.scene.round.turn, tab.all(".move").length, tab.all(".misfit").length],
    [view.tiles.sort(), view.table.openPile, replay.round.turn, moves.length, replay.misfit ? 1 : 0],
  );
}

let longest = 0;
for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`Analyse, seed ${seed}`, async () => {
    const pick = chooser(seed);
    let tab = await Tab.open(`#rules=${pick(["tiles", "cards13"])}&rule.discard_just_picked=${pick([true, false])}`, {
      seed,
    });
    const earlier = [];
    for (let step = 0; step < STEPS; step++) {
      const [before, undos] = [entriesOf(tab), tab.state.earlier];
      await (tab.state.dialog ? actInDialog : actAtTable)(tab, pick);
      if (tab.state.earlier.length < undos.length) assert.equal(entriesOf(tab), earlier.pop());
      else if (tab.state.earlier !== undos && tab.state.earlier.length) earlier.push(before);
      if (tab.state.problem) assert.equal(entriesOf(tab), before);
      assertIsReplay(tab);
      longest = Math.max(longest, tab.scene.moves.length);
      if (step % 5 || tab.scene.advice) continue;
      const [shown, friend] = [tab, await Tab.open(addressOf(tab.state))];
      tab = await tab.reloaded();
      assert.equal(tab.text("main"), shown.text("main"));
      assert.equal(friend.text("main"), shown.text("main"));
    }
  });
}

test("the random entries made a round of some length", () => assert.ok(longest >= 10, `${longest} moves`));

for (const seed of [1, 2]) {
  test(`Play, seed ${seed}`, async () => {
    const pick = chooser(seed);
    let tab = await Tab.open("#new", { seed });
    await tab.press("13 cards", "201 pool", `${seed}`, "Club", "Deal");
    for (let step = 0; step < STEPS && (tab.screen === "play" || tab.button("#next")); step++) {
      if (tab.screen === "scores") await tab.press("#next");
      else await (tab.state.dialog ? actInDialog : actAtTable)(tab, pick);
      const { rules, players, match, past = [], seed: deal, moves } = tab.state.game;
      const rounds = past.map(({ result }) => result);
      const { nextRound } = ask("ScoreMatch", { rules, players, ...match, dealer: seed % players, rounds });
      const round = ask("PlayRound", { ...nextRound, seed: deal, moves, seat: 0 });
      assert.deepEqual(tab.tiles, (round.afterDraw ?? round.beforeDraw).tiles.sort());
      if (step % 5 || tab.scene.advice) continue;
      const shown = tab.text("main");
      tab = await tab.reloaded();
      assert.equal(tab.text("main"), shown);
    }
  });
}
