import { html, type TemplateResult } from "lit";
import { type ButtonOptions, button } from "./button.js";
import { showModal } from "./modal.js";

/** The space left between a menu and its button, or the window's edge. */
const MARGIN_PX = 6;

/**
 * A button that opens a short list of `items` beside itself: buttons, links and `<hr>`s.
 * Pressing a button or a link closes the list.
 *
 * The list is a modal `<dialog>`, so nothing around it can clip or scale it, and the browser closes
 * it on Escape and hands the focus back.
 */
export function menu(label: string, items: unknown, options: ButtonOptions = {}): TemplateResult {
  // The list closes on the click's way down, so that an item's own dialog can return the focus to
  // the menu's button.
  const onClick = { handleEvent: toggle, capture: true };
  return html`<div class="menu" @click=${onClick}>
    ${button(label, () => {}, { ...options, hasPopup: true })}
    <dialog aria-label=${label}><div class="menu-items">${items}</div></dialog>
  </div>`;
}

function toggle({ currentTarget, target }: Event): void {
  const { children } = currentTarget as Element;
  const [opener, list] = [children[0], children[1] as HTMLDialogElement];
  const pressed = (target as Element).closest("a, button:not([aria-disabled])");
  if (pressed === opener) open(list, opener.getBoundingClientRect());
  else if (pressed || target === list) list.close();
}

/** Opens the list under its button, or above it where there is no room. */
function open(list: HTMLDialogElement, opener: DOMRect): void {
  showModal(list);
  const { offsetWidth: width, offsetHeight: height } = list;
  const { clientWidth } = document.documentElement;
  const below = opener.bottom + MARGIN_PX;
  const top = below + height <= innerHeight ? below : opener.top - MARGIN_PX - height;
  const left = opener.left + width <= clientWidth - MARGIN_PX ? opener.left : opener.right - width;
  list.style.inset = `${Math.max(top, MARGIN_PX)}px auto auto ${Math.max(left, MARGIN_PX)}px`;
}
