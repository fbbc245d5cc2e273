// What the tree and the map share: a view that pans and zooms, with its key and its buttons.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { onScreen } from "../../figure/screen.js";
import { button } from "../../ui/button.js";
import { controls } from "../../ui/controls.js";
import { LabComponent } from "../model/component.js";
import { Camera } from "./camera.js";
import { SizeWatcher } from "./size-watcher.js";
import { viewportStyles } from "./styles.js";

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
/** About the height of the view on a laptop, in pixels. */
const DESK_HEIGHT = 480;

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

interface Contents {
  drawing: unknown;
  /** What the drawing shows, for those who cannot see it. */
  description: string;
  key: TemplateResult;
  fitLabel: string;
}

export abstract class Viewport extends LabComponent {
  static override properties: typeof LabComponent.properties = {
    figure: { type: Boolean },
    presenting: { type: Boolean },
  };
  static override styles: CSSResultGroup = [controls, onScreen, viewportStyles];

  /** Whether it is the drawing alone, with no buttons and no node to select. */
  declare figure: boolean;
  /** Whether it fills a screen that is read from the back of a room. */
  declare presenting: boolean;

  camera = new Camera(() => this.requestUpdate());
  protected readonly size = new SizeWatcher(this, ".view", () => this.resized());

  protected abstract contents(): Contents;
  protected abstract resized(): void;
  protected abstract fit(): void;

  /** How much larger than at a desk things must be drawn. */
  protected get magnification(): number {
    return this.presenting ? Math.max(this.size.height / DESK_HEIGHT, 1) : 1;
  }

  /** Selects the node that a click has found, unless that click was the end of a drag. */
  protected pick(index: number | undefined): void {
    if (this.figure || this.camera.dragged || index === undefined) return;
    this.lab.select(index);
  }

  #zoom(factor: number): void {
    this.camera.zoom(factor, this.size.width / 2, this.size.height / 2);
  }

  #onKey(event: KeyboardEvent): void {
    const pan = event.shiftKey && PANS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan) this.camera.pan(...pan);
    else if (event.key === "+" || event.key === "=") this.#zoom(ZOOM_STEP);
    else if (event.key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  protected override render(): TemplateResult {
    const { camera } = this;
    const { drawing, description, key, fitLabel } = this.contents();
    const onPointer = (event: PointerEvent): void => camera.onPointer(event);
    return html`<div class="parts">
      <slot name="rounds"></slot>
      <div
        class="view"
        role="img"
        tabindex="0"
        aria-label="${description} ${this.messages.lab.tree.keys}"
        @keydown=${this.#onKey}
        @pointerdown=${onPointer}
        @pointermove=${onPointer}
        @pointerup=${onPointer}
        @pointercancel=${onPointer}
        @wheel=${{ handleEvent: (event: WheelEvent) => camera.onWheel(event), passive: false }}
      >${drawing}</div>
      ${key} ${this.figure ? nothing : this.#buttons(fitLabel)}
    </div>`;
  }

  #buttons(fitLabel: string): TemplateResult {
    const text = this.messages.lab.tree;
    const look = "quiet square";
    const pressed = this.camera.mode === "fit" || undefined;
    return html`<div class="buttons">
      ${button(text.zoomOut, () => this.#zoom(1 / ZOOM_STEP), { icon: ICONS.zoomOut, look })}
      ${button(text.zoomIn, () => this.#zoom(ZOOM_STEP), { icon: ICONS.zoomIn, look })}
      ${button(fitLabel, () => this.fit(), { icon: ICONS.fit, look, pressed })}
      <slot></slot>
    </div>`;
  }
}
