import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Moment } from "../../engine/replay.js";
import { onScreen } from "../../figure/screen.js";
import { formatNumber } from "../../figure/text.js";
import { button } from "../../ui/button.js";
import { controls } from "../../ui/controls.js";
import { define } from "../../ui/define.js";
import { LabComponent } from "../model/component.js";
import type { Choices } from "../model/lab.js";
import { nameOf } from "../model/labels.js";
import type { Timeline } from "../model/timeline.js";
import { Camera } from "./camera.js";
import { type Layout, layOut, type Placed, SMALL_TREE } from "./layout.js";
import { overview } from "./overview.js";
import { draw, swatch } from "./pictures.js";
import { edgeShape, levelShapes, lookOf, looksIn, nodeShapes } from "./shapes.js";
import { SizeWatcher } from "./size-watcher.js";
import { treeStyles } from "./styles.js";

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
/** About the height of the tree on a laptop, in pixels. */
const DESK_HEIGHT = 480;
/** Below this scale no text can be made out, so a large tree draws none. */
const LEGIBLE = 0.25;

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

const ICONS = {
  zoomOut: "M6 12h12",
  zoomIn: "M6 12h12M12 6v12",
  fit: "M4 5v14M20 5v14M7 12h10M10 9l-3 3 3 3M14 9l3 3-3 3",
} as const;

/** The search tree, with its legend and its zoom buttons. It owns the camera. */
class TreeView extends LabComponent {
  static override properties = { figure: { type: Boolean }, presenting: { type: Boolean } };
  static override styles = [controls, onScreen, treeStyles];

  /** Whether it is the drawing alone: no buttons, no legend, and no node to select. */
  declare figure: boolean;
  /** Whether it fills a screen that is read from the back of a room. */
  declare presenting: boolean;

  readonly #camera = new Camera(() => this.requestUpdate());
  readonly #view = new SizeWatcher(this, ".view", () => this.#onResize());
  #layout: Layout | undefined;
  /** What `#layout` was made from. */
  #drawn: { timeline?: Timeline; moment?: Moment; choices?: Choices } = {};

  protected override willUpdate(changed: PropertyValues): void {
    const { timeline, choices } = this.lab;
    const before = this.#drawn;
    if (timeline !== before.timeline) this.#camera.reset();
    if (timeline.moment !== before.moment || changed.has("figure")) {
      if (this.#layOut()) this.#follow();
    } else if (choices !== before.choices) {
      const nodesBefore = this.#layout?.nodes ?? [];
      if (this.#layOut()) this.#holdStill(nodesBefore);
    }
  }

  #onResize(): void {
    this.#camera.magnification = this.presenting ? Math.max(this.#view.height / DESK_HEIGHT, 1) : 1;
    this.#layOut();
    this.#follow();
    this.#camera.pan(0, 0, true);
  }

  /**
   * Says whether it could. There is no tree to ask for during a long seek, nor on an unsolvable
   * board, which this element may meet just before it is taken off the page.
   */
  #layOut(): boolean {
    const { timeline, choices } = this.lab;
    const { replay, moment } = timeline;
    if (!replay || timeline.unsolvable) return false;
    const { width, height } = this.#view;
    this.#layout = layOut(replay, moment, choices, height ? width / height : Infinity);
    this.#drawn = { timeline, moment, choices };
    return true;
  }

  #follow(): void {
    const layout = this.#layout;
    if (!layout || !this.#view.height) return;
    const { nodes } = layout;
    const selected = nodes.find(({ selected }) => selected);
    const focus = selected ?? nodes.find(({ current }) => current) ?? (nodes[0] as Placed);
    const { result, nodes: size } = this.#drawn.moment as Moment;
    // A small tree is shown whole once there is no next step to watch, and no node to look at.
    const isAtRest = this.figure || (result !== undefined && !selected);
    this.#camera.follow(layout, focus, this.#view, isAtRest && size <= SMALL_TREE);
  }

