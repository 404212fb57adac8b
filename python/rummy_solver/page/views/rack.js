// The rack: each group's tiles, with the solver's label below it.

/** @import { Wild } from "../solver/game.js" */
/** @import { Group } from "../solver/messages.js" */
/** @import { Rack } from "../table/judging.js" */

import { all, byId, element, fill } from "../shell/dom.js";
import { NO_MELD } from "../table/judging.js";
import { language, words } from "../words/language.js";
import { chip, nameOf, tileButton, tileImage, withChips } from "./tile.js";

// A group with a joker may need more tiles than fit under it on a phone.
const NEEDS_SHOWN = 4;

let drawn = "";

/**
 * A rack that has not changed is left alone, so that a bot's move does not take a tile from the player's fingers.
 * @param {Rack} rack
 * @param {boolean} isLive Whether its tiles can be moved.
 */
export function drawRack({ arrangement, wild }, isLive) {
  const groups = arrangement?.groups ?? [];
  const wanted = JSON.stringify([groups, wild, isLive, language]);
  if (wanted === drawn) return;
  drawn = wanted;
  const spare = { type: "button", class: "new-group", "data-drop": "group", "data-group": groups.length };
  fill(
    byId("rack"),
    groups.map((group, index) => drawGroup(group, index, wild, isLive)),
    isLive && groups.length > 0 && element("button", { ...spare, "aria-label": words.newGroup }, "+"),
  );
  all("#rack button.tile")[0]?.setAttribute("tabindex", "0");
}

/**
 * @param {Group} group
 * @param {number} number
 * @param {Wild} wild
 * @param {boolean} isLive
 */
function drawGroup({ tiles, kind, standsFor, points, faults, needs }, number, wild, isLive) {
  const needed = needs.map(({ tile }) => tile);
  const name = needed.length ? words.needs(needed.map(nameOf).join(", ")) : words.melds[kind];
  const shown = needed.slice(0, NEEDS_SHOWN).join(" ") + (needed.length > NEEDS_SHOWN ? " …" : "");
  const attributes = {
    class: kind === NO_MELD ? "group" : "group meld",
    role: "group",
    "aria-label": `${name}, ${words.points(points)}`,
    "data-drop": "group",
    "data-group": number,
  };
  const drawTile = (/** @type {string} */ tile, /** @type {number} */ index) => {
    const made = isLive
      ? tileButton(tile, wild, { "data-index": index, "aria-pressed": "false", tabindex: -1 })
      : tileImage(tile, wild);
    if (standsFor[index] && standsFor[index] !== tile) {
      made.append(chip(standsFor[index], null));
      made.ariaLabel = words.standingFor(`${made.ariaLabel}`, nameOf(standsFor[index]));
    }
    return made;
  };
  const label = element(
    "p",
    { class: "label", title: faults[0]?.message },
    needed.length ? withChips(words.needs(shown), wild) : tiles.length > 1 && element("span", {}, name),
    points > 0 && element("b", {}, points),
  );
  return element("div", attributes, element("div", { class: "tiles" }, tiles.map(drawTile)), label);
}
