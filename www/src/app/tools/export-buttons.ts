// The buttons that copy or save a text.

import { css, html, type TemplateResult } from "lit";
import type { ToolMessages } from "../../messages/tools.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { field } from "../../ui/fields.js";
import { menu } from "../../ui/menu.js";
import { copyText } from "./save.js";

/** How long "Copied" stays on show. */
const COPIED_MS = 3000;

interface Copy {
  label: string;
  text(): string;
  /** What to say once it is copied. */
  done: string;
}

interface Exports {
  /** With this name, the buttons are the items of one menu. */
  menu?: string;
  copies: Copy[];
  save: { label: string; action(): void };
  disabled?: boolean;
}

/** Its parent should be a `.row`, where the buttons take their place. */
export function exportButtons(exports: Exports): TemplateResult {
  return html`<tilepath-export .exports=${exports}></tilepath-export>`;
}

class ExportButtons extends Component<ToolMessages> {
  static override properties = { exports: { attribute: false }, last: { state: true } };
  static override styles = [controls, css`:host { display: contents; } .field { width: 100%; }`];

  declare exports: Exports;
  /** The last attempt to copy. Text that the clipboard refused is shown, to be copied by hand. */
  declare private last: { done?: string; refused?: string } | undefined;

  protected override render(): TemplateResult {
    const { menu: menuName, copies, save, disabled } = this.exports;
    const { done, refused } = this.last ?? {};
    const buttons = [
      ...copies.map((copy) =>
        button(copy.label, () => this.#copy(copy), { icon: "copy", disabled }),
      ),
      button(save.label, save.action, { icon: "download", disabled }),
    ];
    const byHand = html`<textarea readonly rows="6" wrap="off" .value=${refused}></textarea>`;
    return html`${menuName ? menu(menuName, buttons, { icon: "download", disabled }) : buttons}
      <span class=${done ? "muted" : "visually-hidden"} role="status">${done}</span>
      ${refused && field(this.messages.tools.copyRefused, byHand)}`;
  }

  async #copy({ text, done }: Copy): Promise<void> {
    const last = (await copyText(text())) ? { done } : { refused: text() };
    this.last = last;
    setTimeout(() => {
      if (this.last === last && last.done) this.last = undefined;
    }, COPIED_MS);
    await this.updateComplete;
    const textarea = this.renderRoot.querySelector("textarea");
    textarea?.focus();
    textarea?.select();
  }
}

define("tilepath-export", ExportButtons);
