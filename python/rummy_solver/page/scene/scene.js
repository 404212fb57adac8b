// Works out the scene of a state. It depends on nothing else, so a reload shows just what was on screen.

/** @import { Ask, Book, Hand, Scene, State } from "../types.js" */

import { layoutOf, tileOf, untagged } from "../state/hand.js";
import { readGroups, rulesIn } from "../state/link.js";
import { wordsOf } from "../words/languages.js";
import { analyseScene } from "./analyse.js";
import { bookOf } from "./book.js";
import { playScene } from "./play.js";
import { reviewScene } from "./review.js";

/** @type {(state: State, ask: Ask) => Promise<Scene>} */
export async function sceneOf(state, ask) {
  const scene = { state, words: wordsOf(state.language), ...(await screenOf(state, ask)) };
  return { ...scene, ...(await dialogOf(scene, ask)) };
}

/** @type {(state: State, ask: Ask) => Promise<{ book: Book }>} */
async function screenOf(state, ask) {
  const { screen, game, analysis, review, choices } = state;
  if (screen === "play" && game) return playScene(ask, state, game);
  if (screen === "analyse" && analysis) return analyseScene(ask, state, analysis);
  if (screen === "review" && review) return reviewScene(ask, review);
  return { book: await bookOf(ask, choices.rules) };
}

/** @type {(ask: Ask, book: Book, hand: Hand) => ReturnType<typeof ask<"CheckDeclaration">>} */
export const verdictOn = (ask, book, hand) =>
  ask("CheckDeclaration", { ...book.about, layout: layoutOf(untagged(hand)), finishTile: tileOf(hand.finish) });

/** @type {(scene: Scene & { hand?: Hand }, ask: Ask) => Promise<Partial<Scene>>} */
async function dialogOf({ state: { dialog }, book, hand }, ask) {
  if (dialog?.kind === "show" && hand) return { verdict: await verdictOn(ask, book, hand) };
  if (dialog?.kind === "rules") return { form: await bookOf(ask, { preset: dialog.rules.preset }) };
  if (dialog?.kind !== "editor") return {};
  // Text that is being typed is often wrong, and must be kept whatever the solver says.
  const { keys, target } = dialog;
  const form = await bookOf(ask, rulesIn(keys)).catch(() => book);
  return { form, entered: await readGroups(ask, form.about.rules, keys[target]).catch(() => undefined) };
}
