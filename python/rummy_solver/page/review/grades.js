// How a reviewed move's grade is shown.

/** @import { Decision } from "../solver/messages.js" */

import { element } from "../shell/dom.js";
import { words } from "../words/language.js";

/** @param {Decision} decision */
export const isMistake = ({ grade }) => grade !== "GRADE_BEST" && grade !== "GRADE_GOOD";

/**
 * @param {string} grade
 * @param {number} [count]
 */
export const gradeBadge = (grade, count) =>
  element("span", { class: "badge", "data-grade": grade }, words.grades[grade], count && element("b", {}, count));
