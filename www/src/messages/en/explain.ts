import type { Cause, WrongStep } from "../../engine/explain.js";

export const explain = {
  search: "Your program runs",
  box: "Paste what your program printed",
  example:
    "The boards that it expanded:\n[2, 8, 3, 1, 6, 4, 7, 0, 5] h=5\n[2, 8, 3, 1, 0, 4, 7, 6, 5] h=4\n\nOr only its count of nodes: 2006",
  clear: "Clear",
  cut: "The box shows the beginning. All of it is checked.",
  tooLarge: "That file is over 50 MB. Its beginning will do.",
  howTo: "How to print a trace",
  whereToPrint:
    "Add one line where your program expands a node, just before it makes the successors. The h may be left out. The C++ line is for a flat board.",
  trace: {
    correct: "The search is correct",
    noFault: "The moves are correct",
    inOrder: (steps: string): string =>
      `Every board (${steps} in all) is one that this search may take next. Ties may go any way.`,
    successorsOnly: (steps: string): string =>
      `Every board (${steps} in all) follows from an earlier one. For this algorithm the order is not checked.`,
    rightH: "Every h is right.",
    repeats: (count: string): string => `Boards expanded again: ${count}.`,
    wrong: (step: string): string => `Step ${step} is wrong`,
    yours: (line: string): string => `Yours, on line ${line}`,
    better: "Should have come next",
    symptom(symptom: WrongStep["symptom"], heuristic: string): string {
      switch (symptom.kind) {
        case "no-successor":
          return "No move leads to this board from an earlier one.";
        case "wrong-h":
          return `Your h is ${symptom.printed} here, and it should be ${symptom.right} (${heuristic}).`;
        case "not-least": {
          const { priority, taken, least } = symptom;
          return `This board has ${priority} = ${taken}, but one with ${priority} = ${least} was waiting.`;
        }
      }
    },
    printedBelow: "If it is the h of the board before, print it on that board's line or above it.",
    /** `other` is the name of the goal or the heuristic that the program seems to have. */
    causes: {
      "wraps-row": () =>
        "Your blank seems to step between the end of one row and the start of the next.",
      "not-a-successor": () =>
        "Check your moves, that each successor is a copy, and that every expanded board is printed.",
      "counts-blank": () => "You seem to count the blank.",
      "ignores-g": () => "You seem to take the least h, and leave out g.",
      "ignores-h": () => "You seem to take the least g, and leave out h.",
      "other-goal": (other) => `You seem to measure h to another goal: ${other}.`,
      "other-heuristic": (other) => `You seem to have another heuristic: ${other}.`,
      "wrong-h": () => "Work out this board's h by hand, tile by tile.",
      "not-least": () => "Check the order of your queue, and that each successor joins it.",
    } as Record<Cause["kind"], (other: string) => string>,
    meant: (other: string): string => `I meant “${other}”`,
    unsolvable: "Your first board cannot reach this goal. Is it the goal that your program has?",
    checkedAs: (search: string): string => `Checked as ${search}`,
  },
  count: {
    found: (matches: number, count: string): string =>
      matches > 1
        ? `${matches} settings give ${count}`
        : `${matches ? "One" : "No"} setting gives ${count}`,
    onlyBug: "That takes a bug: an h that counts the blank.",
    alsoBug: "One way is a bug: an h that counts the blank.",
    provesNothing: "A count proves nothing, since a program with a bug often matches by chance.",
    notWrong:
      "That proves nothing: your program may break ties, or limit its search, in a way that was not tried.",
    usual: (expanded: string, generated: string): string =>
      `With the default rules, this search expands ${expanded} nodes and generates ${generated}.`,
    toTrace: "To be sure, print a trace as shown below, and paste that.",
    held: (settings: string): string => `Held fixed, with the start and the goal: ${settings}`,
    more: (count: number): string => `${count} more`,
    bug: "Bug: h counts the blank",
    defaults: "The default rules",
    counting: (quantity: string, plusOne: boolean): string =>
      `Counting ${quantity}${plusOne ? ", plus 1 for the start or the goal" : ""}`,
    quantities: {
      expanded: "the nodes expanded",
      generated: "the nodes generated",
      successors: "the nodes generated and discarded",
      visited: "the nodes generated, less those left on OPEN",
      stored: "the nodes on OPEN and CLOSED",
      "peak-open": "the peak of OPEN",
    },
  },
};
