// A failure never strands the player, and is explained in their words and language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playBot } from "../../../python/rummy_solver/page/state/play.js";
import { moveTile } from "../../../python/rummy_solver/page/state/table.js";
import { LANGUAGES } from "../../../python/rummy_solver/page/words/languages.js";
import { ask, dealt, H, link, storage, stored, Tab, WAITING } from "./tab.mjs";

const UNREACHABLE = "The server cannot be reached.";

test("the bots go on when the message about an outage is closed", async () => {
  const tab = await Tab.open("#play", { localStorage: stored(7) });
  await tab.press("#closed");
  await tab.store.act(moveTile(tab.scene.hand.groups.at(-1)[0], "open"));
  tab.isDown = true;
  await tab.do();
  assert.deepEqual([tab.error, tab.state.problem.retry], [UNREACHABLE, playBot]);
  await tab.press("×");
  assert.equal(tab.error, UNREACHABLE);
  tab.isDown = false;
  await tab.press("×");
  assert.deepEqual([tab.error, tab.text("#prompt")], ["", "Your turn: draw from a pile"]);
});

test("nothing changes during an outage, and typed text is kept", async () => {
  const tab = await Tab.open(dealt());
  const before = tab.text("main");
  tab.isDown = true;
  for (const name of ["14 tiles", "हिन्दी", "#open", "Deal"]) {
    await tab.press(name);
    assert.deepEqual([tab.error, tab.text("main")], [UNREACHABLE, before]);
  }
  await tab.press("Edit the start");
  await tab.submit({ open: "5D" });
  assert.deepEqual([tab.error, tab.field("open").value], [UNREACHABLE, "5D"]);
  tab.isDown = false;
  await tab.press("Try again");
  assert.deepEqual(tab.scene.pile, ["5D"]);
});

test("a page that cannot start keeps its offer to try again", async () => {
  const tab = await Tab.open(dealt(), { isDown: true });
  assert.deepEqual(tab.texts("button"), ["Try again"]);
  Object.assign(tab, { isDown: false, token: "secret" });
  await tab.press("Try again");
  for (const [token, error] of [
    ["wrong", "That token was refused."],
    [" secret ", ""],
  ]) {
    await tab.do(tab.all("#token")[0].attributes.onsubmit({ token }));
    assert.equal(tab.error, error);
  }
  assert.equal(tab.rack, H);
});

for (const [key, value, address] of [
  ["round", { seed: 1, players: 99, moves: [] }, "#play"],
  ["round", "text", "#play"],
  ["choices", { rules: { decks: 9 } }, "#new"],
  ["analysis", { rules: {} }, "#analyse"],
  ["review", { record: {} }, "#review"],
]) {
  test(`a stored ${key} of ${JSON.stringify(value)} is reported, and the page goes on`, async (context) => {
    context.mock.method(console, "error", () => {});
    const tab = await Tab.open(address, { localStorage: storage({ [key]: value }) });
    assert.match(tab.error, /cannot be opened/);
    await tab.press("Deal");
    assert.equal(tab.screen, "play");
    await tab.press("Analyse");
    assert.equal(tab.screen, "analyse");
  });
}

for (const [key, text, words] of [
  ["hand", "3H 14X", /not a tile/],
  ["hand", "Red-9", /more than one tile/],
  ["hand", "7H 7H 7H", /more copies/],
  ["hand", `${WAITING} 1S 1H`, /too many tiles/],
  ["open", "3H 3H", /more copies/],
  ["wild", "14", /not a tile/],
  ["wild", " ", /Enter the wild/],
  ["finish", "1S 2S", /one tile/],
  ["players", "99", /that number of players/],
  ["turns", "-1", /cannot be read/],
  ["moves", "0.dance", /cannot be read/],
  ["rule.decks", "many", /cannot be read/],
  ["rule.long_sequence", "5", /these rules/],
]) {
  test(`a link with ${key}=${text} opens the editor at that field`, async () => {
    const tab = await Tab.open(link({ hand: WAITING, wild: "9D", [key]: text }));
    assert.match(tab.error, words);
    assert.deepEqual([tab.invalid, tab.field(key).value], [key, text]);
    await tab.submit({ [key]: { hand: WAITING, wild: "9D" }[key] ?? "" });
    assert.deepEqual([tab.error, tab.rack], ["", WAITING]);
  });
}

test("any number of turns in a link opens", async () => {
  assert.equal((await Tab.open(dealt({ turns: 999 }))).scene.round.dropPoints, 40);
});

test("a house rule out of range is marked, beside its range", async () => {
  const tab = await Tab.open("#new");
  await tab.press("House rules");
  for (const [name, text] of [
    ["wrongShowPoints", "99999999999"],
    ["longSequence", "5"],
    ["decks", ""],
    ["decks", "1.5"],
  ]) {
    await tab.press("Reset");
    await tab.submit({ [name]: text });
    assert.deepEqual([tab.invalid, tab.error], [name, tab.scene.words.problems.outOfRange]);
  }
  assert.ok(tab.texts("label").includes("Decks1–3"));
});

test("Setup offers only tables that can be dealt", async () => {
  const tab = await Tab.open("#new");
  await tab.press("3", "House rules");
  await tab.submit({ decks: "1" });
  assert.deepEqual([tab.button("3"), tab.state.choices.players], [undefined, 3]);
  await tab.press("Deal");
  assert.equal(tab.screen, "play");
});

test("an illegal move is explained in Hindi, in Play and in Analyse", async () => {
  for (const [address, localStorage] of [
    ["#play", stored(7)],
    [dealt(), storage()],
  ]) {
    const tab = await Tab.open(address, { localStorage, language: "hi" });
    await tab.drag(tab.scene.hand.groups[0][0], "open");
    assert.match(tab.error, /^यह चाल नहीं चल सकती: [^A-Za-z]+$/);
  }
});

test("every rule and every choice of a rule has its words in each language", async () => {
  const { preset: _, ...rules } = ask("GetRules", {}).rules;
  for (const [language, words] of LANGUAGES) {
    assert.deepEqual(Object.keys(words.rules).sort(), Object.keys(rules).sort());
    for (const [name, names] of Object.entries(LANGUAGES.get("en"))) {
      if (typeof names === "object") assert.deepEqual(Object.keys(words[name]), Object.keys(names));
    }
    const tab = await Tab.open("#new", { language });
    await tab.press(words.houseRules);
    assert.equal(tab.all("label").length - 1, Object.keys(rules).length);
  }
});
