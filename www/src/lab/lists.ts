import { css, html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { Moment, TreeNode } from "../engine/replay.js";
import { boardShapes, shapeToSvg } from "../figure/figure.js";
import { onScreen } from "../figure/screen.js";
import { boardText, formatNumber } from "../figure/text.js";
import { Component } from "../ui/component.js";
import { controls } from "../ui/controls.js";
import { define } from "../ui/define.js";
import { costsOf, nameOf } from "./narration.js";
import type { Timeline } from "./timeline.js";

const ROW = 54;
/** Browsers cap an element's height, so a longer list moves faster than its scroll bar. */
const MAX_HEIGHT = 1_000_000;

/** OPEN or CLOSED, with only the rows in view drawn. It fires `choose` with a selected node. */
class NodeList extends Component {
  static override properties = {
    list: {},
    timeline: { attribute: false },
    moment: { attribute: false },
    selected: { attribute: false },
  };
  static override styles = [
    controls,
    onScreen,
    css`
      :host { display: flex; flex-direction: column; min-width: 0; }
      h2 { padding: 0 4px; font-size: 13px; line-height: 1.25; }
      h2 span { display: block; font-size: 19px; }
      p { padding: 0 4px 4px; font-size: 12px; line-height: 1.2; }
      .scroller { flex: 1; overflow: hidden auto; contain: strict; border-radius: var(--radius); background: var(--sunken); scrollbar-width: thin; overflow-anchor: none; }
      ol { position: relative; margin: 0; padding: 0; overflow: clip; list-style: none; }
      li { position: absolute; width: 100%; }
      button { justify-content: start; gap: 4px; width: 100%; height: ${ROW}px; padding: 0 0 0 5px; font-size: 13px; text-align: start; white-space: nowrap; outline-offset: -2px; }
      .long { font-size: 11px; font-weight: 400; }
      small { display: block; color: var(--muted); font-size: 13px; font-weight: 400; }
      svg { flex: none; width: 45px; height: 45px; fill: var(--text); text-anchor: middle; forced-color-adjust: none; }
    `,
  ];

  declare list: "open" | "closed";
  declare timeline: Timeline;
  declare moment: Moment;
  declare selected: number | undefined;
  #rows: unknown;
  /** As of the last scroll. To measure while rendering would force a layout. */
  #scroll = { scrollTop: 0, clientHeight: 0 };

  #onScroll(event: Event): void {
    const { scrollTop, clientHeight } = event.target as Element;
    this.#scroll = { scrollTop, clientHeight };
    this.requestUpdate();
  }

  #drawRows(count: number): unknown {
    const { replay } = this.timeline;
    if (!replay) return this.#rows;
    const { scrollTop, clientHeight } = this.#scroll;
    const range = Math.max(Math.min(count * ROW, MAX_HEIGHT) - clientHeight, 0);
    const scrolled = Math.min(scrollTop, range);
    const offset = range && (scrolled / range) * (count * ROW - clientHeight);
    const first = Math.floor(offset / ROW);
    const indices = replay.list(this.list, first, (clientHeight || innerHeight) / ROW + 2);
    // Read now: the rows are kept on show while a long seek changes the search under them.
    const nodes = indices.map((index) => replay.node(index));
    return repeat(
      nodes,
      ({ index }) => index,
      (node, row) => {
        const top = scrolled + (first + row) * ROW - offset;
        return html`<li .style=${`top:${top}px`} aria-posinset=${first + row + 1} aria-setsize=${count}>${this.#row(node)}</li>`;
      },
    );
  }

  #row(node: TreeNode): TemplateResult {
    const { board, index } = node;
    return html`<button
      type="button"
      class="quiet"
      title=${boardText(board)}
      aria-pressed=${index === this.selected}
      @click=${() => this.emit("choose", { selected: index === this.selected ? undefined : index })}
    >
      <svg viewBox="-1 -1 ${board.cols * 16 + 2} ${board.rows * 16 + 2}" aria-hidden="true">
        ${unsafeSVG(boardShapes(board, 0, 0, 16).map(shapeToSvg).join(""))}
      </svg>
      <span class=${nameOf(node).length > 5 ? "long" : ""}>${nameOf(node)} <small>${costsOf(node).at(-1)}</small></span>
    </button>`;
  }

  protected override render(): TemplateResult {
    const { lab } = this.messages;
    const count = this.moment.counts[this.list];
    this.#rows = this.#drawRows(count);
    return html`<h2 id="name">${lab.counts[this.list]} <span>${formatNumber(count)}</span></h2>
      <p class="muted">${lab.lists[this.list]}</p>
      <div class="scroller" @scroll=${this.#onScroll}>
        <ol aria-labelledby="name" .style=${`height:${Math.min(count * ROW, MAX_HEIGHT)}px`}>${this.#rows}</ol>
      </div>`;
  }
}

define("tilepath-node-list", NodeList);
