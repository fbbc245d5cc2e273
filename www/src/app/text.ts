// The app's part of the message table. The elements' script does not carry it.

import { app as en } from "../messages/en/app.js";
import type { Locale } from "../messages/locale.js";
import { app as zhCN } from "../messages/zh-CN/app.js";

export type AppText = typeof en;
export type Notice = keyof AppText["notices"];

export const TEXT: Record<Locale, AppText> = { en, "zh-CN": zhCN };

/** Where the language switch leads. */
export function nextLocale(locale: Locale): Locale {
  const locales = Object.keys(TEXT) as Locale[];
  return locales[(locales.indexOf(locale) + 1) % locales.length];
}
