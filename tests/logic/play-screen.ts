// Reads what the game and the editor would draw, with no page.

import { isTemplateResult } from "lit/directive-helpers.js";
import { checkAnswer } from "../../www/src/engine/coach.js";
import { type GoalOptions, resolvePuzzle, scramble } from "../../www/src/engine/rules.js";
import { PLAY_MESSAGES } from "../../www/src/messages/play.js";
import { Game } from "../../www/src/play/model/game.js";
import { PlayModel } from "../../www/src/play/model/model.js";
import { choosePanel } from "../../www/src/play/view/panel.js";

export const GOAL = "123456780";

/** A game as an embed has it. A number is the seed of a board. */
export function modelOf(start: string | number, options: GoalOptions = {}) {
  const board = typeof start === "number" ? scramble({ ...options, seed: start }) : start;
  const model = new PlayModel();
  model.load(new Game(resolvePuzzle(board, options)));
  return model;
}

export const tilesOf = (model) => model.game.board.tiles.join("");

export const screenOf = (model) => ({ model, messages: PLAY_MESSAGES.en, controls: "full" });

/** The panel's headline and details. */
export function says(model) {
  const { headline, details = [] } = choosePanel(screenOf(model)) ?? {};
  return [headline, ...details].filter(Boolean).join(" ");
}

/** The text of a template, without its tags. */
export function textOf(template) {
  const markup = (part) => {
    if (Array.isArray(part)) return part.map(markup).join(" ");
    if (!isTemplateResult(part)) return ["string", "number"].includes(typeof part) ? part : "";
    return part.strings.map((text, index) => text + markup(part.values[index])).join("");
  };
  return markup(template)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** Presses the button with this label in a template, and says whether there was one to press. */
export function press(template, label) {
  if (Array.isArray(template)) return template.some((part) => press(part, label));
  if (!isTemplateResult(template)) return false;
  const { strings, values } = template;
  if (!strings[0].startsWith("<button") || !values.includes(label)) return press(values, label);
  const action = values.find((value) => typeof value === "function");
  action?.();
  return action !== undefined;
}

export const pressInPanel = (model, label) => press(choosePanel(screenOf(model))?.body, label);

/** Lets the searches run until `holds`, whether or not the timers are fake. */
export async function until(holds) {
  while (!holds()) await new Promise(setImmediate);
}

/** What the panel says once its searches are over. */
export async function settled(model) {
  model.startNeededSearches();
  const { ahead, fewest } = model.coach;
  await until(() => !ahead.searching && !fewest.searching);
  return says(model);
}

/** Presses Solve, and pauses the solution at its start. */
export async function showSolution(model) {
  model.solve({ delayMs: Infinity });
  await until(() => model.playback?.subject.kind === "solution");
}

export function check(model, answer: string) {
  const { start, goal } = model.game.puzzle;
  const { notation } = model.settings;
  model.showAnswer(checkAnswer(start, goal, answer, notation), notation);
  model.ticker.pause();
}
