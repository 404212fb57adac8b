// Play: holds the round in progress, makes the player's moves and the bots', and draws the result.

/** @import { Destination } from "../input/moving.js" */
/** @import { Play, Round } from "../solver/messages.js" */
/** @import { Hand, Place } from "../table/hand.js" */
/** @import { Rack, Setting } from "../table/judging.js" */
/** @import { Pile } from "../table/moves.js" */
/** @import { Choices, Saved } from "./round.js" */

import { ownBoard } from "../input/moving.js";
import { reviewRecord, saveButton } from "../review/screen.js";
import { currentScreen, showScreen, visit } from "../shell/address.js";
import { byId, element, mayAnimate, update } from "../shell/dom.js";
import { clearError } from "../shell/notices.js";
import { isRefusal, Problem } from "../shell/problem.js";
import { keep, recall } from "../shell/storage.js";
import { performUnasked } from "../shell/work.js";
import { learnGame, readWild } from "../solver/game.js";
import * as hands from "../table/hand.js";
import { showHint } from "../table/hint.js";
import { checkShow, finishingWith, judge, sorted } from "../table/judging.js";
import { DECLARE, DISCARD, DRAW_FROM, DROP, YOU } from "../table/moves.js";
import { drawBoard, drawTurn } from "../views/board.js";
import { action, MAIN, QUIET } from "../views/controls.js";
import { drawLog } from "../views/moves.js";
import { presetName } from "../views/rules.js";
import { confirm } from "../views/sheet.js";
import { drawStanding, whyWrong } from "../views/verdict.js";
import { words } from "../words/language.js";
import { botMove, replay, seatNames, viewOf } from "./round.js";
import { drawScores } from "./scores.js";
import { openSetup } from "./setup.js";

// Long enough to see each move of a bot.
const BOT_PAUSE_MS = 650;

/** @type {{ saved: Saved, round: Round, rack: Rack }} */
let now;
/**
 * While a hint is on show, this points at its tile.
 * @type {(() => void) | null}
 */
let pointAtHint = null;
let botTimer = 0;

export const hasRoundToResume = () => recall("round")?.isOver === false;

export async function openPlay() {
  if (!recall("round")) return openSetup();
  try {
    await open(recall("round"));
  } catch (error) {
    if (error instanceof Problem && !isRefusal(error)) throw error;
    // If the work was only cancelled, this throws, and the round is kept.
    await openSetup();
    keep("round", null);
    throw new Problem(words.problems.lostRound, { detail: isRefusal(error) ? error.detail : "" });
  }
}

/** @type {(choices: Choices, seed: number) => Promise<void>} */
export const startRound = ({ rules, players, level }, seed) =>
  open({ rules, players, level, seed, moves: [], hand: hands.NO_HAND });

/** @param {Saved} saved */
async function open(saved) {
  const [game, round] = await Promise.all([learnGame(saved.rules), replay(saved)]);
  const setting = { game, wild: await readWild(game, round.record.wild) };
  const [laidOut, { tiles }] = [hands.tilesOf(saved.hand), viewOf(round)];
  const isLaidOut = laidOut.length === tiles.length && !hands.lacking(tiles, laidOut).length;
  await present(setting, saved, round, isLaidOut ? saved.hand : await sorted(setting, tiles), "opened");
}

/**
 * @param {Setting} setting
 * @param {Saved} saved
 * @param {Round} round
 * @param {Hand} hand
 * @param {"opened" | "moved" | "regrouped"} change
 */
async function present(setting, saved, round, hand, change) {
  const rack = await judge(setting, hand);
  now = { saved: { ...saved, hand: rack.hand }, round, rack };
  keep("round", { ...now.saved, isOver: round.turn === undefined });
  if (change !== "regrouped") pointAtHint = null;
  if (round.turn === undefined) return drawEnd();
  drawPlay(change === "moved");
  clearTimeout(botTimer);
  if (round.turn === YOU) return;
  const isWatching = mayAnimate() && round.outcomes[YOU] === "OUTCOME_UNSPECIFIED";
  botTimer = setTimeout(() => performUnasked(playBot), isWatching ? BOT_PAUSE_MS : 0);
}

/**
 * @param {Play} move
 * @param {(round: Round) => Hand} [handAfter]
 */
async function play(move, handAfter = () => now.rack.hand) {
  const saved = { ...now.saved, moves: [...now.saved.moves, move] };
  const round = await replay(saved);
  await present(now.rack, saved, round, handAfter(round), "moved");
}

/** @param {Hand} hand */
const regroup = (hand) => present(now.rack, now.saved, now.round, hand, "regrouped");

async function playBot() {
  const { turn } = now.round;
  if (currentScreen() !== "play" || turn === undefined || turn === YOU) return;
  await play(await botMove(now.saved, turn));
  // Such as "It is Bot 1's turn", which is no longer true.
  if (now.round.turn !== turn) clearError();
}

