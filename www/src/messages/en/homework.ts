import type { ColumnRole, MarkedRow, OrderCheck, Shortfall } from "../../engine/homework.js";
import { homeworkRules } from "./homework-rules.js";

const boards = (count: number): string => (count === 1 ? "1 board" : `${count} boards`);

export const homework = {
  introduction:
    "Make a set, and each student gets a different board at the same distance from the goal. You can then print the problems and the key, and mark the class's answers. Nothing leaves this device.",
  views: { set: "Set and print", mark: "Mark answers" },
  sets: {
    list: "Your sets",
    numbered: (number: number): string => `Set ${number}`,
    unnamed: "Untitled set",
    summary: (count: number, search: string): string => `${boards(count)} · ${search}`,
    rename: "Rename this set",
    delete: "Delete this set",
    deleted: (name: string): string => `“${name}” has been deleted.`,
    undo: "Undo",
  },
  form: {
    title: "New set",
    name: "Title",
    distance: "Moves from the goal",
    students: "Students",
    least: "Fewest expansions",
    most: "Most expansions",
    seed: "Seed",
    any: "Any",
    random: "Random",
    badNumber: (field: string, min: number, max: number): string =>
      `“${field}” must be a whole number from ${min} to ${max}.`,
    make: "Make the set",
    labSearch: (search: string): string => `As in the lab: ${search}`,
  },
  shortfall(shortfall: Shortfall): string {
    const remedy = "Change the distance, or widen the range of expansions.";
    switch (shortfall.cause) {
      case "tooLarge":
        return `An exact distance needs a board of at most ${shortfall.mostCells} cells.`;
      case "tooFar":
        return `No board is ${shortfall.distance} moves from this goal. The farthest is ${shortfall.farthest}.`;
      case "outOfReach":
        return `A distance of ${shortfall.distance} is out of reach at this size. Try a shorter one.`;
      case "tooFew":
        return `Too few boards exist: ${shortfall.exist} for ${shortfall.wanted} students. ${remedy}`;
      case "gaveUp":
        return `A long search found too few boards: ${shortfall.found} for ${shortfall.wanted} students. ${remedy}`;
    }
  },
  set: {
    summary: (count: number, search: string, range: string): string =>
      `${boards(count)}. ${search} takes ${range} expansions.`,
    noBacktracking: (count: number): string => `On ${boards(count)} it never backtracks.`,
    pathless: (count: number): string => `On ${boards(count)} it ends without a path.`,
    hold: (range: string): string => `Even it out: ${range}`,
    evened: (name: string): string => `${name}, evened out`,
    printSheet: "Print the problems",
    printKey: "Print the key",
    copyLink: "Copy the set's link",
    linkCopied: "Copied. The link shows the key, so keep it from students.",
    table: "Homework set",
  },
  paper: {
    sheet: "Homework",
    key: "Homework key",
    problem: (number: number): string => `Problem ${number}`,
    name: "Name",
    task: "Search from the start to the goal by the rules below. The shaded cell is the blank. Give (a) the path found, as moves of the blank; (b) the boards in the order in which they are expanded; (c) the number of nodes expanded, which are those whose successors you make; (d) the number generated, which are the successors that you keep. The start is not generated.",
    recipe: (distance: number, seed: number): string => `Distance ${distance} · Seed ${seed}`,
    heldTo: (range: string): string => `Held to ${range} expansions`,
    noDialog: "If the browser has blocked its print dialog, choose Print from its menu.",
    keyNote:
      "Each entry has the path as moves of the blank, the counts, and the boards in order of expansion, row by row with 0 for the blank.",
    more: (count: number): string => `… and ${count} more`,
  },
  rules: homeworkRules,
  columns: {
    problem: "Problem",
    path: "Path",
    distance: "Distance",
    order: "Order of expansion",
    link: "Link",
    name: "Name",
    verdict: "Verdict",
    shortest: "Shortest",
    detail: "Detail",
    keyPath: "Key's path",
  },
  sheet: {
    menus: "Columns",
    /** In the order of their menus. */
    roles: {
      name: "Name",
      board: "Board",
      goal: "Goal",
      answer: "Answer",
      order: "Order of expansion",
      expanded: "Expanded",
      generated: "Generated",
    } satisfies Record<ColumnRole, string>,
    column: (number: number, heading: string): string =>
      heading ? `${number}. ${heading}` : `Column ${number}`,
    none: "None",
    choose: "Choose…",
    question(role: string, candidates: string[]): string {
      const doubt =
        candidates.length > 0
          ? `It could be “${candidates.join("” or “")}”.`
          : "No column seems to hold it.";
      return `Choose the column for ${role}. ${doubt} Nothing is marked until you choose.`;
    },
    firstRows: "First rows of the sheet",
    titles: (count: number): string =>
      `Left out ${count === 1 ? "the row" : `the ${count} rows`} above the header.`,
  },
  marks: {
    answers: "Paste the answers: a row for each student",
    example:
      "name, board, answer, expanded, order\nAda, 283164705, UULDR, 5, 283164705 283104765 …\nBo, 283164705, 6 8 2 1 8, 6",
    useSet: "Mark against the set",
    againstSet: (name: string): string => `Marking against “${name}”.`,
    againstLab: "Marking against the lab's puzzle.",
    firstOnly: (count: number): string => `The first ${count} rows are shown. The export has all.`,
    byNumber: "A problem's number will do for its board.",
    ownBoard: "Rows may give their own start, or leave out the board.",
    noRows: "There are no rows of answers under the header.",
    table: "Marks",
    grades: {
      shortest: "shortest",
      longer: "longer",
      solved: "solved",
      unfinished: "unfinished",
      illegal: "illegal",
      unreadable: "unreadable",
    },
    /** The core gives the reason in English. A translation gets any error in its own language. */
    detail: (row: MarkedRow, _error: string): string => row.detail,
    same: "same",
    different: "different",
    right: "right",
    wrong: (written: string, key: number): string => `wrong: ${written}, key ${key}`,
    rightOrders: "right order of expansion",
    order(check: OrderCheck): string {
      switch (check.kind) {
        case "right":
          return "right";
        case "rightSoFar":
          return `the first ${check.steps} are right`;
        case "differs":
          return `wrong at step ${check.step}: ${check.written}, key ${check.key}`;
        case "stopsShort":
          return `wrong at step ${check.step}: nothing, key ${check.key}`;
        case "goesOn":
          return `wrong at step ${check.step}: ${check.written}, after the search has ended`;
        case "unreadable":
          return `unreadable at step ${check.step}`;
      }
    },
  },
  failures: {
    noWindow: "The browser blocked the window for printing. Allow pop-ups for this page.",
    workbook: "That file is a workbook. Save it as CSV, or copy its cells and paste them here.",
    tooLarge: "That file is over 10 MB.",
    notText: "That file is not text. Save the sheet as CSV, or copy its cells and paste them here.",
    noDecoder: "The file could not be opened. Check the connection, or paste its cells here.",
  },
};
