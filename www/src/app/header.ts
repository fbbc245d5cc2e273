// The bar above the views, and the notices under it.

import { html, type TemplateResult } from "lit";
import { APP_MESSAGES, type AppMessages, type Notice } from "../messages/app.js";
import type { Locale } from "../messages/locale.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { VIEWS, type View } from "./link.js";

export type AppDialog = "help" | "share";

interface Actions {
  switchTo(view: View): void;
  chooseLocale(locale: Locale): void;
  open(dialog: AppDialog): void;
}

export function header(view: View, messages: AppMessages, actions: Actions): TemplateResult {
  const other = APP_MESSAGES[messages.locale === "en" ? "zh-CN" : "en"];
  const dialogButton = (dialog: AppDialog): TemplateResult =>
    html`<button type="button" class="quiet" @click=${() => actions.open(dialog)}>
      ${icon(dialog)}<span class="wide-only">${messages[dialog].title}</span>
    </button>`;
  return html`
    <h1>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <rect width="7" height="7" rx="2" />
        <rect x="9" width="7" height="7" rx="2" />
        <rect y="9" width="7" height="7" rx="2" />
      </svg>
      <span class="wide-only">Tilepath</span>
    </h1>
    ${tabs(view, messages, actions.switchTo)}
    <div class="actions">
      <button
        type="button"
        class="quiet"
        lang=${other.locale}
        @click=${() => actions.chooseLocale(other.locale)}
      >${other.languageName}</button>
      ${dialogButton("help")} ${dialogButton("share")}
    </div>`;
}

function tabs(view: View, { views }: AppMessages, switchTo: (view: View) => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const neighbour = VIEWS.find((name) => name !== view);
    const targets = { ArrowLeft: neighbour, ArrowRight: neighbour, Home: VIEWS[0], End: VIEWS[1] };
    const target = targets[event.key as keyof typeof targets];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    switchTo(target);
    document.getElementById(`${target}-tab`)?.focus();
  };
  const onClick = (name: View, { detail: clicks, currentTarget }: MouseEvent): void => {
    // Someone who came by pointer expects the arrows to slide or step, and not to change the tab.
    if (clicks > 0) (currentTarget as HTMLElement).blur();
    switchTo(name);
  };
  const tab = (name: View): TemplateResult => html`<button
    type="button"
    role="tab"
    id="${name}-tab"
    aria-controls=${name}
    aria-selected=${name === view}
    tabindex=${name === view ? 0 : -1}
    @click=${(event: MouseEvent) => onClick(name, event)}
  >${views[name]}</button>`;
  return html`<div role="tablist" aria-label=${views.label} @keydown=${onKey}>${VIEWS.map(tab)}</div>`;
}

export function noticeBar(
  notice: Notice,
  messages: AppMessages,
  dismiss: () => void,
): TemplateResult {
  return html`<div class="notice warning">
    <p>${messages.notices[notice]}</p>
    ${button(messages.dismiss, dismiss, { icon: "close", look: "quiet square" })}
  </div>`;
}