/** @param {boolean} [hasDrawn] What the move needs, if it matters. */
function checkTurn(hasDrawn = now.round.hasDrawn) {
  const { turn } = now.round;
  if (turn === undefined) throw new Problem(words.problems.over);
  if (turn !== YOU) throw new Problem(words.problems.othersTurn(words.bot(turn)));
  if (hasDrawn !== now.round.hasDrawn) throw new Problem(words.problems[hasDrawn ? "drawFirst" : "hasDrawn"]);
}

/**
 * @param {Pile} pile
 * @param {Place} [to]
 */
function draw(pile, to) {
  checkTurn(false);
  if (pile === "open" && !now.round.mayDrawOpen) {
    throw new Problem(words.problems[viewOf(now.round).table.openPile.length ? "openForbidden" : "emptyPile"]);
  }
  return play({ kind: DRAW_FROM[pile] }, ({ record }) =>
    hands.withTile(now.rack.hand, record.moves[record.moves.length - 1].tile, to),
  );
}

/**
 * @param {Place} from
 * @param {Destination} [to]
 */
async function move(from, to) {
  const { hand } = now.rack;
  if (to === "box") return;
  if (to === "finish") checkTurn(true);
  if (to !== "open") return regroup(hands.moved(hand, from, to));
  checkTurn(true);
  const tile = hands.tileAt(hand, from);
  if (!now.round.legalDiscards.includes(tile)) throw new Problem(words.problems.justPicked);
  return play({ kind: DISCARD, tile }, () => hands.afterDiscard(hand, from));
}

function drop() {
  checkTurn(false);
  confirm(words.dropQuestion(now.round.dropPoints ?? 0), null, words.drop, () => play({ kind: DROP }));
}

async function declare() {
  checkTurn(true);
  const { hand, wild } = now.rack;
  if (!hand.finish) throw new Problem(words.problems.needsFinish);
  const show = () =>
    play({ kind: DECLARE, tile: hand.finish, layout: hands.layoutOf(hand) }, () => hands.without(hand, "finish"));
  const verdict = await checkShow(now.rack);
  if (verdict.valid) await show();
  else confirm(words.wrongShow(verdict.penalty), whyWrong(verdict, wild), words.declareAnyway, show);
}

async function hint() {
  checkTurn();
  pointAtHint = await showHint(
    now.rack,
    { hasDrawn: now.round.hasDrawn, request: viewOf(now.round) },
    {
      draw,
      drop,
      discard: (tile) => move(/** @type {Place} */ (hands.placeOf(now.rack.hand, tile)), "open"),
      declareWith: async (tile) => regroup(await finishingWith(now.rack, tile)).then(declare),
    },
  );
}

const sort = async () => regroup(await sorted(now.rack, hands.tilesOf(now.rack.hand)));

/** @param {boolean} hasMoved */
function drawPlay(hasMoved) {
  const { saved, round, rack } = now;
  const { turn, hasDrawn, mayDrawOpen, record } = round;
  const seats = { names: seatNames(saved.players), turn, moves: record.moves };
  const isYours = turn === YOU;
  showScreen("play", "#play");
  drawBoard({
    rack,
    seats,
    pile: viewOf(round).table.openPile,
    offered: isYours && !hasDrawn ? ["closed", ...(mayDrawOpen ? ["open"] : [])] : [],
    made: hasMoved ? record.moves.at(-1) : undefined,
  });
  drawTurn(
    isYours ? "you" : "other",
    isYours ? words[hasDrawn ? "toDiscard" : "toDraw"] : words.isPlaying(seats.names[turn ?? YOU]),
    action(words.sort, sort),
    action(words.hint, hint, { ...MAIN, disabled: !isYours }),
    round.dropPoints === undefined
      ? action(words.declare, declare, { disabled: !(isYours && hasDrawn) })
      : action(words.drop, drop),
  );
  if (pointAtHint) pointAtHint();
  else drawStanding(rack);
  drawLog(seats, rack.wild);
  update(
    byId("toolbar"),
    element("p", {}, `${presetName(rack.game.rules.preset)} · ${words.levels[saved.level]}`),
    saveButton(() => now.round.record),
    action(words.newRound, () => visit("#new"), QUIET),
  );
}

function drawEnd() {
  const { saved, round, rack } = now;
  showScreen("scores", "#play");
  drawScores(
    round,
    rack.wild,
    element(
      "div",
      { class: "buttons" },
      round.record.moves.some(({ seat }) => seat === YOU) &&
        action(words.reviewRound, () => reviewRecord(round.record), MAIN),
      action(words.newRound, () => visit("#new")),
    ),
    element(
      "div",
      { class: "buttons" },
      action(words.sameDeal, () => startRound(saved, saved.seed), QUIET),
      saveButton(() => round.record),
    ),
  );
}

ownBoard("play", { draw, move });
