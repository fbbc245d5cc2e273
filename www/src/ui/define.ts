/** Registers an element, unless the script was loaded before or there is no page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}
