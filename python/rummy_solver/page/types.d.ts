// The page's one state, and the scene that is worked out from it.

import type * as solver from "./solver/messages.js";
import type { Problem } from "./state/problem.js";
import type { en } from "./words/en.js";

export type * from "./solver/messages.js";
export type Words = typeof en;

/** All that the player has chosen, entered or played. It holds nothing that the solver can work out. */
export type State = {
  language: string;
  screen: "setup" | "play" | "analyse" | "review";
  choices: Choices;
  game: Game | null;
  analysis: Analysis | null;
  /** What Undo returns to, the latest last. */
  earlier: Analysis[];
  review: Review | null;
  dialog: Dialog | null;
  /** The game or analysis that a hint was asked for. Every change makes a new one, so no hint outlives its position. */
  hint: Game | Analysis | null;
  /** The piece that waits to be set down. */
  lifted: string;
  problem: Problem | null;
  /** The text of a record, for the browser to save. */
  download: { text: string } | null;
  /** For the next deal. */
  seed: number;
};

/** How the player has laid the tiles out. A piece is a tile, with a tag if it is a second or later copy: `4H#2`. */
export type Hand = { groups: string[][]; finish: string };
export type Pile = "open" | "closed";
export type Place = { beside: string; isBefore?: boolean } | "first" | "last" | "finish";

/** With no `match`, it is a single round. */
export type Choices = { rules: solver.Rules; players: number; level: solver.Level; match?: Match };
export type Match = { poolLimit?: number; rejoinLimit?: number; deals?: number };

/** `seed` and `moves` are those of the round on the table. The solver deals it and replays them. */
export type Game = Choices & Played & { hand: Hand; past?: (Played & { result: solver.Result })[] };
export type Played = { seed: number; moves: solver.Play[] };

/** A starting position, and the moves since. The player is at seat 0. */
export type Analysis = {
  rules: solver.Rules;
  wild: string;
  tiles: string[];
  /** The open pile, top last. */
  open: string[];
  isStarter: boolean;
  picked: string;
  /** How many turns the player had finished, if they have said. */
  turns: number | null;
  players: number;
  first: number;
  moves: solver.Move[];
  hand: Hand;
};

export type Review = {
  record: solver.RoundRecord;
  step: number;
  meta?: string;
  /** Where the record came from: a file of this name, this round of a match, or Analyse. */
  file?: string;
  round?: number;
  isFollowed?: boolean;
  /** The groups of the player's show, which a record does not hold. */
  shown?: string[][];
};

/** A position as text, by the keys of a link. */
export type Keys = Record<string, string>;
export type Fault = Pick<Problem, "words" | "detail" | "field">;

export type Editor = { kind: "editor"; keys: Keys; target: string; fault?: Fault };
export type RulesForm = { kind: "rules"; rules: solver.Rules; fault?: Fault };
/** `move` goes in at `index`, after `draw` if there is one. A `question` asks only for its tile. */
export type Entry = {
  kind: "entry";
  move: solver.Move;
  index: number;
  replaces?: boolean;
  question?: "drawn" | "discarded";
  draw?: solver.Move;
  place?: Place;
};
export type Dialog = Editor | RulesForm | Entry | { kind: "drop" | "show" } | { kind: "replace"; game: Game };

/** The only way from one state to the next. If it throws, nothing changes. */
// biome-ignore lint/suspicious/noExplicitAny: a button may hold the change of any screen.
export type Change<Now = any> = {
  (scene: Now, ask: solver.Ask): State | Promise<State>;
  /** It ends all work, begun or not. */
  interrupts?: boolean;
  /** It names its tiles, so it still means the same after a move. */
  namesTiles?: boolean;
  /** It types in this field, so a later change of that field replaces it. */
  field?: string;
  /** The page starts it, and not the player. */
  isUnasked?: boolean;
  /** It follows the browser's address. */
  isArrival?: boolean;
  token?: string;
};

/** What the solver says of a set of rules and a wild. */
export type Book = {
  about: { rules: solver.Rules; wild: string };
  rules: solver.Reply<"GetRules">["rules"] & solver.Rules;
  usual: solver.Rules;
  presets: string[];
  ranges: solver.Reply<"GetRules">["ranges"];
  seats: number;
  tiles: Map<string, solver.Description>;
  /** A tile of the wild number, if there is one. */
  wildTile: string;
  /** Empty if only the number is known. */
  indicator: string;
};

export type Rack = { hand: Hand; arrangement?: solver.Arrangement; distance?: number };

/** A state with the solver's answers about it: all that a view may draw. */
export type Scene = {
  state: State;
  words: Words;
  book: Book;
  /** For the dialog: the rules that its form shows, the tiles that it has read, or its verdict on a show. */
  form?: Book;
  entered?: string[][];
  verdict?: solver.Reply<"CheckDeclaration">;
};

export type BoardScene = Scene & Rack & { pile: string[]; advised?: string; mistaken?: string };
/** There is no `round` while the hand of an analysis lacks tiles. */
export type TableScene = BoardScene & { round?: solver.Round; moves: solver.Move[]; advice?: solver.Advice };
export type PlayScene = TableScene & { game: Game; round: solver.Round; match?: solver.Reply<"ScoreMatch"> };
export type AnalyseScene = TableScene & {
  analysis: Analysis;
  misfit?: solver.Reply<"FollowRound">["misfit"];
  needsTurns?: boolean;
};
export type ReviewScene = BoardScene & { review: Review; graded: solver.Reply<"ReviewRound"> };

/** What the page is doing, which is no part of the state. */
export type Status = { isBusy: boolean; isSlow: boolean; isUnsaved: boolean; isReadyOffline: boolean };
