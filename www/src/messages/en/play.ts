import { common } from "./common.js";

const { moves } = common;

const park = ([first, second]: number[], line: string): string =>
  `Park ${first} and then ${second} on their dashed cells. If ${second} gets trapped in the ${line}, take it two ${line}s away and park both again.`;

export const play = {
  movesUnit: (count: number): string => (count === 1 ? "move" : "moves"),
  shuffle: "Shuffle",
  hint: "Hint",
  teach: "Teach me",
  solve: "Solve",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  time: "Time",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  isCopy: "This is a copy",
  backToGame: "Back to my game",
  showGoal: "Show the goal",
  matchGoal: "Match the goal.",
  matchGoalByTint: "Match the goal. Darker tiles are in place.",
  howToSlide: "Tap or drag a tile, or use the arrow keys.",
  slid: (tile: string, direction: string, count: number): string =>
    `${tile} ${direction}. ${moves(count)}.`,

  newGame: "New game",
  difficulty: "Difficulty",
  levels: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    random: "Random",
  },
  begin: "Start",
  edit: "Edit board",
  more: "More",
  showTimer: "Show the timer",
  showCount: "Show the move count",
  showMeter: "Show the moves left (counts as help)",
  notation: {
    blank: "Notation: L means that the blank goes left",
    tile: "Notation: L means that a tile slides left",
    numbers: "Notation: 7 means that tile 7 slides",
  },
  notations: { blank: "The blank", tile: "The tile", numbers: "Numbers" },
  movesOf: { blank: "Blank moves", tile: "Tile moves", numbers: "Tile numbers" },
  switchNotation: "Switch notation",

  overlay: "Show numbers on the picture",
  noImage: (url: string): string => `The image “${url}” could not be loaded.`,

  thinking: "Searching…",
  tables: (percent: number): string => `Building tables: ${percent}%`,
  shortest: (count: number): string => `Shortest: ${moves(count)}`,
  bounds: (count: number, least: number): string =>
    `${moves(count)}; the shortest is at least ${least}`,
  fromHere: "From where you stopped.",
  next: "Next",
  done: "That was the last move.",
  playNow: "Play now",
  keepSearching: "Keep searching",
  stop: "Stop",
  atStart: "At the start.",
  atGoal: "This board is already at the goal.",
  slideTiles: (tiles: number[], direction: string): string =>
    `Slide ${tiles.join(", ")} ${direction}.`,
  withToGo: (instruction: string, count: number): string => `${instruction} ${count} to go`,
  toGo: (count: number, proven: boolean): string =>
    `${proven ? "" : "At most "}${moves(count)} to go`,
  lostGround: "Wrong way",

  solvedIn: (count: number): string => `Solved in ${moves(count)}!`,
  solvedWithHelp: (count: number): string => `Solved in ${moves(count)}, with help.`,
  perfect: "That is the fewest possible.",
  fewestIs: (count: number, proven: boolean): string =>
    `The fewest possible is ${proven ? "" : "at most "}${count}.`,
  longerBy: (extra: number, proven: boolean): string =>
    `This is ${proven ? "" : "at least "}${extra} longer.`,
  replay: "Replay",
  par: (count: number, proven: boolean): string => `Par ${proven ? "" : "at most "}${count}`,
  speed: (pace: string): string => `${pace} moves a second`,
  nextPuzzle: "Next puzzle",
  moveList: "Moves",
  wastedMove: "wasted",
  wasted: (count: number): string =>
    count ? `${moves(count)} wasted. Each takes another to make up.` : "No move was wasted.",
  wastedSoFar: (count: number): string => `${moves(count)} wasted, of those judged so far.`,

  checkAnswer: "Check an answer",
  answer: "Moves from the start",
  answerExample: "Such as LDRD, R2U3, left down or 3 2 5 6",
  check: "Check",
  checkIsHelp: "A check counts as help with this game.",
  noAnswer: "Type or paste the moves first.",
  answerTooLong: (limit: number): string => `An answer can have up to ${limit} moves.`,
  illegal: (number: number, move: string): string =>
    `Move ${number} (${move}) is illegal: there is no such slide.`,
  missesGoal: (count: number): string => `Legal, but not at the goal after ${moves(count)}.`,
  reachesGoal: (count: number): string => `Reaches the goal in ${moves(count)}.`,
  onlyAs: {
    blank: "It only works as blank moves.",
    tile: "It only works as tile moves.",
  },

  lesson: {
    headline: (number: number, count: number, task: string): string =>
      `${number}/${count} · ${task}`,
    tasks: {
      tile: ([tile]: number[]): string => `Bring ${tile} home`,
      "row-end": ([a, b]: number[]): string => `End the row: ${a} and ${b}`,
      column: ([a, b]: number[]): string => `Fill a column: ${a} and ${b}`,
      rotation: (): string => "Turn the last three",
      "walk-home": (): string => "Walk the blank home",
    },
    tricks: {
      tile: ([tile]: number[]): string =>
        `Lead the blank to the side of ${tile} that faces the dashed cell, slide ${tile} in, and repeat. Leave locked tiles alone.`,
      "row-end": (pair: number[]): string => park(pair, "row"),
      column: (pair: number[]): string => park(pair, "column"),
      rotation: (): string =>
        "Keep sliding these three the same way round their square, until each is on its dashed cell.",
      "walk-home": (): string =>
        "Slide into the blank the tile that belongs there in the goal, and repeat.",
    },
    slideIn: ([first, second]: number[]): string =>
      `Both are parked. Lead the blank round them to the dashed cell of ${first}, slide ${first} in, and ${second} after it.`,
    spot: (tile: number, row: number, column: number): string =>
      `The dashed cell of ${tile} is in row ${row}, column ${column}.`,
    locked: (tiles: number[]): string => `Locked: ${tiles.join(", ")}.`,
    lastOfPair: (tile: string): string => `Now slide ${tile} in, and the pair is home.`,
    nextMove: "Next move",
    watch: "Watch this stage",
  },
};
