import { css } from "lit";

/** Every length is a share of `--cell`, so one design serves a thumbnail and a projector. */
export const boardStyles = css`
  :host { display: block; }
  .fit {
    width: min(100%, var(--board-height, 9999px) * (var(--cols) + 0.2) / (var(--rows) + 0.2));
    margin: auto;
    container-type: inline-size;
  }
  .grid {
    --cell: calc(100cqw / (var(--cols) + 0.2));
    --gap: max(0.5px, var(--cell) * 0.028);
    --corner: calc(var(--cell) * 0.11);
    padding: calc(var(--cell) * 0.1);
    border-radius: calc(var(--cell) * 0.19);
    background: var(--tray);
    box-shadow: inset 0 calc(var(--cell) * 0.02) calc(var(--cell) * 0.08) #0008, 0 0 0 1px #8883;
    font-size: calc(var(--cell) * 0.44);
    font-weight: 650;
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .grid:focus-visible { outline-width: 3px; }
  [role="row"] { display: flex; }
  .cell { position: relative; flex: 1; aspect-ratio: 1; }
  .pick .cell, .movable { cursor: pointer; }

  .tile {
    --face: var(--tile);
    --edge: calc(var(--cell) * 0.045);
    position: absolute;
    inset: var(--gap);
    display: grid;
    place-items: center;
    padding-bottom: var(--edge);
    border-radius: var(--corner);
    background: var(--face);
    color: var(--tile-text);
    pointer-events: none;
  }
  .tile:not(.blank) { z-index: 1; box-shadow: 0 calc(var(--edge) * 0.5) var(--edge) #0006; }
  /* The bevel is a layer of its own, so that it also lies over a picture. */
  .tile:not(.blank)::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(#ffffff17, #0000000a);
    box-shadow: inset 0 calc(var(--edge) * -1) #00000030, inset 0 1px #fff5;
  }
  .home { --face: var(--accent); color: var(--accent-text); }
  .blank { background: none; }
  @media (hover: hover) { .movable:hover .tile, .pick .cell:hover .tile { filter: brightness(1.06); } }

  .marked::after, .pick:focus-visible .cursor::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: 2;
    border: max(2px, var(--cell) * 0.05) solid #f5a524;
    border-radius: calc(var(--corner) + var(--gap));
    box-shadow: inset 0 0 0 1px var(--tray);
  }
  .pick:focus-visible .cursor::before { z-index: 3; border: 2px dashed #fff; box-shadow: inset 0 0 0 2px #000; }
  .note { position: absolute; top: 7%; right: 9%; font-size: max(10px, 0.42em); }

  @container (max-width: 150px) {
    .grid { font-size: calc(var(--cell) * 0.56); }
    .tile { --edge: 0px; }
  }
  @media (forced-colors: active) {
    .grid, .tile:not(.blank) { border: 2px solid; }
    .marked::after { border-color: Highlight; }
  }
`;
