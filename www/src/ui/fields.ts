// The parts of forms.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CommonMessages } from "../messages/common.js";

/** A control with its label above it. */
export function field(label: string, control: unknown): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function checkbox(label: string, checked: boolean, toggle: () => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${toggle} />${label}
  </label>`;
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

/** The slider of a playback bar. */
export function scrubber(
  position: number,
  length: number,
  seek: (position: number) => void,
  text: CommonMessages["common"]["playback"],
): TemplateResult {
  return html`<input
    type="range"
    aria-label=${text.position}
    aria-valuetext=${text.positionOf(position, length)}
    max=${length}
    .value=${live(String(position))}
    @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
  />`;
}

export function errorNotice(text: string): TemplateResult {
  return html`<p class="notice error" role="alert">${text}</p>`;
}
