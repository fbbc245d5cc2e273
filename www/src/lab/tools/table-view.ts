import { css, html, nothing, type TemplateResult } from "lit";
import {
  type Cell,
  FORMATS,
  type Table,
  type TableFormat,
  writeTable,
} from "../../engine/report.js";
import { copyText, saveText } from "../../figure/save.js";
import { formatNumber, shortBoard } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { DOWNLOAD_ICON } from "./figure-view.js";

const COPY_ICON = "M9 9h11v11H9zM5 15H4V4h11v1";
const MOVES_SHOWN = 48;
/** How long a button shows that it has copied. */
const TICK_MS = 3000;

/** Without this mark, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A table of searches, with buttons that copy or save it.
 *
 * Each row begins with its search, that search's rules, the start and the goal. Fires
 * `choose`, and if `removable` is set `remove`, with the row's index.
 */
export class TableView extends Component {
  static override properties = {
    table: { attribute: false },
    boards: { type: Boolean },
    name: {},
    label: {},
    removable: { type: Boolean },
    unfinished: { type: Boolean },
    outcome: { state: true },
  };
  static override styles = [
    controls,
    css`
      /* A shadow on the right says that there is more. The cover over it scrolls in at the end. */
      .scroll {
        padding: 0;
        overflow-x: auto;
        background:
          linear-gradient(var(--raised) 0 0) right / 16px 100% no-repeat local,
          linear-gradient(90deg, transparent, var(--line)) right / 16px 100% no-repeat var(--raised);
      }
      .exports button { padding: 0 10px; font-size: 14px; }
      table { width: 100%; font-size: 14px; }
      th, td { padding: 4px 7px; white-space: nowrap; }
      thead th { padding-block: 8px; color: var(--muted); font-size: 12.5px; line-height: 1.2; white-space: normal; word-break: keep-all; vertical-align: bottom; }
      tbody tr:last-child > * { border: 0; }
      th:first-child { position: sticky; left: 0; padding-left: 12px; background: var(--raised); }
      th button { display: block; min-width: 160px; white-space: normal; padding: 0; border: 0; border-radius: 4px; background: none !important; color: var(--accent); text-align: start; }
      th button:hover { text-decoration: underline; }
      small { display: inline-block; width: 100%; margin-top: 2px; color: var(--muted); font-size: 12px; font-weight: 400; }
      code { display: block; width: max-content; max-width: 16.2ch; font-size: 12px; line-height: 1.25; white-space: normal; overflow-wrap: anywhere; }
      .number { text-align: end; }
      .last { width: 0; padding: 0; }
      
      @container (max-width: 560px) {
        th button { min-width: 124px; }
        th:first-child { box-shadow: inset -1px 0 var(--line); }
        .exports { width: 100%; }
        .exports button { flex: 1 1 40%; padding: 0 4px; }
      }
    `,
  ];

  declare table: Table;
  /** Whether the start and goal are shown. They are always exported. */
  declare boards: boolean;
  /** Of the saved file, without its extension. */
  declare name: string;
  declare label: string;
  declare removable: boolean;
  /** More rows are coming, so it cannot be exported yet. */
  declare unfinished: boolean;
  /** Of the last copying. What the clipboard refuses is shown, for copying by hand. */
  declare private outcome: { format: TableFormat; copied: boolean } | undefined;

  async focusLastRow(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("tbody tr:last-child button")?.focus();
  }

  async #copy(format: TableFormat): Promise<void> {
    const outcome = { format, copied: await copyText(writeTable(this.table, format)) };
    this.outcome = outcome;
    if (outcome.copied)
      setTimeout(() => {
        if (this.outcome === outcome) this.outcome = undefined;
      }, TICK_MS);
    await this.updateComplete;
    const field = this.renderRoot.querySelector("textarea");
    field?.focus();
    field?.select();
  }

  #save(): void {
    saveText(`${this.name}.csv`, BYTE_ORDER_MARK + writeTable(this.table, "CSV"), "text/csv");
  }

  #renderExports(): TemplateResult {
    const { outcome, unfinished: disabled } = this;
    const text = this.messages.report;
    const copyButton = (format: TableFormat): TemplateResult => {
      const icon = outcome?.copied && outcome.format === format ? "check" : COPY_ICON;
      return button(text.copyAs(format), () => this.#copy(format), {
        icon,
        disabled,
      });
    };
    return html`<div class="row">
        <slot></slot>
        <div class="row exports">
          ${FORMATS.map(copyButton)}
          ${button(text.save("CSV"), () => this.#save(), { icon: DOWNLOAD_ICON, disabled })}
        </div>
        <span class="visually-hidden" role="status">${outcome?.copied ? text.copied(outcome.format) : nothing}</span>
      </div>
      ${
        outcome?.copied === false
          ? html`<label class="field"><span>${text.copyRefused}</span>
              <textarea readonly rows="6" wrap="off" .value=${writeTable(this.table, outcome.format)}></textarea>
            </label>`
          : nothing
      }`;
  }

  protected override render(): TemplateResult {
    const text = this.messages.report;
    const { headings, rows } = this.table;

    const columns = [...headings.keys()].slice(this.boards ? 2 : 4);
    const kind = (column: number): string =>
      rows.some((row) => typeof row[column] === "number") ? "number" : "";
    const renderRow = (row: Cell[], index: number): TemplateResult => html`<tr>
      <th scope="row">
        <button title=${text.openInLab} @click=${() => this.emit("choose", index)}>
          ${row[0]} <small>${row[1]}</small>
        </button>
      </th>
      ${columns.map((column) => html`<td class=${kind(column)}>${renderCell(row[column] ?? "")}</td>`)}
      ${
        this.removable
          ? html`<td class="last">${button(text.remove(`${row[0]}`), () => this.emit("remove", index), { icon: "close", look: "quiet square" })}</td>`
          : nothing
      }
    </tr>`;
    return html`<div class="stack">
      ${this.#renderExports()}
      <div class="card scroll">
        <table aria-label=${this.label}>
          <thead><tr>
            ${[0, ...columns].map((column) => html`<th scope="col" class=${kind(column)}>${headings[column]}</th>`)}
            ${this.removable ? html`<td></td>` : nothing}
          </tr></thead>
          <tbody>${rows.map(renderRow)}</tbody>
        </table>
      </div>
    </div>`;
  }
}

function renderCell(cell: Cell): TemplateResult | string {
  if (typeof cell === "number") return formatNumber(cell);
  if (!/^[UDLR]+$/.test(cell)) return shortBoard(cell);
  return html`<code>${cell.length > MOVES_SHOWN ? `${cell.slice(0, MOVES_SHOWN - 1)}…` : cell}</code>`;
}

define("tilepath-table", TableView);
