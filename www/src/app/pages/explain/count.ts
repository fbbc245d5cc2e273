// The answer to a count: the settings that give a program's number, and why that proves nothing.

import { html, nothing, type TemplateResult } from "lit";
import type { Match, MatchInput, MatchReport } from "../../../engine/explain.js";
import { formatNumber } from "../../../figure/text.js";
import { valueName } from "../../../lab/model/labels.js";
import { adaptSetup } from "../../../lab/model/setup.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { ExplainMessages } from "./messages.js";

/** A small count has hundreds of matches by chance, so only the likeliest show at first. */
const MATCHES_AT_FIRST = 3;

export function matchesView(
  page: ToolPage<ExplainMessages>,
  { options, count }: MatchInput,
  { matches, held, usual }: MatchReport,
): TemplateResult {
  const { messages } = page;
  const { lab, tools, explain } = messages;
  const text = explain.count;
  const inWords = ({ option, value }: Match["settings"][number]): string => {
    const names: Record<string, string | undefined> = { ...lab.algorithms, inf: "∞" };
    const name = names[value] ?? valueName(option, value, messages);
    return lab.options[option] + lab.colon + (/^\d+$/.test(value) ? formatNumber(+value) : name);
  };
  const hasBug = ({ settings }: Match): boolean => settings.some(({ isBug }) => isBug);

  const item = (match: Match): TemplateResult => {
    const { quantity, plusOne } = match.counting;
    const changes = match.settings.filter(({ isDefault }) => !isDefault);
    const words = changes.map((setting) => (setting.isBug ? text.bug : inWords(setting)));
    const load = (): void => {
      const changed = changes.map(({ option, value }) => [
        option,
        value === "inf" ? Infinity : value,
      ]);
      const setup = adaptSetup({
        ...page.setup,
        options: { ...options, ...Object.fromEntries(changed) },
      });
      page.app.go(page.labLink(setup, Infinity));
    };
    return html`<button type="button" class="match" @click=${load}>
      <span>${words.join(" · ") || text.defaults}</span>
      <small class="muted">${text.counting(text.quantities[quantity], plusOne)}</small>
    </button>`;
  };

  const [number, bugs] = [formatNumber(count), matches.filter(hasBug).length];
  const sentences = [
    bugs > 0 && (bugs === matches.length ? text.onlyBug : text.alsoBug),
    matches.length > 0 ? text.provesNothing : text.notWrong,
    usual && text.usual(formatNumber(usual.expanded), formatNumber(usual.generated)),
    text.toTrace,
  ].filter((sentence) => typeof sentence === "string");
  const [first, rest] = [matches.slice(0, MATCHES_AT_FIRST), matches.slice(MATCHES_AT_FIRST)];
  const more = html`<details>
    <summary>${text.more(rest.length)}</summary>
    <div class="stack">${rest.map(item)}</div>
  </details>`;
  return html`<div class="notice warning stack" role="status">
      <h3>${text.found(matches.length, number)}</h3>
      <p>${tools.sentences(sentences)}</p>
    </div>
    ${first.map(item)} ${rest.length > 0 ? more : nothing}
    <p class="note">${text.held(held.map(inWords).join(" · "))}</p>`;
}
