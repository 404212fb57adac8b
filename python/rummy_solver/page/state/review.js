// Opens a review, steps through it, and saves its record.

/** @import { AnalyseScene, Change, PlayScene, Review, ReviewScene, RoundRecord, Scene, State } from "../types.js" */

import { roundOf } from "../scene/play.js";
import { isMistake, reviewScene } from "../scene/review.js";
import { untagged } from "./hand.js";
import { YOU } from "./moves.js";
import { faultOf, Problem } from "./problem.js";

// The longest round takes about a tenth of this.
const MAX_BYTES = 500_000;

/** @type {(state: State, review: Omit<Review, "step">) => State} */
const reviewing = (state, review) => ({ ...state, screen: "review", review: { ...review, step: 0 } });

/** @type {(index: number) => Change<PlayScene>} */
export const reviewRound =
  (index) =>
  async ({ state, game }, ask) => {
    const { record } = await roundOf(ask, game, YOU, index);
    const { layout } = (game.past?.[index] ?? game).moves.find(({ seat, layout }) => layout && seat === YOU) ?? {};
    const shown = layout?.groups?.map(({ tiles = [] }) => tiles);
    return reviewing(state, { record, round: game.match && index + 1, shown });
  };

/** @type {(record: RoundRecord) => Change<AnalyseScene>} */
export const reviewAnalysis =
  (record) =>
  ({ state, hand }) =>
    reviewing(state, { record, isFollowed: true, shown: untagged(hand) });

/** @type {(file: { name: string, size: number, text: () => Promise<string> }) => Change<Scene>} */
export const openRecord =
  (file) =>
  async ({ state }, ask) => {
    if (file.size > MAX_BYTES) throw new Problem("largeFile");
    const text = await file.text();
    if (text.includes("\0")) throw new Problem("notText");
    try {
      const review = { ...(await ask("ReadRecord", { text })), file: file.name, step: 0 };
      await reviewScene(ask, review);
      return reviewing(state, review);
    } catch (error) {
      const { words, detail } = faultOf(error);
      throw words === "nothingToReview" ? error : new Problem("badRecord", { detail });
    }
  };

/** @type {(record: RoundRecord, meta?: string) => Change<Scene>} */
export const saveRecord =
  (record, meta) =>
  async ({ state }, ask) => ({
    ...state,
    download: { ...(await ask("WriteRecord", { record, meta })) },
  });

/** @type {(step: number) => Change<ReviewScene>} */
export const goTo =
  (step) =>
  ({ state, review, graded }) =>
    step in graded.decisions ? { ...state, review: { ...review, step } } : state;

/** @type {(by: number) => Change<ReviewScene>} */
export const stepBy = (by) => (scene, ask) => goTo(scene.review.step + by)(scene, ask);

/**
 * After the last mistake comes the first.
 * @type {Change<ReviewScene>}
 */
export const nextMistake = (scene, ask) => {
  const steps = scene.graded.decisions.flatMap((decision, step) => (isMistake(decision) ? [step] : []));
  return goTo(steps.find((step) => step > scene.review.step) ?? steps[0])(scene, ask);
};

/**
 * For a record that has totals, but does not say what they count.
 * @type {(fields: Record<string, string>) => Change<ReviewScene>}
 */
export const nameMatch =
  ({ kind, size }) =>
  async ({ state, review: before }, ask) => {
    const options = { ...before.record.options, [kind]: Number(size) };
    const review = { ...before, record: { ...before.record, options } };
    await reviewScene(ask, review).catch((error) => {
      throw new Problem("badMatch", { detail: faultOf(error).detail });
    });
    return { ...state, review };
  };
