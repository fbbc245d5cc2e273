// Which language an element speaks.

import { createContext } from "@lit/context";
import type { CommonMessages } from "../messages/common.js";
import { chooseLocale, type Locale } from "../messages/locale.js";
import { closest, watchAttribute } from "./ancestors.js";

/** A public element provides its message table under this key, to all the components inside it. */
export const messagesContext = createContext<CommonMessages>(Symbol("messages"));

/** The language of the nearest `lang` attribute, or else of the browser. */
export function localeOf(element: Element): Locale {
  const tag = closest(element, '[lang]:not([lang=""])')?.getAttribute("lang");
  return chooseLocale(tag ? [tag] : navigator.languages);
}

/** Calls back whenever `localeOf` may have changed. Returns the way to stop. */
export function watchLanguage(element: Element, changed: () => void): () => void {
  const stopWatching = watchAttribute(element, "lang", changed);
  addEventListener("languagechange", changed);
  return () => {
    stopWatching();
    removeEventListener("languagechange", changed);
  };
}
