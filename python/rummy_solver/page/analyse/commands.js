// The moves of a turn at a real table, the player's and the opponents'.

/** @import { Destination } from "../input/moving.js" */
/** @import { Place } from "../table/hand.js" */
/** @import { Pile } from "../table/moves.js" */

import { reviewRecord } from "../review/screen.js";
import { Problem } from "../shell/problem.js";
import * as hands from "../table/hand.js";
import { showHint } from "../table/hint.js";
import { checkShow, finishingWith, sorted } from "../table/judging.js";
import { DECLARE, DISCARD, DRAW_FROM, DRAW_OPEN, DROP, YOU } from "../table/moves.js";
import { action, MAIN } from "../views/controls.js";
import { drawVerdict } from "../views/verdict.js";
import { words } from "../words/language.js";
import { after, isOver, seatName, undone } from "./position.js";
import { adviceRequest, recordOf } from "./requests.js";
import { isLegal } from "./scene.js";
import { present, scene, setTyped } from "./stage.js";
import { askForTile } from "./tapping.js";

function checkPlaying() {
  if (scene.missing) throw new Problem(words.problems.needsTiles(scene.missing));
  if (isOver(scene.position)) throw new Problem(words.problems.over);
}

function checkYourTurn() {
  checkPlaying();
  if (scene.table.turn !== YOU) throw new Problem(words.problems.othersTurn(seatName(scene.table.turn)));
}

/** @param {hands.Hand} hand */
const regroup = (hand) => present({ ...scene.position, hand });

/**
 * A draw by whoever is to play. An opponent's is entered together with the discard that follows it.
 * @param {Pile} pile
 * @param {Place} [to]
 */
export async function draw(pile, to) {
  checkPlaying();
  if (scene.hasDrawn) throw new Problem(words.problems.hasDrawn);
  const [{ position, table }, kind] = [scene, DRAW_FROM[pile]];
  const [seat, top] = [table.turn, pile === "open" ? table.open.at(-1) : ""];
  if (top === undefined) throw new Problem(words.problems.emptyPile);
  if (pile === "open" && !isLegal(scene, DRAW_OPEN)) throw new Problem(words.problems.openForbidden);
  const take = (/** @type {string} */ tile) =>
    present(after(position, hands.withTile(position.hand, tile, to), { seat, kind, tile }));
  const discard = (/** @type {string} */ tile) =>
    present(after(position, position.hand, { seat, kind, tile: top }, { seat, kind: DISCARD, tile }));
  if (seat !== YOU) askForTile(words.whichDiscarded(seatName(seat)), discard);
  else if (top) await take(top);
  else askForTile(words.whichDrawn, take);
}

/**
 * @param {Place} from
 * @param {Destination} [to]
 */
export function move(from, to) {
  const { hand } = scene.rack;
  if (to === "box") return regroup(hands.without(hand, from));
  if (to !== "open") return regroup(hands.moved(hand, from, to));
  checkYourTurn();
  const tile = hands.tileAt(hand, from);
  if (!scene.hasDrawn) throw new Problem(words.problems.drawFirst);
  if (!isLegal(scene, DISCARD, tile)) throw new Problem(words.problems.justPicked);
  return present(after(scene.position, hands.afterDiscard(hand, from), { seat: YOU, kind: DISCARD, tile }));
}

/**
 * A drop, a missed turn or a forfeit by whoever is to play.
 * @param {string} kind
 */
export function pass(kind) {
  checkPlaying();
  return present(after(scene.position, scene.position.hand, { seat: scene.table.turn, kind, tile: "" }));
}

export const undo = () => scene.position.moves.length > 0 && present(undone(scene.position));

export async function sort() {
  const tiles = hands.tilesOf(scene.rack.hand);
  if (tiles.length < scene.rack.game.rules.handSize) checkPlaying();
  await regroup(await sorted(scene.rack, tiles));
}

export async function hint() {
  checkYourTurn();
  const { rack, position, hasDrawn } = scene;
  /**
   * If something has been typed since the hint, the hint was about another position.
   * @template {unknown[]} Values
   * @param {(...values: Values) => unknown} play
   */
  const unlessTyped =
    (play) =>
    async (/** @type {Values} */ ...values) =>
      (await setTyped()) || play(...values);
  await showHint(
    rack,
    { hasDrawn, request: adviceRequest(rack, position, hasDrawn) },
    {
      draw: unlessTyped((pile) => draw(pile)),
      drop: unlessTyped(() => pass(DROP)),
      discard: unlessTyped((tile) => move(/** @type {Place} */ (hands.placeOf(rack.hand, tile)), "open")),
      declareWith: unlessTyped(async (tile) => regroup(await finishingWith(rack, tile)).then(declare)),
    },
  );
}

export async function declare() {
  const { rack, position, hasDrawn, missing } = scene;
  const { finish } = rack.hand;
  if (missing) checkPlaying();
  if (hasDrawn && !finish) throw new Problem(words.problems.needsFinish);
  if (!hasDrawn && finish) throw new Problem(words.problems.drawFirst);
  const record = finish ? recordOf(rack, position, { seat: YOU, kind: DECLARE, tile: finish }) : null;
  drawVerdict(await checkShow(rack), rack.wild, record && action(words.reviewRound, () => reviewRecord(record), MAIN));
}
