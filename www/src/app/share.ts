// The Share dialog: a link, two ways to embed, and the files that embedding needs.

import { html, nothing, render, type TemplateResult } from "lit";
import { copyText } from "../figure/save.js";
import { DOWNLOAD_ICON } from "../lab/tools/figure-view.js";
import { APP_MESSAGES } from "../messages/app.js";
import type { Locale } from "../messages/locale.js";
import { button } from "../ui/button.js";
import { saveApp, saveScript } from "./downloads.js";
import type { Link } from "./link.js";
import { addressOf, embedSnippet, frameSnippet, isLocal } from "./snippets.js";

export function openShare(link: Link, locale: Locale): void {
  const text = APP_MESSAGES[locale].share;
  const slot = document.getElementById("dialog") as HTMLElement;
  let lastCopy: { id: string; succeeded: boolean } | undefined;

  function offer(id: string, label: string, value: string): TemplateResult {
    const select = (): void => slot.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
    const copy = async (): Promise<void> => {
      lastCopy = { id, succeeded: await copyText(value) };
      if (!lastCopy.succeeded) select();
      draw();
    };
    const outcome = lastCopy?.succeeded ? text.copied : text.copyRefused;
    return html`<div class="offer" role="group" aria-label=${label}>
      <label for=${id}>${label}</label>
      <span class="muted" role="status">${lastCopy?.id === id ? outcome : nothing}</span>
      ${button(text.copy, copy, { look: id === "link" ? "primary" : "" })}
      <textarea id=${id} rows=${value.split("\n").length} wrap="off" readonly .value=${value} @focus=${select}></textarea>
    </div>`;
  }

  function draw(): void {
    const dialog = html`<tilepath-dialog
      heading=${text.title}
      @close=${() => render(nothing, slot)}
    >
      <div class="stack">
        ${offer("link", text.link, addressOf(link))}
        ${isLocal(location) ? html`<p class="notice warning">${text.local}</p>` : nothing}
        ${offer("snippet", text.snippet, embedSnippet(link))}
        <p class="muted">${text.snippetHelp}</p>
        <div class="row downloads">
          ${button(text.script, saveScript, { icon: DOWNLOAD_ICON })}
          ${button(text.offlineApp, saveApp, { icon: DOWNLOAD_ICON })}
        </div>
        ${offer("frame", text.frame, frameSnippet(link))}
      </div>
    </tilepath-dialog>`;
    render(dialog, slot);
  }

  draw();
}
