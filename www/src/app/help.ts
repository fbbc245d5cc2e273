import { html, type TemplateResult } from "lit";
import type { AppMessages } from "../messages/app.js";
import { VIEWS, type View } from "./link.js";

/** A short guide to both tabs, with the one on show first. */
export function help(current: View, messages: AppMessages): TemplateResult {
  const section = (view: View): TemplateResult => html`<section>
    <h3>${messages.views[view]}</h3>
    <dl>
      ${messages.help[view].map(([topic, text]) => html`<dt>${topic}</dt><dd>${text}</dd>`)}
    </dl>
  </section>`;
  const views = [current, ...VIEWS.filter((view) => view !== current)];
  return html`<div class="help stack" tabindex="0" role="group" aria-label=${messages.help.title}>
    ${views.map(section)}
    <p class="muted">${messages.help.saving}</p>
  </div>`;
}
