import { css, html, nothing, type TemplateResult } from "lit";
import type { AppMessages } from "../messages/app.js";
import { CONTROLS, type Controls } from "../ui/attributes.js";
import { button, choices } from "../ui/button.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { errorNotice } from "../ui/fields.js";
import { saveApp, saveScript } from "./downloads.js";
import { addressOf, type Link, tabOf } from "./link.js";
import { embedSnippet, frameSnippet, isLocal, scriptFor } from "./snippets.js";
import { copyText } from "./tools/save.js";

/** The three texts to copy: the address, the script with its tag, and the iframe. */
type Offer = "link" | "snippet" | "frame";

/** The contents of the Share dialog: a link, the offline app and, folded away, two ways to embed. */
class Share extends Component<AppMessages> {
  static override properties = {
    link: { attribute: false },
    fresh: { state: true },
    embedControls: { state: true },
    lastCopy: { state: true },
    downloadFailed: { state: true },
  };
  static override styles = [
    controls,
    css`
      .offer { display: grid; grid-template-columns: auto 1fr auto; align-items: center; gap: 6px 10px; }
      .offer label { font-weight: 600; }
      .offer span { text-align: end; }
      .offer textarea { grid-column: 1 / -1; font-size: 13px; resize: none; scrollbar-width: thin; }
      hr { width: 100%; margin: 4px 0; border: 0; border-top: 1px solid var(--_tp-line); }
    `,
  ];

  /** What is on screen. */
  declare link: Link;
  /** Whether to leave out the moves or steps that have been made. */
  declare private fresh: boolean | undefined;
  declare private embedControls: Controls | undefined;
  declare private lastCopy: { text: string; succeeded: boolean } | undefined;
  declare private downloadFailed: boolean | undefined;

  protected override render(): TemplateResult {
    const text = this.messages.share;
    const link = this.fresh ? { ...this.link, moves: undefined, step: undefined } : this.link;
    const showsElement = link.page === "play" || link.page === "lab";
    const hasKey = link.page === "homework";
    return html`<div class="stack">
      ${showsElement && (this.link.moves || this.link.step) ? this.#renderFreshChoice() : nothing}
      ${this.#renderOffer("link", addressOf(link))}
      ${hasKey ? html`<p class="notice warning">${text.forTeachers}</p>` : nothing}
      ${link.data?.unsent ? html`<p class="notice warning">${text.unsent}</p>` : nothing}
      ${isLocal(location) ? html`<p class="notice warning">${text.local}</p>` : nothing}
      ${button(text.offlineApp, () => this.#download(saveApp()), { icon: "download" })}
      <details ?hidden=${hasKey}>
        <summary>${text.embed}</summary>
        <div class="stack">
          ${showsElement ? this.#renderSnippet(link) : nothing}
          ${hasKey ? nothing : this.#renderOffer("frame", frameSnippet(link))}
        </div>
      </details>
      ${this.downloadFailed ? errorNotice(text.downloadFailed) : nothing}
    </div>`;
  }

  async #download(saving: Promise<void>): Promise<void> {
    this.downloadFailed = await saving.then(
      () => false,
      () => true,
    );
  }

  #renderSnippet(link: Link): TemplateResult {
    const text = this.messages.share;
    const chosen = this.embedControls ?? "full";
    const controlsButton = (name: Controls): TemplateResult =>
      button(text.controlSets[name], () => Object.assign(this, { embedControls: name }), {
        pressed: name === chosen,
      });
    return html`${this.#renderOffer("snippet", embedSnippet(link, chosen))}
      ${choices(text.controls, CONTROLS.map(controlsButton))}
      <p class="muted">${text.snippetHelp(scriptFor(link))}</p>
      ${button(text.script, () => this.#download(saveScript(scriptFor(link))), { icon: "download" })}
      <hr />`;
  }

  #renderFreshChoice(): TemplateResult {
    const text = this.messages.share;
    const choice = (label: string, fresh: boolean): TemplateResult =>
      button(label, () => Object.assign(this, { fresh }), {
        pressed: fresh === Boolean(this.fresh),
      });
    return html`<div class="choices" role="group" aria-label=${text.what}>
      ${choice(text.onScreen, false)} ${choice(text.fresh[tabOf(this.link.page)], true)}
    </div>`;
  }

  #renderOffer(id: Offer, value: string): TemplateResult {
    const text = this.messages.share;
    const select = (): void =>
      this.renderRoot.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
    const copy = async (): Promise<void> => {
      this.lastCopy = { text: value, succeeded: await copyText(value) };
      if (!this.lastCopy.succeeded) select();
    };
    const outcome = this.lastCopy?.succeeded ? text.copied : text.copyRefused;
    return html`<div class="offer" role="group" aria-label=${text[id]}>
      <label for=${id}>${text[id]}</label>
      <span class="muted" role="status">${this.lastCopy?.text === value ? outcome : nothing}</span>
      ${button(text.copy, copy, { look: id === "link" ? "primary" : "" })}
      <textarea
        id=${id}
        rows=${id === "snippet" ? 4 : 1}
        wrap=${id === "snippet" ? "soft" : "off"}
        readonly
        .value=${value}
        @focus=${select}
      ></textarea>
    </div>`;
  }
}

define("tilepath-share", Share);
