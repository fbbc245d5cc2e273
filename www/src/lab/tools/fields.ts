// The parts of the lab's forms, and the errors that they show.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PuzzleError } from "../../engine/error.js";
import type { LabMessages } from "../../messages/lab.js";
import { errorText } from "../../ui/error-text.js";
import type { Lab } from "../model/lab.js";

/** A control with its label above it. */
export function field(label: string, control: unknown): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function checkbox(label: string, checked: boolean, toggle: () => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${toggle} />${label}
  </label>`;
}

/** Rules and Export both offer this choice about the drawing. */
export function discardedCheckbox(lab: Lab, messages: LabMessages): TemplateResult {
  const { keepDiscarded } = lab.choices;
  const toggle = (): void => lab.choose({ keepDiscarded: !keepDiscarded });
  return checkbox(messages.lab.tree.keepDiscarded, keepDiscarded, toggle);
}

/** A drop-down list. `options` are made by `option`, and may be in `<optgroup>`s. */
export function select(
  label: string,
  options: unknown,
  choose: (value: string) => void,
): TemplateResult {
  const onChange = (event: Event): void => choose((event.target as HTMLSelectElement).value);
  return html`<select aria-label=${label} title=${label} @change=${onChange}>${options}</select>`;
}

export function option(
  value: string | number,
  name: string,
  chosen: unknown,
  disabled = false,
): TemplateResult {
  return html`<option value=${value} .selected=${live(value === chosen)} ?disabled=${disabled}>${name}</option>`;
}

/** An error that calls a bad option what the screen does: "Depth limit", and not `depthLimit`. */
export function labErrorText(error: unknown, messages: LabMessages): string {
  const labels: Record<string, string | undefined> = {
    ...messages.lab.options,
    goal: messages.common.goal,
    distance: messages.tools.newBoard.distance,
  };
  const isBadOption = error instanceof PuzzleError && error.is("bad-option");
  return errorText(error, messages, isBadOption ? labels[error.option] : undefined);
}

export function errorNotice(text: string): TemplateResult {
  return html`<p class="notice error" role="alert">${text}</p>`;
}
