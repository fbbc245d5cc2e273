// Formulas to start from, and the notation in a table.

import { html, type TemplateResult } from "lit";
import type { HeuristicsMessages } from "./messages.js";

type Text = HeuristicsMessages["heuristics"];

export interface Example {
  name: keyof Text["examples"];
  formula: string;
  /** An example with patterns brings its own puzzle, since not every board has its tiles. */
  puzzle?: { start: string; goal: string };
  against?: string;
}

/** The 8-puzzle of Russell and Norvig's textbook. */
const puzzle = { start: "724506831", goal: "012345678" };

export const EXAMPLES: Example[] = [
  { name: "distances", formula: "tiles(dx + dy)" },
  { name: "lines", formula: "tiles((dx > 0) + (dy > 0))" },
  { name: "blank", formula: "manhattan + blank(dx + dy)" },
  { name: "best", formula: "max(manhattan, gaschnig)", against: "manhattan" },
  { name: "summed", formula: "pattern(1 2 3 4) + pattern(5 6 7 8)", puzzle },
  {
    name: "additive",
    formula: "additive(1 2 3 4) + additive(5 6 7 8)",
    puzzle,
    against: "manhattan",
  },
];

export function notation({ heuristics: text, lab }: HeuristicsMessages): TemplateResult {
  const forms: Record<keyof Text["forms"], string[]> = {
    names: Object.keys(lab.heuristics).filter((name) => name !== "own"),
    sums: ["a + b", "2*a", "max(a, b)"],
    tiles: ["tiles(E)", "blank(E)"],
    parts: ["dx", "dy", "tile"],
    operators: ["+ - * /", "< <= = >= >", "min", "max", "sqrt"],
    pattern: ["pattern(1 2 3)"],
    additive: ["additive(1 2 3)"],
  };
  const row = ([name, codes]: [string, string[]]): TemplateResult =>
    html`<dt>${codes.map((code) => html`<code>${code}</code> `)}</dt>
      <dd>${text.forms[name as keyof typeof forms]}</dd>`;
  return html`<details>
    <summary>${text.notation}</summary>
    <dl class="notation">${Object.entries(forms).map(row)}</dl>
  </details>`;
}
