// Your turn: the question that the search stands at, the last answer and the score. The core judges.

import type { Judgement, Question, Replay, TreeNode } from "../../engine/replay.js";
import type { PracticeLevel } from "./setup.js";
import type { Timeline } from "./timeline.js";

/** A student chooses a node, and then for each successor slides a tile, types h, and keeps it or not. */
export type Answer =
  | { part: "choice"; node: TreeNode }
  | { part: "slide"; moves: string }
  | { part: "h"; h: number }
  | { part: "keep"; keeps: boolean };

export interface Feedback {
  question: Question;
  part: Answer["part"];
  /** A choice that only loses a tie is correct, and a student who asks to be shown is not. */
  correct: boolean;
  /** What the student said, unless they asked to be shown. */
  said?: { answer: Answer; judgement: Judgement };
}

function judge(replay: Replay, answer: Answer): Judgement | undefined {
  switch (answer.part) {
    case "choice":
      return replay.judgeChoice(answer.node.index as number);
    case "slide":
      return replay.judgeSlide(answer.moves);
    case "h":
      return replay.judgeH(answer.h);
    case "keep":
      return replay.judgeKeeping(answer.keeps);
  }
}

export class Practice {
  /** There is none at the end, or during a long seek. */
  question: Question | undefined;
  part: Answer["part"] = "choice";
  feedback: Feedback | undefined;
  /** Of the parts that are done, how many were right at the first try. */
  readonly score = { right: 0, done: 0 };

  readonly #timeline: Timeline;
  readonly #gaveFeedback: (feedback: Feedback) => void;
  /** The action at which `question` was asked. */
  #askedAt = -1;
  #isFirstTry = true;
  #isStepping = false;

  constructor(
    readonly level: PracticeLevel,
    timeline: Timeline,
    gaveFeedback: (feedback: Feedback) => void,
  ) {
    this.#timeline = timeline;
    this.#gaveFeedback = gaveFeedback;
  }

  /** Asks what the search does next. It passes by itself over what offers no choice, such as a new round. */
  ask(): void {
    const { replay, moment } = this.#timeline;
    if (!replay || moment.position.action === this.#askedAt) return;
    const question = replay.question();
    this.#askedAt = moment.position.action;
    this.question = question?.parent && this.level === "choose" ? undefined : question;
    this.part = question?.parent ? "slide" : "choice";
    this.#isFirstTry = true;
    if (!this.#isStepping) this.feedback = undefined;
    if (!this.question && !moment.result) this.#step();
  }

  get isChoosing(): boolean {
    return this.question !== undefined && this.part === "choice";
  }

  answer(answer: Answer): void {
    const { question, part } = this;
    const { replay } = this.#timeline;
    const judgement = replay && answer.part === part && judge(replay, answer);
    if (!question || !judgement) return;
    const correct = ["right", "tie", "tieInRecursion"].includes(judgement.kind);
    this.#isFirstTry &&= correct;
    this.#tell({ question, part, correct, said: { answer, judgement } });
  }

  show(): void {
    const { question, part } = this;
    if (!question || !this.#timeline.replay) return;
    this.#isFirstTry = false;
    this.#tell({ question, part, correct: false });
  }

  /** Gives the feedback and, unless it is of a mistake, goes on to the next part. */
  #tell(feedback: Feedback): void {
    const { question, part, correct, said } = feedback;
    this.feedback = feedback;
    this.#gaveFeedback(feedback);
    // A page that listens may have moved the search on by now.
    if ((said && !correct) || question !== this.question) return;
    this.score.done++;
    if (this.#isFirstTry) this.score.right++;
    this.#isFirstTry = true;
    if (part === "choice" || part === "keep") this.#step();
    else this.part = part === "slide" && question.node.h !== undefined ? "h" : "keep";
  }

  #step(): void {
    this.#isStepping = true;
    this.#timeline.advance(1, this.level === "choose" ? "expansion" : "action");
    this.#isStepping = false;
  }
}
