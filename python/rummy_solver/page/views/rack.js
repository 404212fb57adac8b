// The rack: each group's tiles, with the server's label below it.

import { byId, counted, element } from "../dom.js";
import { chip, nameOf, tileButton } from "./tile.js";

const KINDS = {
  MELD_KIND_PURE_SEQUENCE: "Pure sequence",
  MELD_KIND_IMPURE_SEQUENCE: "Impure sequence",
  MELD_KIND_SET: "Set",
};
const SLIDE = { duration: 220, easing: "ease-out" };

const rack = byId("rack");
const allTiles = () => [...rack.querySelectorAll(".tile")];

export const placeOf = (tile) => ({
  group: Number(tile.closest(".group").dataset.group),
  index: Number(tile.dataset.index),
});

export function drawRack({ arrangement, wild }) {
  const groups = arrangement?.groups ?? [];
  const before = allTiles().map((tile) => ({ face: tile.dataset.tile, x: tile.offsetLeft, y: tile.offsetTop }));
  const spare = { class: "new-group", "data-drop": "group", "data-group": groups.length, "aria-label": "New group" };
  rack.replaceChildren(
    ...groups.map((group, index) => drawGroup(group, index, wild)),
    groups.length ? element("button", spare, "+") : "",
  );
  allTiles()[0]?.setAttribute("tabindex", 0);
  if (matchMedia("(prefers-reduced-motion: no-preference)").matches) slideFrom(before);
}

function drawGroup({ tiles, kind, standsFor, points, faults }, number, wild) {
  const name = KINDS[kind] ?? "No meld";
  const attributes = {
    class: kind in KINDS ? "group meld" : "group",
    role: "group",
    "aria-label": `${name}, ${counted(points, "point")}`,
    "data-drop": "group",
    "data-group": number,
  };
  const drawTile = (tile, index) => {
    const button = tileButton(tile, wild, { "data-index": index, "aria-pressed": "false", tabindex: -1 });
    if (standsFor[index] && standsFor[index] !== tile) {
      button.append(chip(standsFor[index], {}));
      button.ariaLabel += `, as ${nameOf(standsFor[index])}`;
    }
    return button;
  };
  const label = element(
    "p",
    { class: "label", title: faults[0]?.message },
    tiles.length > 1 && element("span", {}, name),
    points > 0 && element("b", {}, points),
  );
  return element("div", attributes, element("div", { class: "tiles" }, tiles.map(drawTile)), label);
}

function slideFrom(before) {
  for (const tile of allTiles()) {
    const index = before.findIndex(({ face }) => face === tile.dataset.tile);
    if (index < 0) continue;
    const [{ x, y }] = before.splice(index, 1);
    tile.animate({ transform: [`translate(${x - tile.offsetLeft}px, ${y - tile.offsetTop}px)`, "none"] }, SLIDE);
  }
}

/** Give the focus to `tile` in a group, or to the group's first tile if it is not there. */
export function focusTile(group, tile) {
  const groups = [...rack.querySelectorAll(".group")];
  const tiles = [...(groups[Math.max(0, Math.min(group, groups.length - 1))]?.querySelectorAll(".tile") ?? [])];
  (tiles.find(({ dataset }) => dataset.tile === tile) ?? tiles[0])?.focus({ preventScroll: true });
}

export function pointOut(tile) {
  allTiles().findLast(({ dataset }) => dataset.tile === tile)?.classList.add("advised");
}
