// The languages that have a message table.

const LOCALES = ["en", "zh-CN"] as const;

export type Locale = (typeof LOCALES)[number];

/** One message table in each language. */
export type Translations<Table> = Record<Locale, Table>;

/** A table with more texts in it. English gives them their shape, so each language must have all. */
export function extended<Base, More>(
  base: Translations<Base>,
  more: { en: More } & Translations<NoInfer<More>>,
): Translations<Base & More> {
  const tables = LOCALES.map((locale) => [locale, { ...base[locale], ...more[locale] }]);
  return Object.fromEntries(tables);
}

/** The first of these language tags that has a table, whatever its region, or else English. */
export function chooseLocale(tags: readonly string[]): Locale {
  const language = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, "");
  const matches = tags.map((tag) => LOCALES.find((locale) => language(locale) === language(tag)));
  return matches.find(Boolean) ?? "en";
}
