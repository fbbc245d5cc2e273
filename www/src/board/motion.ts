// The grid's cells stay in board order, so a tile that moves is drawn in its new cell at once and
// then eased in from wherever it last appeared. Input never has to wait for that.

const SLIDE_MS = 120;
const SHUFFLE_MS = 380;

function animate(tile: HTMLElement, keyframes: Keyframe[], duration: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  tile.animate(keyframes, { duration, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" });
}

/** Puts a tile squarely in its cell, or else some cells away from it. */
export function place(tile: HTMLElement, across = 0, down = 0): void {
  for (const animation of tile.getAnimations()) animation.cancel();
  tile.style.translate =
    across || down ? `calc(var(--_tp-cell) * ${across}) calc(var(--_tp-cell) * ${down})` : "";
}

/** Eases each tile into its cell from a place on the screen. */
export function glide(origins: [tile: HTMLElement, from: DOMRect][]): void {
  for (const [tile] of origins) place(tile);
  // In tile widths, which still hold on a page that scales its content.
  const offsets = origins.map(([tile, from]) => {
    const { x, y, width } = tile.getBoundingClientRect();
    return { tile, across: (from.x - x) / width || 0, down: (from.y - y) / width || 0 };
  });
  const far = offsets.some(({ across, down }) => Math.hypot(across, down) > 2);
  for (const { tile, across, down } of offsets) {
    const keyframes = [{ translate: `${across * 100}% ${down * 100}%` }, { translate: "0 0" }];
    animate(tile, keyframes, far ? SHUFFLE_MS : SLIDE_MS);
  }
}

/** Shows that a tile was pressed but cannot move. */
export function refuse(tile: HTMLElement): void {
  const keyframes = [0, -2.5, 2.5, 0].map((angle) => ({ rotate: `${angle}deg` }));
  animate(tile, keyframes, 300);
}
