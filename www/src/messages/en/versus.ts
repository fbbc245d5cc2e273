// Two searches side by side.

export const versus = {
  title: "Versus",
  leave: "Back to one search",
  panes: ["First search", "Second search"],
  held: "In memory",
  ends: {
    cutoff: "Cut off",
    limit: "Node limit",
    unsolvable: "Unsolvable",
    stuck: "Stuck",
    "out-of-memory": "Out of memory",
    "heuristic-failed": "Heuristic failed",
  },
};
