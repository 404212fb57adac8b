// The first state, and the changes that every screen has.

/** @import { Change, Choices, Dialog, Scene, State } from "../types.js" */

/** @type {Choices} */
export const USUAL_CHOICES = { rules: {}, players: 2, level: "LEVEL_CASUAL" };

// The rounds of a match take the seeds that follow its first.
const SEEDS_IN_A_GAME = 1000;

/** @type {(language: string, seed: number) => State} */
export const firstState = (language, seed) => ({
  language,
  screen: "setup",
  choices: USUAL_CHOICES,
  game: null,
  analysis: null,
  earlier: [],
  review: null,
  dialog: null,
  hint: null,
  lifted: "",
  problem: null,
  download: null,
  seed,
});

/** @param {State} state */
export const afterDeal = (state) => ({ ...state, seed: state.seed + SEEDS_IN_A_GAME });

/**
 * A copy of a change, with more traits.
 * @type {(change: Change, traits: Pick<Change, keyof Change>) => Change}
 */
export const marked = (change, traits) => Object.assign(change.bind(null), change, traits);

/** @type {(parts: Partial<State>) => Change<Scene>} */
export const set =
  (parts) =>
  ({ state }) => ({ ...state, ...parts });

/** @type {(dialog: Dialog) => Change<Scene>} */
export const openDialog = (dialog) => set({ dialog });

/** Any change by the player ends a message, and lets a lifted tile go. This one does only that. */
export const dismiss = set({});
/** Ends the work in progress. */
export const stop = marked(dismiss, { interrupts: true });
export const closeDialog = marked(set({ dialog: null }), { interrupts: true });

/** Shows what another tab has stored. */
export const refresh = marked(dismiss, { isUnasked: true });
