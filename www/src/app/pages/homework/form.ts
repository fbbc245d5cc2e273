// The form that asks for a set. Its fields are those of the recipe's text.

import { html, nothing, type TemplateResult } from "lit";
import { goalNames, sizeOf } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import { field } from "../../../ui/fields.js";
import { searchName } from "../../tools/naming.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { HomeworkMessages } from "./messages.js";
import { goalText, LIMITS, type NumberName } from "./recipe.js";

/** The usual sizes whose distances can be proven. The lab's own size is offered too. */
const SIZES = ["2x3", "2x4", "3x3", "3x4", "4x4"];

/** When the form is sent, its fields and the lab's search become the recipe that the lab keeps. */
export function recipeForm(page: ToolPage, messages: HomeworkMessages): TemplateResult {
  const text = messages.homework.form;
  const [size, goal] = [sizeOf(page.setup.goal), goalText(page.setup.goal)];
  const fields = new URLSearchParams(
    page.data.homework || { size, goal, distance: "10", students: "30" },
  );
  const goalLabels: Record<string, string | undefined> = messages.editor.goals;

  const list = (name: string, values: string[], nameOf: (value: string) => string): unknown => {
    const chosen = fields.get(name) ?? values[0];
    const options = [...new Set([...values, chosen])].map(
      (value) =>
        html`<option value=${value} .selected=${value === chosen}>${nameOf(value)}</option>`,
    );
    return html`<select name=${name}>${options}</select>`;
  };
  // A number with a placeholder may be left empty.
  const number = (name: NumberName, placeholder?: string): TemplateResult =>
    field(
      text[name],
      html`<input
        name=${name}
        type="number"
        min=${LIMITS[name][0]}
        max=${LIMITS[name][1]}
        placeholder=${placeholder ?? nothing}
        ?required=${!placeholder}
        .value=${fields.get(name) ?? ""}
      />`,
    );
  const sizes = list("size", [...SIZES, size], (value) => value.replace("x", "×"));
  const goals = list("goal", [...goalNames(), goal], (value) => goalLabels[value] ?? value);

  return html`<form class="stack" @submit=${(event: SubmitEvent) => send(event, page)}>
    <div class="recipe">
      ${field(messages.common.size, sizes)} ${field(messages.common.goal, goals)}
      ${number("distance")} ${number("students")}
      ${number("least", text.any)} ${number("most", text.any)} ${number("seed", text.random)}
      <button class=${page.data.homework ? "" : "primary"}>${text.make}</button>
    </div>
    <p class="note">${text.search(searchName(rulesInForce(page.setup.options), messages))}</p>
  </form>`;
}

function send(event: SubmitEvent, page: ToolPage): void {
  event.preventDefault();
  const typed = [...new FormData(event.target as HTMLFormElement)];
  const fields = new URLSearchParams();
  for (const [name, value] of [...typed, ...Object.entries(page.setup.options)])
    if (value !== "" && value !== undefined) fields.set(name, `${value}`);
  if (!fields.has("seed")) fields.set("seed", `${Math.floor(Math.random() * 1e6)}`);
  page.keep({ homework: `${fields}` });
}
