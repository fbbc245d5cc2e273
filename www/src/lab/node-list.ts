import { css, html, nothing, type TemplateResult } from "lit";
import type { TreeNode } from "../engine/replay.js";
import { boardText } from "../engine/rules.js";
import { onScreen } from "../figure/screen.js";
import { formatNumber } from "../figure/text.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { LabComponent } from "./model/component.js";
import { nameOf, priorityOf } from "./model/labels.js";
import { boardPicture } from "./tree/pictures.js";
import { SizeWatcher } from "./tree/size-watcher.js";

/** Browsers cap an element's height, so a longer list moves faster than its scroll bar. */
const MAX_HEIGHT = 1_000_000;
/** How far a list of answers grows before it scrolls. */
const ROWS_TO_CHOOSE_FROM = 12;
const SMALLEST_BOARD = 40;
/** The width of a board in pixels, where there is room for it. In full screen it grows with the screen. */
const USUAL_BOARD = 56;
/** An entry's size and its text's, as multiples of the width of its board. */
const ENTRY = { width: 1.16, height: 1.7, text: 0.25 };

/** OPEN, CLOSED or the path in hand, as rows of small boards. Only the rows in view are drawn. */
class NodeList extends LabComponent {
  static override properties = { list: {}, choosing: { type: Boolean } };
  static override styles = [
    controls,
    onScreen,
    css`
      :host { display: flex; flex-direction: column; min-width: 0; }
      h2 { overflow: hidden; padding: 0 4px 2px; font-size: inherit; line-height: 1.4; white-space: nowrap; text-overflow: ellipsis; }
      h2 small { margin-left: 4px; color: var(--_tp-muted); font-size: 0.86em; font-weight: 400; }
      .scroller { flex: 1; overflow: hidden auto; contain: strict; scrollbar-width: thin; overflow-anchor: none; }
      ol { position: relative; margin: 0; padding: 0; overflow: clip; list-style: none; }
      li { position: absolute; }
      button { flex-direction: column; gap: 0.15em; width: 100%; height: 100%; padding: 0; line-height: 1.1; white-space: nowrap; outline-offset: -2px; }
      button small { display: block; color: var(--_tp-muted); font-size: 1em; font-weight: 400; }
      :host([choosing]) button { width: calc(100% - 4px); height: calc(100% - 4px); margin: 2px; }
      .long { font-size: 0.85em; }
      svg { flex: none; width: ${1 / ENTRY.text}em; height: ${1 / ENTRY.text}em; fill: var(--_tp-text); font-weight: 500; text-anchor: middle; forced-color-adjust: none; }
    `,
  ];

  declare list: "open" | "closed" | "path";
  /** Whether the nodes are the answers to a question. The list then grows, so that none is overlooked. */
  declare choosing: boolean;

  readonly #scroller = new SizeWatcher(this, ".scroller", () => this.requestUpdate());
  /** As of the last scroll. To measure it while rendering would force a layout. */
  #scrollTop = 0;
  /** The entries as last drawn, which stay on show during a long seek. */
  #entries: unknown;
  /** The path, or Your turn's unsorted OPEN. The other lists are long, and are read a part at a time. */
  #whole: Uint32Array | undefined;

