// The searches in Compare. The lab keeps them as text, such as `bfs;astar weight=2 order=RLDU`.

import { standardNodeLimit, standardSearches } from "../../../engine/report.js";
import { type Rules, rulesInForce } from "../../../engine/search.js";
import { OPTIONS } from "../../../lab/model/setup.js";
import { unusualOptions } from "../../tools/naming.js";
import type { ToolPage } from "../../tools/tool-page.js";

/** Each search, as the command line's `--search` takes it. What a link got wrong is left out. */
export function listedSearches(page: ToolPage): string[] {
  return page.data.compare?.split(";").filter(isReadable) ?? standardSearches();
}

/** With no list, Compare goes back to the standard searches. */
export function keepSearches(page: ToolPage, searches?: string[]): void {
  const text = searches?.join(";");
  page.keep({ compare: text === standardSearches().join(";") ? undefined : text });
}

export function readSearch(text: string): Rules {
  const [algorithm, ...settings] = text.split(" ");
  const entries = settings
    .map((setting) => setting.split("="))
    .filter(([name]) => OPTIONS.some((option) => option === name))
    .map(([name, value]) => [name, Number.isNaN(Number(value)) ? value : Number(value)]);
  return { algorithm, ...Object.fromEntries(entries) };
}

/** The lab's own search. Its node limit is spelt out where Compare would choose another. */
export function currentSearch({ setup }: ToolPage): string {
  const { nodeLimit, ...rules } = rulesInForce(setup.options);
  const settings = unusualOptions(rules);
  if (nodeLimit !== standardNodeLimit(setup.goal)) settings.push(["nodeLimit", nodeLimit]);
  const words = settings.map(([name, value]) => `${name}=${value}`);
  return [rules.algorithm, ...words].join(" ");
}

function isReadable(text: string): boolean {
  try {
    rulesInForce(readSearch(text));
    return true;
  } catch {
    return false;
  }
}
