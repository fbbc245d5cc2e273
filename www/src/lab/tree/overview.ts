import { html, type TemplateResult } from "lit";
import type { Layout } from "./layout.js";

/** A tree too large to draw, at a glance: a bar for each depth, as wide as its nodes are many. */
export function overview({ bands, bandDepth, nodes }: Layout, caption: string): TemplateResult {
  const rows = Array.from({ length: bands.length / 2 }, (_, row) => ({
    finished: bands[2 * row] ?? 0,
    waiting: bands[2 * row + 1] ?? 0,
  }));
  const widest = Math.max(...rows.map(({ finished, waiting }) => finished + waiting));
  const currentRow = Math.floor((nodes.find(({ current }) => current)?.node.g ?? 0) / bandDepth);
  const width = (count: number): string => `width:${(100 * count) / widest}%`;
  const bars = rows.map(
    ({ finished, waiting }, row) =>
      html`<div class=${row === currentRow ? "here" : ""}>
        <i .style=${width(finished)}></i><b .style=${width(waiting)}></b>
      </div>`,
  );
  return html`<figure class="overview">
    <div class="bars">${bars}</div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}
