// Nothing that the player entered or played is lost or reset in silence.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../../../python/rummy_solver/page/state/address.js";
import { dealt, H, link, storage, stored, Tab, WAITING } from "./tab.mjs";

const ROUND = "0.closed.4D 0.discard.KD 1.drop 2.closed 2.discard.9H 3.open 3.discard.5S";
const following = () => Tab.open(dealt({ dealt: H.replaceAll("/ ", ""), moves: ROUND }));

test("typing a hand keeps who is to play and the turns", async () => {
  const tab = await Tab.open("#rules=cards13");
  await tab.press("New position");
  await tab.submit({ first: "1", turns: "3", wild: "7D", open: "2S", hand: H });
  await tab.opponents("closed 9H");
  await tab.press("Hint");
  assert.deepEqual([tab.rack !== "", tab.scene.round.dropPoints, tab.state.analysis.turns], [true, 40, 3]);
});

test("correcting the start keeps the moves, and a player who dropped stays out", async () => {
  const tab = await following();
  const moves = tab.texts(".move");
  await tab.press("Edit the start");
  await tab.submit({ open: "3S", dealt: tab.field("dealt").value.replace("AS 4S", "5H 7C") });
  assert.deepEqual(
    [tab.texts(".move"), tab.text(".left"), tab.scene.pile],
    [moves, "Player 2Dropped", ["3S", "KD", "5S"]],
  );
  assert.ok(tab.tiles.includes("7C") && !tab.tiles.includes("AS"));
});

test("another game keeps the tiles and the house rules", async () => {
  const tab = await Tab.open(link({ hand: H, wild: "7D", "rule.middle_drop_points": 35 }));
  await tab.press("13 cards");
  assert.deepEqual([tab.rack, tab.text("#house")], [H, "House rules · Middle drop (0 forbids it): 35"]);

  const setup = await Tab.open("#new");
  await setup.press("House rules");
  await setup.submit({ dropOutOfTurn: true });
  await setup.press("13 cards");
  assert.deepEqual(setup.state.choices.rules, { preset: "cards13", dropOutOfTurn: true });
});

test("a hand that is too large for another game waits in the editor", async () => {
  const tab = await Tab.open(link({ hand: `${WAITING} 2H`, wild: "9D" }));
  await tab.press("13 cards");
  assert.deepEqual([tab.invalid, tab.field("hand").value], ["hand", `${WAITING} 2H`]);
});

test("a deal asks before it replaces a game", async () => {
  const tab = await Tab.open("#new", { localStorage: stored(7) });
  await tab.press("Deal", "Cancel");
  assert.equal(tab.state.game.seed, 7);
  await tab.press("Back to your game");
  await tab.followHints();
  const { moves } = tab.state.game;
  await tab.press("Play this deal again", "Cancel");
  assert.equal(tab.state.game.moves, moves);
  await tab.press("Play this deal again", "Deal");
  assert.deepEqual([tab.screen, tab.state.game.seed], ["play", 7]);
});

test("an older tab never takes a game or the settings back", async () => {
  const localStorage = stored(7);
  const [first, older] = [await Tab.open("#play", { localStorage }), await Tab.open("#play", { localStorage })];
  await first.press("#hint", "#follow", "#hint", "#follow", "New game", "House rules");
  await first.submit({ decks: "3" });
  // This press was about a position that has passed.
  await older.press("#closed");
  assert.deepEqual(older.scene.moves, (await first.reloaded("#play")).scene.moves);
  assert.deepEqual(older.state.game.moves, first.state.game.moves);
  await older.press("New game", "Expert");
  assert.deepEqual((await first.reloaded()).state.choices, { ...first.state.choices, level: "LEVEL_EXPERT" });
});

test("each tab keeps its own analysis through Play, a review and reloads", async () => {
  let tab = await following();
  const before = tab.text("main");
  await tab.press("Review", "›");
  await Tab.open(link({ hand: WAITING, wild: "9D" }), { localStorage: tab.localStorage });
  tab = await tab.reloaded();
  assert.deepEqual([tab.screen, tab.state.review.step], ["review", 1]);
  await tab.press("Play");
  tab = await tab.reloaded();
  await tab.press("Analyse");
  assert.equal(tab.text("main"), before);
});

test("Undo brings back what a deal or a link replaced, and returns a tile to its group", async () => {
  const tab = await following();
  const before = tab.text("main");
  await tab.press("Deal");
  await tab.do(visit(link({ hand: WAITING, wild: "9D" })));
  await tab.press("Undo", "Undo");
  assert.equal(tab.text("main"), before);
  await tab.press("#open");
  const { rack } = tab;
  await tab.drag("6H", "open");
  await tab.press("Undo");
  assert.equal(tab.rack, rack);
});

test("a link with a bad tile keeps its players and moves, and a full stop does no harm", async () => {
  const tab = await Tab.open(dealt({ hand: H.replace("AS", "AX"), first: 1, moves: "1.drop" }));
  assert.equal(tab.invalid, "hand");
  await tab.submit({ hand: H });
  assert.deepEqual([tab.rack, tab.texts(".move"), tab.text("#prompt")], [H, ["Dropped"], "What did Player 3 do?"]);
  assert.equal((await Tab.open(`${dealt({ first: 1, moves: "1.drop" })}.`)).text("main"), tab.text("main"));
});

test("a form that is half filled in outlasts a reload", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("New position");
  await tab.type({ hand: "3H 4" });
  assert.equal((await tab.reloaded()).field("hand").value, "3H 4");
});

test("a hint does not take the player's own groups away", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("Hint");
  assert.notEqual(tab.rack, H);
  await tab.press("Back to my groups");
  assert.equal(tab.rack, H);
});

test("a browser that stores nothing says so, and still plays", async () => {
  const full = { ...storage(), setItem: () => assert.fail("the quota is used up") };
  const tab = await Tab.open("", { localStorage: full });
  await tab.press("Deal", "#closed");
  assert.match(tab.text("#unsaved"), /a reload would lose it/);
  assert.equal(tab.tiles.length, 15);
});
