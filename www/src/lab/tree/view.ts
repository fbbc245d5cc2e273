import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { Moment } from "../../engine/replay.js";
import { type Shape, shapeToSvg } from "../../figure/figure.js";
import { onScreen } from "../../figure/screen.js";
import { formatNumber } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { nameOf } from "../narration.js";
import type { Timeline } from "../timeline.js";
import { Camera } from "./camera.js";
import { type Choices, type Layout, layOut, type Placed } from "./layout.js";
import { edgeShape, lookOf, looksIn, nodeShapes, outline } from "./shapes.js";
import { treeStyles } from "./styles.js";

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
/** A tree with more nodes than this does not slide into place, and is drawn only where it is seen. */
const SMALL_TREE = 48;
/** Below this scale no text can be read, so none is drawn. */
const LEGIBLE = 0.25;

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

function draw(shapes: Shape[]): unknown {
  return unsafeSVG(shapes.map(shapeToSvg).join(""));
}

/** The search tree. It fires `choose` with the `Choices` that the user has changed. */
class TreeView extends Component {
  static override properties = {
    timeline: { attribute: false },
    moment: { attribute: false },
    choices: { attribute: false },
  };
  static override styles = [controls, onScreen, treeStyles];

  declare timeline: Timeline;
  declare moment: Moment;
  declare choices: Choices;

