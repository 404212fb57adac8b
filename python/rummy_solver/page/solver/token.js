// The bearer token, for a server that wants one. It is kept only in memory.

import { byId } from "../shell/dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("token"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));

export let token = "";
/** @type {Promise<void> | null} */
let asking = null;

/**
 * Whether there is now another token to try. Calls that are refused together share one question.
 * @param {string} refused
 */
export async function replaceToken(refused) {
  if (token === refused) asking ??= askForToken();
  await asking;
  return token !== "";
}

async function askForToken() {
  byId("token-refused").hidden = token === "";
  input.value = "";
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  token = dialog.returnValue ? input.value.trim() : "";
  asking = null;
}
