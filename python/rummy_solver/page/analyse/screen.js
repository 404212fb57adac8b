// Analyse: opens a link or deals a hand, draws the scene, and connects its controls to the commands.

/** @import { Game } from "../solver/game.js" */
/** @import { Move } from "../solver/messages.js" */

import { ownBoard } from "../input/moving.js";
import { reviewRecord } from "../review/screen.js";
import { currentScreen, showScreen } from "../shell/address.js";
import { all, byId, element, update } from "../shell/dom.js";
import { isRefusal } from "../shell/problem.js";
import { perform } from "../shell/work.js";
import { ask } from "../solver/ask.js";
import { chosenRules, learnGame, randomSeed, readWild } from "../solver/game.js";
import { sorted } from "../table/judging.js";
import { DRAW_CLOSED, DRAW_OPEN, DROP, FORFEIT, SKIP, YOU } from "../table/moves.js";
import { drawBoard, drawTurn } from "../views/board.js";
import { action, MAIN, QUIET } from "../views/controls.js";
import { drawLog } from "../views/moves.js";
import { note } from "../views/panel.js";
import { ruleControls } from "../views/rules.js";
import { withChips } from "../views/tile.js";
import { drawStanding } from "../views/verdict.js";
import { words } from "../words/language.js";
import * as commands from "./commands.js";
import { markField, resetField, type, typed } from "./editor.js";
import { asFragment, keysOf, positionIn, rulesIn } from "./link.js";
import { EMPTY, isOver, seatName, seatsOf } from "./position.js";
import { recordOf } from "./requests.js";
import { isLegal } from "./scene.js";
import { drawWith, present, scene, setTyped } from "./stage.js";
import { tapTilesIn } from "./tapping.js";

/**
 * The fragment of a link that was refused. It stays in the URL, so that it can be corrected there.
 * @type {string | null}
 */
let refusedLink = null;

/** @param {string} fragment */
export async function openAnalyse(fragment) {
  if (scene && ["#analyse", asFragment(scene.rack.game, scene.position)].includes(fragment)) {
    return present(scene.position);
  }
  const keys = keysOf(fragment);
  /** @type {Game | null} */
  let game = null;
  try {
    game = await learnGame(rulesIn(keys));
    if ("hand" in keys || "wild" in keys) await present(await positionIn(game, keys), { game, used: typed() });
    else await deal(game);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Show an empty table, and leave the text in the editor so that the player can correct it.
    game ??= await learnGame({});
    refusedLink = fragment;
    await present(EMPTY, { game, used: typed() }).finally(() => {
      refusedLink = null;
    });
    const { hand, finish, wild = "", open, starter } = keys;
    type({ hand, finish, wild, open, starter });
    markField(error.input);
    throw error;
  }
}

/** @param {Game} game */
async function deal(game) {
  const players = Math.min(scene?.table.players ?? 2, game.rules.maxPlayers);
  const { record } = await ask("PlayRound", { rules: chosenRules(game), players, seed: randomSeed(), seat: YOU });
  const hand = await sorted({ game, wild: await readWild(game, record.wild) }, record.tiles);
  const start = { ...EMPTY.start, open: [record.openTile], isStarter: true, players };
  await present({ wild: record.wild, hand, start, moves: [] }, { game, used: typed() });
}

/**
 * The position stays if its hand is still of the right size.
 * @param {Game} game
 */
async function changeGame(game) {
  if (game.rules.handSize !== scene.rack.game.rules.handSize) return deal(game);
  await setTyped();
  const [was, { tiles }] = [scene.rack.game, game];
  // The rules decide whether 11 is spelled J.
  const keys = keysOf(asFragment(was, scene.position));
  keys.moves = keys.moves?.replace(/\w+/g, (word) => tiles[was.tiles.indexOf(word)] ?? word);
  await present(await positionIn(game, keys), { game });
}

/**
 * A command that first puts anything typed on the table.
 * @param {() => unknown} command
 */
const afterTyping = (command) => () => setTyped().then(command);

/** @param {Move} [made] */
function drawScene(made) {
  const { position, table, rack, missing, hasDrawn } = scene;
  const hasEnded = isOver(position);
  const seats = { names: seatsOf(position).map(seatName), turn: hasEnded ? -1 : table.turn, moves: position.moves };
  const offered = [isLegal(scene, DRAW_CLOSED) ? "closed" : "", isLegal(scene, DRAW_OPEN) ? "open" : ""];
  showScreen("analyse", refusedLink ?? asFragment(rack.game, position));
  drawBoard({ rack, seats, pile: table.open, offered, missing, made });
  drawStanding(rack);
  if (missing) drawOwnTurn(words.completeHand);
  else if (hasEnded) drawOwnTurn(words.roundOver);
  else if (table.turn === YOU) drawOwnTurn(hasDrawn ? words.toDiscard : words.toDraw);
  else drawOpponentsTurn();
  const review = () => {
    const record = recordOf(scene.rack, scene.position);
    return record && reviewRecord(record);
  };
  drawLog(seats, rack.wild, [
    recordOf(rack, position) && action(words.review, afterTyping(review), QUIET),
    action(words.undo, afterTyping(commands.undo), QUIET),
  ]);
  if (!position.moves.length) update(byId("log"), element("h2", {}, words.realTable), note(words.realTableHelp));
  update(
    byId("toolbar"),
    ruleControls(() => scene.rack.game, changeGame),
    action(words.deal, () => deal(scene.rack.game), { class: "action last" }),
  );
}

/** @param {string} prompt */
function drawOwnTurn(prompt) {
  drawTurn(
    "you",
    prompt,
    action(words.sort, afterTyping(commands.sort)),
    action(words.hint, afterTyping(commands.hint), MAIN),
    action(words.declare, afterTyping(commands.declare)),
  );
}

function drawOpponentsTurn() {
  const { table, rack } = scene;
  /** @type {(kind: string, command: () => unknown, attributes?: typeof MAIN) => HTMLElement} */
  const button = (kind, command, attributes) => {
    const text = words.played[kind](kind === DRAW_OPEN ? `${table.open.at(-1)}` : "");
    return action(withChips(text, rack.wild), afterTyping(command), attributes);
  };
  const hasDrops = rack.game.rules.firstDropPoints + rack.game.rules.middleDropPoints > 0;
  drawTurn(
    "other",
    words.whatDid(seatName(table.turn)),
    isLegal(scene, DRAW_OPEN) && button(DRAW_OPEN, () => commands.draw("open")),
    button(DRAW_CLOSED, () => commands.draw("closed")),
    element(
      "div",
      { class: "buttons" },
      [...(hasDrops ? [DROP] : []), SKIP, FORFEIT].map((kind) => button(kind, () => commands.pass(kind), QUIET)),
    ),
  );
}

drawWith(drawScene);
ownBoard("analyse", {
  draw: async (pile, to) => commands.draw(pile, (await setTyped()) ? undefined : to),
  // Typed text replaces the rack, and with it the tile that was moved.
  move: async (from, to) => (await setTyped()) || commands.move(from, to),
});

byId("editor").addEventListener("submit", (event) => {
  event.preventDefault();
  perform(setTyped);
});
for (const field of all("select, [type=checkbox]", byId("editor"))) {
  // These take effect at once, so they must not go on showing a choice that failed.
  field.addEventListener("change", () =>
    perform(() => setTyped().finally(() => resetField(`${field.getAttribute("name")}`))),
  );
}
byId("tap-in").addEventListener("click", () => perform(() => tapTilesIn("hand")));
byId("indicator").addEventListener("click", () => currentScreen() === "analyse" && perform(() => tapTilesIn("wild")));
