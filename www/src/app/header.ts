// The bar above the pages, and the notices under it.

import { html, nothing, type TemplateResult } from "lit";
import { APP_MESSAGES, type AppMessages, type Notice } from "../messages/app.js";
import type { Locale } from "../messages/locale.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icons.js";
import { type Link, type PageName, TABS, type Tab, TOOLS, tabOf, writeLink } from "./link.js";

export type AppDialog = "help" | "share";

interface Actions {
  switchTo(tab: Tab): void;
  chooseLocale(locale: Locale): void;
  open(dialog: AppDialog): void;
}

export function header(link: Link, messages: AppMessages, actions: Actions): TemplateResult {
  const other = APP_MESSAGES[messages.locale === "en" ? "zh-CN" : "en"];
  const dialogButton = (dialog: AppDialog): TemplateResult =>
    html`<button type="button" class="quiet" @click=${() => actions.open(dialog)}>
      ${icon(dialog)}<span class="wide-only">${messages[dialog].title}</span>
    </button>`;
  return html`
    ${tabs(tabOf(link.page), messages, actions.switchTo)}
    ${link.page === "play" ? nothing : labPages(link, messages)}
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

function tabs(current: Tab, messages: AppMessages, switchTo: (tab: Tab) => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const neighbour = TABS.find((name) => name !== current);
    const targets = { ArrowLeft: neighbour, ArrowRight: neighbour, Home: TABS[0], End: TABS[1] };
    const target = targets[event.key as keyof typeof targets];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    switchTo(target);
    document.getElementById(`${target}-tab`)?.focus();
  };
  const onClick = (name: Tab, { detail: clicks, currentTarget }: MouseEvent): void => {
    // Someone who came by pointer expects the arrows to slide or step, and not to change the tab.
    if (clicks > 0) (currentTarget as HTMLElement).blur();
    switchTo(name);
  };
  const tab = (name: Tab): TemplateResult => html`<button
    type="button"
    role="tab"
    id="${name}-tab"
    aria-controls="page"
    aria-selected=${name === current}
    tabindex=${name === current ? 0 : -1}
    @click=${(event: MouseEvent) => onClick(name, event)}
  >${messages.tabs[name]}</button>`;
  return html`<div role="tablist" aria-label=${messages.tabs.label} @keydown=${onKey}>${TABS.map(tab)}</div>`;
}

/** Links to the search and to its tools, which all keep the lab's boards and rules. */
function labPages(link: Link, messages: AppMessages): TemplateResult {
  const pageLink = (page: Exclude<PageName, "play">): TemplateResult => html`<a
    href=${writeLink({ ...link, page, data: undefined })}
    aria-current=${page === link.page ? "page" : nothing}
  >${messages.pages[page]}</a>`;
  return html`<nav aria-label=${messages.tabs.lab}>${pageLink("lab")}${TOOLS.map(pageLink)}</nav>`;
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
