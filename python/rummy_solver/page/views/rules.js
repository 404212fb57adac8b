// The dialog of house rules.

/** @import { RulesForm, Scene } from "../types.js" */
/** @import { Sheet } from "./dialogs.js" */

import { snakeCase } from "../state/link.js";
import { applyRules, editRule, resetRules } from "../state/rules.js";
import { button, h, note, select } from "./parts.js";
import { presetName } from "./table.js";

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

/**
 * It has a field for every rule that the solver reports.
 * @type {(scene: Scene, form: RulesForm) => Sheet}
 */
export function rules(scene, { rules: chosen, fault }) {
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
    actions: button(words.usualRules, resetRules),
    submit: applyRules,
  };
}
