// A position as text, in the editor's fields and in the URL.

import { readTiles } from "./game.js";
import { EMPTY, withGroups } from "./position.js";

export const asFields = (position) => ({
  rules: position.preset,
  wild: position.wild,
  hand: position.groups.map((tiles) => tiles.join(" ")).join(" / "),
  finish: position.finish,
  open: position.open.join(" "),
  picked: position.picked,
  starter: position.isStarter ? "1" : "",
});

/** The text of each group. `|` divides them except inside a tag, but `/` always does: saved links rely on that. */
const groupsIn = (text) => text.replace(/([#＃][^\s,/]*)|[|／｜]/g, (_, tag) => tag ?? "/").split("/");

/** Read fields such as `asFields` gives, with tiles in any spelling. An error's `input` names the bad field. */
export async function fromFields(game, fields) {
  async function read(input, text = fields[input] ?? "") {
    try {
      return text.trim() ? await readTiles(game, text) : [];
    } catch (error) {
      throw Object.assign(error, { input });
    }
  }
  async function readOne(input) {
    const [tile = "", ...more] = await read(input);
    if (more.length) throw new Error(`"${input}" takes one tile, not ${more.length + 1}.`);
    return tile;
  }

  const groups = [];
  for (const group of groupsIn(fields.hand ?? "")) groups.push(await read("hand", group));
  return {
    ...withGroups(EMPTY, groups),
    preset: game.rules.preset,
    wild: (fields.wild ?? "").trim(),
    finish: await readOne("finish"),
    open: await read("open"),
    picked: await readOne("picked"),
    isStarter: fields.starter === "1",
  };
}

/** The position goes after the `#`, which a browser does not send to the server, so no log has it. */
export function asFragment(position) {
  const given = Object.entries(asFields(position)).filter(([, text]) => text);
  return `#${new URLSearchParams(given)}`.replaceAll("+%2F+", "/");
}

export const fieldsOf = (fragment) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));
