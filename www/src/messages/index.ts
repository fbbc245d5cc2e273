// The message table: every text that the elements show, in each language.

import { en } from "./en/index.js";
import type { Locale } from "./locale.js";
import { zhCN } from "./zh-CN/index.js";

export type { Locale };

/** English gives the table its shape, so a missing translation fails the type check. */
export type Messages = typeof en;

const TABLES: Record<Locale, Messages> = { en, "zh-CN": zhCN };

export function messagesFor(locale: Locale): Messages {
  return TABLES[locale];
}
