// What the player can do. Each command is run by `perform`.

import { deal, takeAny, unseen } from "./dealer.js";
import { learnGame } from "./game.js";
import * as positions from "./position.js";
import { checkShow, sorted, suggestDiscard, suggestDraw } from "./questions.js";
import { perform, present, scene } from "./scene.js";
import { asFields, fieldsOf, fromFields } from "./text.js";
import { drawChoices, drawDiscards } from "./views/advice.js";
import { fillFields } from "./views/editor.js";
import { focusTile, pointOut } from "./views/rack.js";
import { drawVerdict } from "./views/verdict.js";

/** Show the position in the URL, or deal one if it has none. */
export async function openAddress() {
  const fields = fieldsOf(location.hash);
  try {
    const game = await learnGame(fields.rules);
    // The URL is left as it is, since another press of Back may have changed it by now.
    if ("hand" in fields || "wild" in fields) await present(await fromFields(game, fields), { game, record: null });
    else await present(await sorted(deal(game)), { game, record: "replaceState" });
  } catch (error) {
    if (error.code && !error.reason) throw error;
    // Show an empty table, and leave the text in the editor so that the player can correct it.
    const game = await learnGame(error.reason === "UNKNOWN_PRESET" ? "" : fields.rules);
    await present({ ...positions.EMPTY, preset: game.rules.preset }, { game, record: null });
    fillFields(fields);
    throw error;
  }
}

export async function dealAgain(preset) {
  const game = await learnGame(preset);
  await present(await sorted(deal(game)), { game });
}

export async function setTyped(typed) {
  const shown = asFields(scene.position);
  // Some values have no field in the editor. Clear them when the field that they depend on changes.
  const fields = { ...shown, ...typed };
  if (typed.hand !== shown.hand) fields.finish = fields.picked = "";
  if (typed.open !== shown.open) fields.starter = "";
  await present(await fromFields(scene.game, fields));
}

export function tapIn(tile, destination) {
  const { position } = scene;
  if (destination === "wild") return present({ ...position, wild: tile });
  if (destination === "open") return present(positions.withOpen(position, [...position.open, tile]));
  return present(positions.added(position, tile));
}

export function clear(destination) {
  const { position } = scene;
  if (destination === "wild") return present({ ...position, wild: "none" });
  if (destination === "open") return present(positions.withOpen(position, []));
  return present({ ...position, groups: [], finish: "", picked: "" });
}

/** Move the tile at `from` to another place, or to "open", "finish" or "box". */
export async function move(from, to) {
  const { position } = scene;
  const away = { open: positions.discarded, finish: positions.finished, box: positions.removed }[to];
  await present(away ? away(position, from) : positions.moved(position, from, to));
  if (away) return focusTile(from.group, null);
  // The group that it left is gone if it was alone there.
  const hasShifted = position.groups[from.group].length === 1 && to.group > from.group;
  focusTile(to.group - hasShifted, position.groups[from.group][from.index]);
}

function checkMayDraw() {
  if (scene.extra > 0) throw new Error("You have drawn. Now put a tile on the open pile or in the finish slot.");
}

export function drawClosed() {
  checkMayDraw();
  const tile = takeAny(unseen(scene));
  if (!tile) throw new Error("The closed pile is empty. Clear the open pile, or deal again.");
  return present(positions.drawn(scene.position, tile));
}

export function drawOpen() {
  checkMayDraw();
  if (!scene.position.open.length) throw new Error("The open pile is empty.");
  return present(positions.picked(scene.position));
}

export const takeBackFinish = () => present(positions.unfinished(scene.position));

export const sort = async () => present(await sorted(scene.position));

export async function hint() {
  const asked = scene;
  // A second click on the advice must not play it in the position that the first one made.
  const follow = (command) => perform(() => scene === asked && command().then(() => focusTile(0, null)));
  if (asked.extra === 0) {
    const draws = { ACTION_DRAW_OPEN: () => follow(drawOpen), ACTION_DRAW_CLOSED: () => follow(drawClosed) };
    return drawChoices(asked, await suggestDraw(asked.position), draws);
  }
  const advice = await suggestDiscard(asked.position);
  const held = positions.unfinished(asked.position);
  drawDiscards(asked, advice, {
    discard: (tile) => follow(() => present(positions.discarded(held, positions.placeOf(held, tile)))),
    show: () => follow(() => present(positions.arranged(held, advice.arrangement, advice.discard)).then(declare)),
  });
  pointOut(advice.discard);
}

export async function declare() {
  if (scene.extra > 0 && !scene.position.finish) throw new Error("Put one tile in the finish slot, then declare.");
  if (scene.extra === 0 && scene.position.finish) throw new Error("You need one more tile. Draw one, then declare.");
  drawVerdict(scene, await checkShow(scene.position));
}