  /** Boards shrink until three fit in a row, and on a phone until six answers are in view. */
  get #boardWidth(): number {
    const { width, height } = this.#scroller;
    const largest = Math.max(document.fullscreenElement ? innerWidth / 19 : 0, USUAL_BOARD);
    const fitting = Math.min(
      width / 3 / ENTRY.width,
      this.choosing ? innerWidth / 9 : height / ENTRY.height,
      largest,
    );
    return Math.max(Math.floor(fitting), SMALLEST_BOARD);
  }

  /** An answer has a border, and so takes more room. */
  get #entry(): { width: number; height: number } {
    const margin = this.choosing ? 10 : 0;
    return {
      width: ENTRY.width * this.#boardWidth + margin,
      height: ENTRY.height * this.#boardWidth + margin,
    };
  }

  protected override render(): TemplateResult {
    const text = this.messages.lab;
    const { moment, rules, replay } = this.lab.timeline;
    const { list } = this;
    const isUnsorted = list === "open" && this.lab.practice?.question;
    if (replay)
      this.#whole = list === "path" ? replay.path() : isUnsorted ? replay.candidates() : undefined;
    const count = this.#whole?.length ?? (list === "path" ? 0 : moment.counts[list]);
    // RBFS has a short list for each call, so the head of its OPEN need not be taken next.
    const isNested = list === "open" && rules.profile.method === "recursion";
    const columns = Math.max(Math.floor(this.#scroller.width / this.#entry.width), 1);
    const fullHeight = Math.ceil(count / columns) * this.#entry.height;
    this.#entries = this.#drawEntries(count, columns, fullHeight) ?? this.#entries;
    const style = `height:${Math.min(fullHeight, MAX_HEIGHT)}px;font-size:${ENTRY.text * this.#boardWidth}px`;
    return html`<h2>
        <span id="name">${list === "path" ? text.node.path : text.counts[list]} ${formatNumber(count)}</span>
        <small>${isUnsorted ? this.messages.practice.inOrder : text.lists[isNested ? "path" : list]}</small>
      </h2>
      <div class="scroller" .style=${this.choosing ? `min-height:${Math.min(fullHeight, ROWS_TO_CHOOSE_FROM * this.#entry.height)}px` : ""} @scroll=${this.#onScroll}>
        <ol aria-labelledby="name" .style=${style}>${this.#entries}</ol>
      </div>`;
  }

  #onScroll(event: Event): void {
    this.#scrollTop = (event.target as Element).scrollTop;
    this.requestUpdate();
  }

  #drawEntries(count: number, columns: number, fullHeight: number): unknown {
    const { replay } = this.lab.timeline;
    if (!replay) return undefined;
    const viewHeight = this.#scroller.height;
    const rowHeight = this.#entry.height;
    const range = Math.max(Math.min(fullHeight, MAX_HEIGHT) - viewHeight, 0);
    const scrolled = Math.min(this.#scrollTop, range);
    // This is how far down the list the view begins, which is `scrolled` unless the height is capped.
    const offset = range && (scrolled / range) * (fullHeight - viewHeight);
    const first = Math.floor(offset / rowHeight) * columns;
    const shown = (Math.ceil(viewHeight / rowHeight) + 1) * columns;
    const part = this.#whole?.slice(first, first + shown);
    const indices = part ? [...part] : replay.list(this.list as "open" | "closed", first, shown);
    const nodes = indices.map((index) => replay.node(index));

    const entry = (node: TreeNode, nth: number): TemplateResult => {
      const place = first + nth;
      const top = Math.floor(place / columns) * rowHeight - offset + scrolled;
      const width = 100 / columns;
      const box = `top:${top}px;left:${(place % columns) * width}%;width:${width}%;height:${rowHeight}px`;
      return html`<li .style=${box} aria-posinset=${place + 1} aria-setsize=${count}>
        ${this.#nodeButton(node)}
      </li>`;
    };
    return nodes.map(entry);
  }

  #nodeButton(node: TreeNode): TemplateResult {
    const isSelected = node.index === this.lab.choices.selected;
    const name = nameOf(node);
    return html`<button
      type="button"
      class=${this.choosing ? "" : "quiet"}
      title=${boardText(node.board)}
      aria-pressed=${this.choosing ? nothing : isSelected}
      @click=${() => this.lab.select(isSelected && !this.choosing ? undefined : node.index)}
    >
      ${boardPicture(node.board, this.list === "open" ? "open" : "closed")}
      <span class=${name.length > 6 ? "long" : ""}>${name} <small>${priorityOf(node)}</small></span>
    </button>`;
  }
}

define("tilepath-node-list", NodeList);