  /** Folding moves nodes about. This keeps the selected one in its place, or brings it into view. */
  #holdStill(before: Placed[]): void {
    const camera = this.#camera;
    const { nodes } = this.#layout as Layout;
    const now = nodes.find(({ selected }) => selected) ?? (nodes[0] as Placed);
    const then = before.find(({ key }) => key === now.key);
    if (then) camera.pan((then.x - now.x) * camera.scale, (then.y - now.y) * camera.scale);
    const { width, height } = this.#view;
    const [x, y] = [camera.x + now.x * camera.scale, camera.y + now.y * camera.scale];
    const inView = x > 0 && x < width && y > 0 && y < height - 40;
    if (now.selected && !inView) this.#follow();
  }

  #pick({ node: { index }, folded }: Placed): void {
    if (this.figure || this.#camera.dragged || index === undefined) return;
    const { unfolded } = this.lab.choices;
    this.lab.choose({
      selected: index,
      unfolded: folded ? new Map(unfolded).set(index, true) : unfolded,
    });
  }

  #zoom(factor: number): void {
    this.#camera.zoom(factor, this.#view.width / 2, this.#view.height / 2);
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

  protected override render(): TemplateResult {
    const layout = this.#layout;
    const total = formatNumber(this.#drawn.moment?.nodes ?? 0);
    return html`<div class="parts">
      <slot name="rounds"></slot>
      ${this.#viewport()}
      ${layout?.partial ? overview(layout, this.messages.lab.tree.overview(total)) : nothing}
      ${this.figure ? nothing : this.#footer()}
    </div>`;
  }

  #viewport(): TemplateResult {
    const text = this.messages.lab.tree;
    const camera = this.#camera;
    const layout = this.#layout;
    const onPointer = (event: PointerEvent): void => camera.onPointer(event);
    const glides = !camera.isByHand && (layout?.nodes.length ?? 0) <= SMALL_TREE;
    return html`<div
      class="view ${glides ? "animated" : ""}"
      role="img"
      tabindex="0"
      aria-label="${text.label}. ${text.keys}"
      @keydown=${this.#onKey}
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @pointerup=${onPointer}
      @pointercancel=${onPointer}
      @wheel=${{ handleEvent: (event: WheelEvent) => camera.onWheel(event), passive: false }}
    >
      <svg>
        <g .style=${`transform:translate(${camera.x}px,${camera.y}px) scale(${camera.scale})`}>
          ${layout && this.#view.height ? this.#drawing(layout) : nothing}
        </g>
      </svg>
    </div>`;
  }

  /** Each node is drawn about its own origin, so that one that only moves is not drawn again. */
  #drawing(layout: Layout): unknown {
    const { nodes } = layout;
    const isSmall = nodes.length <= SMALL_TREE;
    const hasText = isSmall || this.#camera.scale >= LEGIBLE;
    const keyOf = ({ key }: Placed): string => key;
    const at = ({ x, y }: Placed): string => `transform:translate(${x}px,${y}px)`;
    const body = (placed: Placed): unknown =>
      draw(
        nodeShapes(placed, 0, 0, this.messages).filter(({ kind }) => hasText || kind !== "text"),
      );
    const edge = (placed: Placed): TemplateResult => {
      const { d, stroke, strokeWidth, dash } = edgeShape(placed, 0, 0);
      return svg`<path
        class="edge" .style=${at(placed)} d=${d}
        stroke=${stroke} stroke-width=${strokeWidth} stroke-dasharray=${dash ?? nothing}
      ></path>`;
    };
    const node = (placed: Placed): TemplateResult =>
      svg`<g
        class="node ${lookOf(placed)} ${placed.trail === "solution" ? "path" : ""}"
        data-name=${nameOf(placed.node)} .style=${at(placed)} @click=${() => this.#pick(placed)}
      >${guard([placed, hasText, this.messages], () => body(placed))}</g>`;
    const withEdge = nodes.filter(({ parent }) => parent);
    const shown = nodes.filter((placed) => isSmall || this.#camera.sees(placed, this.#view));
    return [draw(levelShapes(layout)), repeat(withEdge, keyOf, edge), repeat(shown, keyOf, node)];
  }

  #footer(): TemplateResult {
    const { tree: text, states } = this.messages.lab;
    const looks = this.#layout ? looksIn(this.#layout, this.messages) : [];
    const look = "quiet square";
    return html`<div class="footer">
      <ul title=${text.key}>
        ${looks.map((name) => html`<li>${swatch(name)}${states[name]}</li>`)}
      </ul>
      <div class="buttons">
        ${button(text.zoomOut, () => this.#zoom(1 / ZOOM_STEP), { icon: ICONS.zoomOut, look })}
        ${button(text.zoomIn, () => this.#zoom(ZOOM_STEP), { icon: ICONS.zoomIn, look })}
        ${button(text.fit, () => this.#fit(), { icon: ICONS.fit, look, pressed: this.#camera.fitted })}
        <slot></slot>
      </div>
    </div>`;
  }
}

define("tilepath-tree", TreeView);
