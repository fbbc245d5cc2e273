// The sentence that says what the last step did, and why.

import { type Moment, type Replay, type TreeNode, Unit } from "../../engine/replay.js";
import type { RulesInForce } from "../../engine/search.js";
import { formatNumber } from "../../figure/text.js";
import type { LabMessages } from "../../messages/lab.js";
import type { StepSize } from "./setup.js";
import type { Timeline } from "./timeline.js";

export const MOVES_SHOWN = 40;

/** S0, S1, … in order of generation, as textbooks name them. The goal's side has G. */
export function nameOf({ index, fromGoal }: TreeNode): string {
  return index === undefined ? "" : `${fromGoal ? "G" : "S"}${index}`;
}

function abridged(moves: string): string {
  return moves.length > MOVES_SHOWN ? `${moves.slice(0, MOVES_SHOWN)}…` : moves;
}

/** Those of g, h and f that the algorithm has. */
export function costsOf(node: TreeNode): string[] {
  return (["g", "h", "f"] as const)
    .filter((cost) => cost in node)
    .map((cost) => `${cost}=${node[cost]}`);
}

export function limitOf(
  { algorithm }: RulesInForce,
  { bound }: Moment,
  { lab }: LabMessages,
): string {
  return algorithm === "idastar" ? lab.say.bound(bound) : lab.say.depthLimit(bound);
}

export function isDepthFirst({ algorithm }: RulesInForce): boolean {
  return algorithm === "dfs" || isIterative({ algorithm });
}

export function isIterative({ algorithm }: Pick<RulesInForce, "algorithm">): boolean {
  return algorithm === "iddfs" || algorithm === "idastar";
}

export function narrate(
  timeline: Timeline,
  replay: Replay,
  moment: Moment,
  stepSize: StepSize,
  messages: LabMessages,
): string {
  const { rules } = timeline;
  const { say, end } = messages.lab;
  if (moment.result) return conclude(timeline, replay, moment, messages);
  if (timeline.unsolvable) return end.parity;
  if (moment.current === undefined) {
    if (moment.position[Unit.round] > 0) return say.round(limitOf(rules, moment, messages));
    return rules.algorithm === "bidirectional" ? say.readyBoth : say.ready;
  }
  const node = replay.node(moment.current);
  const name = nameOf(node);
  if (moment.action === "cutoff") return say.cutoff(name, limitOf(rules, moment, messages));

  let why = say.oldest;
  if (isDepthFirst(rules)) why = say.newest;
  else if (node.h !== undefined)
    why = say.least(node.f === undefined ? "h" : "f", node.f ?? node.h);
  const successors = replay.successors(moment.current);
  const last = successors.at(-1);
  if (!last?.move) return say.take(name, why);

  const shortcut = moment.shortcut ? say.shortcut : "";
  if (stepSize === "expansion") {
    const kept = successors.filter(({ state }) => state !== "discarded").length;
    return say.expand(name, why, kept, successors.length - kept) + shortcut;
  }
  const way = messages.common.directions[last.move];
  const duplicates =
    rules.duplicates === "parent" || rules.duplicates === "path" ? rules.duplicates : "all";
  const made =
    last.state === "discarded"
      ? say.discard(name, way, say.repeats[duplicates])
      : say.generate(name, way, nameOf(last));
  return moment.completed === Unit.action ? made : made + say.joined + shortcut;
}

function conclude(
  timeline: Timeline,
  replay: Replay,
  moment: Moment,
  messages: LabMessages,
): string {
  const { end } = messages.lab;
  const { status, moves = "" } = moment.result ?? {};
  if (status === "unsolvable") return end.unsolvable;
  if (status === "cutoff") return end.cutoff(moment.bound, timeline.rules.duplicates === "all");
  if (status === "limit") return end.limit(formatNumber(moment.counts.generated));

  const [node = "", twin] = moment.goals.map((index) => nameOf(replay.node(index)));
  return (
    end.solved(twin ? end.met(node, twin) : end.goal(node), moves.length, abridged(moves)) +
    verdict(timeline, moves.length, messages)
  );
}

/** Says "shortest" only where the rules or the solver prove it. */
function verdict({ rules, best }: Timeline, length: number, { lab: { end } }: LabMessages): string {
  if (rules.shortest) return end.guaranteed;
  if (length <= (best?.lowerBound ?? 0)) return end.lucky;
  if (!best || best.moves.length >= length) return end.unknown;
  return (best.optimal ? end.longer : end.beaten)(best.moves.length);
}
