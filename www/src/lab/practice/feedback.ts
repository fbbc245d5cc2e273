// The words for what a student has just answered.

import type { Replay, TreeNode } from "../../engine/replay.js";
import type { RulesInForce } from "../../engine/search.js";
import type { Move } from "../../engine/types.js";
import type { LabMessages } from "../../messages/lab.js";
import { costText, nameOf } from "../model/labels.js";
import { narrate } from "../model/narration.js";
import type { Answer, Feedback } from "../model/practice.js";
import type { Timeline } from "../model/timeline.js";

/** The reason for the last answer and, if that has moved the search on, what the search did. */
export function practiceSentence(
  feedback: Feedback | undefined,
  timeline: Timeline,
  replay: Replay,
  messages: LabMessages,
): string {
  const { rules, moment } = timeline;
  const isByAction = moment.completed === "action" || feedback?.part === "keep";
  const step = narrate(timeline, replay, moment, isByAction ? "action" : "expansion", messages);
  if (!feedback) return step;
  const { said, correct, part } = feedback;
  const reason = reasonOf(feedback, rules, messages);
  if (said && !correct) return `${reason} ${messages.practice.tryAgain}`;
  const isTie = said && said.judgement.kind !== "right";
  const tellsStep = moment.result || (!isTie && (part === "choice" || part === "keep"));
  return tellsStep ? `${reason} ${step}`.trim() : reason;
}

/** Why an answer is wrong, or that it is right. A step that is shown has the lab's usual sentence instead. */
export function reasonOf(feedback: Feedback, rules: RulesInForce, messages: LabMessages): string {
  const { common, lab, practice: text } = messages;
  const { node, parent = node } = feedback.question;
  const way = common.directions[node.move as Move];
  if (!feedback.said) {
    if (feedback.part === "slide") return text.shown.slide(way);
    return feedback.part === "h" ? text.shown.h(costText(node.h ?? 0, 2)) : "";
  }

  const { answer, judgement } = feedback.said;
  const { reasons } = text;
  const chosen = answer.part === "choice" ? answer.node : node;
  const pair = [nameOf(chosen), nameOf(node)] as const;
  const { priority = "g" } = rules.profile;
  const cost = (of: TreeNode): string => costText(of.storedF ?? of[priority] ?? 0);
  switch (judgement.kind) {
    case "tie":
      return reasons.tie(...pair, text.ties[judgement.rule]);
    case "tieInRecursion":
      return reasons.tie(...pair, text.ties.recursion);
    case "costlier":
      return reasons.costlier(...pair, priority, cost(chosen), cost(node));
    case "notOldest":
    case "notNewest":
    case "nextLayer":
      return reasons[judgement.kind](...pair);
    case "laterSibling":
      return reasons.laterSibling(...pair, rules.order);
    case "outOfOrder":
    case "skipsUndo":
      return reasons[judgement.kind](way, rules.order);
    case "wrongH":
      return reasons.wrongH(
        typedH(answer),
        nameOf(parent),
        costText(parent.h ?? 0, 2),
        movedTile(node, parent),
      );
    case "duplicate":
    case "otherSide":
      return reasons[judgement.kind](nameOf(judgement.twin));
    case "shorterPath":
      return reasons.shorterPath(nameOf(judgement.twin), judgement.twin.g, node.g);
    case "notCompared":
      return reasons.notCompared(
        nameOf(judgement.twin),
        lab.flow.discarding[rules.duplicates ?? "all"],
      );
    default:
      return reasons[judgement.kind];
  }
}

function typedH(answer: Answer): string {
  return answer.part === "h" ? costText(answer.h) : "";
}

/** The tile that moved to make `node`, which stands where its parent had the blank. */
function movedTile(node: TreeNode, parent: TreeNode): number {
  return node.board.tiles[parent.board.tiles.indexOf(0)];
}
