// The end of a round: the match's standings, and each player's hand and points.

/** @import { Arrangement, PlayScene } from "../types.js" */
/** @import { Part } from "./parts.js" */

import { goesOn } from "../scene/play.js";
import { NO_MELD } from "../scene/rack.js";
import { visit } from "../state/address.js";
import { DECLARE, YOU } from "../state/moves.js";
import { dealAgain, nextRound } from "../state/play.js";
import { reviewRound, saveRecord } from "../state/review.js";
import { button, buttons, figure, h, MAIN, note, percent, QUIET } from "./parts.js";
import { matchName } from "./play.js";
import { seatName } from "./table.js";
import { chips } from "./tile.js";

/** @param {PlayScene} scene */
export function scoresScreen(scene) {
  const { words, game, round, match, moves } = scene;
  const { winner, scores, outcomes } = round;
  const number = game.past?.length ?? 0;
  const won =
    winner === undefined ? words.noWinner : winner === YOU ? words.youWon : words.won(seatName(scene, winner));
  const verdict = match && verdictOn(scene, match);
  const rejoinTotal = match?.standings[YOU].rejoinTotal;
  const hasMoved = moves.some(({ seat }) => seat === YOU);
  const isShown = moves.at(-1)?.kind === DECLARE;
  const seats = [...scores.keys()].filter((seat) => outcomes[seat] !== "OUTCOME_EMPTY_SEAT");
  seats.sort(
    (one, other) => Number(other === winner) - Number(one === winner) || scores[one].points - scores[other].points,
  );
  const next = rejoinTotal === undefined ? words.nextRound : words.rejoin(rejoinTotal);
  return h(
    "section",
    { id: "scores", class: "card", "data-tone": (verdict ? match.winners.includes(YOU) : winner === YOU) && "good" },
    h("h2", {}, verdict || won),
    match && [
      note(`${matchName(scene, game.match)} · ${words.round(number + 1)}`, verdict && ` · ${won}`),
      standings(scene, match),
    ],
    winner === undefined
      ? note(outcomes.includes("OUTCOME_UNSPECIFIED") ? words.voidRound : words.endedByWrongShow)
      : note(
          isShown ? words.scoredAtBest : words.lastLeft,
          !game.match?.poolLimit && ` ${words.gain(scores[winner].gain)}`,
        ),
    buttons(
      goesOn(scene) && button(next, nextRound, MAIN, { id: "next" }),
      hasMoved && button(words.reviewRound, reviewRound(number), goesOn(scene) ? "action" : MAIN, { id: "review" }),
      !goesOn(scene) && button(words.newGame, visit("#new")),
    ),
    h(
      "ol",
      {},
      seats.map((seat) => bill(scene, seat)),
    ),
    number > 0 && earlierRounds(scene),
    buttons(
      !match && button(words.sameDeal, dealAgain, QUIET),
      button(words.saveRecord, saveRecord(round.record), QUIET),
      goesOn(scene) && button(words.newGame, visit("#new"), QUIET),
    ),
  );
}

/** @type {(scene: PlayScene, match: NonNullable<PlayScene["match"]>) => string} */
function verdictOn(scene, { winners, standings }) {
  const { words } = scene;
  if (winners.length > 1) return words.matchTied;
  if (winners.length) return winners[0] === YOU ? words.youWonMatch : words.wonMatch(seatName(scene, winners[0]));
  return standings[YOU].eliminated ? words.eliminated : "";
}

/** @type {(scene: PlayScene, match: NonNullable<PlayScene["match"]>) => Part} */
function standings(scene, match) {
  const { words, game, round } = scene;
  const heads = ["", words.thisRound, game.match?.deals ? words.chips : words.total, words.chance];
  const rows = match.standings.map(({ total, eliminated, winProbability }, seat) =>
    h(
      "tr",
      { class: eliminated && "left" },
      h("th", { scope: "row" }, seatName(scene, seat)),
      h("td", {}, round.outcomes[seat] === "OUTCOME_EMPTY_SEAT" ? "" : figure(total - round.record.totals[seat])),
      h("td", {}, h("b", {}, figure(total))),
      h("td", {}, eliminated ? words.out : percent(winProbability)),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((text) => h(text ? "th" : "td", {}, text)),
  );
  return h("table", { id: "standings" }, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {PlayScene} scene */
function earlierRounds(scene) {
  const { words, game } = scene;
  const rows = (game.past ?? []).map(({ result: { points = [], winner }, moves }, index) => {
    const text = winner === YOU ? words.youWon : words.youPaid(points[YOU] ?? 0);
    const review = moves.some(({ seat }) => seat === YOU) && reviewRound(index);
    return h("li", {}, h("b", {}, words.round(index + 1)), h("span", {}, text), button(words.review, review, QUIET));
  });
  return h("div", { id: "rounds" }, h("h3", {}, words.earlierRounds), h("ul", {}, rows.reverse()));
}

/** @type {(scene: PlayScene, seat: number) => Part} */
function bill(scene, seat) {
  const { words, round } = scene;
  const { points, arrangement, items } = round.scores[seat];
  return h(
    "li",
    { "data-seat": seat },
    h("h3", {}, seatName(scene, seat), seat === round.winner && h("span", { class: "badge" }, words.winner)),
    h("b", { class: "points" }, words.points(points)),
    arrangement && shownHand(scene, arrangement),
    items.length > 0 && note(items.map((item) => `${item.message}: ${figure(item.points)}`).join(" · ")),
  );
}

/** @type {(scene: PlayScene, arrangement: Arrangement) => Part} */
function shownHand(scene, { groups, ungrouped }) {
  const drawn = [...groups, { tiles: ungrouped, kind: NO_MELD }].map(({ tiles, kind }) =>
    chips(scene, tiles, { class: kind === NO_MELD ? "chips" : "chips meld", title: scene.words.melds[kind] }),
  );
  return h("div", { class: "hand" }, drawn);
}
