// The frame of a dialog, and the dialogs that ask one question.

/** @import { AnalyseScene, Change, Entry, Fault, Game, Scene, TableScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { editEntry, finishEntry, openEntry, removeMoves, showInstead } from "../state/analyse.js";
import { KINDS } from "../state/link.js";
import { needsTile } from "../state/moves.js";
import { start } from "../state/play.js";
import { closeDialog } from "../state/state.js";
import { declareAnyway, dropAnyway } from "../state/table.js";
import { editor } from "./editor.js";
import { problemText } from "./notices.js";
import { button, buttons, choices, h, MAIN, note, QUIET, range } from "./parts.js";
import { rules } from "./rules.js";
import { faultList, seatName } from "./table.js";
import { box } from "./tile.js";

/** @typedef {{ title: string, body?: Content, fault?: Fault, actions?: Content, submit?: Change }} Sheet */

/** @type {(scene: any, notices: Part) => Part | null} */
export function dialog(scene, notices) {
  const { words, state } = /** @type {Scene} */ (scene);
  const open = state.dialog;
  if (!open) return null;
  const sheets = { editor, rules, entry, drop, show, replace };
  const { title, body, fault, actions, submit } = sheets[open.kind](scene, /** @type {never} */ (open));
  return h(
    "dialog",
    { key: open.kind, class: open.kind, "aria-labelledby": "sheet-title" },
    h(
      "form",
      { novalidate: true, autocomplete: "off", onsubmit: () => submit },
      h("h2", { id: "sheet-title", tabindex: -1 }, title),
      h("div", { class: "body" }, body),
      fault && h("div", { id: "fault", role: "alert" }, problemText(scene, fault)),
      buttons(actions, submit && [button(words.cancel, closeDialog), h("button", { class: MAIN }, words.apply)]),
    ),
    // An open dialog hides all that is outside it.
    notices,
  );
}

/** @type {(scene: TableScene) => Sheet} */
const drop = ({ words, round }) => ({
  title: words.dropQuestion(round?.dropPoints ?? 0),
  actions: [button(words.keepPlaying, closeDialog, MAIN), button(words.drop, dropAnyway)],
});

/** @type {(scene: TableScene) => Sheet} */
function show(scene) {
  const { words, verdict } = scene;
  return {
    title: words.wrongShow(verdict?.penalty ?? 0),
    body: verdict && [faultList(scene, verdict.arrangement), verdict.couldDeclare && note(words.couldDeclare)],
    actions: [button(words.keepPlaying, closeDialog, MAIN), button(words.declareAnyway, declareAnyway)],
  };
}

/** @type {(scene: Scene, dialog: { game: Game }) => Sheet} */
const replace = ({ words, state }, { game }) => ({
  title: words.replaceQuestion,
  body: note(state.screen === "setup" ? words.unfinished : words.unsaved),
  actions: [button(words.cancel, closeDialog, MAIN), button(words.deal, start(game))],
});

/** @type {(scene: AnalyseScene, entry: Entry) => Sheet} */
function entry(scene, { move, index, replaces, question }) {
  const { words, analysis } = scene;
  const tiles = needsTile(move) && box(scene, finishEntry, move.tile);
  const cancel = button(words.cancel, closeDialog);
  if (question) {
    const title = question === "drawn" ? words.whichDrawn : words.whichDiscarded(seatName(scene, move.seat));
    // An opponent may end the turn with a show instead.
    return { title, body: tiles, actions: [question === "discarded" && button(words.madeAShow, showInstead), cancel] };
  }
  const seats = range(0, analysis.players - 1);
  /** @type {[Entry["move"]["kind"], string][]} */
  const kinds = [...KINDS.values()].map((kind) => [kind, words.kinds[kind]]);
  return {
    title: replaces ? words.correctMove : words.enterMove,
    body: [
      choices(
        words.who,
        seats.map((seat) => [seat, seatName(scene, seat)]),
        move.seat,
        (seat) => editEntry({ seat }),
      ),
      h(
        "div",
        { id: "kinds" },
        choices(words.move, kinds, move.kind, (kind) => editEntry({ kind })),
      ),
      tiles,
      replaces &&
        buttons(
          button(words.remove, removeMoves(index, 1), QUIET),
          button(words.insertBefore, openEntry(index, false), QUIET),
        ),
    ],
    actions: [cancel, button(words.apply, (!tiles || move.tile !== "") && finishEntry(), MAIN)],
  };
}
