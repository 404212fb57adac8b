// The whole page.

/** @import { Scene, Status } from "../types.js" */
/** @import { Part } from "./parts.js" */

import { visit } from "../state/address.js";
import { set } from "../state/state.js";
import { LANGUAGES } from "../words/languages.js";
import { analyseScreen } from "./analyse.js";
import { dialog } from "./dialogs.js";
import { notices } from "./notices.js";
import { button, h, QUIET } from "./parts.js";
import { playScreen, setupScreen } from "./play.js";
import { reviewScreen } from "./review.js";
import { scoresScreen } from "./scores.js";

const SCREENS = {
  setup: setupScreen,
  play: playScreen,
  scores: scoresScreen,
  analyse: analyseScreen,
  review: reviewScreen,
};

/** @type {(scene: Scene & { round?: { turn?: number } }) => keyof typeof SCREENS} */
export const screenOf = ({ state, round }) =>
  state.screen === "play" && round?.turn === undefined ? "scores" : state.screen;

/** @type {(scene: Scene, status: Status) => Part} */
export function page(scene, status) {
  const { words, state, book } = scene;
  const screen = book && screenOf(scene);
  const isAnalysing = screen === "analyse" || (screen === "review" && Boolean(state.review?.isFollowed));
  /** @type {(name: "play" | "analyse", isCurrent: boolean) => Part} */
  const tab = (name, isCurrent) =>
    h("a", { href: `#${name}`, "aria-current": isCurrent && "page", onclick: visit(`#${name}`) }, words[name]);
  const languages = [...LANGUAGES].filter(([, each]) => each !== words);
  return h(
    "div",
    { id: "page", "data-screen": screen, "aria-busy": `${status.isBusy}`, class: status.isSlow && "slow" },
    h(
      "header",
      {},
      h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), h("span", {}, words.title)),
      book && [
        h("nav", { class: "choices" }, tab("play", !isAnalysing), tab("analyse", isAnalysing)),
        h(
          "div",
          { id: "languages" },
          languages.map(([language, { name }]) => button(name, set({ language }), QUIET, { lang: language })),
        ),
      ],
    ),
    status.isUnsaved && h("p", { id: "unsaved", role: "alert" }, words.cannotKeep),
    h("main", { key: screen, tabindex: -1 }, book && SCREENS[screen](/** @type {any} */ (scene))),
    status.isReadyOffline && screen === "setup" && h("p", { id: "offline", role: "status" }, words.readyOffline),
    (book && dialog(scene, notices(scene, status))) || notices(scene, status),
  );
}
