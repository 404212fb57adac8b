// Connects the page's controls to the commands.

import * as commands from "./commands.js";
import { byId } from "./dom.js";
import { handleTiles } from "./input/handling.js";
import { steerByKeys } from "./input/keys.js";
import { perform, scene } from "./scene.js";

const destination = () => byId("destination").querySelector(":checked").value;

/** Until the server has answered once, any control asks it again. */
const run = (command) => perform(() => (scene ? command() : commands.openAddress()));

function chooseWild() {
  byId("destination").querySelector("[value=wild]").checked = true;
  byId("typed").elements.wild.select();
  byId("editor").scrollIntoView({ block: "nearest" });
}

const clicks = {
  deal: () => commands.dealAgain(scene.position.preset),
  closed: commands.drawClosed,
  open: commands.drawOpen,
  finish: commands.takeBackFinish,
  indicator: chooseWild,
  sort: commands.sort,
  hint: commands.hint,
  declare: commands.declare,
  clear: () => commands.clear(destination()),
};
for (const [id, command] of Object.entries(clicks)) byId(id).addEventListener("click", () => run(command));

byId("preset").addEventListener("change", ({ target: { value } }) => run(() => commands.dealAgain(value)));

byId("box").addEventListener("click", ({ target }) => {
  const [tile, to] = [target.closest("[data-tile]")?.dataset.tile, destination()];
  if (tile) run(() => commands.tapIn(tile, to));
});

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = Object.fromEntries(new FormData(event.target));
  run(() => commands.setTyped(typed));
});

byId("error").addEventListener("click", ({ target }) => target.replaceChildren());

handleTiles(commands.move);
steerByKeys(commands.move);

addEventListener("popstate", () => perform(commands.openAddress));
perform(commands.openAddress);
