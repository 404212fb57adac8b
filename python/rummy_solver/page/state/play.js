// Changes to a game against bots.

/** @import { Ask, Change, Choices, Game, Hand, Match, Pile, Place, Play, PlayScene, Scene, State } from "../types.js" */

import { goesOn, progressOf, roundOf } from "../scene/play.js";
import { NO_HAND, withDrawn } from "./hand.js";
import { DRAW_FROM, viewOf, YOU } from "./moves.js";
import { faultOf, Problem, whyNot } from "./problem.js";
import { afterDeal, marked } from "./state.js";

/** @type {(Match | undefined)[]} */
export const MATCHES = [
  undefined,
  { poolLimit: 101, rejoinLimit: 79 },
  { poolLimit: 201, rejoinLimit: 174 },
  ...[2, 3, 6].map((deals) => ({ deals })),
];

/** @type {(choices: Partial<Choices>) => Change<Scene>} */
export const choose =
  (choices) =>
  ({ state }) => ({ ...state, choices: { ...state.choices, ...choices } });

/** @type {(game: Game) => Change<{ state: State }>} */
export const start =
  (game) =>
  ({ state }) => ({ ...afterDeal(state), screen: "play", dialog: null, game });

/**
 * It asks before it replaces a game that is not finished.
 * @type {Change<Scene>}
 */
export const deal = async ({ state, book }, ask) => {
  const players = Math.min(state.choices.players, book.seats);
  const game = { ...state.choices, players, seed: state.seed, moves: [], hand: NO_HAND };
  const isUnfinished =
    state.game &&
    (await progressOf(ask, state.game).then(goesOn, (error) => {
      if (error instanceof Problem && error.isOutage) throw error;
    }));
  return isUnfinished ? { ...state, dialog: { kind: "replace", game } } : start(game)({ state }, ask);
};

/** @type {Change<PlayScene>} */
export const dealAgain = ({ state, game }) => ({
  ...state,
  dialog: { kind: "replace", game: { ...game, moves: [], hand: NO_HAND } },
});

/**
 * A player who has just been eliminated accepts the rejoin by going on. Bots do not rejoin.
 * @type {Change<PlayScene>}
 */
export const nextRound = ({ state, game, round, match }) => {
  const { seed, moves, past = [] } = game;
  const result = { ...round.result, rejoins: match?.standings[YOU].eliminated ? [YOU] : [] };
  return {
    ...state,
    game: { ...game, past: [...past, { seed, moves, result }], seed: seed + 1, moves: [], hand: NO_HAND },
  };
};

/** @type {(scene: PlayScene, ask: Ask, move: Play) => Promise<{ game: Game, tile: string }>} */
async function tried({ game: before, round }, ask, move) {
  const game = { ...before, moves: [...before.moves, { ...move, seat: YOU }] };
  try {
    return { game, tile: (await roundOf(ask, game)).record.moves.at(-1)?.tile ?? "" };
  } catch (error) {
    // A refusal is in English, but a misfit is in the player's language.
    const { words } = faultOf(error);
    const { options: _, ...record } = round.record;
    const moves = [...record.moves, { ...move, seat: YOU }];
    const { misfit } = await ask("FollowRound", { ...record, totals: [], moves, stopAtMisfit: true });
    throw new Problem(words, { why: misfit ? whyNot(misfit) : "" });
  }
}

/** @type {(move: Play, hand?: Hand) => Change<PlayScene>} */
export const play = (move, hand) => async (scene, ask) => {
  const { game } = await tried(scene, ask, move);
  return { ...scene.state, dialog: null, game: { ...game, hand: hand ?? scene.hand } };
};

/** @type {(pile: Pile, place?: Place) => Change<PlayScene>} */
export const playDraw = (pile, place) => async (scene, ask) => {
  const { game, tile } = await tried(scene, ask, { kind: DRAW_FROM[pile] });
  return { ...scene.state, game: { ...game, hand: withDrawn(scene.hand, tile, place) } };
};

/**
 * Bots wait while the player is asked a question.
 * @param {Scene & Partial<PlayScene>} scene
 */
export const isBotsTurn = ({ state, game, round }) => Boolean(game && !state.dialog && (round?.turn ?? YOU) !== YOU);

/** A bot chooses from only what it can see. */
export const playBot = marked(
  async (/** @type {PlayScene} */ scene, ask) => {
    const { state, game, round } = scene;
    if (!isBotsTurn(scene)) return state;
    const view = viewOf(await roundOf(ask, game, round.turn));
    const options = { ...view.options, level: game.level, seed: `${game.seed + game.moves.length}`, top: 1 };
    const { play: move } = await ask(round.hasDrawn ? "SuggestDiscard" : "SuggestDraw", { ...view, options });
    const next = { ...game, moves: [...game.moves, move] };
    // A message such as "It is not your turn" stays for as long as it is true.
    const isOutOfDate = state.problem?.retry || ((await roundOf(ask, next)).turn ?? YOU) === YOU;
    return { ...state, game: next, problem: isOutOfDate ? null : state.problem };
  },
  { isUnasked: true },
);
