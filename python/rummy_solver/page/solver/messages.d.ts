// The parts of the protos' messages that the page uses, as JSON. A tile is a string in the solver's own spelling.

export type RuleValues = Record<string, string | number | boolean>;

export type Rules = RuleValues & {
  preset: string;
  handSize: number;
  decks: number;
  printedJokers: number;
  maxPlayers: number;
  firstDropPoints: number;
  middleDropPoints: number;
  forfeitPoints: number;
};

export type Fault = { code: string; tiles: string[]; message: string };
export type Group = {
  tiles: string[];
  kind: string;
  standsFor: string[];
  points: number;
  faults: Fault[];
  needs: { tile: string }[];
};
export type Arrangement = { groups: Group[]; ungrouped: string[]; points: number; complete: boolean; faults: Fault[] };
export type Layout = { groups: { tiles: string[] }[] };
export type Verdict = { valid: boolean; arrangement: Arrangement; penalty: number; couldDeclare: boolean };

export type Reason = { code: string; stance: string; message: string };
export type Outlook = { value: number; winProbability: number };
export type Ranked = { outlook: Outlook; reasons: Reason[]; close: boolean };
export type Choice = Ranked & { action: string };
export type Out = { tile: string; live: number };
export type Candidate = Ranked & { tile: string; distance: number; outs: Out[]; feedRisk: number };
export type Advice = { summary: string; play: { kind: string; tile: string }; truncated: boolean };
export type DrawAdvice = Advice & { action: string; choices: Choice[]; unavailable: Choice[] };
export type DiscardAdvice = Advice & { discard: string; candidates: Candidate[]; declare: boolean };

export type Move = { seat: number; kind: string; tile: string };
export type Play = { kind: string; tile?: string; layout?: Layout };
export type View = { wild: string; tiles: string[]; table: { openPile: string[] } };
export type Score = { points: number; gain: number; arrangement?: Arrangement; items: ScoreItem[] };
export type ScoreItem = { points: number; message: string };

export type RoundRecord = {
  rules: RuleValues;
  wild: string;
  players: number;
  seat: number;
  dealer: number;
  tiles: string[];
  openTile: string;
  totals?: number[];
  moves: Move[];
};

export type Round = {
  turn?: number;
  hasDrawn: boolean;
  beforeDraw?: View;
  afterDraw?: View;
  mayDrawOpen: boolean;
  dropPoints?: number;
  legalDiscards: string[];
  record: RoundRecord;
  outcomes: string[];
  winner?: number;
  scores: Score[];
};

export type Decision = {
  moveIndex: number;
  played: Move;
  best: Move;
  loss: number;
  luck: number;
  grade: string;
  tiles: string[];
  reasons: Reason[];
  bestReasons: Reason[];
  summary: string;
  outlook: Outlook;
};

export type Review = {
  summary: string;
  decisions: Decision[];
  totalLoss: number;
  totalLuck: number;
  truncated: boolean;
};

export type Replies = {
  ArrangeHand: { arrangement: Arrangement; distance: number; finishTile: string };
  CheckDeclaration: Verdict;
  CheckGroups: { arrangement: Arrangement };
  DescribeTiles: { tiles: { face: string }[]; wildNumber: number };
  GetRules: { rules: Rules; presets: string[] };
  PlayRound: Round;
  ReviewRound: Review;
  SuggestDiscard: DiscardAdvice;
  SuggestDraw: DrawAdvice;
};
