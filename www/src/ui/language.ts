// Which language an element speaks.

import { createContext } from "@lit/context";
import type { CommonMessages } from "../messages/common.js";
import { chooseLocale, type Locale } from "../messages/locale.js";

/** A public element provides its message table under this key, to all the components inside it. */
export const messagesContext = createContext<CommonMessages>(Symbol("messages"));

/** The element, then the host of each shadow root around it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}

/** By the nearest `lang`, or else by the browser's languages. */
export function localeOf(element: Element): Locale {
  const tagged = withHosts(element)
    .map((scope) => scope.closest("[lang]"))
    .find(Boolean);
  const tag = tagged?.getAttribute("lang");
  return chooseLocale(tag ? [tag] : navigator.languages);
}

/** Calls back whenever `localeOf` may have changed. Returns the function that stops this. */
export function watchLanguage(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const scope of withHosts(element)) {
    observer.observe(scope.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
  addEventListener("languagechange", changed);
  return () => {
    observer.disconnect();
    removeEventListener("languagechange", changed);
  };
}
