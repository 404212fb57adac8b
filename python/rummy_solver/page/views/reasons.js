// A move's reasons, each beside a mark that says whether it is for the move, against it, or only a fact.

/** @import { Wild } from "../solver/game.js" */
/** @import { Reason } from "../solver/messages.js" */

import { element } from "../shell/dom.js";
import { words } from "../words/language.js";
import { withChips } from "./tile.js";

/** @type {Record<string, { look: string, mark: string }>} */
const STANCES = {
  STANCE_FOR: { look: "for", mark: "+" },
  STANCE_AGAINST: { look: "against", mark: "−" },
  STANCE_NEUTRAL: { look: "fact", mark: "·" },
};

/**
 * @param {Reason[]} reasons
 * @param {Wild} wild
 */
export function listReasons(reasons, wild) {
  const item = (/** @type {Reason} */ { stance, message }) => {
    const [{ look, mark }, name] = [STANCES[stance], words.stances[stance]];
    const sign = element("span", { class: "stance", role: "img", "aria-label": name, title: name }, mark);
    return element("li", { class: look }, sign, element("p", {}, withChips(message, wild)));
  };
  return element("ul", { class: "reasons" }, reasons.map(item));
}
