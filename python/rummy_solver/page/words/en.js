// The page's own words in English. The solver supplies reasons, faults and score items. A tile that is passed to a text
// comes between braces, and is drawn as one.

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
  close: "Close",
  back: "Back to the game",
  yes: "Yes",
  no: "No",
  inEnglish: "Details",
  cannotKeep: "This browser does not let the page store your game, so a reload would lose it.",
  readyOffline: "Ready to work with no network.",
  token: "Token",
  proceed: "Continue",

  // Tiles and the table
  /** @type {Names} */
  suits: { SUIT_SPADES: "spades", SUIT_HEARTS: "hearts", SUIT_DIAMONDS: "diamonds", SUIT_CLUBS: "clubs" },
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
  /** @type {OfCount} */
  turn: (number) => `Turn ${number}`,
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
    MOVE_KIND_DRAW_OPEN: (tile) => (tile ? `took ${tile}` : "took the open tile"),
    MOVE_KIND_DRAW_CLOSED: (tile) => (tile ? `drew ${tile}` : "drew a closed tile"),
    MOVE_KIND_DISCARD: (tile) => `discarded ${tile}`,
    MOVE_KIND_DECLARE: (tile) => (tile ? `declared with ${tile}` : "declared"),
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
  emptyRackHelp: "Press New position to enter a hand, or Deal for a random one.",
  ownGroups: "Back to my groups",
  matchChance: "Chance in the match",
  validGroups: "These groups make a show",
  declareNow: "Press Declare to win.",
  declareLater: "Draw a tile, put it in the finish slot, and declare.",
  /** @type {Names} */
  outcomes: {
    OUTCOME_WON: "You pay nothing.",
    OUTCOME_LOST: "You were still playing when the round ended.",
    OUTCOME_WRONG_SHOW: "You made a wrong show.",
    OUTCOME_FIRST_DROP: "You dropped before your first draw.",
    OUTCOME_MIDDLE_DROP: "You dropped.",
    OUTCOME_FORFEIT: "You left the round.",
  },
  notYetAShow: "Not yet a show",
  /** @type {OfCount} */
  wrongShow: (points) => `Wrong show: ${counted(points, "point")}`,
  couldDeclare: "These tiles would win if they were grouped another way. Sort shows how.",

  // Play
  setupTitle: "Play against bots",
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
  resume: "Back to your game",
  newGame: "New game",
  replaceQuestion: "Deal again?",
  unfinished: "Your game is not finished. A new deal replaces it.",
  unsaved: "This replaces the round that you have just played. Save its record first if you want to keep it.",
  openRecord: "Open a record",
  saveRecord: "Save the record",
  sameDeal: "Play this deal again",
  keepPlaying: "Keep playing",
  declareAnyway: "Declare anyway",
  /** @type {OfCount} */
  dropQuestion: (points) => `Drop out for ${counted(points, "point")}?`,
  youWon: "You won",
  /** @type {OfText} */
  won: (name) => `${name} won`,
  noWinner: "Nobody won",
  /** @type {OfCount} */
  gain: (points) => `The winner gains ${counted(points, "point")}.`,
  winner: "Winner",
  voidRound: "The round went on too long, so only those who had left it pay.",
  endedByWrongShow: "A wrong show ended the round.",
  lastLeft: "All the others left the round, so the last player wins.",
  scoredAtBest: "Each loser's hand is scored in its best grouping.",

  // Matches
  match: "Match",
  oneRound: "One round",
  /** @type {OfCount} */
  pool: (limit) => `${limit} pool`,
  /** @type {OfCount} */
  deals: (count) => counted(count, "deal"),
  /** @type {OfCount} */
  dealsLeft: (count) => (count === 1 ? "Last deal" : `${count} deals left`),
  /** @type {OfCount} */
  round: (number) => `Round ${number}`,
  /** @type {OfText} */
  yourTotal: (total) => `Your total: ${total}`,
  thisRound: "Round",
  total: "Total",
  chips: "Chips",
  chance: "Chance to win",
  out: "Out",
  nextRound: "Next round",
  /** @type {OfCount} */
  rejoin: (total) => `Rejoin on ${total}`,
  eliminated: "You are out of the pool",
  youWonMatch: "You won the match",
  /** @type {OfText} */
  wonMatch: (name) => `${name} won the match`,
  matchTied: "The match is a tie",
  earlierRounds: "Earlier rounds",
  /** @type {OfCount} */
  youPaid: (points) => `You paid ${points}`,

  // Review
  review: "Review",
  reviewRound: "Review the round",
  winChance: "Your chance of winning the round",
  skill: "Skill",
  luck: "Luck",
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
  /** @type {OfText} */
  youPlayed: (move) => `You ${move}`,
  /** @type {(number: number, count: number) => string} */
  turnOf: (number, count) => `Turn ${number} of ${count}`,
  accuracy: "Accuracy",
  /** @type {OfCount} */
  choicesMade: (count) => `in ${counted(count, "choice")}`,
  ofPoints: "points",
  ofMatchChance: "match chance",
  drawLuck: "Luck of this tile",
  asShown: "As you showed it",
  notShown: "The record has no groups",
  unnamedMatch:
    "This record has totals but does not name its match, so it is judged as a points game. Name the match to judge " +
    "it as one.",
  /** @type {Names} */
  matchKinds: { poolLimit: "Pool, with a limit of", dealsLeft: "Deals left, with this one" },
  matchSize: "Limit or deals",
  betterMove: "The better move",
  mistakes: "Mistakes, and the better moves",
  noMistakes: "No mistakes. Well played.",

  // Analyse
  realTable: "Follow a real table",
  realTableHelp:
    "Press New position and enter your hand. Tap a pile to enter each draw, yours and your opponents'. Hints then " +
    "use all of it.",
  newPosition: "New position",
  editStart: "Edit the start",
  editorTitle: "Starting position",
  /** @type {Names} */
  keys: {
    hand: "Hand",
    dealt: "Hand before the moves",
    wild: "Wild",
    open: "Open pile, top last",
    players: "Players",
    first: "To play",
    turns: "When",
    picked: "Just taken from the open pile",
    finish: "Finish tile",
    moves: "Moves",
  },
  atTheDeal: "At the deal",
  midway: "Later in the round",
  /** @type {OfCount} */
  afterTurns: (count) => (count ? `After ${counted(count, "turn")} of mine` : "Before my first turn"),
  hadATurn: "Had you played a turn before the starting position? The price of a drop depends on it.",
  otherMove: "Other move",
  enterMove: "Enter a move",
  correctMove: "Correct a move",
  tapToCorrect: "Tap a move to correct it.",
  insertBefore: "Add a move before it",
  who: "Who",
  /** @type {Names} */
  kinds: {
    MOVE_KIND_DRAW_OPEN: "Open pile",
    MOVE_KIND_DRAW_CLOSED: "Closed pile",
    MOVE_KIND_DISCARD: "Discard",
    MOVE_KIND_DECLARE: "Valid show",
    MOVE_KIND_WRONG_SHOW: "Wrong show",
    MOVE_KIND_DROP: "Drop",
    MOVE_KIND_SKIP: "Missed turn",
    MOVE_KIND_FORFEIT: "Left",
  },
  madeAShow: "They made a show",
  misfit: "The table stops before this move, which no longer fits:",
  correct: "Correct",
  removeRest: "Remove from here on",
  tapIn: "Tap tiles in",
  allTiles: "All the tiles",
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
  rulesOfPlay: "These are for the next game that you deal.",
  rulesOfAnalyse: "These are for this position. Play has house rules of its own.",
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
    starterJokerStays: "A joker that starts the open pile may be taken after the first turn",
    finishJustPicked: "A tile just taken may be the finish tile",
    discardTwin: "A copy of it that was already held may always go",
    skipEndsFirstDrop: "A drop after a missed turn is a middle drop",
    dropOutOfTurn: "A player may drop in another's turn",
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
  /** @type {Names} */
  ruleValues: {
    true: "yes",
    false: "no",
    TILE_VALUES_FACE: "The number",
    TILE_VALUES_TENS: "A, J, Q, K are 10",
    TILE_VALUES_ACE_ONE: "J, Q, K are 10",
    EXEMPTION_ANY_MELD: "Every meld",
    EXEMPTION_PURE_FIRST: "Pure sequences",
    EXEMPTION_TWO_SEQUENCES: "None",
  },

  /** @type {OfText} */
  becauseOf: (why) => `That move is not possible: ${why}.`,
  /**
   * Those in capitals are the reasons of the solver's refusals.
   * @type {Names}
   */
  problems: {
    unreachable: "The server cannot be reached.",
    noAnswer: "The solver could not answer.",
    needsToken: "This server needs a token.",
    tokenRefused: "That token was refused.",
    cancelled: "Cancelled. Nothing has changed.",
    unexpected: "Something went wrong. Nothing has changed.",
    refused: "That is not possible.",
    lost: "What the browser had stored for this screen cannot be opened.",
    drawFirst: "Draw a tile first.",
    needsFinish: "Put one tile in the finish slot, then declare.",
    needsTiles: "Enter the rest of your hand first.",
    oneTile: "The marked field takes one tile.",
    badValue: "The marked field cannot be read.",
    tooManyPlayers: "These rules cannot deal to that number of players.",
    outOfRange: "The marked rule needs a whole number, in the range under its name.",
    hasDrawn: "A hand with one tile extra has drawn, so it must be your turn.",
    nothingToReview: "There is no move to review.",
    notText: "The file is not UTF-8 text. Save it as UTF-8.",
    largeFile: "The file is too large for a record.",
    badRecord: "The file cannot be read as the record of a round.",
    badMatch: "The record's totals do not fit that match.",
    UNKNOWN_TILE: "The marked field has something that is not a tile. Write tiles as 10H, QS or JK.",
    AMBIGUOUS_TILE: "The marked field has something that could be more than one tile.",
    MISSING_WILD: "Enter the wild: a tile such as 9D, a number, or none.",
    WRONG_TILE_COUNT: "The marked field has too many tiles for this game.",
    TOO_MANY_COPIES: "There are more copies of a tile than the full set has.",
    UNKNOWN_PRESET: "There is no such game. Choose one.",
    BAD_RULE: "No round can be dealt under these rules.",
    MALFORMED_REQUEST: "The marked field cannot be read.",
    ILLEGAL_MOVE: "The rules do not allow that move.",
    TOO_LARGE: "That is too long.",
  },
};
