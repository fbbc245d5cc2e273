import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "../board/board.js";
import type { Board } from "../engine/types.js";
import type { CommonMessages } from "../messages/common.js";
import { button } from "../ui/button.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { icon } from "../ui/icons.js";
import { Draft, GOAL_NAMES, MAX_BYTES, type Side } from "./draft.js";
import { errorNotice, noteLines } from "./remarks.js";
import { editorStyles } from "./styles.js";
import { type Boards, unsolvableNotice } from "./unsolvable.js";

const SIDES: Side[] = ["start", "goal"];

/** Half a board is always wrong, so an error waits for a pause in the typing. */
const PAUSE_MS = 700;

/** Beyond this many columns, two boards are too small to pick from side by side on a phone. */
const MAX_NARROW_COLS = 4;

/**
 * Edits a copy of `start` and `goal`, as they are when it is first shown or loaded.
 *
 * Fires `apply` with the two boards, which may be an unsolvable pair. Until then nothing changes.
 */
export class Editor extends Component<CommonMessages> {
  static override properties = { start: { attribute: false }, goal: { attribute: false } };
  static override styles = [controls, editorStyles];

  declare start: Board;
  declare goal: Board;

  #edited: Draft | undefined;
  /** The first tile of a swap. */
  #picked: { side: Side; cell: number } | undefined;
  #dropTarget: Side | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  get #draft(): Draft {
    this.#edited ??= new Draft(this);
    return this.#edited;
  }

  /** Shows a pasted text or a dropped file as the start, and as the goal too if it has both. */
  async load(input: string | Uint8Array | Blob, side: Side = "start"): Promise<void> {
    if (!(input instanceof Blob)) return this.#settle((draft) => draft.load(side, input));
    try {
      const bytes = await input.slice(0, MAX_BYTES + 1).arrayBuffer();
      await this.load(new Uint8Array(bytes), side);
    } catch {
      const { errors, editor } = this.messages;
      this.#edit((draft) => {
        draft[side].error = errors.sentence(editor.unreadable);
      });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#typing);
  }

  #edit(change?: (draft: Draft) => void): void {
    clearTimeout(this.#typing);
    this.#typing = this.#picked = this.#dropTarget = undefined;
    change?.(this.#draft);
    this.requestUpdate();
  }

  /** Moves on to Apply, from a paste or from a button that goes away once it is pressed. */
  async #settle(change: (draft: Draft) => void): Promise<void> {
    this.#edit(change);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  #type(side: Side, event: InputEvent): void {
    this.#edit((draft) => draft.write(side, (event.target as HTMLTextAreaElement).value));
    if (event.inputType !== "insertFromPaste")
      this.#typing = setTimeout(() => this.#edit(), PAUSE_MS);
  }

  #pick(side: Side, cell: number): void {
    const first = this.#picked;
    if (first?.side === side) {
      this.#edit((draft) => first.cell !== cell && draft.swap(side, first.cell, cell));
    } else {
      this.#picked = { side, cell };
      this.requestUpdate();
    }
  }

  #apply(): void {
    const puzzle = this.#draft.puzzle;
    if (puzzle) this.emit("apply", { start: puzzle.start, goal: puzzle.goal } satisfies Boards);
    else this.#edit();
  }

  /** The side that an event happened in. Anywhere else counts as the start. */
  #sideOf(event: Event): Side {
    return (event.target as Element).closest("#goal") ? "goal" : "start";
  }

  #receive(event: Event, data: DataTransfer | null): void {
    // The element round the editor takes pastes and drops too.
    event.stopPropagation();
    const side = this.#sideOf(event);
    const text = data?.getData("text/plain");
    const file = data?.files[0];
    if (event.type === "paste" && text && event.target instanceof HTMLTextAreaElement) {
      // A whole board replaces the one that we wrote, rather than landing inside it.
      if (text.trim().length > 3 && !this.#draft[side].written) event.target.select();
      if (text.length <= MAX_BYTES) return;
    }
    event.preventDefault();
    // Cells copied from a spreadsheet come with a picture, and a dragged file with its path.
    const input =
      event.type === "paste" && file?.type.startsWith("image/") ? text || file : (file ?? text);
    if (input) this.load(input, side);
    else this.#edit();
  }

  #dragOver(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    this.#dropTarget = event.type === "dragover" ? this.#sideOf(event) : undefined;
    this.requestUpdate();
  }

  #openFile({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) this.load(input.files[0]);
    input.value = "";
  }

  /** The footer grows with its remarks, and must not cover what is being typed. */
  protected override updated(): void {
    this.renderRoot.querySelector("textarea:focus")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): TemplateResult {
    const draft = this.#draft;
    const text = this.messages.editor;
    const tile = this.#picked && draft[this.#picked.side].board.tiles[this.#picked.cell];
    return html`<div
      class="stack"
      @paste=${(event: ClipboardEvent) => this.#receive(event, event.clipboardData)}
      @drop=${(event: DragEvent) => this.#receive(event, event.dataTransfer)}
      @dragover=${this.#dragOver}
      @dragleave=${this.#dragOver}
    >
      <p class="muted">${text.help}</p>
      <div class="sides ${draft.start.board.cols > MAX_NARROW_COLS ? "wide" : ""}">
        ${SIDES.map((side) => this.#renderSide(side))}
      </div>
      <div class="goals" role="group" aria-labelledby="goals">
        <span id="goals">${text.namedGoals}</span>
        <div class="choices">${GOAL_NAMES.map((name) =>
          button(text.goals[name], () => this.#edit(() => draft.chooseGoal(name)), {
            pressed: name === draft.goalName,
          }),
        )}</div>
      </div>
      <p class="visually-hidden" role="status">${tile === undefined ? nothing : text.picked(tile)}</p>
      <div class="footer stack">
        <div class="remarks stack">${this.#renderRemarks()}</div>
        <div class="actions row">
          <input type="file" hidden @change=${this.#openFile} />
          ${button(text.openFile, () => this.renderRoot.querySelector("input")?.click())}
          ${button(text.apply, () => this.#apply(), { look: "primary", disabled: !draft.puzzle })}
        </div>
      </div>
    </div>`;
  }

  #renderSide(side: Side): TemplateResult {
    const { board, text, error, written } = this.#draft[side];
    const { common, editor } = this.messages;
    const blamed = Boolean(error) && !this.#typing;
    const picked = this.#picked?.side === side ? [this.#picked.cell] : [];
    return html`<div
      id=${side}
      class="side ${error ? "stale" : ""} ${this.#dropTarget === side ? "dropping" : ""}"
    >
      <h3>${common[side]} <span class="muted">${error ? nothing : `${board.rows}×${board.cols}`}</span></h3>
      <tilepath-board
        mode="pick"
        label=${common[side]}
        ?inert=${Boolean(error)}
        .board=${board}
        .marked=${picked}
        @pick=${(event: CustomEvent<number>) => this.#pick(side, event.detail)}
      ></tilepath-board>
      <textarea
        aria-label=${editor[`${side}Text`]}
        aria-invalid=${blamed}
        aria-describedby=${blamed ? `${side}-error` : nothing}
        rows=${Math.max(Math.min(board.rows, 6), text.split("\n", 6).length, 3)}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        .value=${live(text)}
        @focus=${(event: Event) => written || (event.target as HTMLTextAreaElement).select()}
        @input=${(event: InputEvent) => this.#type(side, event)}
        @keydown=${(event: KeyboardEvent) =>
          event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#apply()}
      ></textarea>
    </div>`;
  }

  #renderRemarks(): unknown {
    const draft = this.#draft;
    const { messages } = this;
    const { puzzle } = draft;
    if (!puzzle) {
      const chooseShape = (size: string): unknown => this.#settle(() => draft.chooseShape(size));
      const side = draft.start.error ? "start" : "goal";
      return this.#typing ? nothing : errorNotice(draft, side, messages, chooseShape);
    }
    const mend = ({ start, goal }: Boards): unknown =>
      this.#settle(() =>
        start === puzzle.start ? draft.set("goal", goal) : draft.set("start", start),
      );
    const notes = SIDES.flatMap((side) => noteLines(draft, side, messages));
    return html`${unsolvableNotice(puzzle, messages, mend)}
      <div role="status" class=${puzzle.unsolvable && !notes.length ? "visually-hidden" : ""}>
        ${puzzle.unsolvable ? nothing : html`<p class="solvable row">${icon("check")}${messages.editor.solvable}</p>`}
        ${notes}
      </div>`;
  }
}

define("tilepath-editor", Editor);
