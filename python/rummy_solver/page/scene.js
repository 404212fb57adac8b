// Holds the scene (the position and the server's answers about it), and updates the page and its URL to match.

import { byId } from "./dom.js";
import { judge } from "./questions.js";
import { asFields, asFragment } from "./text.js";
import { drawEditor, fillFields, markField } from "./views/editor.js";
import { drawRack } from "./views/rack.js";
import { drawTable } from "./views/table.js";
import { drawStanding } from "./views/verdict.js";

export let scene = null;

let queue = Promise.resolve();
let waiting = 0;

/** Do `work` once all earlier work is done, so that it sees their scene, and show any error. */
export function perform(work) {
  waiting += 1;
  document.body.ariaBusy = true;
  queue = queue
    .then(work)
    .then(() => report(null), report)
    .then(() => {
      waiting -= 1;
      document.body.ariaBusy = waiting > 0;
    });
}

function report(error) {
  byId("error").textContent = error?.message ?? "";
  markField(error?.reason ? error.input : null);
}

/** Put a position on the table, unless the server refuses it. The browser's Back button then undoes the change. */
export async function present(position, { game = scene.game, record = "pushState" } = {}) {
  scene = await judge(game, position, scene);
  const fragment = asFragment(scene.position);
  if (record && fragment !== location.hash) history[record](null, "", fragment);
  drawTable(scene);
  drawRack(scene);
  drawStanding(scene);
  drawEditor(scene);
  fillFields(asFields(scene.position));
}
