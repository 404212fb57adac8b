// Numbers, which read the same in every language of the page.

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} value */
export function signed(value) {
  const size = Math.abs(value).toFixed(1);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}
