// A widely set assignment: two boards, three programs, and a number of "states" from each.

import { html, type TemplateResult } from "lit";
import type { Column, Table } from "../../../engine/report.js";
import { resolvePuzzle } from "../../../engine/rules.js";
import { runJob } from "../../../engine/run.js";
import type { ToolMessages } from "../../../messages/tools.js";
import { boardCard } from "../../tools/parts.js";
import { tableMenu } from "../../tools/table.js";
import { task } from "../../tools/task.js";
import type { ToolPage } from "../../tools/tool-page.js";
import { type SearchRow, searchesView, searchTable } from "./searches.js";

const STARTS = ["203184765", "283164705"];

/** The rules of each program, and what it prints as its number of states. */
const PROGRAMS = [
  {
    options: { algorithm: "bfs", order: "LURD", goalTest: "generate", duplicates: "all" },
    counted: "stored",
  },
  {
    options: { algorithm: "iddfs", order: "RLDU", goalTest: "expand", duplicates: "parent" },
    counted: "generated",
  },
  {
    options: {
      algorithm: "astar",
      heuristic: "manhattan",
      order: "LURD",
      goalTest: "expand",
      duplicates: "all",
    },
    counted: "expanded",
  },
] as const;

interface ProgramRow extends SearchRow {
  counted: (typeof PROGRAMS)[number]["counted"];
  states: number;
}

export function classicReport(page: ToolPage, messages: ToolMessages): TemplateResult {
  return task({
    inputs: [],
    run: ({ signal }) => Promise.all(STARTS.map((start) => runPrograms(start, signal))),
    draw: ({ result, status }) => (result ? report(page, result, messages) : status()),
  });
}

function runPrograms(board: string, signal: AbortSignal): Promise<ProgramRow[]> {
  const { start, goal } = resolvePuzzle(board, { goal: "spiral" });
  const rows = PROGRAMS.map(async ({ options, counted }) => {
    const [run] = await runJob("series", { start, goal, options }, { signal });
    const states = counted === "stored" ? run.result.generated + 1 : run.result[counted];
    return { start, goal, options, run, counted, states };
  });
  return Promise.all(rows);
}

function report(page: ToolPage, byStart: ProgramRow[][], messages: ToolMessages): TemplateResult {
  const text = messages.tools.classic;
  const rows = byStart.flat();
  const card = (programs: ProgramRow[]): TemplateResult =>
    boardCard(
      programs[0].start,
      html`<strong>${programs.map(({ states }) => states).join(" / ")}</strong>
        <p class="note">${text.programs}</p>`,
    );
  const table = withStates(rows, ["search", "start", "moves", "operators"], messages);
  const exported = withStates(
    rows,
    ["search", "rules", "start", "goal", "moves", "operators"],
    messages,
    ["time"],
  );
  return html`
    <div class="columns examples">${byStart.map(card)}</div>
    <p>${text.explanation(byStart[1].map(({ run }) => run?.result.generated).join(" / "))}</p>
    ${searchesView(page, { label: text.title, rows, table, stacked: "8fr 4fr 6fr 4fr 7fr" }, messages)}
    <div class="row">${tableMenu(exported, "classic-lab-report", messages)}</div>
    <p class="note">${messages.tools.searchesNote}</p>
  `;
}

/** The comparison's table, with each program's number of states and its meaning in between. */
function withStates(
  rows: ProgramRow[],
  before: Column[],
  messages: ToolMessages,
  after: Column[] = [],
): Table {
  const text = messages.tools.classic;
  const table = searchTable(rows, messages, [...before, ...after]);
  table.headings.splice(before.length, 0, text.states, text.whatIsCounted);
  rows.forEach(({ states, counted }, row) => {
    table.rows[row].splice(before.length, 0, { number: states }, { text: text.counted[counted] });
  });
  return table;
}
