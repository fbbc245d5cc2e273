import { ContextConsumer, createContext } from "@lit/context";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "../board/board.js";
import type { Picture } from "../board/pieces.js";
import { PuzzleError } from "../engine/error.js";
import { decodeFile, parse } from "../engine/read.js";
import { type Boards, sameBoard } from "../engine/rules.js";
import type { Board } from "../engine/types.js";
import { button } from "../ui/button.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { hasFocus } from "../ui/focus.js";
import { Draft, MAX_BYTES, SIDES, type Side } from "./draft.js";
import { choiceOf, goalButton, goalsOnOffer, nameOf } from "./goals.js";
import { isWholeBoard } from "./half-typed.js";
import { type Entry, renderPad, sizeButtons } from "./pad.js";
import { remarks } from "./remarks.js";
import { editorStyles } from "./styles.js";

/** A page may provide a decoder of files in any encoding. Without one, a file must be UTF-8. */
export const decoderContext = createContext<(bytes: Uint8Array) => Promise<string>>(
  Symbol("decoder"),
);

/** A 1 on its way to being 12 is a repeated tile, so an error waits for a pause in the typing. */
const PAUSE_MS = 700;

/** A pasted text of this length is a cell or two, and too short for a board. */
const MAX_CELL_CHARS = 3;

/** Beyond this many columns, two boards are too small to pick from side by side on a phone. */
const MAX_NARROW_COLS = 4;

/** The side that an element is on. Anywhere else in the editor counts as the start. */
function sideOf(element: Element | null | undefined): Side {
  return element?.closest("#goal") ? "goal" : "start";
}

/**
 * Edits a copy of `start` and `goal`, as they are when it is first shown or loaded.
 *
 * Fires `apply` with the two boards, which may be an unsolvable pair. Until then nothing changes.
 */
export class Editor extends Component {
  static override properties = {
    start: { attribute: false },
    goal: { attribute: false },
    picture: { attribute: false },
  };
  static override styles = [controls, editorStyles];

  declare start: Board;
  declare goal: Board;
  /** What the tiles show, so that a picture puzzle can be entered without numbering it. */
  declare picture: Picture | undefined;
  readonly #decoder = new ContextConsumer(this, { context: decoderContext });

  #edited: Draft | undefined;
  /** The start that is being entered on the pad, which is on show for as long as there is one. */
  #entry: Entry | undefined;
  /** The first tile of a swap. */
  #picked: { side: Side; cell: number } | undefined;
  #dropTarget: Side | undefined;
  /** The timer that runs from each keystroke until the pause. */
  #typing: ReturnType<typeof setTimeout> | undefined;

