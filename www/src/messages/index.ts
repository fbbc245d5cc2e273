// The message table: every text that a page shows, in each language.

import { en } from "./en/index.js";
import { zhCN } from "./zh-CN/index.js";

/** English gives the table its shape, so a missing translation fails the type check. */
export type Messages = typeof en;

const TABLES = { en, "zh-CN": zhCN } satisfies Record<string, Messages>;

export type Locale = keyof typeof TABLES;

export function messagesFor(locale: Locale): Messages {
  return TABLES[locale];
}

/** The first of these language tags that has a table, whatever its region, or else English. */
export function chooseLocale(tags: readonly string[]): Locale {
  const language = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, "");
  const locales = Object.keys(TABLES) as Locale[];
  return (
    tags.flatMap((tag) => locales.filter((locale) => language(locale) === language(tag)))[0] ?? "en"
  );
}
