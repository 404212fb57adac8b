// Each dialog's title, body and buttons.

/** @import { AnalyseScene, Change, Editor, Entry, Fault, RulesForm, Scene, TableScene } from "../types.js" */
/** @import { Content, Part } from "./parts.js" */

import { MOST_TURNS } from "../scene/analyse.js";
import { editEntry, finishEntry, openEntry, removeMoves, showInstead } from "../state/analyse.js";
import { applyEditor, chooseTarget, editKeys, handKey, tapIn, tapOut } from "../state/editor.js";
import { KINDS, snakeCase } from "../state/link.js";
import { needsTile } from "../state/moves.js";
import { start } from "../state/play.js";
import { applyRules, editRule, resetRules } from "../state/rules.js";
import { closeDialog } from "../state/state.js";
import { declareAnyway, dropAnyway } from "../state/table.js";
import { problemText } from "./notices.js";
import { button, buttons, choices, h, MAIN, note, QUIET, range, select } from "./parts.js";
import { faultList, presetName, seatName } from "./table.js";
import { box, tile } from "./tile.js";

/** @typedef {{ title: string, body?: Content, fault?: Fault, actions: Content, submit?: Change }} Sheet */

const HEADINGS = {
  tiles: "handSize decks printedJokers maxPlayers letterRanks",
  melds: "aceHigh wildKeepsPure triples longSets looseJokers jokerMelds maxMeldJokers longSequence",
  turns:
    "pickDiscardedJoker starterJokerStays discardJustPicked finishJustPicked discardTwin skipEndsFirstDrop " +
    "dropOutOfTurn wrongShowEndsRound",
  points:
    "tileValues exemption jokerPoints noPurePoints maxPoints wrongShowPoints firstDropPoints middleDropPoints " +
    "validLoserPoints forfeitPoints dealShowHalf",
};

/** @type {(scene: any, notices: Part) => Part | null} */
export function dialog(scene, notices) {
  const open = /** @type {Scene} */ (scene).state.dialog;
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
      buttons(actions),
    ),
    // An open dialog hides all that is outside it.
    notices,
  );
}

/** @param {Scene} scene */
const cancelOrApply = ({ words }) => [button(words.cancel, closeDialog), h("button", { class: MAIN }, words.apply)];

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

/** @type {(scene: Scene, dialog: { game: Parameters<typeof start>[0] }) => Sheet} */
const replace = ({ words, state }, { game }) => ({
  title: words.replaceQuestion,
  body: note(state.screen === "setup" ? words.unfinished : words.unsaved),
  actions: [button(words.cancel, closeDialog, MAIN), button(words.deal, start(game))],
});

/**
 * It has a field for every rule that the solver reports.
 * @type {(scene: Scene, form: RulesForm) => Sheet}
 */
function rules(scene, { rules: chosen, fault }) {
  const { words, state, form = scene.book } = scene;
  const headings = Object.entries(HEADINGS).map(([heading, names]) => ({ heading, names: names.split(" ") }));
  const listed = ["preset", ...headings.flatMap(({ names }) => names)];
  headings.push({ heading: "other", names: Object.keys(form.usual).filter((name) => !listed.includes(name)) });
  const limitsOf = (/** @type {string} */ name) => form.ranges[snakeCase(name)];

  /** @param {string} name */
  function field(name) {
    const [usual, value, limits] = [form.usual[name], chosen[name] ?? form.usual[name], limitsOf(name)];
    const common = {
      name,
      "aria-invalid": name === fault?.field && "true",
      oninput: (/** @type {unknown} */ entered) => editRule(name, entered),
    };
    const options = Object.entries(words.ruleValues).filter(([option]) =>
      option.startsWith(snakeCase(name).toUpperCase()),
    );
    return h(
      "label",
      { class: `${value}` !== `${usual}` && "changed" },
      h("span", {}, words.rules[name] ?? name, limits && h("small", {}, `${limits.min}–${limits.max}`)),
      typeof usual === "boolean" && h("input", { ...common, type: "checkbox", checked: value === true }),
      typeof usual === "number" && h("input", { ...common, type: "number", inputmode: "numeric", value, ...limits }),
      typeof usual === "string" && select({ ...common, value }, options),
    );
  }
  return {
    title: `${words.houseRules} · ${presetName(scene)}`,
    body: [
      note(state.screen === "setup" ? words.rulesOfPlay : words.rulesOfAnalyse),
      headings.map(
        ({ heading, names }) => names.length > 0 && [h("h3", {}, words.ruleHeadings[heading]), names.map(field)],
      ),
    ],
    fault: fault && { ...fault, words: limitsOf(fault.field) ? "outOfRange" : fault.words },
    actions: [button(words.usualRules, resetRules), cancelOrApply(scene)],
    submit: applyRules,
  };
}

