/** Something to tell the player, in the page's language. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {object} [more]
   * @param {string} [more.detail] The solver's own words, which are in English.
   * @param {string} [more.reason] The reason of the solver's refusal.
   * @param {string} [more.field] The field of the request that the solver refused.
   * @param {string} [more.input] The name of the page's input that holds the wrong value.
   * @param {boolean} [more.isOutage] Nothing was wrong with the request, so it is worth trying again.
   */
  constructor(message, { detail = "", reason = "", field = "", input = "", isOutage = false } = {}) {
    super(message);
    this.detail = detail;
    this.reason = reason;
    this.field = field;
    this.input = input;
    this.isOutage = isOutage;
  }
}

/**
 * @param {unknown} error
 * @returns {error is Problem}
 */
export const isRefusal = (error) => error instanceof Problem && !error.isOutage;

/**
 * For `catch`: passes an error on, with the input that caused it.
 * @param {string} input
 */
export const blaming = (input) => (/** @type {unknown} */ error) => {
  if (isRefusal(error)) error.input ||= input;
  throw error;
};
