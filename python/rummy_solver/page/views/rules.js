// The choice of a preset, and the form for house rules. The form has a field for every rule that the solver reports.

/** @import { Game } from "../solver/game.js" */
/** @import { RuleValues } from "../solver/messages.js" */

import { element, fill } from "../shell/dom.js";
import { isRefusal } from "../shell/problem.js";
import { learnGame } from "../solver/game.js";
import { camelCase } from "../solver/names.js";
import { words } from "../words/language.js";
import { action, choices, MAIN, QUIET } from "./controls.js";
import { closeButton, closeSheet, openSheet } from "./sheet.js";

const HEADINGS = {
  tiles: ["handSize", "decks", "printedJokers", "maxPlayers", "letterRanks"],
  melds: [
    ...["aceHigh", "wildKeepsPure", "triples", "longSets", "looseJokers", "jokerMelds"],
    ...["maxMeldJokers", "longSequence"],
  ],
  turns: ["pickDiscardedJoker", "discardJustPicked", "wrongShowEndsRound"],
  points: [
    ...["tileValues", "exemption", "jokerPoints", "noPurePoints", "maxPoints", "wrongShowPoints"],
    ...["firstDropPoints", "middleDropPoints", "validLoserPoints", "forfeitPoints", "dealShowHalf"],
  ],
};

/** @param {string} preset */
export const presetName = (preset) => words.presets[preset] ?? preset;

/**
 * @param {() => Game} current
 * @param {(game: Game) => unknown} change
 */
export function ruleControls(current, change) {
  const { presets, rules, house } = current();
  const count = Object.keys(house).length;
  return [
    choices(
      words.game,
      presets.map((preset) => [preset, presetName(preset)]),
      rules.preset,
      async (preset) => preset !== current().rules.preset && change(await learnGame({ preset })),
    ),
    action(
      [words.houseRules, count > 0 && element("b", { class: "count" }, count)],
      () => editRules(current(), change),
      QUIET,
    ),
  ];
}

/**
 * @param {Game} game
 * @param {(game: Game) => unknown} change
 */
function editRules({ rules, usual }, change) {
  const form = element("form", { class: "rules" });
  const listed = ["preset", ...Object.values(HEADINGS).flat()];
  const headings = { ...HEADINGS, other: Object.keys(rules).filter((name) => !listed.includes(name)) };
  const fields = () => /** @type {HTMLInputElement[]} */ ([...form.elements]);

  /** @param {RuleValues} values */
  function draw(values) {
    fill(
      form,
      Object.entries(headings).flatMap(([heading, names]) => [
        names.length > 0 && element("h3", {}, words.ruleHeadings[heading]),
        ...names.map((name) => element("label", {}, words.rules[name] ?? name, fieldFor(name, values[name]))),
      ]),
    );
    markChanges();
  }
  function markChanges() {
    for (const field of fields()) field.parentElement?.classList.toggle("changed", read(field) !== usual[field.name]);
  }
  async function apply() {
    if (!form.reportValidity()) return;
    try {
      const chosen = Object.fromEntries(fields().map((field) => [field.name, read(field)]));
      await change(await learnGame({ ...chosen, preset: rules.preset }));
    } catch (error) {
      const name = isRefusal(error) && camelCase(error.field.replace("rules.", ""));
      for (const field of fields()) field.ariaInvalid = `${field.name === name}`;
      fields()
        .find((field) => field.name === name)
        ?.focus();
      throw error;
    }
    closeSheet();
  }

  form.addEventListener("input", markChanges);
  draw(rules);
  openSheet(`${words.houseRules} · ${presetName(rules.preset)}`, form, [
    action(words.usualRules, () => draw(usual)),
    closeButton(),
    action(words.apply, apply, MAIN),
  ]);
}

/**
 * @param {string} name
 * @param {RuleValues[string]} value
 */
function fieldFor(name, value) {
  if (typeof value === "boolean") return element("input", { name, type: "checkbox", checked: value });
  if (typeof value === "number") return element("input", { name, type: "number", value, min: 0, required: true });
  const options = Object.entries({ [value]: value, ...words.ruleValues[name] });
  return element(
    "select",
    { name },
    options.map(([option, text]) => element("option", { value: option, selected: option === value }, text)),
  );
}

/** @param {HTMLInputElement} field */
function read(field) {
  if (field.type === "checkbox") return field.checked;
  return field.type === "number" ? field.valueAsNumber : field.value;
}
