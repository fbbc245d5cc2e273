// Your turn, from the student's answers to the score. The core's own tests cover the judging.

import { expect, test } from "vitest";
import { readLink, writeLink } from "../../www/src/app/link.js";
import { embedSnippet } from "../../www/src/app/snippets.js";
import { algorithms, search } from "../../www/src/engine/search.js";
import { narrate } from "../../www/src/lab/model/narration.js";
import { reasonOf } from "../../www/src/lab/practice/feedback.js";
import { LAB_MESSAGES } from "../../www/src/messages/lab.js";
import { showLab } from "./lab.js";

const reason = ({ practice, timeline }, locale = "en") =>
  reasonOf(practice.feedback, timeline.rules, LAB_MESSAGES[locale]);

/** Every answer that a student might give, with the search's own last. */
function answers({ practice: { part, question }, timeline: { replay } }) {
  const { node } = question;
  const last = (own, all) => [...all.filter((one) => one !== own), own];
  if (part === "slide") return last(node.move, [..."UDLR", "LL"]).map((moves) => ({ part, moves }));
  if (part === "h") return last(node.h, [node.h + 1, node.h + 2]).map((h) => ({ part, h }));
  if (part === "keep")
    return last(node.state === "new", [true, false]).map((keeps) => ({ part, keeps }));
  return last(node.index, [...replay.candidates()].slice(-3)).map((index) => ({
    part,
    node: replay.node(index),
  }));
}

test.each(
  algorithms().flatMap(({ name }) => [
    [name, "choose"],
    [name, "expand"],
  ]),
)(
  "%s at the level %s gives each mistake a reason, and ends as the library's search does",
  (algorithm, practice) => {
    const lab = showLab({ algorithm }, { practice });
    lab.dealAnother();
    lab.timeline.open(false);
    const steps = [];
    lab.events.on("stepped", (event) => steps.push(event));
    const score = { right: 0, done: 0 };
    while (lab.practice.question) {
      const tries = answers(lab).findIndex((answer) => {
        lab.practice.answer(answer);
        for (const locale of ["en", "zh-CN"])
          expect(reason(lab, locale)).toMatch(/^(?!.*(undefined|NaN)).+[.。]$/);
        return lab.practice.feedback.correct;
      });
      expect(tries).not.toBe(-1);
      score.done++;
      if (tries === 0) score.right++;
    }
    expect(lab.practice.score).toEqual(score);
    const reference = search(lab.setup.start, { goal: "spiral", algorithm });
    expect(steps).toEqual(steps.map(() => reference.step()));
    expect([reference.step(), lab.timeline.moment.result]).toEqual([undefined, reference.run()]);
  },
);

test("a choice that only loses a tie is told the rule and is right, and the search takes its own node", () => {
  const lab = showLab({ algorithm: "ucs" }, { practice: "choose", step: 1 });
  lab.select(3);
  expect(reason(lab)).toMatch(/S3 ties with S1. A tie goes to the oldest node/);
  expect([lab.timeline.moment.current, lab.practice.score]).toEqual([1, { right: 1, done: 1 }]);
});

test("hill climbing offers every successor, and its sentence names none", () => {
  const { timeline } = showLab({ algorithm: "hill-climbing" }, { practice: "choose", step: 1 });
  const { replay, moment } = timeline;
  expect(replay.successors(0).map(({ state }) => state)).toEqual(["open", "open", "open"]);
  expect(narrate(timeline, replay, moment, "expansion", LAB_MESSAGES.en)).not.toMatch(/S2/);
});

test("an answer that is shown earns no point, and the clock does not play", () => {
  const lab = showLab({}, { practice: "choose" });
  lab.play();
  lab.step(1);
  expect([lab.ticker.playing, lab.timeline.step, lab.practice.score]).toEqual([
    false,
    1,
    { right: 0, done: 1 },
  ]);
});

test("the switch begins at the step on show, or at the start once the search has ended", () => {
  const lab = showLab({}, { step: 3 });
  lab.setPractice("expand");
  lab.step(1);
  lab.setPractice(undefined);
  expect(lab.timeline.moment).toMatchObject({ completed: "expansion", position: { expansion: 3 } });
  lab.goTo(Infinity);
  lab.setPractice("choose");
  expect([lab.timeline.step, lab.practice.question.node.index]).toEqual([0, 0]);
});

test("a link and an embed carry the level, and a link with another is refused", () => {
  const hash = writeLink({ ...showLab({}, { practice: "expand" }).state, page: "lab" });
  expect(embedSnippet(readLink(hash), "full")).toContain('practice="expand"');
  expect(() => readLink(hash.replace("expand", "cheat"))).toThrow(SyntaxError);
});
