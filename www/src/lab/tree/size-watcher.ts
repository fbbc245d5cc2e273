import type { LitElement, ReactiveController } from "lit";

/** The size of one element inside a component, before any CSS transform. It is 0 until measured. */
export class SizeWatcher implements ReactiveController {
  width = 0;
  height = 0;

  readonly #observer: ResizeObserver;

  constructor(
    readonly host: LitElement,
    readonly selector: string,
    resized: () => void,
  ) {
    this.#observer = new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.height = entry?.contentRect.height ?? 0;
      resized();
    });
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    await this.host.updateComplete;
    const element = this.host.renderRoot.querySelector(this.selector);
    if (element && this.host.isConnected) this.#observer.observe(element);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
