// The form that asks for a new set. Its fields are those of the recipe's text.

import { html, nothing, type TemplateResult } from "lit";
import { goalNames, sizeOf } from "../../../engine/rules.js";
import { type Rules, rulesInForce } from "../../../engine/search.js";
import type { Setup } from "../../../lab/model/setup.js";
import { field } from "../../../ui/fields.js";
import { goalText, searchName } from "../../tools/naming.js";
import type { HomeworkMessages } from "./messages.js";
import { LIMITS, type NumberName, withFields } from "./recipe.js";
import type { SetEntry } from "./sets.js";

/** The usual sizes whose distances can be proven. The lab's own size is offered too. */
const SIZES = ["2x3", "2x4", "3x3", "3x4", "4x4"];

/** The searches that are most often set by hand. The lab's own is offered first. */
const SEARCHES: Rules[] = [
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar" },
  { algorithm: "greedy" },
  { algorithm: "bfs" },
  { algorithm: "iddfs" },
];

/** `usualName` is the set's name if the teacher gives none. */
export function recipeForm(
  { goal, options }: Setup,
  usualName: string,
  make: (set: SetEntry) => void,
  messages: HomeworkMessages,
): TemplateResult {
  const { common, editor, tools, homework } = messages;
  const text = homework.form;
  const goalLabels: Record<string, string | undefined> = editor.goals;
  const searches = [options, ...SEARCHES];
  const searchLabel = (index: string): string => {
    const name = searchName(rulesInForce(searches[Number(index)]), messages);
    return index === "0" ? text.labSearch(name) : name;
  };

  const list = (
    name: string,
    values: string[],
    usual: string,
    label: (value: string) => string,
  ): unknown =>
    html`<select name=${name}>${[...new Set([...values, usual])].map(
      (value) => html`<option value=${value} .selected=${value === usual}>${label(value)}</option>`,
    )}</select>`;
  // A number with a placeholder may be left empty.
  const number = (name: NumberName, usual: string, placeholder?: string): TemplateResult =>
    field(
      text[name],
      html`<input name=${name} type="number" min=${LIMITS[name][0]} max=${LIMITS[name][1]}
        value=${usual} placeholder=${placeholder ?? nothing} ?required=${!placeholder} />`,
    );
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { title, search, ...fields } = Object.fromEntries(new FormData(form));
    const seed = fields.seed || Math.floor(Math.random() * 1e6);
    const recipe = withFields("", { ...fields, seed, ...searches[Number(search)] });
    make({ homework: recipe, name: `${title}`.trim() || usualName });
  };

  return html`<form class="recipe" @submit=${send}>
    ${field(text.name, html`<input name="title" maxlength="80" autocomplete="off" placeholder=${usualName} />`)}
    ${field(tools.columns.search, list("search", Object.keys(searches), "0", searchLabel))}
    ${field(
      common.size,
      list("size", SIZES, sizeOf(goal), (size) => size.replace("x", "×")),
    )}
    ${field(
      common.goal,
      list("goal", goalNames(), goalText(goal), (name) => goalLabels[name] ?? name),
    )}
    ${number("distance", "10")} ${number("students", "30")}
    ${number("least", "", text.any)} ${number("most", "", text.any)} ${number("seed", "", text.random)}
    <button class="primary">${text.make}</button>
  </form>`;
}