/** @type {(scene: Scene, editor: Editor) => Sheet} */
function editor(table, { keys, target, fault }) {
  const scene = { ...table, book: table.form ?? table.book };
  const { words, book, entered } = scene;
  const hand = handKey(keys);
  /** @type {(key: string, change?: (text: string) => Change) => Record<string, unknown>} */
  const bound = (key, change = (text) => editKeys({ [key]: text })) => ({
    name: key,
    value: keys[key] ?? "",
    "aria-invalid": key === fault?.field && "true",
    oninput: change,
  });
  /** @type {(key: string, control: Part) => Part} */
  const field = (key, control) => h("label", { key, "data-key": key }, h("span", {}, words.keys[key] ?? key), control);
  /** @type {(key: string, placeholder?: string) => Part} */
  const text = (key, placeholder) =>
    field(key, h("input", { ...bound(key), placeholder, autocapitalize: "characters", spellcheck: "false" }));
  // A link has more keys than the form, and any of them may be the one at fault.
  const shown = [hand, "wild", "open", "rules", "players", "first", "turns"];
  const others = Object.keys(keys).filter(
    (key) => !shown.includes(key) && (key === fault?.field || (key === "picked" && keys.picked)),
  );
  const players = Math.min(Number(keys.players) || 2, book.seats);
  const when = {
    ...bound("turns", (value) =>
      editKeys(value === "deal" ? { starter: "1", turns: "" } : { starter: "", turns: value }),
    ),
    value:
      keys.starter === "1" && !Number(keys.turns)
        ? "deal"
        : Number(keys.turns) > MOST_TURNS
          ? MOST_TURNS
          : (keys.turns ?? ""),
  };
  const tiles = entered?.flat() ?? [];
  return {
    title: words.editorTitle,
    body: [
      choices(
        words.game,
        book.presets.map((preset) => [preset, presetName(scene, preset)]),
        keys.rules || book.presets[0],
        (rules) => editKeys({ rules }),
      ),
      text(hand, "3H 4H 5H / 7S 8S JK"),
      text("wild", "9D"),
      text("open", "1S 2H"),
      field(
        "players",
        select(
          { ...bound("players"), value: keys.players || 2 },
          range(2, book.seats).map((count) => [count, count]),
        ),
      ),
      field(
        "first",
        select(
          { ...bound("first"), value: keys.first || 0 },
          range(0, players - 1).map((seat) => [seat, seatName(scene, seat)]),
        ),
      ),
      field(
        "turns",
        select(when, [
          ["deal", words.atTheDeal],
          ["", words.midway],
          ...range(0, MOST_TURNS).map((count) => /** @type {[number, string]} */ ([count, words.afterTurns(count)])),
        ]),
      ),
      others.map((key) => text(key)),
      h(
        "div",
        { id: "tapping", "data-repeats": true },
        h(
          "div",
          { id: "tray" },
          choices(
            words.tapIn,
            [
              [hand, words.keys.hand],
              ["wild", words.keys.wild],
              ["open", words.openPile],
            ],
            target,
            chooseTarget,
          ),
          h(
            "div",
            { class: "entered" },
            tiles.map((face) => tile(scene, face, { onclick: tapOut(face) })),
          ),
          h(
            "p",
            {},
            h(
              "b",
              { role: "status" },
              target === hand && entered && words.tilesHeld(tiles.length, book.rules.handSize),
            ),
            tiles.length ? words.tapToRemove : words.tapIn,
          ),
        ),
        box(scene, tapIn),
      ),
    ],
    fault: fault && {
      ...fault,
      words: fault.words === "ILLEGAL_MOVE" && fault.field === "first" ? "hasDrawn" : fault.words,
    },
    actions: cancelOrApply(scene),
    submit: applyEditor,
  };
}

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
  return {
    title: replaces ? words.correctMove : words.enterMove,
    body: [
      choices(
        words.who,
        seats.map((seat) => [seat, seatName(scene, seat)]),
        move.seat,
        (seat) => editEntry({ seat }),
      ),
      choices(
        words.move,
        [...KINDS.values()].map((kind) => [kind, words.kinds[kind]]),
        move.kind,
        (kind) => editEntry({ kind }),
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
