// The review, and record files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "../../../python/rummy_solver/page/state/address.js";
import { ask, storage, Tab } from "./tab.mjs";

const released = (name) =>
  readFileSync(new URL(`../../released/data/record-version-${name}.json`, import.meta.url), "utf8");
const changed = (fields) => JSON.stringify({ ...JSON.parse(released(2)), ...fields });
const fileOf = (record) => ask("WriteRecord", { record }).text;

async function reviewing(text) {
  const tab = await Tab.open("#new");
  await tab.openFile(text);
  return tab;
}

/** A round of two in which each player discards the tile just drawn from the closed pile. */
function carelessRound(turns, rules = {}) {
  const request = { rules, players: 2, seed: 1, moves: [] };
  while (request.moves.length < 2 * turns) {
    request.moves.push({ kind: "MOVE_KIND_DRAW_CLOSED" });
    request.moves.push({ kind: "MOVE_KIND_DISCARD", tile: ask("PlayRound", request).record.moves.at(-1).tile });
  }
  return request;
}

for (const version of [1, 2]) {
  test(`a record of version ${version} is stepped through as the solver grades it`, async () => {
    const graded = ask("ReviewRound", ask("ReadRecord", { text: released(version) }).record);
    const tab = await reviewing(released(version));
    assert.equal(tab.texts(".coaching")[0], graded.summary);
    assert.ok(
      tab.text("#accuracy").startsWith(`Accuracy${Math.round(graded.accuracy)}%in ${graded.gradedMoves} choice`),
    );
    for (const decision of graded.decisions) {
      assert.deepEqual([tab.tiles, tab.texts(".coaching")[1]], [[...decision.tiles].sort(), decision.summary]);
      await tab.press("›");
    }
  });
}

test("the list of mistakes leads to each one's turn, and the better discard lies apart", async () => {
  const tab = await reviewing(fileOf(ask("PlayRound", { ...carelessRound(16), seat: 0 }).record));
  const rows = tab.texts("button").filter((text) => /^Turn \d+Discarded/.test(text));
  assert.ok(rows.length > 0);
  for (const row of rows) {
    await tab.press(row);
    const { moveIndex, best } = tab.scene.graded.decisions[tab.state.review.step];
    assert.ok(tab.text("#stepper").includes(`Turn ${Math.floor(moveIndex / 4) + 1} of 8`));
    assert.ok(row.startsWith(`Turn ${Math.floor(moveIndex / 4) + 1}D`));
    assert.deepEqual([tab.rack.split(" / ").at(-1), tab.text(".advised")], [best.tile, best.tile]);
  }
});

test("the open pile follows a reshuffle", async () => {
  const request = { ...carelessRound(28, { decks: 1 }), seat: 0 };
  const tab = await reviewing(fileOf(ask("PlayRound", request).record));
  await tab.do(tab.all(".plot")[0].children.at(-2).attributes.onclick);
  const moves = request.moves.slice(0, tab.scene.graded.decisions.at(-2).moveIndex);
  assert.deepEqual(tab.scene.pile, ask("PlayRound", { ...request, moves }).beforeDraw.table.openPile);
  assert.ok(tab.scene.pile.length < 8);
});

test("a record with totals is judged as a points game until its match is named", async () => {
  const tab = await reviewing(released("2-totals"));
  assert.match(tab.text("#unnamed"), /judged as a points game/);
  const name = (size) => tab.do(tab.all("#unnamed")[0].attributes.onsubmit({ kind: "poolLimit", size }));
  await name("50");
  assert.equal(tab.error, "The record's totals do not fit that match.");
  await name("101");
  assert.deepEqual([tab.text("#unnamed"), tab.text("#reviewed")], ["", "Review · round.json · 101 pool · 13 cards"]);
  await tab.press("Save the record");
  assert.equal(JSON.parse(tab.state.download.text).pool_limit, 101);
});

test("a record keeps its own spellings and its meta when it is saved again", async () => {
  const { tiles, moves } = JSON.parse(released(2));
  const spelled = (tile) => tile && `${tile.toLowerCase()}#id`;
  const text = changed({
    tiles: tiles.map(spelled),
    moves: moves.map((move) => ({ ...move, tile: spelled(move.tile) })),
    meta: { id: 7 },
  });
  const [tab, plain] = [await reviewing(text), await reviewing(released(2))];
  assert.equal(tab.text("main"), plain.text("main"));
  await tab.press("Save the record");
  const saved = JSON.parse(tab.state.download.text);
  assert.deepEqual([saved.meta, saved.tiles], [{ id: 7 }, tiles.map(spelled)]);
});

test("a stored review that is only a record opens", async () => {
  const { totals: _, emptySeats: __, ...review } = ask("ReadRecord", { text: released(2) }).record;
  assert.equal((await Tab.open("#review", { localStorage: storage({ review }) })).screen, "review");
});

test("Back shows the review that was there", async () => {
  const tab = await reviewing(released(1));
  const [{ review }, before] = [tab.state, tab.text("main")];
  await tab.openFile(released(2));
  await tab.do(visit("#review", { review }));
  assert.equal(tab.text("main"), before);
});

for (const [cause, text] of [
  ["is empty", " \n"],
  ["not JSON", released(2).slice(0, 200)],
  ["not UTF-8", "{\0}\0"],
  ["too large", " ".repeat(5_000_000)],
  ["of version 9", changed({ version: 9 })],
  ["moves[0] is illegal", changed({ moves: [{ seat: 1, kind: "MOVE_KIND_DISCARD", tile: "2S" }] })],
  ['"14X" is not a tile', changed({ open_tile: "14X" })],
  ["no move to review", changed({ moves: [] })],
]) {
  test(`a bad file gets a message with "${cause}"`, async () => {
    const tab = await reviewing(text);
    assert.ok(tab.text("#error").includes(cause), tab.text("#error"));
    assert.equal(tab.screen, "setup");
  });
}
