import { css, html, type TemplateResult } from "lit";
import { button } from "./button.js";
import { Component } from "./component.js";
import { controls } from "./controls.js";
import { define } from "./define.js";
import { deepActiveElement } from "./focus.js";
import { showModal } from "./modal.js";

/** The dialog's children fill it, so an event on the dialog itself is on its backdrop. */
function isOnBackdrop({ target, currentTarget }: Event): boolean {
  return target === currentTarget;
}

/**
 * A modal dialog around its children, open for as long as it is rendered. On a phone it is a sheet.
 *
 * Fires `close` when the user dismisses it, or its view is hidden.
 * A tap outside does not dismiss it while a child has the attribute `unsaved`.
 * `--_tp-dialog-width` sets its width.
 */
class Dialog extends Component {
  static override properties = { heading: {} };
  static override styles = [
    controls,
    css`
      :host { display: contents; }
      dialog {
        width: var(--_tp-dialog-width, 420px);
        max-width: calc(100% - 32px);
        max-height: calc(100% - 32px);
        padding: 0;
        border: 1px solid var(--_tp-line);
        border-radius: 18px;
        background: var(--_tp-background);
        color: inherit;
        box-shadow: 0 24px 64px #0005;
        overscroll-behavior: contain;
        scroll-padding-top: 64px;
        animation: enter 0.16s ease-out;
      }
      dialog:focus-visible { outline: none; }
      dialog::backdrop { background: #0b0e1280; }
      .heading { position: sticky; top: 0; z-index: 5; background: inherit; display: flex; align-items: center; justify-content: space-between; padding: 10px 10px 6px 20px; }
      slot { display: block; padding: 4px 20px 20px; container-type: inline-size; }
      @keyframes enter { from { translate: 0 12px; } }
      @media (max-width: 480px) {
        dialog { width: 100%; max-width: none; max-height: calc(100% - 8px); margin-bottom: 0; border-radius: 18px 18px 0 0; }
        .heading { padding-left: 14px; }
        slot { padding-inline: 14px; }
      }
    `,
  ];

  declare heading: string;
  #opener: Element | null = null;
  #pressedBackdrop = false;

  protected override firstUpdated(): void {
    this.#opener = deepActiveElement();
    if (!this.isConnected) return;
    showModal(this.renderRoot.querySelector("dialog") as HTMLDialogElement);
    this.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that is removed while open does not hand the focus back by itself.
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const close = (): void => this.emit("close");
    // A drag that selects text may end on the backdrop, so the press must have begun there too.
    const onPress = (event: Event): void => {
      this.#pressedBackdrop = isOnBackdrop(event);
    };
    const onClick = (event: Event): void => {
      if (this.#pressedBackdrop && isOnBackdrop(event) && !this.querySelector("[unsaved]")) close();
    };
    return html`<dialog aria-labelledby="heading" @close=${close} @pointerdown=${onPress} @click=${onClick}>
      <div class="heading">
        <h2 id="heading">${this.heading}</h2>
        ${button(this.messages.common.close, close, { icon: "close", look: "quiet square" })}
      </div>
      <slot></slot>
    </dialog>`;
  }
}

define("tilepath-dialog", Dialog);
