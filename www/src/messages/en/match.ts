export const match = {
  title: "Match my count",
  about: (search: string): string =>
    `Does your own program print another number? The lab runs ${search} on these boards with every move order, goal test and rule for duplicates and ties, to find those that give it.`,
  count: "Nodes that your program printed",
  find: "Find the rules",
  badCount: "Write a whole number, such as 2006.",
  found: (matches: number, count: string): string =>
    `${matches === 1 ? "One setting gives" : `${matches} settings give`} ${count}. Press one to load it.`,
  showAll: "Show all",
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
  none: (count: string): string => `No setting gives ${count}.`,
  orMore: (range: string): string => `${range} or more`,
  range: (expanded: string, generated: string): string =>
    `Correct programs expand ${expanded} nodes, and generate ${generated}.`,
  within:
    "Yours is within that range, so it may well be right and break ties in a way of its own. Check the length of its path.",
  outside: "Yours is outside that range. Check its start, its goal and its heuristic.",
  noRange: "No search on these boards came to an end within the limits.",
};
