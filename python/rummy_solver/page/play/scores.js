// The end of a round: who won, and each player's hand and points.

/** @import { Content } from "../shell/dom.js" */
/** @import { Wild } from "../solver/game.js" */
/** @import { Arrangement, Round, ScoreItem } from "../solver/messages.js" */

import { byId, element, fill } from "../shell/dom.js";
import { NO_MELD } from "../table/judging.js";
import { YOU } from "../table/moves.js";
import { note } from "../views/panel.js";
import { chips } from "../views/tile.js";
import { words } from "../words/language.js";
import { seatNames } from "./round.js";

/**
 * @param {Round} round
 * @param {Wild} wild
 * @param {Content} first The buttons above the list, where a phone shows them without scrolling.
 * @param {Content} last
 */
export function drawScores({ scores, winner, record }, wild, first, last) {
  const names = seatNames(record.players);
  const rows = scores.map((score, seat) => ({ ...score, seat }));
  rows.sort((one, other) => Number(other.seat === winner) - Number(one.seat === winner) || one.points - other.points);
  const drawRow = (/** @type {typeof rows[0]} */ { seat, points, arrangement, items }) =>
    element(
      "li",
      { class: seat === winner && "winner", "data-seat": seat },
      element("h3", {}, names[seat], seat === winner && element("span", { class: "badge" }, words.winner)),
      element("b", { class: "points" }, words.points(points)),
      arrangement && drawHand(arrangement, wild),
      items.length > 0 && note(items.map(itemText).join(" · ")),
    );
  byId("scores").dataset.tone = winner === YOU ? "good" : "";
  fill(
    byId("scores"),
    element("h2", {}, winner === undefined ? words.noWinner : winner === YOU ? words.youWon : words.won(names[winner])),
    winner !== undefined && note(words.gain(scores[winner].gain)),
    !scores.length && note(words.voidRound),
    first,
    element("ol", {}, rows.map(drawRow)),
    last,
  );
}

/** @param {ScoreItem} item */
const itemText = ({ message, points }) => `${message}: ${`${points}`.replace("-", "−")}`;

/**
 * @param {Arrangement} arrangement
 * @param {Wild} wild
 */
function drawHand({ groups, ungrouped }, wild) {
  const drawn = [...groups, { tiles: ungrouped, kind: NO_MELD }].map(({ tiles, kind }) => {
    const group = chips(tiles, wild);
    group.classList.toggle("meld", kind !== NO_MELD);
    group.title = words.melds[kind];
    return group;
  });
  return element("div", { class: "hand" }, drawn);
}
