// The boards of the Examples menu, each with the search that it teaches something about.

import type { Rules } from "../../../engine/search.js";
import type { GoalName } from "../../../engine/types.js";
import type { LabPageMessages } from "./messages.js";

export type Lesson = [
  name: keyof LabPageMessages["labPage"]["lessons"],
  start: string,
  goal: GoalName,
  options: Rules,
  versus?: Rules,
];

/** Each one's title and text are in the message table. */
export const LESSONS: Lesson[] = [
  ["textbook", "283104765", "spiral", { algorithm: "astar", heuristic: "misplaced" }],
  ["norvig", "724506831", "blank-first", { algorithm: "astar" }],
  ["versus", "724506831", "blank-first", { algorithm: "bfs" }, { algorithm: "astar" }],
  ["rounds", "235406178", "standard", { algorithm: "idastar" }],
  ["hardest", "867254301", "standard", { algorithm: "bfs" }],
  ["unsolvable", "123456870", "standard", { algorithm: "bfs" }],
  ["missed", "204138765", "spiral", { algorithm: "dfs", duplicates: "all", depthLimit: 8 }],
  ["greedy", "861723054", "spiral", { algorithm: "greedy" }],
  ["inadmissible", "812406753", "spiral", { algorithm: "astar", heuristic: "nilsson" }],
];
