// The search as text to hand in: what each step did, the new nodes, OPEN and CLOSED.

import { tablesJob } from "../../../engine/formula.js";
import type { Job } from "../../../engine/jobs/turns.js";
import type { Moment, Replay, TreeNode } from "../../../engine/replay.js";
import { boardText } from "../../../engine/rules.js";
import { costsOf, costText, nameOf } from "../../../lab/model/labels.js";
import { narrate } from "../../../lab/model/narration.js";
import type { Timeline } from "../../../lab/model/timeline.js";
import { puzzleCaption, searchCaption } from "../../tools/naming.js";
import type { LabPageMessages } from "./messages.js";

/** Every step repeats both lists, so a trace grows with the square of its length. */
const MAX_STEPS = 500;
const MAX_LISTED = 100;

/** How OPEN and CLOSED write each node, such as `S4(5)`, by the node's index. */
type Labels = Map<number | undefined, string>;

export function* traceJob(timeline: Timeline, messages: LabPageMessages): Job<never, string> {
  const text = messages.labPage.export;
  const lines = [searchCaption(timeline.rules, messages), puzzleCaption(timeline.setup, messages)];
  if (timeline.building !== undefined) {
    for (const _ of tablesJob(timeline.setup.goal, `${timeline.rules.heuristic}`)) yield;
  }
  const replay = timeline.createReplay();
  const labels: Labels = new Map();
  try {
    let moment: Moment | undefined;
    for (let step = 0; step <= MAX_STEPS && !moment?.result; step++) {
      const expandedBefore = moment?.counts.expanded ?? 0;
      while (!replay.seek("expansion", step, 100));
      moment = replay.moment();
      const made = newNodes(replay, moment, expandedBefore);
      // The current node is labelled again, since RBFS may have backed a new f up to it.
      const current = moment.current === undefined ? [] : [replay.node(moment.current)];
      for (const node of [...made, ...current]) labels.set(node.index, labelOf(node));
      lines.push(
        "",
        `${text.step(step)}: ${narrate(timeline, replay, moment, "expansion", messages)}`,
        ...made.map((node) => nodeLine(node, messages)),
        listLine("open", replay, moment, labels),
        listLine("closed", replay, moment, labels),
      );
      yield;
    }
    lines.push("", moment?.result ? totals(moment, messages) : text.cut(MAX_STEPS));
    return `${lines.join("\n")}\n`;
  } finally {
    replay.free();
  }
}

/** The successors that a step has made, or the roots where it begins a round. */
function newNodes(
  replay: Replay,
  { current, nodes, counts }: Moment,
  expandedBefore: number,
): TreeNode[] {
  if (current === undefined) return Array.from({ length: nodes }, (_, index) => replay.node(index));
  return counts.expanded > expandedBefore ? replay.successors(current) : [];
}

function labelOf(node: TreeNode): string {
  const priority = node.storedF ?? node.f ?? node.h;
  return priority === undefined ? nameOf(node) : `${nameOf(node)}(${costText(priority)})`;
}

function nodeLine(node: TreeNode, { lab }: LabPageMessages): string {
  const name = nameOf(node);
  const costs = name ? costsOf(node).join(" ") : lab.states.discarded;
  return `  ${name.padEnd(6)}${node.move ?? " "}  ${boardText(node.board)}  ${costs}`;
}

function listLine(list: "open" | "closed", replay: Replay, moment: Moment, labels: Labels): string {
  const names = replay.list(list, 0, MAX_LISTED).map((index) => labels.get(index));
  const more = moment.counts[list] - names.length;
  return `  ${list.toUpperCase().padEnd(6)} = [${names.join(", ")}${more ? `, … +${more}` : ""}]`;
}

function totals({ counts }: Moment, { lab }: LabPageMessages): string {
  const names = Object.entries(lab.counts) as [keyof typeof counts, string][];
  return names.map(([count, name]) => `${name} ${counts[count]}`).join(", ");
}
