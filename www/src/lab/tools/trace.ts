// The search as text to hand in: what each step did, the new nodes, OPEN and CLOSED.

import type { Job } from "../../engine/jobs/turns.js";
import { type Moment, type Replay, type TreeNode, Unit } from "../../engine/replay.js";
import { boardText } from "../../figure/text.js";
import { type Locale, type Messages, messagesFor } from "../../messages/index.js";
import { costsOf, nameOf } from "../model/labels.js";
import { narrate } from "../model/narration.js";
import type { Timeline } from "../model/timeline.js";
import { rulesText, searchName } from "./rows.js";

/** Every step repeats both lists, so a trace grows with the square of its length. */
const MAX_STEPS = 500;
const MAX_LISTED = 100;

/** What was searched and by which rules, to head a trace or caption a figure. */
export function describe({ rules, setup }: Timeline, messages: Messages): string[] {
  const { start, goal } = messages.common;
  return [
    `${searchName(rules, messages)} · ${rulesText(rules, messages)}`,
    `${start} ${boardText(setup.start)} → ${goal} ${boardText(setup.goal)}`,
  ];
}

export function* traceJob(timeline: Timeline, locale: Locale): Job<never, string> {
  const messages = messagesFor(locale);
  const text = messages.desk.export;
  const { lab } = messages;
  const lines = describe(timeline, messages);
  const replay = timeline.createReplay();
  const labels = new Map<number, string>();
  try {
    for (let step = 0; step <= MAX_STEPS; step++) {
      while (!replay.seek(Unit.expansion, step, 100));
      const moment = replay.moment();
      lines.push(
        "",
        `${text.step(step)}: ${narrate(timeline, replay, moment, "expansion", messages)}`,
      );
      for (const node of newNodes(replay, moment)) {
        const { index, move = " ", board, f, h } = node;
        const name = nameOf(node);
        if (index !== undefined) labels.set(index, h === undefined ? name : `${name}(${f ?? h})`);
        lines.push(
          `  ${name.padEnd(6)}${move}  ${boardText(board)}  ${name ? costsOf(node).join(" ") : lab.states.discarded}`,
        );
      }
      for (const list of ["open", "closed"] as const) {
        const names = replay.list(list, 0, MAX_LISTED).map((index) => labels.get(index));
        const more = moment.counts[list] - names.length;
        lines.push(
          `  ${list.toUpperCase().padEnd(6)} = [${names.join(", ")}${more ? `, … +${more}` : ""}]`,
        );
      }
      if (moment.result) {
        const names = Object.entries(lab.counts) as [keyof Moment["counts"], string][];
        lines.push("", names.map(([count, name]) => `${name} ${moment.counts[count]}`).join(", "));
        return `${lines.join("\n")}\n`;
      }
      yield;
    }
    return `${lines.join("\n")}\n\n${text.cut(MAX_STEPS)}\n`;
  } finally {
    replay.free();
  }
}

function newNodes(replay: Replay, { current, nodes, position }: Moment): TreeNode[] {
  if (current !== undefined) return replay.successors(current);
  const isNewRound = position[Unit.action] === 0 || position[Unit.expansion] > 1;
  return Array.from({ length: isNewRound ? nodes : 0 }, (_, index) => replay.node(index));
}
