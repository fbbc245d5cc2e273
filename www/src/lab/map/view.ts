import { css, html } from "lit";
import { takeTurns } from "../../engine/jobs/turns.js";
import { formatNumber } from "../../figure/text.js";
import { define } from "../../ui/define.js";
import type { Timeline } from "../model/timeline.js";
import { clamp, pointIn, type Size } from "../tree/camera.js";
import { draw } from "../tree/pictures.js";
import { Viewport } from "../tree/viewport.js";
import { flatten, paintMap } from "./paint.js";
import { discsOf, type Placement, type Plan, planMap } from "./plan.js";
import { keyOf, shapesOver, shapesUnder, type Trail, trailsOf } from "./shapes.js";

/** How far from a node a click may be, in pixels. */
const CLICK_REACH = 22;
/** A map of fewer pixels across than this has finer lines. */
const FULL_PEN = 400;
/** How far the user may zoom in. Beyond this, Rust's 32-bit points would begin to wobble. */
const MAX_ZOOM = 500;

/** What the canvas holds, and what that was painted from. */
interface OnCanvas {
  timeline?: Timeline;
  inputs?: string;
  place?: Placement;
  size?: Size;
  range: number[];
}

/** The whole search, as lines on a disc. */
class MapView extends Viewport {
  static override properties = { rivals: { attribute: false } };
  static override styles = [
    Viewport.styles,
    css`
      canvas { transform-origin: 0 0; }
      path { stroke-linejoin: round; }
      /* The key keeps its width as its numbers grow, or the map beside it would move. */
      ul { width: var(--_tp-key-width); }
      @container (width < 420px) { ul { padding-left: 6px; font-size: 11px; } }
      :host([presenting]) ul { font-size: 0.9em; }
    `,
  ];

  /** The searches with whose maps this one shares its scale. */
  declare rivals: Timeline[] | undefined;

  #plan!: Plan;
  #trails: Trail[] = [];
  /** The search for which the camera was last placed, and the room that it had. */
  #framed: { timeline?: Timeline; room?: string } = {};
  #painted: OnCanvas = { range: [] };
  #isPainting = false;

  protected resized(): void {
    this.requestUpdate();
  }

  protected fit(): void {
    this.#framed = {};
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { camera, size } = this;
    const { timeline, choices } = this.lab;
    this.#plan = planMap(timeline, this.rivals ?? [], size);
    const { fitScale } = this.#plan;
    const room = `${[size.width, size.height, fitScale]}`;
    const isNew = timeline !== this.#framed.timeline;
    this.#trails = trailsOf(timeline, choices.selected) ?? (isNew ? [] : this.#trails);
    if (isNew) camera.mode = "auto";
    if (size.height && camera.mode === "auto" && (isNew || room !== this.#framed.room)) {
      Object.assign(camera, { x: size.width / 2, y: size.height / 2, scale: fitScale });
      camera.changed();
    }
    camera.limits = [fitScale / 2, fitScale * MAX_ZOOM];
    this.#framed = { timeline, room };
  }

  /** One painting is finished before the next begins, so that a search that plays fast still shows. */
  protected override async updated(): Promise<void> {
    const { timeline } = this.lab;
    const { width, height } = this.size;
    const { x, y, scale } = this.camera;
    const place = { x, y, scale };
    const discs = discsOf(this.#plan, place);
    const density = Math.min(devicePixelRatio, 2);
    const pen = clamp(Math.min(width, height) / FULL_PEN, 0.6, this.magnification);
    const request = { width, height, discs, density, pen };
    const { moment } = timeline;
    const inputs = JSON.stringify([request, moment.position]);
    const isFresh = timeline === this.#painted.timeline && inputs === this.#painted.inputs;
    if (this.#isPainting || isFresh || !timeline.replay || !width || !height) return;

    this.#isPainting = true;
    const painted = await takeTurns(paintMap(timeline, request));
    this.#isPainting = false;
    if (painted) {
      const { image, range } = painted;
      const canvas = this.renderRoot.querySelector("canvas") as HTMLCanvasElement;
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== image.height) canvas.height = image.height;
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      this.#painted = { timeline, inputs, place, size: { width, height }, range };
    } else if (timeline.replay && timeline.moment === moment) {
      // There was no memory for it, and to try again at once would never end.
      this.#painted = { timeline, inputs, range: [] };
    }
    this.requestUpdate();
  }

  protected contents() {
    const { camera, messages } = this;
    const { timeline } = this.lab;
    const { nodes, counts, result } = timeline.moment;
    const discs = discsOf(this.#plan, camera);
    const over = shapesOver(discs, this.#trails, this.magnification, messages);
    const key = keyOf(timeline, this.#painted.range, messages).map(
      ([shapes, text]) =>
        html`<li><svg viewBox="0 0 20 20" aria-hidden="true">${draw(shapes)}</svg>${text}</li>`,
    );
    const text = messages.map;
    const description = [
      text.description(formatNumber(nodes), discs.centres.length > 1),
      text.extent(formatNumber(counts.maxDepth), formatNumber(counts.open)),
      result?.moves === undefined ? "" : text.solved(messages.common.moves(result.moves.length)),
    ];
    return {
      drawing: html`<svg>${draw(shapesUnder(discs))}</svg>
        <canvas .style=${this.#canvasStyle()}></canvas>
        <svg @click=${this.#onClick}>${draw(over)}</svg>`,
      description: description.join(" ").trim(),
      key: html`<ul title=${text.key}>${key}</ul>`,
      fitLabel: text.fit,
    };
  }

  /** Until the next painting is ready, the last one is stretched to follow the camera. */
  #canvasStyle(): string {
    const { timeline, place, size } = this.#painted;
    if (timeline !== this.lab.timeline || !place || !size) return "display:none";
    const { x, y, scale } = this.camera;
    const by = scale / place.scale;
    const shift = `translate(${x - by * place.x}px,${y - by * place.y}px)`;
    return `width:${size.width}px;height:${size.height}px;transform:${shift} scale(${by})`;
  }

  #onClick(event: MouseEvent): void {
    const { x, y } = pointIn((event.currentTarget as Element).parentElement as HTMLElement, event);
    const { centres, scale } = discsOf(this.#plan, this.camera);
    this.pick(this.lab.timeline.replay?.nearest(flatten(centres), scale, x, y, CLICK_REACH));
  }
}

define("tilepath-map", MapView);
