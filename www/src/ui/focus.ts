// Where the keyboard's input goes. A host page sees only our public element, never the control
// inside it, so it cannot tell by itself that a key was meant for a text field or a dialog.

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const MOVEMENT_KEY = /^(Arrow|Home|End)/;

/** The focused element, however many shadow roots it is inside. */
export function deepActiveElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Whether the focus is on or in this element. `:focus-within` would miss it inside a modal dialog. */
export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** Whether the event began in an element that matches `selector`, across shadow roots. */
export function comesFrom(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

export function comesFromTextField(event: Event): boolean {
  return comesFrom(event, TEXT_FIELD);
}

/** Whether the browser acts on this key for the focused control, as Space presses a button. */
export function controlUsesKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const control = event.composedPath()[0] as Element;
  if (key === "Tab" || event.ctrlKey || event.metaKey) return false;
  if (comesFrom(event, "dialog:modal") || comesFromTextField(event)) return true;
  if (key === " " || key === "Enter") return control.matches("a, button, input, select, summary");
  if (control.matches("select")) return key.length === 1 || MOVEMENT_KEY.test(key);
  const scrolls = control.scrollHeight > control.clientHeight + 1;
  return MOVEMENT_KEY.test(key) && (scrolls || control.matches("input"));
}
