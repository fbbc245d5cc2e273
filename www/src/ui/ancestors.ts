// Looking up the page from an element, which may be inside any number of shadow roots.

/** The element, then the host of each shadow root around it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}

/** As `element.closest`, but it goes on past shadow roots. */
export function closest(element: Element, selector: string): Element | undefined {
  const found = withHosts(element).map((scope) => scope.closest(selector));
  return found.find(Boolean) ?? undefined;
}

/** Calls back when this attribute may have changed on an ancestor. Returns the way to stop. */
export function watchAttribute(element: Element, name: string, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const scope of withHosts(element)) {
    observer.observe(scope.getRootNode(), { subtree: true, attributeFilter: [name] });
  }
  return () => observer.disconnect();
}