  get #draft(): Draft {
    this.#edited ??= new Draft(this);
    return this.#edited;
  }

  /** Shows a pasted text or a dropped file on `side`, unless the text says where it belongs. */
  async load(input: string | Uint8Array | Blob, side: Side = "start"): Promise<void> {
    try {
      const text = typeof input === "string" ? input : await this.#textOf(input);
      await this.#editThenFocusApply((draft) => draft.load(side, text));
    } catch (thrown) {
      const { errors, editor } = this.messages;
      const error = thrown instanceof PuzzleError ? thrown : errors.sentence(editor.unreadable);
      this.#edit((draft) => draft.refuse(side, error));
    }
  }

  async #textOf(file: Uint8Array | Blob): Promise<string> {
    const head = file.slice(0, MAX_BYTES + 1);
    const bytes = head instanceof Blob ? new Uint8Array(await head.arrayBuffer()) : head;
    // The reader refuses a file that is over its limit at once, and says so.
    if (bytes.length > MAX_BYTES) parse(bytes);
    return (this.#decoder.value ?? decodeFile)(bytes);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The listener captures, so that it comes before that of the public element around the editor.
    document.addEventListener("paste", this.#onPaste, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("paste", this.#onPaste, true);
    clearTimeout(this.#typing);
  }

  /** Changes the draft, and ends whatever was under way: typing, a swap, a drag or the pad. */
  #edit(change?: (draft: Draft) => void): void {
    clearTimeout(this.#typing);
    this.#typing = this.#picked = this.#dropTarget = this.#entry = undefined;
    change?.(this.#draft);
    if (change) this.#markUnsaved();
    this.requestUpdate();
  }

  /** A tap outside the dialog closes it only as long as there is nothing in it to lose. */
  #markUnsaved(): void {
    this.toggleAttribute("unsaved", true);
  }

  /** Edits, and focuses Apply, so that Enter works after a paste or after a button has gone away. */
  async #editThenFocusApply(change?: (draft: Draft) => void): Promise<void> {
    this.#edit(change);
    await this.#focusOn(".primary");
  }

  async #focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  #type(side: Side, event: InputEvent): void {
    this.#edit((draft) => draft.type(side, (event.target as HTMLTextAreaElement).value));
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      this.requestUpdate();
    }, PAUSE_MS);
  }

  #pick(side: Side, cell: number): void {
    const first = this.#picked;
    if (first?.side !== side) this.#picked = { side, cell };
    else if (first.cell === cell) this.#picked = undefined;
    else this.#edit((draft) => draft.swap(side, first.cell, cell));
    this.requestUpdate();
  }

  readonly #showEntry = (entry: Entry): void => {
    this.requestUpdate();
    if (!this.#entry) this.#focusOn(".keys button");
    if (entry.tiles.length) this.#markUnsaved();
    this.#entry = entry;
  };

  readonly #closePad = async (board?: Board): Promise<void> => {
    const goal = this.#entry?.goal;
    if (board && goal) {
      this.#draft.set("start", board);
      this.#draft.chooseGoal(goal);
    }
    await this.#editThenFocusApply();
    // The entry is now to be checked, and on a phone a remark about it would cover it.
    if (board) this.renderRoot.querySelector(".sides")?.scrollIntoView();
  };

  #apply(): void {
    const puzzle = this.#draft.puzzle;
    if (puzzle) this.emit("apply", { start: puzzle.start, goal: puzzle.goal } satisfies Boards);
    else this.#edit((draft) => draft.finishTyping());
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || this.#entry) return;
    event.preventDefault();
    this.#apply();
  }

  /** Takes a paste anywhere in the dialog, whose focus begins on Close, outside the editor. */
  readonly #onPaste = (event: ClipboardEvent): void => {
    if (!hasFocus(this.closest("tilepath-dialog") ?? this)) return;
    const focused = this.shadowRoot?.activeElement;
    const side = sideOf(focused);
    const text = event.clipboardData?.getData("text/plain");
    if (focused instanceof HTMLTextAreaElement && text && this.#isFragment(text, side)) return;
    // Cells copied from a spreadsheet come with a picture of themselves.
    const file = event.clipboardData?.files[0];
    const input = file?.type.startsWith("image/") ? text || file : (file ?? text);
    event.preventDefault();
    if (input) this.load(input, side);
  };

  /** Whether a text pasted into a box is a piece of the board there, and so goes in at the caret. */
  #isFragment(text: string, side: Side): boolean {
    if (text.trim().length <= MAX_CELL_CHARS) return true;
    return this.#draft[side].written && text.length <= MAX_BYTES && !isWholeBoard(text);
  }

  #onDrag(event: DragEvent): void {
    event.preventDefault();
    // The public element around the editor takes drops too.
    event.stopPropagation();
    const side = sideOf(event.target as Element);
    this.#dropTarget = event.type === "dragover" ? side : undefined;
    this.requestUpdate();
    if (event.type !== "drop") return;
    const input = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain");
    if (input) this.load(input, side);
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
    const { picture, messages } = this;
    const entry = this.#entry;
    return html`<div
      @keydown=${this.#onKey}
      @drop=${this.#onDrag}
      @dragover=${this.#onDrag}
      @dragleave=${this.#onDrag}
    >
      ${entry ? renderPad({ entry, picture, messages, change: this.#showEntry, close: this.#closePad }) : this.#renderBoards()}
    </div>`;
  }

  #renderBoards(): TemplateResult {
    const draft = this.#draft;
    const text = this.messages.editor;
    const { board } = draft.start;
    const tile = this.#picked && draft[this.#picked.side].board.tiles[this.#picked.cell];
    const entry = { ...board, tiles: [], goal: choiceOf(draft.goal.board) };
    const goalButtons = goalsOnOffer(board).map(({ choice, goal }) =>
      goalButton(nameOf(choice, this.messages), () => this.#edit(() => draft.chooseGoal(choice)), {
        goal,
        picture: this.picture,
        pressed: !draft.goal.error && sameBoard(goal, draft.goal.board),
      }),
    );
    return html`<div class="stack">
      <div class="sizes" role="group" aria-labelledby="sizes">
        <span id="sizes">${text.pad.open}</span>
        <div class="choices">
          ${sizeButtons(entry, this.#showEntry, false)}
          ${button(text.pad.otherSize, () => this.#showEntry(entry))}
        </div>
      </div>
      <p class="help muted">${text.help}</p>
      <div class="sides ${board.cols > MAX_NARROW_COLS ? "wide" : ""}">
        ${SIDES.map((side) => this.#renderSide(side))}
      </div>
      <div class="goals" role="group" aria-labelledby="goals">
        <span id="goals">${text.namedGoals}</span>
        <div class="choices">${goalButtons}</div>
      </div>
      <p class="visually-hidden" role="status">${tile === undefined ? nothing : text.picked(tile)}</p>
      ${this.#renderFooter()}
    </div>`;
  }

  #renderSide(side: Side): TemplateResult {
    const draft = this.#draft;
    const { board, text, error, written, halfTyped } = draft[side];
    const picture = draft.faultySide ? undefined : this.picture;
    const { common, editor } = this.messages;
    const showsError = Boolean(error) && !halfTyped && !this.#typing;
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
        .goal=${picture && draft.goal.board}
        .picture=${picture}
        .marked=${picked}
        @pick=${(event: CustomEvent<number>) => this.#pick(side, event.detail)}
      ></tilepath-board>
      <textarea
        aria-label=${editor[`${side}Text`]}
        aria-invalid=${showsError && !draft.shapesOf(side).length}
        aria-describedby=${showsError ? `${side}-error` : nothing}
        rows=${Math.max(Math.min(board.rows, 6), text.split("\n", 6).length, 3)}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        .value=${live(text)}
        @focus=${(event: Event) => written || (event.target as HTMLTextAreaElement).select()}
        @input=${(event: InputEvent) => this.#type(side, event)}
      ></textarea>
    </div>`;
  }

  #renderFooter(): TemplateResult {
    const draft = this.#draft;
    const { messages, picture } = this;
    const text = messages.editor;
    const waiting = Boolean(this.#typing || draft[draft.faultySide ?? "start"].halfTyped);
    // While the text is half typed, Apply stays on so that it can say what is missing.
    const disabled = !draft.puzzle && !waiting;
    return html`<div class="footer stack">
      <div class="remarks stack">
        ${remarks({ draft, messages, picture, edit: (change) => this.#editThenFocusApply(change) }, waiting)}
      </div>
      <div class="actions row">
        <input type="file" hidden @change=${this.#openFile} />
        ${button(text.openFile, () => this.renderRoot.querySelector("input")?.click())}
        ${button(text.apply, () => this.#apply(), { look: "primary", disabled })}
      </div>
    </div>`;
  }
}

define("tilepath-editor", Editor);
