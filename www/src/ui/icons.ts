import { html, type TemplateResult } from "lit";

/** Outlines on a 24×24 grid. */
const PATHS = {
  back: "M17 6l-8 6 8 6zM6 6v12",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  stop: "M7 7h10v10H7z",
  step: "M7 6l8 6-8 6zM18 6v12",
  end: "M3 7l7 5-7 5zM11 7l7 5-7 5zM21 6v12",
  shuffle: "M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 17h6M17 14v6",
  picture: "M4 5h16v14H4zM4 16l5-5 7 8M13 15l3-3 4 4M15.5 8.5h.1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  settings: "M4 8h8M18 8h2M4 16h2M12 16h8M15 5v6M9 13v6",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  arrow: "M5 12h14M13 6l6 6-6 6",
};

/** A decorative icon, by name or as a path of your own. Its button needs a name besides. */
export function icon(shape: keyof typeof PATHS | `M${string}`): TemplateResult {
  const path = PATHS[shape as keyof typeof PATHS] ?? shape;
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
