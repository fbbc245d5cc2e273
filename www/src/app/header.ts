// The bar above the views, and the notices under it.

import { html, type TemplateResult } from "lit";
import { APP_MESSAGES, type Notice } from "../messages/app.js";
import type { Locale } from "../messages/locale.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { VIEWS, type View } from "./link.js";

interface Header {
  locale: Locale;
  view: View;
  onView(view: View): void;
  onLocale(locale: Locale): void;
  onShare(): void;
}

export function header({ locale, view, onView, onLocale, onShare }: Header): TemplateResult {
  const text = APP_MESSAGES[locale];
  const locales = Object.keys(APP_MESSAGES) as Locale[];
  const other = locales[(locales.indexOf(locale) + 1) % locales.length];
  const onKey = (event: KeyboardEvent): void => {
    const neighbour = VIEWS.find((name) => name !== view);
    const targets = { ArrowLeft: neighbour, ArrowRight: neighbour, Home: VIEWS[0], End: VIEWS[1] };
    const target = targets[event.key as keyof typeof targets];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    onView(target);
    document.getElementById(`${target}-tab`)?.focus();
  };
  const tab = (name: View): TemplateResult => html`<button
    type="button"
    role="tab"
    id="${name}-tab"
    aria-controls=${name}
    aria-selected=${name === view}
    tabindex=${name === view ? 0 : -1}
    @click=${() => onView(name)}
  >${text.views[name]}</button>`;

  return html`
    <h1>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <rect width="7" height="7" rx="2" />
        <rect x="9" width="7" height="7" rx="2" />
        <rect y="9" width="7" height="7" rx="2" />
      </svg>
      <span class="wide">Tilepath</span>
    </h1>
    <div role="tablist" aria-label=${text.views.label} @keydown=${onKey}>${VIEWS.map(tab)}</div>
    <div class="actions">
      <button type="button" class="quiet" lang=${other} @click=${() => onLocale(other)}>
        ${APP_MESSAGES[other].languageName}
      </button>
      <button type="button" class="quiet" @click=${onShare}>
        ${icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7")}<span class="wide">${text.share.title}</span>
      </button>
    </div>`;
}

export function noticeBar(notice: Notice, locale: Locale, dismiss: () => void): TemplateResult {
  const text = APP_MESSAGES[locale];
  return html`<div class="notice warning">
    <p>${text.notices[notice]}</p>
    ${button(text.dismiss, dismiss, { icon: "close", look: "quiet square" })}
  </div>`;
}
