const discards = (what: string): string => (what ? `discard ${what}` : "discard nothing");

export const practice = {
  yourTurn: "Your turn",
  level: "What you do",
  levels: { choose: "Choose nodes", expand: "Expand them too" },
  showMe: "Show me",
  inOrder: "in order of generation",
  successor: "Successor",
  ask: {
    choice: "Press the node that is taken next.",
    slide: (node: string): string => `Slide a tile to make the next successor of ${node}.`,
    h: "What is its h?",
    keep: "Is it kept or discarded?",
  },
  order: (ways: string[]): string => `The blank moves in this order: ${ways.join(", ")}.`,
  discards: (what: string): string => `These rules ${discards(what)}.`,
  check: "Check",
  keep: "Keep",
  discard: "Discard",
  tryAgain: "Try again.",
  shown: {
    slide: (way: string): string => `The blank moves ${way}.`,
    h: (h: string): string => `Its h is ${h}.`,
  },
  score: (right: number, done: number): string =>
    `Your score: ${right} of ${done} right at the first try.`,
  ended: "This search has ended.",
  another: "Another like this",
  again: "Start again",

  /** Where a reason names two nodes, the first is the student's and the second is the search's. */
  reasons: {
    right: "Right.",
    tie: (chosen: string, next: string, rule: string): string =>
      `No mistake: ${chosen} ties with ${next}. A tie goes to ${rule}, so the search took ${next}.`,
    costlier: (chosen: string, next: string, key: string, cost: string, least: string): string =>
      `${chosen} has ${key}\u00a0=\u00a0${cost}, but ${next} has ${least}.`,
    notOldest: (chosen: string, next: string): string =>
      `${next} has waited longer than ${chosen}, and a queue gives its oldest node first.`,
    notNewest: (chosen: string, next: string): string =>
      `${next} joined OPEN after ${chosen}, and a stack gives its newest node first.`,
    laterSibling: (chosen: string, next: string, order: string): string =>
      `${chosen} and ${next} joined the stack together, and the move order ${order} puts ${next} on top.`,
    nextLayer: (chosen: string, next: string): string =>
      `${chosen} is in the next layer, and ${next} still waits in this one.`,
    notOneMove: "A move slides one tile, which must be beside the blank.",
    madeAlready: "That successor has been made already.",
    outOfOrder: (way: string, order: string): string =>
      `In the order ${order}, moving the blank ${way} comes before that.`,
    skipsUndo: (way: string, order: string): string =>
      `In the order ${order}, moving the blank ${way} comes before that, even though it undoes the last move.`,
    countsBlank: "That counts the blank, which is not a tile.",
    givesF: "That is f, which includes g. The estimate h counts only the moves still to make.",
    wrongH: (typed: string, parent: string, h: string, tile: number): string =>
      `Its h is not ${typed}. ${parent} has h\u00a0=\u00a0${h}, and only tile ${tile} has moved.`,
    duplicate: (twin: string): string => `${twin} has this board already.`,
    newBoard: "No node has this board yet.",
    shorterPath: (twin: string, longer: number, g: number): string =>
      `${twin} has this board with g\u00a0=\u00a0${longer}, but this path is shorter, with ${g}.`,
    otherSide: (twin: string): string =>
      `${twin} has this board, but on the other side, so the two sides meet here.`,
    notCompared: (twin: string, what: string): string =>
      `${twin} has this board, but these rules ${discards(what && `only ${what}`)}.`,
  },
  ties: {
    "lowest-h": "the lowest h",
    "lowest-g": "the lowest g",
    oldest: "the oldest node",
    newest: "the newest node",
    board: "the least board",
    "lowest-g-board": "the lowest g, and then the least board",
    recursion: "the first node of the deepest visit",
  },
};
