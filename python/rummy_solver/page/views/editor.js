// The dialog of a starting position, whose tiles are typed or tapped in.

/** @import { Editor, Keys, Scene } from "../types.js" */
/** @import { Sheet } from "./dialogs.js" */
/** @import { Attributes, Part } from "./parts.js" */

import { MOST_TURNS } from "../scene/analyse.js";
import { applyEditor, chooseTarget, editKeys, handKey, tapIn, tapOut } from "../state/editor.js";
import { choices, h, range, select } from "./parts.js";
import { presetName, seatName } from "./table.js";
import { box, tile } from "./tile.js";

/** @type {(scene: Scene, editor: Editor) => Sheet} */
export function editor(table, dialog) {
  const scene = { ...table, book: table.form ?? table.book };
  const [{ words, book }, { keys, fault }] = [scene, dialog];
  /** @type {(key: string) => Attributes} */
  const bound = (key) => ({
    name: key,
    value: keys[key] ?? "",
    "aria-invalid": key === fault?.field && "true",
    oninput: (/** @type {string} */ text) => editKeys({ [key]: text }),
  });
  /** @type {(key: string, control: Part) => Part} */
  const field = (key, control) => h("label", { key, "data-key": key }, h("span", {}, words.keys[key] ?? key), control);
  /** @type {(key: string, placeholder?: string, tag?: string) => Part} */
  const text = (key, placeholder, tag = "input") =>
    field(key, h(tag, { ...bound(key), placeholder, autocapitalize: "characters", spellcheck: "false" }));
  /** @type {(key: string, options: Parameters<typeof select>[1], attributes: Attributes) => Part} */
  const list = (key, options, attributes) => field(key, select({ ...bound(key), ...attributes }, options));

  // A link has more keys than the form, and any of them may be the one at fault.
  const shown = [handKey(keys), "wild", "open", "rules", "players", "first", "turns"];
  const others = Object.keys(keys).filter(
    (key) => !shown.includes(key) && (key === fault?.field || (key === "picked" && keys.picked)),
  );
  /** @type {[string, string][]} */
  const presets = book.presets.map((preset) => [preset, presetName(scene, preset)]);
  /** @type {(from: number, to: number, name: (count: number) => string) => [number, string][]} */
  const counts = (from, to, name) => range(from, to).map((count) => [count, name(count)]);
  const seats = counts(0, Math.min(Number(keys.players) || 2, book.seats) - 1, (seat) => seatName(scene, seat));
  const turns = counts(0, MOST_TURNS, words.afterTurns);
  const hasDrawn = fault?.words === "ILLEGAL_MOVE" && fault.field === "first";
  return {
    title: words.editorTitle,
    body: [
      choices(words.game, presets, keys.rules || book.presets[0], (rules) => editKeys({ rules })),
      text(handKey(keys), "3H 4H 5H / 7S 8S JK", "textarea"),
      text("wild", "9D"),
      text("open", "1S 2H"),
      list("players", counts(2, book.seats, String), { value: keys.players || 2 }),
      list("first", seats, { value: keys.first || 0 }),
      list("turns", [["deal", words.atTheDeal], ["", words.midway], ...turns], {
        value: whenOf(keys),
        oninput: setWhen,
      }),
      others.map((key) => text(key)),
      h("div", { id: "tapping", "data-repeats": true }, tray(scene, dialog), box(scene, tapIn)),
    ],
    fault: hasDrawn ? { ...fault, words: "hasDrawn" } : fault,
    submit: applyEditor,
  };
}

/** @param {Keys} keys */
function whenOf({ starter, turns = "" }) {
  if (starter === "1" && !Number(turns)) return "deal";
  return Number(turns) > MOST_TURNS ? MOST_TURNS : turns;
}

/** @param {string} when */
const setWhen = (when) => editKeys(when === "deal" ? { starter: "1", turns: "" } : { starter: "", turns: when });

/**
 * The tiles of the field that a tap adds to.
 * @type {(scene: Scene, editor: Editor) => Part}
 */
function tray(scene, { keys, target }) {
  const { words, book, entered } = scene;
  const tiles = (entered?.flat() ?? []).map((face) => tile(scene, face, { onclick: tapOut(face) }));
  const targets = { [handKey(keys)]: words.keys.hand, wild: words.keys.wild, open: words.openPile };
  const count = target === handKey(keys) && entered && words.tilesHeld(tiles.length, book.rules.handSize);
  return h(
    "div",
    { id: "tray" },
    choices(words.tapIn, Object.entries(targets), target, chooseTarget),
    h("div", { class: "entered" }, tiles),
    h("p", {}, h("b", { role: "status" }, count), tiles.length ? words.tapToRemove : words.tapIn),
  );
}
