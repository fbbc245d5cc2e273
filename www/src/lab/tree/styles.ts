import { css } from "lit";

export const treeStyles = css`
  :host { position: relative; container-type: size; }
  .parts {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: "rounds side" auto "view side" minmax(0, 1fr) "footer footer" auto / minmax(0, 1fr) auto;
  }
  ::slotted([slot="rounds"]) { grid-area: rounds; }
  .view {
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
  .view, .overview, li svg { forced-color-adjust: none; }
  @media (forced-colors: active) { .view { background: var(--_tp-raised); } }
  .view > svg { display: block; width: 100%; height: 100%; fill: var(--_tp-text); font-weight: 500; text-anchor: middle; text-rendering: geometricPrecision; }
  .edge { fill: none; stroke-linejoin: round; }
  :host(:not([figure])) .node:not([data-name=""]) { cursor: pointer; }
  .discarded, .replaced, .dropped { opacity: 0.7; }
  .animated g, .animated .edge { transition: transform 0.25s, d 0.25s; }

  .footer { grid-area: footer; display: flex; align-items: center; justify-content: end; padding-left: 10px; }
  ul { display: flex; flex: 1; flex-wrap: wrap; gap: 0 10px; margin: 0; padding: 0; color: var(--_tp-muted); font-size: 13px; line-height: 1.2; }
  li { display: flex; align-items: center; gap: 3px; }
  li svg { width: 18px; height: 18px; }
  .buttons { display: flex; }
  @media (hover: hover) {
    .buttons > button { transition: opacity 0.15s; }
    :host(:not(:hover, :focus-within)) .buttons > button { opacity: 0; }
  }

  /* Where height is scarce the legend goes, and the buttons stand beside the tree. */
  :host([presenting]) .footer { grid-area: side; padding: 0; }
  :host([presenting]) .buttons { flex-direction: column-reverse; align-self: start; }
  :host([presenting]) ul { display: none; }
  @container (height < 340px) {
    .footer { grid-area: side; padding: 0; }
    .buttons { flex-direction: column-reverse; align-self: start; }
    ul { display: none; }
  }

  .overview {
    z-index: 1;
    grid-area: view;
    align-self: start;
    pointer-events: none;
    width: min(132px, 26cqw);
    margin: 6px;
    padding: 8px 8px 4px;
    border: 1px solid var(--_tp-line);
    border-radius: var(--_tp-radius);
    background: var(--_tp-background);
    color: var(--_tp-muted);
    font-size: 12px;
    line-height: 1.25;
    text-align: center;
  }
  .bars { display: grid; gap: 1px; height: min(96px, 24cqh); margin-bottom: 4px; }
  .bars div { display: flex; justify-content: center; }
  .bars i { min-width: 1px; background: color-mix(in srgb, var(--_tp-text) 40%, var(--_tp-background)); }
  .bars b { background: var(--_tp-accent); }
  .bars .here { box-shadow: -5px 0 var(--_tp-warning), 5px 0 var(--_tp-warning); background: var(--_tp-line); }
`;
