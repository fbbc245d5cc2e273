import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./icons.js";

export interface ButtonOptions {
  icon?: Parameters<typeof icon>[0];
  /** Any of `primary`, `quiet` and `square`, which shows the icon alone. */
  look?: string;
  /** A disabled button keeps the keyboard's focus, which the `disabled` attribute would drop. */
  disabled?: boolean;
  pressed?: boolean;
  /** Whether the button opens a menu. */
  hasPopup?: boolean;
  /** The slot of the element around it that the button goes in. */
  slot?: string;
}

export function button(
  label: string,
  action: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { look = "", disabled, pressed, hasPopup } = options;
  const iconOnly = look.includes("square");
  return html`<button
    type="button"
    part="button"
    class=${look}
    slot=${options.slot ?? nothing}
    title=${iconOnly ? label : nothing}
    aria-label=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-haspopup=${hasPopup ? "dialog" : nothing}
    @click=${disabled ? nothing : () => action()}
  >${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : label}</button>`;
}

/** A labelled row of buttons, of which one is `pressed`. */
export function choices(label: string, buttons: TemplateResult[]): TemplateResult {
  return html`<div class="field" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    <div class="choices">${buttons}</div>
  </div>`;
}
