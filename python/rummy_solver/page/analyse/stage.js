// Holds the scene that Analyse shows, and changes it.

/** @import { Game } from "../solver/game.js" */
/** @import { Move } from "../solver/messages.js" */
/** @import { Texts } from "./editor.js" */
/** @import { Position } from "./position.js" */
/** @import { Scene } from "./scene.js" */

import { isRefusal } from "../shell/problem.js";
import { drawEditor, markField, typed, withTyped } from "./editor.js";
import { sceneOf } from "./scene.js";

/** @type {Scene} */
export let scene;

/** @type {(made?: Move) => void} */
let draw;

/** @param {typeof draw} drawScene */
export function drawWith(drawScene) {
  draw = drawScene;
}

/**
 * Put a position on the table, unless the solver refuses it. The browser's Back button then undoes the change.
 * @param {Position} position
 * @param {{ game?: Game, used?: Texts }} [options] `used` is the typed text that the position replaces.
 */
export async function present(position, { game = scene.rack.game, used = {} } = {}) {
  const isAfterMove = scene && position.start === scene.position.start;
  const made = isAfterMove ? position.moves.slice(scene.position.moves.length).at(-1) : undefined;
  scene = await sceneOf(game, position, scene);
  draw(made);
  drawEditor(scene, used);
}

/**
 * Put what is typed in the editor on the table, so that the next command is about what the player sees. Returns
 * whether there was anything.
 * @param {Texts} [instead] Text that replaces what is in some fields.
 */
export async function setTyped(instead = {}) {
  const used = typed();
  if (!Object.keys({ ...used, ...instead }).length) return false;
  try {
    await present(await withTyped(scene, { ...used, ...instead }), { used });
  } catch (error) {
    if (isRefusal(error)) markField(error.input);
    throw error;
  }
  return true;
}
