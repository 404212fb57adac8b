// A game against bots. The solver deals each round from its seed, replays its moves and keeps the match's score.

/** @import { Ask, Game, PlayScene, Result, State } from "../types.js" */

import { isPlaying, viewOf, YOU } from "../state/moves.js";
import { bookOf } from "./book.js";
import { sideOf, sorted } from "./rack.js";

/** @type {(ask: Ask, game: Game, rounds: Result[]) => ReturnType<typeof ask<"ScoreMatch">>} */
const score = (ask, { rules, players, match, seed, past = [] }, rounds) =>
  ask("ScoreMatch", { rules, players, ...match, dealer: (past[0]?.seed ?? seed) % players, rounds });

/** @param {Game} game */
const resultsOf = ({ past = [] }) => past.map(({ result }) => result);

/**
 * One of the game's rounds, as a seat sees it. By default it is the round on the table.
 * @param {Ask} ask
 * @param {Game} game
 */
export async function roundOf(ask, game, seat = YOU, index = resultsOf(game).length) {
  const { seed, moves } = game.past?.[index] ?? game;
  const { rules, players, match } = game;
  const table = match ? (await score(ask, game, resultsOf(game).slice(0, index))).nextRound : { rules, players };
  return ask("PlayRound", { ...table, seed: `${seed}`, moves, seat });
}

/**
 * The round on the table, and the match after the rounds that are over.
 * @param {Ask} ask
 * @param {Game} game
 */
export async function progressOf(ask, game) {
  const round = await roundOf(ask, game);
  const match = game.match && (await score(ask, game, [...resultsOf(game), ...(round.result ? [round.result] : [])]));
  return { round, match };
}

/**
 * Whether the player has anything left to play.
 * @param {Pick<PlayScene, "round" | "match">} progress
 */
export function goesOn({ round, match }) {
  if (round.turn !== undefined || !match) return round.turn !== undefined;
  const { eliminated, rejoinTotal } = match.standings[YOU];
  return !match.winners.length && (!eliminated || rejoinTotal !== undefined);
}

/** @type {(ask: Ask, state: State, game: Game) => Promise<Omit<PlayScene, "state" | "words">>} */
export async function playScene(ask, state, game) {
  const { round, match } = await progressOf(ask, game);
  const book = await bookOf(ask, game.rules, round.record.wild);
  const layout = game.hand.groups.length ? game.hand : await sorted(ask, book, viewOf(round).tiles);
  const side = await sideOf(ask, book, round, layout, state.hint === game && isPlaying(round));
  return { game, round, match, book, moves: round.record.moves, ...side };
}
