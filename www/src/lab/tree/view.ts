import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Moment } from "../../engine/replay.js";
import { define } from "../../ui/define.js";
import type { Choices } from "../model/lab.js";
import { nameOf } from "../model/labels.js";
import type { Timeline } from "../model/timeline.js";
import { fitsTree, SMALL_TREE } from "../model/view.js";
import { follow, isInView } from "./framing.js";
import { type Layout, layOut, type Placed } from "./layout.js";
import { draw, swatch } from "./pictures.js";
import { edgeShape, levelShapes, lookOf, looksIn, nodeShapes } from "./shapes.js";
import { treeStyles } from "./styles.js";
import { Viewport } from "./viewport.js";

/** Below this scale no text can be made out, so a large tree draws none. */
const LEGIBLE = 0.25;

/** The search tree, as boards. */
class TreeView extends Viewport {
  static override styles = [Viewport.styles, treeStyles];

  #layout: Layout | undefined;
  /** What `#layout` was made from. */
  #drawn: { timeline?: Timeline; moment?: Moment; choices?: Choices } = {};

  protected override willUpdate(changed: PropertyValues): void {
    const { timeline, choices } = this.lab;
    const before = this.#drawn;
    if (timeline !== before.timeline) this.camera.mode = "auto";
    if (timeline.moment !== before.moment || changed.has("figure")) {
      if (this.#layOut()) this.#follow();
    } else if (choices !== before.choices && this.#layOut()) {
      // A node that was clicked stays under the pointer. One chosen in a list may be out of sight.
      const selected = this.#layout?.nodes.find(({ selected }) => selected);
      const hasMoved = choices.keepDiscarded !== before.choices?.keepDiscarded;
      if (hasMoved || (selected && !isInView(selected, this.camera, this.size, 0))) this.#follow();
    }
  }

  protected resized(): void {
    this.#layOut();
    this.#follow();
    this.camera.pan(0, 0, true);
  }

  /** Shows the whole tree or, if it does already, follows the search again. */
  protected fit(): void {
    this.camera.mode = this.camera.mode === "fit" ? "auto" : "fit";
    this.#follow();
    this.requestUpdate();
  }

  /**
   * Lays the tree out, and says whether it could. It cannot during a long seek, or once the search
   * is unsolvable or too large, which this view may see just before another takes its place.
   */
  #layOut(): boolean {
    const { timeline, choices } = this.lab;
    const { replay, moment } = timeline;
    if (!replay || timeline.unsolvable || !fitsTree(timeline)) return false;
    const { width, height } = this.size;
    this.#layout = layOut(replay, moment, choices, height ? width / height : Infinity);
    this.#drawn = { timeline, moment, choices };
    return true;
  }

  #follow(): void {
    if (!this.#layout || !this.size.height) return;
    const showsAll = this.figure && (this.#drawn.moment as Moment).nodes <= SMALL_TREE;
    follow(this.camera, this.#layout, this.size, { magnification: this.magnification, showsAll });
  }

  protected contents() {
    const { tree: text, states } = this.messages.lab;
    const { x, y, scale, isByHand } = this.camera;
    const layout = this.#layout;
    const glides = !isByHand && (layout?.nodes.length ?? 0) <= SMALL_TREE;
    const looks = layout ? looksIn(layout, this.messages) : [];
    return {
      drawing: html`<svg class=${glides ? "animated" : ""}>
        <g .style=${`transform:translate(${x}px,${y}px) scale(${scale})`}>
          ${layout && this.size.height ? this.#drawing(layout) : nothing}
        </g>
      </svg>`,
      description: `${text.label}.`,
      key: html`<ul title=${text.key}>
        ${looks.map((name) => html`<li>${swatch(name)}${states[name]}</li>`)}
      </ul>`,
      fitLabel: text.fit,
    };
  }

  /** Each node is drawn about its own origin, so that one that only moves is not drawn again. */
  #drawing(layout: Layout): unknown {
    const isSmall = layout.nodes.length <= SMALL_TREE;
    const hasText = isSmall || this.camera.scale >= LEGIBLE;
    const at = ({ x, y }: Placed): string => `transform:translate(${x}px,${y}px)`;
    const body = (placed: Placed): unknown =>
      draw(nodeShapes(placed, 0, 0).filter(({ kind }) => hasText || kind !== "text"));
    const edge = (placed: Placed): unknown => {
      if (!placed.parent) return nothing;
      const { d, stroke, strokeWidth, dash } = edgeShape(placed, 0, 0);
      return svg`<path
        class="edge" .style=${at(placed)} d=${d}
        stroke=${stroke} stroke-width=${strokeWidth} stroke-dasharray=${dash ?? nothing}
      ></path>`;
    };
    const node = (placed: Placed): TemplateResult | typeof nothing => {
      if (!isSmall && !isInView(placed, this.camera, this.size, 1)) return nothing;
      return svg`<g
        class="node ${lookOf(placed)} ${placed.trail === "solution" ? "path" : ""}"
        data-name=${nameOf(placed.node)} .style=${at(placed)} @click=${() => this.pick(placed.node.index)}
      >${guard([placed, hasText], () => body(placed))}</g>`;
    };
    // In order of generation a node keeps its place in the list, and so its element, which can
    // glide. Lit's `repeat` would do that too, but leaves a comment behind for each item it removes.
    const place = ({ node }: Placed): number => node.index ?? layout.nodes.length;
    const nodes = [...layout.nodes].sort((one, other) => place(one) - place(other));
    const each = (part: typeof edge): unknown => nodes.map((it) => keyed(it.key, part(it)));
    return [draw(levelShapes(layout)), each(edge), each(node)];
  }
}

define("tilepath-tree", TreeView);
