// A position as text, in the editor's fields and in the URL.

import { readTile } from "./game.js";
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

/** Read fields such as `asFields` gives, with tiles in any spelling. An error's `input` names the bad field. */
export async function fromFields(game, fields) {
  async function read(input, text = fields[input] ?? "") {
    const tiles = [];
    try {
      for (const word of text.match(/[^\s,]+/g) ?? []) tiles.push(await readTile(game, word));
    } catch (error) {
      throw Object.assign(error, { input });
    }
    return tiles;
  }
  async function readOne(input) {
    const [tile = "", ...more] = await read(input);
    if (more.length) throw new Error(`"${input}" takes one tile, not ${more.length + 1}.`);
    return tile;
  }

  const groups = [];
  for (const group of (fields.hand ?? "").split("/")) groups.push(await read("hand", group));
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

/** The position goes after the `#`, which a browser sends to no server and so to no log. */
export function asFragment(position) {
  const given = Object.entries(asFields(position)).filter(([, text]) => text);
  return `#${new URLSearchParams(given)}`.replaceAll("+%2F+", "/");
}

export const fieldsOf = (fragment) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));
