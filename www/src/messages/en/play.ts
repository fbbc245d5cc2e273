import { common } from "./common.js";

const { moves } = common;

export const play = {
  movesUnit: (count: number): string => (count === 1 ? "move" : "moves"),
  shuffle: "Shuffle",
  hint: "Hint",
  solve: "Solve",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  time: "Time",
  showGoal: "Show the goal",
  help: "Slide the tiles to match the goal. Tap or drag a tile, or select the board and use the arrow keys.",
  slid: (tile: number, way: string, count: number): string => `${tile} ${way}. ${moves(count)}.`,

  newGame: "New game",
  size: "Size",
  rows: "Rows",
  columns: "Columns",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", random: "Random" },
  begin: "Start",
  edit: "Edit board",
  more: "More",
  showTimer: "Show the timer",
  showMeter: "Show the moves left",
  notation: "Move letters give the direction of",
  notations: { blank: "The blank", tile: "The tile" },
  movesOf: { blank: "Blank moves", tile: "Tile moves" },
  switchNotation: "Switch notation",

  picture: "Picture",
  pictures: { none: "Numbers", drawing: "Harbour", photo: "Photo" },
  choosePhoto: "Choose a photo…",
  photoHelp: "Or drop or paste one on the board. It never leaves this device.",
  overlay: "Show numbers on the picture",
  notAPicture: (name: string): string => `“${name}” is not a picture that this browser can open.`,
  photoLost: "The saved photo could not be opened.",
  noImage: (url: string): string => `The image “${url}” could not be loaded.`,

  thinking: "Searching…",
  tables: (percent: number): string => `Building tables: ${percent}%`,
  shortest: (count: number): string => `Shortest: ${moves(count)}`,
  bounds: (count: number, least: number): string =>
    `${moves(count)}; the shortest is at least ${least}`,
  fromHere: "Counted from where you stopped.",
  playNow: "Play now",
  keepSearching: "Keep searching",
  stop: "Stop",
  atStart: "At the start.",
  atGoal: "This board is already at the goal.",
  slideTile: (tile: number, way: string): string => `Slide ${tile} ${way}.`,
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
  again: "New puzzle",
  moveList: "Moves",
  wastedMove: "wasted",
  wasted: (count: number): string =>
    count
      ? `${moves(count)} wasted. A move away from the goal takes another to make up.`
      : "No move was wasted.",
  wastedSoFar: (count: number): string =>
    `${moves(count)} known to be wasted. Not every move has been judged.`,

  checkAnswer: "Check an answer",
  answer: "Moves from the start",
  answerExample: "Such as LDRD, R2U3 or left down",
  check: "Check",
  noAnswer: "Type or paste the moves first.",
  answerTooLong: (limit: number): string => `An answer can have up to ${limit} moves.`,
  illegal: (number: number, move: string): string =>
    `Move ${number} (${move}) is illegal: there is no tile to slide that way.`,
  missesGoal: (count: number): string => `Legal, but not at the goal after ${moves(count)}.`,
  reachesGoal: (count: number): string => `Reaches the goal in ${moves(count)}.`,
  onlyAs: {
    blank: "It only works as blank moves: each letter is the way the blank goes.",
    tile: "It only works as tile moves: each letter is the way the tile goes.",
  },
};
