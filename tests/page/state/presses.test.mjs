// One press does one thing, and nothing that was cancelled is done.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stop } from "../../../python/rummy_solver/page/state/state.js";
import { moveTile } from "../../../python/rummy_solver/page/state/table.js";
import { dealt, H, stored, Tab } from "./tab.mjs";

test("a drop that failed and was then cancelled is never made", async () => {
  const tab = await Tab.open("#play", { localStorage: stored(7, { rules: { preset: "cards13" } }) });
  const { game } = tab.state;
  await tab.press("Drop");
  tab.isDown = true;
  await tab.press("Drop");
  assert.ok(tab.button("Try again"));
  await tab.press("Keep playing");
  assert.deepEqual([tab.button("Try again"), tab.state.dialog, tab.state.game], [undefined, null, game]);
});

test("nor is a wrong show", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("#open", "AS", "#finish", "Declare");
  tab.isDown = true;
  await tab.press("Declare anyway");
  assert.ok(tab.button("Try again"));
  await tab.press("Keep playing");
  assert.deepEqual([tab.button("Try again"), tab.texts(".move")], [undefined, ["Took 2S"]]);
});

test("Cancel in a dialog ends the call that is on its way", async () => {
  const tab = await Tab.open(dealt());
  await tab.press("#closed");
  await tab.meanwhile("4D", "Cancel");
  assert.deepEqual([tab.rack, tab.state.dialog, tab.error], [H, null, ""]);

  await tab.press("House rules");
  await tab.type({ decks: "3" });
  await tab.meanwhile(tab.all("form")[0].attributes.onsubmit(), "Cancel");
  assert.equal(tab.scene.book.rules.decks, 2);
});

test("an opponent's draw is not entered if the question about the discard is cancelled", async () => {
  const tab = await Tab.open(dealt({ first: 1 }));
  await tab.press("Drew from the closed pile", "Cancel");
  assert.deepEqual(tab.scene.moves, []);
});

test("a slow call can be cancelled, and tried again", async () => {
  const tab = await Tab.open(dealt());
  await tab.meanwhile("Hint", stop);
  assert.deepEqual([tab.error, tab.scene.advice], ["Cancelled. Nothing has changed.", undefined]);
  await tab.press("Try again");
  assert.ok(tab.scene.advice);
});

test("a second press that waited does not act on the next position", async () => {
  const tab = await Tab.open(dealt({ first: 1 }));
  await tab.meanwhile("Dropped", "Dropped");
  assert.deepEqual(tab.texts(".move"), ["Dropped"]);
});

test("quick drags all count, however slow the solver is", async () => {
  const tab = await Tab.open(dealt());
  await tab.meanwhile(moveTile("AS", "first"), moveTile("KD", { beside: "KC" }), "#open");
  assert.equal(tab.rack, "AS / 4S 9S / 2H 6H QH / 3D 8D / 4C 10C JC KC KD / 2S");
});
