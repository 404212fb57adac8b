// What stopped a change. It names its words, so that it is shown in the language of the moment.

/** @import { Change, Fault } from "../types.js" */

export class Problem extends Error {
  /** @type {Change | undefined} */
  retry;

  /**
   * @param {string} words A key of `problems` in words/: one of the page's own, or the reason of a refusal.
   * @param {object} [more]
   * @param {string} [more.why] The solver's sentence, in the player's language.
   * @param {string} [more.detail] The solver's message for programmers, in English.
   * @param {string} [more.field] The field at fault.
   * @param {boolean} [more.isOutage] Nothing was wrong with the change, so it is worth trying again.
   */
  constructor(words, { why = "", detail = "", field = "", isOutage = false } = {}) {
    super(`${words} ${why}${detail}`);
    this.words = words;
    this.why = why;
    this.detail = detail;
    this.field = field;
    this.isOutage = isOutage;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Problem) return error;
    console.error(error);
    return new Problem("unexpected", { detail: `${error}` });
  }
}

/**
 * For `catch`: a refusal, as a form keeps it. Any other error goes on.
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  if (!(error instanceof Problem) || error.isOutage) throw error;
  return { words: error.words, detail: error.detail, field: error.field };
}

/** @type {(field: string) => (error: unknown) => never} */
export const blaming = (field) => (error) => {
  const { words, detail } = faultOf(error);
  throw new Problem(words, { detail, field });
};

/**
 * The solver's sentence about a move that does not fit, unless it has one only for programmers.
 * @param {{ reason: string, message: string }} misfit
 */
export const whyNot = ({ reason, message }) => (["ILLEGAL_MOVE", "TOO_MANY_COPIES"].includes(reason) ? message : "");
