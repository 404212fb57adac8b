// Calls with a bearer token, which is asked for if the server wants one. It is kept only in memory.

import { byId } from "./dom.js";
import { call, CallError } from "./service.js";

let token = "";

export async function ask(method, request) {
  for (;;) {
    try {
      return await call(method, request, token);
    } catch (error) {
      if (error.code !== "unauthenticated") throw error;
      token = await askForToken(token !== "");
      if (!token) throw new CallError(error.code, "This server needs a token.");
    }
  }
}

function askForToken(wasRefused) {
  const dialog = byId("token");
  const input = dialog.querySelector("input");
  byId("token-refused").hidden = !wasRefused;
  input.value = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(input.validity.valid ? input.value.trim() : "");
  });
}
