// The sentence that says what the last step did, and why.

import type { Moment, Replay, TreeNode } from "../../engine/replay.js";
import type { RulesInForce, SearchResult } from "../../engine/search.js";
import { formatNumber, shorten } from "../../figure/text.js";
import type { LabMessages } from "../../messages/lab.js";
import { costText, limitOf, MOVES_SHOWN, nameOf } from "./labels.js";
import { remembersBoards, type StepSize } from "./setup.js";
import type { Timeline } from "./timeline.js";

/** One step of a search, and the language to tell it in. */
interface Step {
  rules: RulesInForce;
  replay: Replay;
  moment: Moment;
  messages: LabMessages;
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
  const step = { rules, replay, moment, messages };
  if (moment.result) return lastNode(step) + conclusion(step, moment.result, timeline);
  if (timeline.unsolvable) return end.parity;
  if (moment.current !== undefined) return nodeStep(step, replay.node(moment.current), stepSize);
  if (moment.position.round > 0) return say.round(limitOf(rules, moment, messages));
  return moment.nodes > 1 ? say.readyBoth : say.ready;
}

/** What became of the node that this step deals with. */
function nodeStep(step: Step, node: TreeNode, stepSize: StepSize): string {
  const { rules, replay, moment, messages } = step;
  const { say } = messages.lab;
  const name = nameOf(node);
  if (node.state === "discarded") return say.alreadyClosed(name);
  if (moment.action === "cutoff") return say.cutoff(name, limitOf(rules, moment, messages));
  if (moment.action === "backup") {
    const f = node.storedF ?? Infinity;
    return f === Infinity ? say.deadEnd(name) : say.backup(name, costText(f));
  }

  const successors = replay.successors(moment.current as number);
  const last = successors.at(-1);
  if (!last) return say.take(name, whyTaken(step, node));
  const kept = successors.filter(({ index }) => index !== undefined).length;
  if (stepSize === "expansion") {
    const expanded = say.expand(name, whyTaken(step, node), kept, successors.length - kept);
    return expanded + aftermath(step, successors);
  }
  const made = successorMade(step, name, last);
  if (moment.completed === "action") return made;
  return made + (kept > 0 ? say.joined : "") + aftermath(step, successors);
}

function whyTaken(step: Step, node: TreeNode): string {
  const { method, priority } = step.rules.profile;
  const { why } = step.messages.lab.say;
  if (!priority) return method === "stack" ? why.newest : why.oldest;
  const cost = costText(node.storedF ?? node[priority] ?? 0);
  if (method === "climb") return why.reached(cost);
  if (method === "beam") return why.leastInLayer(cost);
  return why.least(priority, cost) + tieBreak(step, node, priority);
}

/** How the node won a tie, if another of the same priority was waiting on OPEN. */
function tieBreak(step: Step, node: TreeNode, priority: "g" | "h" | "f"): string {
  const { ties } = step.rules;
  if (!ties) return "";
  // Up to four of the node's own successors may have joined OPEN ahead of its rival.
  const head = step.replay.list("open", 0, 5).map((index) => step.replay.node(index));
  const rival = head.find(({ parent }) => parent !== node.index);
  if (!rival || rival[priority] !== node[priority]) return "";
  const { why } = step.messages.lab.say;
  const cost = ties === "lowest-h" ? "h" : ties === "lowest-g" ? "g" : undefined;
  if (!cost || rival[cost] !== node[cost]) return why.ties[ties];
  // Age alone decides if the rule's cost is the priority itself, or an h that the search lacks.
  return cost === priority || node[cost] === undefined ? why.ties.oldest : why.thenAge(cost);
}

function successorMade({ rules, messages }: Step, parent: string, successor: TreeNode): string {
  const { say } = messages.lab;
  const way = successor.move ? messages.common.directions[successor.move] : "";
  if (successor.index !== undefined) return say.generate(parent, way, nameOf(successor));
  const { duplicates = "all" } = rules;
  return say.discard(parent, way, duplicates === "none" ? "" : say.repeats[duplicates]);
}

/** What follows once a node's successors have joined OPEN. */
function aftermath({ rules, moment, messages }: Step, successors: TreeNode[]): string {
  const { say } = messages.lab;
  const { method } = rules.profile;
  const [next, rival] = successors.filter(({ state }) => state === "open");
  // A climb leaves several on OPEN only in Your turn, where naming the best would give it away.
  if (method === "climb" && next && !rival) return say.climb(nameOf(next), costText(next.h ?? 0));
  if (method === "beam" && moment.dropped) return say.beam(rules.beamWidth ?? 0, moment.dropped);
  if (method === "recursion" && next && moment.bound < Infinity) {
    return say.limit(costText(moment.bound));
  }
  return moment.shortcut ? say.shortcut : "";
}

/** Names the node that the last step dealt with, unless the conclusion does because it is the goal. */
function lastNode({ replay, moment: { current, goals }, messages }: Step): string {
  if (current === undefined || goals.includes(current)) return "";
  const { end } = messages.lab;
  const wasExpanded = replay.successors(current).length > 0;
  return (wasExpanded ? end.expanded : end.took)(nameOf(replay.node(current)));
}

function conclusion(step: Step, result: SearchResult, timeline: Timeline): string {
  const { rules, replay, moment, messages } = step;
  const { end } = messages.lab;
  const { status, moves = "" } = result;
  if (status === "unsolvable") return end.unsolvable;
  if (status === "cutoff") return end.cutoff(moment.bound, remembersBoards(rules));
  if (status === "limit") return end.limit(formatNumber(moment.counts.generated));
  if (status === "out-of-memory") return end.outOfMemory(formatNumber(moment.counts.generated));
  if (status === "heuristic-failed") return end.heuristicFailed;
  if (status === "stuck") return rules.profile.method === "beam" ? end.emptyBeam : end.stuck;

  const [node = "", other] = moment.goals.map((index) => nameOf(replay.node(index)));
  const path = shorten(moves, MOVES_SHOWN);
  const found = end.solved(other ? end.met(node, other) : end.goal(node), moves.length, path);
  return found + verdict(timeline, moves.length, messages);
}

/** Says "shortest" only where the rules or the solver prove it. */
function verdict({ rules, best }: Timeline, length: number, { lab: { end } }: LabMessages): string {
  if (rules.shortest) return end.guaranteed;
  if (length <= (best?.lowerBound ?? 0)) return end.lucky;
  if (!best || best.moves.length >= length) return end.unknown;
  return (best.optimal ? end.longer : end.beaten)(best.moves.length);
}
