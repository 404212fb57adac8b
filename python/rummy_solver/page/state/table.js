// What the player does at the table, which is the same in Play and in Analyse.

/** @import { Change, Hand, Kind, Pile, Place, State, TableScene } from "../types.js" */

import { sorted } from "../scene/rack.js";
import { verdictOn } from "../scene/scene.js";
import { enter, enterDraw } from "./analyse.js";
import { layoutOf, piecesOf, placed, tileOf, untagged, without, withoutFinish } from "./hand.js";
import { DECLARE, DISCARD, DROP, WRONG_SHOW, YOU } from "./moves.js";
import { play, playDraw } from "./play.js";
import { Problem } from "./problem.js";
import { marked } from "./state.js";

/** @typedef {Change<TableScene>} Act */

/** @type {(state: State, hand: Hand) => State} */
function regrouped(state, hand) {
  const { screen, game, analysis } = state;
  if (screen === "play") return { ...state, game: game && { ...game, hand } };
  return { ...state, analysis: analysis && { ...analysis, hand } };
}

/** @type {(inPlay: Change, inAnalyse: Change) => Act} */
const either = (inPlay, inAnalyse) => (scene, ask) => {
  if (!scene.round) throw new Problem("needsTiles");
  return (scene.state.screen === "play" ? inPlay : inAnalyse)(scene, ask);
};

/** @type {(kind: Kind, tile?: string, hand?: Hand) => Act} */
const make = (kind, tile = "", hand) => either(play({ kind, tile }, hand), enter({ seat: YOU, kind, tile }, hand));

/** @type {(pile: Pile, place?: Place) => Act} */
export const draw = (pile, place) => either(playDraw(pile, place), enterDraw(pile, place));

/** @type {(piece: string, to: Place | "open") => Act} */
export const moveTile = (piece, to) =>
  marked(
    (/** @type {TableScene} */ scene, ask) => {
      const { state, hand, round } = scene;
      if (!piecesOf(hand).includes(piece)) return state;
      if (to === "open") return make(DISCARD, tileOf(piece), withoutFinish(without(hand, piece)))(scene, ask);
      if (to === "finish" && !round?.afterDraw) throw new Problem("drawFirst");
      return regrouped(state, placed(hand, piece, to));
    },
    { namesTiles: true },
  );

/**
 * Moves a tile to the next group, or past the end to a new one.
 * @type {(piece: string, step: number) => Act}
 */
export const shiftTile = (piece, step) => (scene, ask) => {
  const { groups } = scene.hand;
  const beside = groups[groups.findIndex((pieces) => pieces.includes(piece)) + step]?.at(step > 0 ? 0 : -1);
  return moveTile(piece, beside ? { beside, isBefore: step > 0 } : step > 0 ? "last" : "first")(scene, ask);
};

/**
 * A press on a place sets the lifted tile down there, if there is one.
 * @type {(to: Place | "open") => Act}
 */
export const setDown = (to) => (scene, ask) => moveTile(scene.state.lifted, to)(scene, ask);

/** @type {(piece: string) => Act} */
export const pressTile = (piece) =>
  marked(
    (/** @type {TableScene} */ scene, ask) => {
      const { state } = scene;
      if (state.lifted === piece) return state;
      return state.lifted ? setDown({ beside: piece })(scene, ask) : { ...state, lifted: piece };
    },
    { namesTiles: true },
  );

/** @type {(pile: Pile) => Act} */
export const pressPile = (pile) => (scene, ask) =>
  (pile === "open" && scene.state.lifted && scene.round?.afterDraw ? setDown(pile) : draw(pile))(scene, ask);

/** @type {Act} */
export const pressFinish = (scene, ask) =>
  (scene.state.lifted ? setDown("finish") : moveTile(scene.hand.finish, "last"))(scene, ask);

/** @type {Act} */
export const sort = async ({ state, book, hand }, ask) =>
  regrouped(state, await sorted(ask, book, piecesOf(hand).map(tileOf)));

/** @type {Act} */
export const hint = ({ state }) => ({ ...state, hint: state.screen === "play" ? state.game : state.analysis });

export const dropAnyway = make(DROP);
/** In Analyse, Undo takes a drop back, so there is no need to ask. */
export const drop = either(({ state }) => ({ ...state, dialog: { kind: "drop" } }), dropAnyway);

/** @type {(kind: Kind, hand: Hand) => Act} */
function show(kind, hand) {
  const [tile, kept] = [tileOf(hand.finish), without(hand, hand.finish)];
  return either(play({ kind: DECLARE, tile, layout: layoutOf(untagged(hand)) }, kept), make(kind, tile, kept));
}

/** @type {Act} */
export const declareAnyway = (scene, ask) => show(WRONG_SHOW, scene.hand)(scene, ask);

/** @type {Act} */
export const declare = async (scene, ask) => {
  const { state, book, hand } = scene;
  if (!hand.finish) throw new Problem("needsFinish");
  if ((await verdictOn(ask, book, hand)).valid) return show(DECLARE, hand)(scene, ask);
  return { ...state, dialog: { kind: "show" } };
};

/** @type {(piece: string) => Act} */
export const declareWith = (piece) => async (scene, ask) => {
  const kept = await sorted(ask, scene.book, piecesOf(without(scene.hand, piece)).map(tileOf));
  return show(DECLARE, { ...kept, finish: `${tileOf(piece)}#finish` })(scene, ask);
};
