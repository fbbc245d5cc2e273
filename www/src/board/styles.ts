import { css } from "lit";

/** Every length is a share of `--_tp-cell`, so one design serves a thumbnail and a projector. */
export const boardStyles = css`
  :host { display: block; }
  .fit {
    --_tp-mark: #f5a524;
    --_tp-mark-text: #241700;
    width: min(100%, var(--_tp-board-height, 9999px) * (var(--_tp-cols) + 0.2) / (var(--_tp-rows) + 0.2));
    margin: auto;
    container-type: inline-size;
  }
  .grid {
    --_tp-cell: calc(100cqw / (var(--_tp-cols) + 0.2));
    --_tp-gap: max(0.5px, var(--_tp-cell) * 0.028);
    --_tp-corner: calc(var(--_tp-cell) * 0.11);
    padding: calc(var(--_tp-cell) * 0.1);
    border-radius: calc(var(--_tp-cell) * 0.19);
    background: var(--_tp-tray);
    box-shadow: inset 0 calc(var(--_tp-cell) * 0.02) calc(var(--_tp-cell) * 0.08) #0008, 0 0 0 1px #8883;
    font-size: calc(var(--_tp-cell) * 0.44);
    font-weight: 650;
    font-variant-numeric: normal;
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
    isolation: isolate;
  }
  /* The app sets this, so that a swipe on its board never scrolls. */
  .play { touch-action: var(--_tp-board-touch, manipulation); }
  .grid:focus-visible { outline-width: 3px; }
  .rank { display: flex; }
  .cell { position: relative; flex: 1; aspect-ratio: 1; }
  .pick .cell, .play .cell { cursor: pointer; }

  .tile {
    --_tp-face: var(--_tp-tile);
    --_tp-edge: calc(var(--_tp-cell) * 0.045);
    position: absolute;
    inset: var(--_tp-gap);
    display: grid;
    place-items: center;
    padding-bottom: var(--_tp-edge);
    border-radius: var(--_tp-corner);
    background: var(--_tp-face);
    color: var(--_tp-tile-text);
    pointer-events: none;
  }
  .tile:not(.blank) { z-index: 1; box-shadow: 0 calc(var(--_tp-edge) * 0.5) var(--_tp-edge) #0006; }
  /* The bevel is a layer of its own, so that it also lies over a picture. */
  .tile:not(.blank)::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(#ffffff17, #0000000a);
    box-shadow: inset 0 calc(var(--_tp-edge) * -1) #00000030, inset 0 1px #fff5;
  }
  .home { --_tp-face: var(--_tp-accent); color: var(--_tp-accent-text); }
  /* A page's own colours come before those of the rows. */
  .banded .tile {
    --_tp-hue: calc(25 + var(--_tp-goal-row) * 290 / max(var(--_tp-rows) - 1, 3));
    /* Rows that are neighbours are close in hue, so every other one is darker. */
    --_tp-dim: calc(0.035 * cos(var(--_tp-goal-row) * 180deg));
    --_tp-pale: oklch(calc(0.86 - var(--_tp-dim)) 0.1 var(--_tp-hue));
    --_tp-deep: oklch(0.48 0.1 var(--_tp-hue));
    --_tp-face: var(--tilepath-tile, var(--_tp-pale));
    color: var(--tilepath-tile-text, #20242b);
  }
  .banded .home { --_tp-face: var(--tilepath-accent, var(--_tp-deep)); color: var(--tilepath-accent-text, #fff); }
  /* In the dark theme too, a tile that is in place is darker than one that is not, and so steps back. */
  @supports (color: light-dark(red, red)) {
    .home {
      --_tp-face: light-dark(var(--_tp-accent), color-mix(in srgb, var(--_tp-accent) 34%, var(--_tp-tray)));
      color: light-dark(var(--_tp-accent-text), color-mix(in srgb, var(--_tp-accent) 55%, #fff));
    }
    .banded .tile { --_tp-pale: light-dark(oklch(calc(0.86 - var(--_tp-dim)) 0.1 var(--_tp-hue)), oklch(calc(0.73 - var(--_tp-dim)) 0.1 var(--_tp-hue))); }
  }
  .blank { background: none; }
  .blank .note { color: #fff; }
  .plain { opacity: 0.55; }
  .grid:not(.pick) .plain .number { opacity: 0; }
  @media (hover: hover) { .play .cell:hover .tile, .pick .cell:hover .tile { filter: brightness(1.06); } }

  .marked::after, .pick:focus-visible .cursor::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: 2;
    border: max(2px, var(--_tp-cell) * 0.05) solid var(--_tp-mark);
    border-radius: calc(var(--_tp-corner) + var(--_tp-gap));
    box-shadow: inset 0 0 0 1px var(--_tp-tray);
  }
  .pick:focus-visible .cursor::before { z-index: 3; border: 2px dashed #fff; box-shadow: inset 0 0 0 2px #000; }
  .note { position: absolute; top: 7%; right: 9%; font-size: max(10px, 0.42em); }
  [data-number]::before { content: attr(data-number); }
  .hint {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    align-items: center;
    justify-items: end;
    pointer-events: none;
  }
  .hint .icon {
    width: max(18px, 26%);
    height: auto;
    padding: 3%;
    border-radius: 50%;
    background: var(--_tp-mark);
    color: var(--_tp-mark-text);
    stroke-width: 3;
    translate: 50%;
    animation: point 0.45s 6 alternate ease-in-out;
  }
  .later {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    padding: 0.15em 0.2em 0.15em 0.35em;
    border-radius: 1em;
    background: var(--_tp-mark);
    box-shadow: 0 0 0 1px var(--_tp-tray);
    color: var(--_tp-mark-text);
    font-size: max(10px, 0.42em);
    pointer-events: none;
  }
  .later .icon { display: block; width: 1em; height: 1em; stroke-width: 3; }
  .D { rotate: 90deg; }
  .L { rotate: 180deg; }
  .U { rotate: 270deg; }
  @keyframes point { to { translate: 85%; } }

  .lesson:not(.pictured) .marked .tile { --_tp-face: var(--_tp-mark); color: var(--_tp-mark-text); }
  .lesson:not(.pictured) .marked::after { content: none; }
  .lesson.pictured .cell:not(.marked) canvas { filter: brightness(0.5); }
  .lesson .home .icon { position: absolute; top: 7%; right: 7%; width: 20%; height: 20%; stroke-width: 2.4; }
  .lesson.pictured .home .icon { border-radius: 25%; background: var(--_tp-accent); }
  .spot {
    position: absolute;
    inset: calc(var(--_tp-gap) * -0.3);
    z-index: 2;
    border: max(2px, var(--_tp-cell) * 0.035) dashed var(--_tp-mark);
    border-radius: calc(var(--_tp-corner) + var(--_tp-gap));
    pointer-events: none;
  }
  /* On a small cell the badge moves out over the corner, and so off the tile's own number. */
  .spot::before {
    --_tp-badge-inset: min(0px, var(--_tp-cell) * 0.18 - 14px);
    position: absolute;
    inset: var(--_tp-badge-inset) auto auto var(--_tp-badge-inset);
    min-width: 1.1em;
    padding: 0.2em;
    border-radius: 0.45em;
    background: var(--_tp-mark);
    box-shadow: 0 0 0 1px var(--_tp-tray);
    color: var(--_tp-mark-text);
    font-size: max(10px, 0.45em);
    text-align: center;
  }
  .pictured .spot::before { inset: auto var(--_tp-badge-inset) var(--_tp-badge-inset) auto; }

  .face-down .cell > *, .face-down .cell::after { visibility: hidden; }
  .face-down .cell { border: var(--_tp-gap) solid transparent; border-radius: var(--_tp-corner); background: #8883 padding-box; cursor: default; }

  canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit; }
  .pictured .grid { --_tp-gap: max(0.5px, var(--_tp-cell) * 0.012); --_tp-corner: calc(var(--_tp-cell) * 0.06); border-radius: calc(var(--_tp-cell) * 0.12); }
  .pictured .tile { --_tp-face: var(--_tp-tile); --_tp-edge: calc(var(--_tp-cell) * 0.02); }
  .pictured .blank canvas { opacity: 0; }
  .pictured .number {
    position: absolute;
    top: 6%;
    left: 6%;
    min-width: 1.5em;
    padding: 0.25em;
    border-radius: 0.45em;
    background: #14181dd0;
    color: #fff;
    font-size: max(10px, 0.4em);
    text-align: center;
  }

  .whole .blank .icon { width: 52%; height: 52%; fill: var(--_tp-mark); stroke: var(--_tp-mark); }
  .whole:not(.pictured) .play .tile { animation: cheer 0.5s calc(0.12s + var(--_tp-wave) * 0.5s) ease-in-out; }
  .whole .play .blank > * { animation: arrive 0.5s 0.3s backwards cubic-bezier(0.3, 1.4, 0.5, 1); }
  .whole.pictured .tile { inset: -0.5px; border-radius: 0; box-shadow: none; }
  .whole.pictured .blank canvas { opacity: 1; }
  .whole.pictured .tile::after, .whole.pictured .play .number { opacity: 0; }
  .whole .play .tile, .whole .play .tile::after, .whole .play .number { transition: 0.4s 0.5s; transition-property: inset, border-radius, opacity; }
  @keyframes cheer { 40% { scale: 0.86; filter: brightness(1.3); } 75% { scale: 1.04; } }
  @keyframes arrive { from { scale: 0.2; opacity: 0; } }

  @container (max-width: 150px) {
    .grid { font-size: calc(var(--_tp-cell) * 0.56); }
    .tile { --_tp-edge: 0px; }
    .thumbnail { font-size: calc(var(--_tp-cell) * 0.6); font-weight: 550; letter-spacing: -0.06em; }
    .thumbnail .tile::after { display: none; }
  }
  @media (forced-colors: active) {
    .grid, .tile:not(.blank) { border: 2px solid; }
    .marked::after { border-color: Highlight; }
  }
`;
