// A widely set assignment: two boards, three programs, and a count of states from each.

import { css, html, type TemplateResult } from "lit";
import { runJob } from "../../engine/jobs/run.js";
import type { Row, Table } from "../../engine/report.js";
import { resolvePuzzle } from "../../engine/rules.js";
import type { SearchResult } from "../../engine/search.js";
import { boardCell } from "../../figure/text.js";
import { define } from "../../ui/define.js";
import { DeskPanel } from "./desk-panel.js";
import type { LabCase } from "./panel.js";
import { pathCells, rulesText, searchName, timeOf } from "./rows.js";
import { Task } from "./task.js";

const STARTS = ["203184765", "283164705"];

/** The programs count different things, which is why one report's figures seem not to agree. */
const PROGRAMS = [
  {
    options: { algorithm: "bfs", order: "LURD", goalTest: "generate", duplicates: "all" },
    counts: "stored",
  },
  {
    options: { algorithm: "iddfs", order: "RLDU", goalTest: "expand", duplicates: "parent" },
    counts: "generated",
  },
  {
    options: {
      algorithm: "astar",
      heuristic: "manhattan",
      order: "LURD",
      goalTest: "expand",
      duplicates: "all",
    },
    counts: "expanded",
  },
] as const;

type Counted = (typeof PROGRAMS)[number]["counts"];

function states(result: SearchResult, counted: Counted): number {
  return counted === "stored" ? result.generated + 1 : result[counted];
}

interface Run {
  labCase: LabCase;
  counts: Counted;
  row: Row;
}

class Classic extends DeskPanel {
  static override properties = { runs: { state: true } };
  static override styles = [
    DeskPanel.styles,
    css`
      .columns { grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr)); }
      strong { font-size: 24px; line-height: 1.1; }
      .case p { font-size: 13px; }
    `,
  ];

  /** For each start, one for each program. */
  declare private runs: Run[][] | undefined;

  readonly #task = new Task(this);

  protected override willUpdate(): void {
    this.#task.follow([], async (signal) => {
      const runAll = (text: string): Promise<Run[]> => {
        const { start, goal } = resolvePuzzle(text, { goal: "spiral" });
        const runs = PROGRAMS.map(async ({ options, counts }) => {
          const [row] = await runJob(
            "series",
            { start, goal, plan: "single", rules: options },
            { signal },
          );
          return { labCase: { start, goal, options }, counts, row: row as Row };
        });
        return Promise.all(runs);
      };
      this.runs = await Promise.all(STARTS.map(runAll));
    });
  }

  #table(runs: Run[]): Table {
    const { messages, text } = this;
    const { search, rules, moves, operators, time } = text.columns;
    const { start, goal } = messages.common;
    return {
      headings: [
        search,
        rules,
        start,
        goal,
        moves,
        operators,
        text.classic.states,
        text.classic.counts,
        time,
      ],
      rows: runs.map(({ labCase, counts, row }) => [
        searchName(row.rules, messages),
        rulesText(row.rules, messages),
        boardCell(labCase.start),
        boardCell(labCase.goal),
        ...pathCells(row),
        states(row.result, counts),
        text.classic.counted[counts],
        timeOf(row),
      ]),
    };
  }

  protected override render(): TemplateResult | undefined {
    if (!this.runs) return this.#task.render(this.messages);
    const text = this.text.classic;
    const runs = this.runs.flat();
    const summarise = (ofStart: Run[]): TemplateResult =>
      this.caseCard(
        (ofStart[0] as Run).labCase.start,
        html`<strong>${ofStart.map(({ row, counts }) => states(row.result, counts)).join(" / ")}</strong>
          <p class="muted">${text.programs}</p>`,
      );
    return html`<div class="stack">
      <div class="columns">${this.runs.map(summarise)}</div>
      <tilepath-table
        name="lab-report"
        boards
        label=${text.title}
        .table=${this.#table(runs)}
        .locale=${this.locale}
        @choose=${({ detail }: CustomEvent<number>) => this.open((runs[detail] as Run).labCase)}
      ></tilepath-table>
      <p class="muted note">${this.text.columnsNote}</p>
    </div>`;
  }
}

define("tilepath-classic", Classic);
