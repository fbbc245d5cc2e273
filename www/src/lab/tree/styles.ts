import { css } from "lit";

/** Where height is scarce, the key and the buttons stand beside the drawing. */
const sideways = css`
  --_tp-areas: "rounds rounds buttons" auto "key view buttons" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  --_tp-flow: column;
  --_tp-buttons-flow: column-reverse;
  --_tp-key-width: 8em;
  --_tp-tree-key: none;
`;

export const viewportStyles = css`
  :host { position: relative; container-type: size; }
  .parts {
    --_tp-areas: "rounds rounds" auto "view view" minmax(0, 1fr) "key buttons" auto / minmax(0, 1fr) auto;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: var(--_tp-areas);
  }
  :host([presenting]) .parts { ${sideways} }
  @container (height < 340px) { .parts { ${sideways} } }

  ::slotted([slot="rounds"]) { grid-area: rounds; }
  .view {
    position: relative;
    grid-area: view;
    overflow: hidden;
    contain: strict;
    cursor: grab;
    touch-action: pan-y;
    outline-offset: -2px;
    border-radius: 13px;
    -webkit-user-select: none;
    user-select: none;
  }
  .view, li svg { forced-color-adjust: none; }
  @media (forced-colors: active) { .view { background: var(--_tp-raised); } }
  .view > * { position: absolute; width: 100%; height: 100%; }
  .view > svg { fill: var(--_tp-text); font-weight: 500; text-anchor: middle; text-rendering: geometricPrecision; }

  ul { display: flex; grid-area: key; flex-flow: var(--_tp-flow, row) wrap; align-self: end; gap: 2px 10px; margin: 0; padding: 0 0 10px 10px; color: var(--_tp-muted); font-size: 13px; line-height: 1.2; }
  li { display: flex; align-items: center; gap: 3px; }
  li svg { flex: none; width: 1.4em; height: 1.4em; }
  .buttons { display: flex; grid-area: buttons; flex-direction: var(--_tp-buttons-flow, row); align-self: start; }
  @media (hover: hover) {
    .buttons > button { transition: opacity 0.15s; }
    :host(:not(:hover, :focus-within)) .buttons > button { opacity: 0; }
  }
`;

export const treeStyles = css`
  ul { display: var(--_tp-tree-key, flex); }
  :host([figure]) ul { display: none; }
  .edge { fill: none; stroke-linejoin: round; }
  :host(:not([figure])) .node:not([data-name=""]) { cursor: pointer; }
  .discarded, .replaced, .dropped { opacity: 0.7; }
  .animated g, .animated .edge { transition: transform 0.25s, d 0.25s; }
`;