  #camera = new Camera(() => this.requestUpdate());
  #layout: Layout | undefined;
  #viewSize: DOMRectReadOnly | undefined;
  #sizes = new ResizeObserver(([entry]) => {
    this.#viewSize = entry?.contentRect;
    this.#follow();
    this.#camera.pan(0, 0, true);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.updateComplete.then(() => {
      const view = this.renderRoot.querySelector(".view");
      if (view && this.isConnected) this.#sizes.observe(view);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { replay } = this.timeline;
    if (changed.has("timeline")) this.#camera.reset();
    if (!replay || changed.size === 0) return;
    const before = this.#layout?.nodes;
    this.#layout = layOut(replay, this.moment, this.choices);
    if (changed.has("moment")) this.#follow();
    else this.#holdStill(before, this.#layout.nodes);
  }

  #follow(): void {
    const [layout, size] = [this.#layout, this.#viewSize];
    const focus = layout?.nodes.find(({ current }) => current) ?? layout?.nodes[0];
    if (!layout || !focus || !size?.height) return;
    this.#camera.follow(layout, focus, size);
  }

  /** Folding moves nodes about. This keeps the selected one in its place, or brings it into view. */
  #holdStill(before: Placed[] = [], after: Placed[]): void {
    const [camera, size] = [this.#camera, this.#viewSize];
    const now = after.find(({ selected }) => selected) ?? after[0];
    const then = before.find(({ key }) => key === now?.key);
    if (!now || !size) return;
    if (then) camera.pan((then.x - now.x) * camera.scale, 0);
    const [x, y] = [camera.x + now.x * camera.scale, camera.y + now.y * camera.scale];
    const inView = x > 0 && x < size.width && y > 0 && y < size.height - 40;
    if (now.selected && !inView) camera.pan(size.width / 3 - x, size.height / 3 - y);
  }

  #pick({ node: { index }, folded }: Placed): void {
    if (this.#camera.dragged || index === undefined) return;
    const { unfolded } = this.choices;
    this.emit("choose", {
      selected: index,
      unfolded: folded ? new Map(unfolded).set(index, true) : unfolded,
    });
  }

  #zoom(factor: number): void {
    const { width = 0, height = 0 } = this.#viewSize ?? {};
    this.#camera.zoom(factor, width / 2, height / 2);
  }

  #fit(): void {
    this.#camera.toggleFit();
    this.#follow();
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const pan = event.shiftKey && PANS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan) this.#camera.pan(...pan);
    else if (event.key === "+" || event.key === "=") this.#zoom(ZOOM_STEP);
    else if (event.key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (event.key === "0") this.#fit();
    else return;
    event.preventDefault();
  }

  /** Each node is drawn about its own origin, so that one that only moves is not drawn again. */
  #draw({ nodes }: Layout, view: DOMRectReadOnly): unknown {
    const camera = this.#camera;
    const shown = nodes.filter((placed) => nodes.length <= SMALL_TREE || camera.sees(placed, view));
    const legible = camera.scale >= LEGIBLE;
    const body = (placed: Placed): unknown =>
      draw(
        nodeShapes(placed, 0, 0, this.messages).filter(({ kind }) => legible || kind !== "text"),
      );
    const keyOf = ({ key }: Placed): string => key;
    const at = ({ x, y }: Placed): string => `transform:translate(${x}px,${y}px)`;
    const edge = (placed: Placed): TemplateResult => {
      const { d, stroke, strokeWidth, dash } = edgeShape(placed, 0, 0);
      return svg`<path class="edge" .style=${at(placed)} d=${d} stroke=${stroke} stroke-width=${strokeWidth} stroke-dasharray=${dash ?? nothing}></path>`;
    };
    const node = (placed: Placed): TemplateResult =>
      svg`<g class="node ${lookOf(placed)}" data-name=${nameOf(placed.node)} .style=${at(placed)} @click=${() => this.#pick(placed)}>${guard([placed, legible], () => body(placed))}</g>`;
    return [
      repeat(
        nodes.filter(({ parent }) => parent),
        keyOf,
        edge,
      ),
      repeat(shown, keyOf, node),
    ];
  }

  /** The whole round at a glance: a bar for each depth, as wide as its nodes are many. */
  #overview({ bands, bandDepth }: Layout): TemplateResult {
    const rows = Array.from({ length: bands.length / 2 }, (_, row) => [
      ...bands.slice(2 * row, 2 * row + 2),
    ]);
    const widest = Math.max(...rows.map(([done = 0, waiting = 0]) => done + waiting));
    const here = Math.floor(
      (this.#layout?.nodes.find(({ current }) => current)?.node.g ?? 0) / bandDepth,
    );
    const bar = ([done = 0, waiting = 0]: number[], row: number): TemplateResult =>
      html`<div class=${row === here ? "here" : ""}>
        <i .style=${`width:${(100 * done) / widest}%`}></i><b .style=${`width:${(100 * waiting) / widest}%`}></b>
      </div>`;
    return html`<figure class="overview">
      <div class="bars">${rows.map(bar)}</div>
      <figcaption>${this.messages.lab.tree.overview(formatNumber(this.moment.nodes))}</figcaption>
    </figure>`;
  }

  protected override render(): TemplateResult {
    const { lab } = this.messages;
    const [camera, layout] = [this.#camera, this.#layout];
    const pointer = (event: PointerEvent): void => camera.onPointer(event);
    const still = camera.direct || (layout?.nodes.length ?? 0) > SMALL_TREE;
    const look = "quiet square";
    return html`<div
        class="view ${still ? "" : "animated"}"
        role="img"
        tabindex="0"
        aria-label="${lab.tree.label}. ${lab.tree.keys}"
        @keydown=${this.#onKey}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
        @wheel=${{ handleEvent: (event: WheelEvent) => camera.onWheel(event), passive: false }}
      >
        <svg>
          <g .style=${`transform:translate(${camera.x}px,${camera.y}px) scale(${camera.scale})`}>
            ${layout && this.#viewSize ? this.#draw(layout, this.#viewSize) : nothing}
          </g>
        </svg>
      </div>
      ${layout?.partial ? this.#overview(layout) : nothing}
      <slot></slot>
      <div class="foot">
        <ul title=${lab.tree.key}>
          ${(layout ? looksIn(layout, this.messages) : []).map(
            (look) =>
              html`<li><svg viewBox="-12 -6 24 24" aria-hidden="true">${draw(outline(look, 0, 0, 12, 12))}</svg>${lab.states[look]}</li>`,
          )}
        </ul>
        ${button(lab.tree.zoomOut, () => this.#zoom(1 / ZOOM_STEP), { icon: "M6 12h12", look })}
        ${button(lab.tree.zoomIn, () => this.#zoom(ZOOM_STEP), { icon: "M6 12h12M12 6v12", look })}
        ${button(lab.tree.fit, () => this.#fit(), { icon: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6", look, pressed: camera.fitted })}
      </div>`;
  }
}

define("tilepath-tree", TreeView);
