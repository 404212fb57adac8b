// The page's own words in English. The solver supplies reasons, faults and score items. A tile in a text, such as
// 7H, is drawn as one.

/**
 * @typedef {Record<string, string>} Names
 * @typedef {(count: number) => string} OfCount
 * @typedef {(text: string) => string} OfText
 */

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  name: "English",
  title: "Rummy solver",
  play: "Play",
  analyse: "Analyse",
  waiting: "Waiting for the solver…",
  cancel: "Cancel",
  tryAgain: "Try again",
  done: "Done",
  tokenTitle: "This server needs a token",
  token: "Token",
  tokenRefused: "That token was refused.",
  proceed: "Continue",

  // Tiles and the table
  /** @type {Names} */
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  /** @type {(number: string, suit: string) => string} */
  tileName: (number, suit) => `${number} of ${suit}`,
  joker: "joker",
  /** @type {OfText} */
  wildTile: (tile) => `${tile}, wild`,
  /** @type {(tile: string, other: string) => string} */
  standingFor: (tile, other) => `${tile}, as ${other}`,
  table: "Table",
  rack: "Rack",
  newGroup: "New group",
  closedPile: "Closed pile",
  openPile: "Open pile",
  finish: "Finish",
  empty: "empty",
  /** @type {OfText} */
  wildIs: (number) => (number ? `Wild: ${number}` : "No wild"),
  /** @type {Names} */
  melds: {
    MELD_KIND_PURE_SEQUENCE: "Pure sequence",
    MELD_KIND_IMPURE_SEQUENCE: "Impure sequence",
    MELD_KIND_SET: "Set",
    MELD_KIND_INVALID: "No meld",
  },
  /** @type {OfText} */
  needs: (tiles) => `Needs ${tiles}`,
  /** @type {OfCount} */
  points: (count) => counted(count, "point"),
  /** @type {(count: number, needed: number) => string} */
  tilesHeld: (count, needed) => `${count} of ${needed} tiles`,
  /** @type {OfCount} */
  distance: (count) => `${counted(count, "draw")} from a show`,
  winningHand: "A winning hand",
  sortToWin: "Sort to make a valid show",
  dragHelp: "Drag a tile, or tap it and then tap where it should go.",
  keysHelp: "← and → choose a tile, Shift with them moves it, and Enter lifts it.",

  // A turn
  you: "You",
  /** @type {OfCount} */
  bot: (number) => `Bot ${number}`,
  /** @type {OfCount} */
  player: (number) => `Player ${number}`,
  toDraw: "Your turn: draw from a pile",
  toDiscard: "Discard a tile, or declare",
  /** @type {OfText} */
  isPlaying: (name) => `${name} is playing…`,
  sort: "Sort",
  hint: "Hint",
  declare: "Declare",
  drop: "Drop",
  discard: "Discard",
  remove: "Remove",
  moves: "Moves",
  noMoveYet: "No move yet",
  /** @type {Record<string, OfText>} */
  played: {
    MOVE_KIND_DRAW_OPEN: (tile) => `took ${tile}`,
    MOVE_KIND_DRAW_CLOSED: (tile) => (tile ? `drew ${tile}` : "drew a closed tile"),
    MOVE_KIND_DISCARD: (tile) => `discarded ${tile}`,
    MOVE_KIND_DECLARE: (tile) => `declared with ${tile}`,
    MOVE_KIND_WRONG_SHOW: () => "made a wrong show",
    MOVE_KIND_DROP: () => "dropped",
    MOVE_KIND_SKIP: () => "missed the turn",
    MOVE_KIND_FORFEIT: () => "left the round",
  },
  /** @type {Record<string, OfText>} */
  advised: {
    MOVE_KIND_DRAW_OPEN: () => "Take the open tile",
    MOVE_KIND_DRAW_CLOSED: () => "Draw from the closed pile",
    MOVE_KIND_DISCARD: (tile) => `Discard ${tile}`,
    MOVE_KIND_DECLARE: (tile) => `Declare, finishing with ${tile}`,
    MOVE_KIND_DROP: () => "Drop out",
  },

  // Hints and verdicts
  analysis: "Analysis",
  /** @type {Names} */
  choices: { MOVE_KIND_DRAW_OPEN: "Open", MOVE_KIND_DRAW_CLOSED: "Closed", MOVE_KIND_DROP: "Drop" },
  /** @type {Names} */
  stances: { STANCE_FOR: "for", STANCE_AGAINST: "against", STANCE_NEUTRAL: "fact" },
  details: "Reasons and figures",
  move: "Move",
  expectedPoints: "Expected points",
  win: "Win",
  equallyGood: "Equally good",
  outs: "Outs, and their unseen copies",
  /** @type {OfText} */
  feedRisk: (risk) => `Next player takes it: ${risk}`,
  discardIt: "Discard it",
  declareWithIt: "Declare with it",
  openForbidden: "You may not take the open tile",
  truncated: "The search ran out of time. This is the best result so far.",
  emptyRack: "An empty rack",
  emptyRackHelp: "Deal a hand, or set one up.",
  readyToDeclare: "Ready to declare",
  readyHelp: "These groups make a valid show.",
  notYetAShow: "Not yet a show",
  validShow: "Valid show",
  validShowHelp: "You win the round, and pay nothing.",
  /** @type {OfCount} */
  wrongShow: (points) => `Wrong show: ${counted(points, "point")}`,
  couldDeclare: "These tiles would win if they were grouped another way. Sort shows how.",

  // Play
  setupTitle: "Play a round",
  setupHelp: "Ask for a hint whenever you like. Afterwards, see what was luck and what was skill.",
  game: "Game",
  /** @type {Names} */
  presets: { tiles: "14 tiles", cards13: "13 cards" },
  bots: "Bots",
  level: "Level",
  /** @type {Names} */
  levels: {
    LEVEL_BEGINNER: "Beginner",
    LEVEL_CASUAL: "Casual",
    LEVEL_CLUB: "Club",
    LEVEL_EXPERT: "Expert",
    LEVEL_MASTER: "Master",
  },
  deal: "Deal",
  resume: "Resume your round",
  openRecord: "Open a record",
  saveRecord: "Save the record",
  newRound: "New round",
  sameDeal: "Play this deal again",
  keepPlaying: "Keep playing",
  declareAnyway: "Declare anyway",
  /** @type {OfCount} */
  dropQuestion: (points) => `Drop out for ${counted(points, "point")}?`,
  youWon: "You won",
  /** @type {OfText} */
  won: (name) => `${name} won`,
  noWinner: "Nobody won",
  voidRound: "The round went on too long, so nobody pays.",
  /** @type {OfCount} */
  gain: (points) => `The winner gains ${counted(points, "point")}.`,
  winner: "Winner",

  // Review
  review: "Review",
  reviewRound: "Review the round",
  winChance: "Your chance of winning",
  skill: "Skill",
  skillHelp: "points, by your choices",
  luck: "Luck",
  luckHelp: "points, by your draws",
  /** @type {Names} */
  grades: {
    GRADE_BEST: "Best",
    GRADE_GOOD: "Good",
    GRADE_INACCURACY: "Inaccuracy",
    GRADE_MISTAKE: "Mistake",
    GRADE_BLUNDER: "Blunder",
  },
  previous: "Previous move",
  next: "Next move",
  nextMistake: "Next mistake",
  /** @type {(number: number, count: number) => string} */
  step: (number, count) => `Move ${number} of ${count}`,
  /** @type {OfText} */
  youPlayed: (move) => `You ${move}`,
  /** @type {OfText} */
  cost: (points) => `cost ${points} points`,
  /** @type {OfText} */
  drawLuck: (points) => `Luck of this tile: ${points} points`,
  betterMove: "The better move",
  mistakes: "Mistakes, and the better moves",
  noMistakes: "No mistakes. Well played.",

  // Analyse
  realTable: "Follow a real table",
  realTableHelp:
    "Set up your hand, and tap a pile to enter your draw. After your discard, enter what each opponent takes and " +
    "discards. Hints then use all of it.",
  editorTitle: "Set up a position",
  hand: "Hand",
  wild: "Wild",
  pileField: "Open pile, top last",
  starter: "The top open tile was dealt, not discarded",
  players: "Players",
  toPlay: "To play",
  turnsPlayed: "Your turns so far",
  set: "Set",
  tapIn: "Tap tiles in",
  allTiles: "All the tiles",
  clear: "Clear",
  undo: "Undo",
  tapToRemove: "Tap a tile here to remove it.",
  whichDrawn: "Which tile did you draw?",
  /** @type {OfText} */
  whichDiscarded: (name) => `What did ${name} discard?`,
  /** @type {OfText} */
  whatDid: (name) => `What did ${name} do?`,
  completeHand: "Add the rest of your hand",
  roundOver: "The round is over for you",

  // House rules
  houseRules: "House rules",
  usualRules: "Reset",
  apply: "Apply",
  /** @type {Names} */
  ruleHeadings: { tiles: "Tiles", melds: "Melds", turns: "Turns", points: "Points", other: "Other rules" },
  /** @type {Names} */
  rules: {
    handSize: "Tiles in a hand",
    decks: "Decks",
    printedJokers: "Printed jokers",
    maxPlayers: "Most players",
    letterRanks: "Show A, J, Q and K",
    aceHigh: "An ace may follow a king",
    wildKeepsPure: "A wild tile in its own place is pure",
    longSets: "Jokers may make a set longer than four",
    looseJokers: "A show may have loose jokers",
    jokerMelds: "Jokers alone are a meld",
    maxMeldJokers: "Most jokers in a meld (0 is no limit)",
    longSequence: "One sequence must be this long",
    triples: "Three copies are a pure sequence",
    pickDiscardedJoker: "A discarded joker may be taken",
    discardJustPicked: "A tile just taken may be discarded",
    wrongShowEndsRound: "A wrong show ends the round",
    tileValues: "Tile values",
    exemption: "Free melds, without two sequences",
    jokerPoints: "A loose joker",
    noPurePoints: "No pure sequence (0 counts the tiles)",
    maxPoints: "Most points (0 is no limit)",
    wrongShowPoints: "Wrong show",
    firstDropPoints: "First drop (0 forbids it)",
    middleDropPoints: "Middle drop (0 forbids it)",
    validLoserPoints: "Losing with a complete hand",
    forfeitPoints: "Leaving the round",
    dealShowHalf: "A loser who had no turn pays half",
  },
  /** @type {Record<string, Names>} */
  ruleValues: {
    tileValues: {
      TILE_VALUES_FACE: "The number",
      TILE_VALUES_TENS: "A, J, Q, K are 10",
      TILE_VALUES_ACE_ONE: "J, Q, K are 10",
    },
    exemption: {
      EXEMPTION_ANY_MELD: "Every meld",
      EXEMPTION_PURE_FIRST: "Pure sequences",
      EXEMPTION_TWO_SEQUENCES: "None",
    },
  },

  problems: {
    unreachable: "The server cannot be reached.",
    noAnswer: "The solver could not answer.",
    needsToken: "This server needs a token.",
    cancelled: "Cancelled. Nothing has changed.",
    unexpected: "Something went wrong. Reload the page.",
    refused: "That is not possible.",
    /** @type {OfText} */
    othersTurn: (name) => `It is ${name}'s turn.`,
    over: "The round is over for you.",
    drawFirst: "Draw a tile first.",
    hasDrawn: "You have drawn. Now discard a tile, or declare.",
    emptyPile: "The open pile is empty.",
    openForbidden: "These rules do not let a player take a discarded joker.",
    justPicked: "These rules do not let you discard the tile that you have just taken.",
    needsFinish: "Put one tile in the finish slot, then declare.",
    /** @type {OfCount} */
    needsTiles: (count) => `The hand needs ${counted(count, "more tile")}.`,
    fullHand: "The hand is full.",
    needsWild: "Enter the wild: a tile such as 9D, a number, or none.",
    /** @type {OfText} */
    oneTile: (text) => `Enter one tile, not "${text}".`,
    /** @type {(tile: string, copies: number) => string} */
    tooManyCopies: (tile, copies) => `${tile} is one copy too many: the full set has ${copies}.`,
    /** @type {OfText} */
    badLink: (text) => `The link has "${text}", which the page cannot read.`,
    lostRound: "The saved round cannot be resumed.",
    nothingToReview: "There is no move to review.",
    notText: "The file is not UTF-8 text. Save it as UTF-8.",
    emptyFile: "The file is empty.",
    largeFile: "The file is too large for a record.",
    notJson: "The file is not JSON.",
    notRecord: "The file is not a record of a round.",
    /** @type {OfText} */
    newerRecord: (version) => `The record is of version ${version}, which is newer than this page can read.`,
    /** @type {OfText} */
    missingField: (name) => `The record is missing "${name}".`,
    /** @type {OfText} */
    unknownField: (name) => `The record has an unknown field, "${name}".`,
    /** @type {OfText} */
    repeatedField: (name) => `The record gives "${name}" twice. Keep one.`,
    /** @type {OfText} */
    badField: (name) => `The record's "${name}" is not valid.`,
  },
  /**
   * By the reason of the solver's refusal. Its own message follows.
   * @type {Names}
   */
  refusals: {
    UNKNOWN_TILE: "A tile cannot be read.",
    AMBIGUOUS_TILE: "That could be more than one tile.",
    WRONG_TILE_COUNT: "The number of tiles is wrong.",
    TOO_MANY_COPIES: "There are too many copies of a tile.",
    TILES_DIFFER: "A tile is missing from the hand.",
    UNKNOWN_PRESET: "There is no such game.",
    BAD_RULE: "These rules are not possible.",
    ILLEGAL_MOVE: "The rules do not allow a move.",
    TOO_LARGE: "That is too long.",
  },
};
