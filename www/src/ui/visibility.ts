// Whether the reader can see an element.

import { closest, watchAttribute } from "./ancestors.js";

/**
 * reveal.js lays out the slides next to the one on show, transparent and with these two marks.
 * Its scroll view, which an upright phone gets, and its print view show every slide and leave the marks on.
 */
const WAITING_SLIDE = "[hidden][aria-hidden=true]:not(.scroll-page *, .pdf-page *)";

/** Whether the page has hidden the element. One that is only scrolled away is not hidden. */
export function isHidden(element: Element): boolean {
  return element.getClientRects().length === 0 || closest(element, WAITING_SLIDE) !== undefined;
}

/** Calls back whenever the element may have come into sight or left it. Returns the way to stop. */
export function watchVisibility(element: Element, changed: (inSight: boolean) => void): () => void {
  let inViewport = false;
  // Every page of reveal.js's print view is printed, whether or not it has been scrolled to.
  const report = (): void =>
    changed((inViewport || !!closest(element, ".pdf-page")) && !isHidden(element));
  const observer = new IntersectionObserver((entries) => {
    inViewport = entries[entries.length - 1].isIntersecting;
    report();
  });
  observer.observe(element);
  const stopWatching = watchAttribute(element, "hidden", report);
  return () => {
    observer.disconnect();
    stopWatching();
  };
}
