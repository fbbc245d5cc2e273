import { css } from "lit";

export const treeStyles = css`
  :host { position: relative; display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); container: tree / size; }
  .view {
    overflow: hidden;
    contain: strict;
    background: var(--_tp-raised);
    cursor: grab;
    touch-action: pan-y;
    outline-offset: -2px;
    border-radius: 13px;
    -webkit-user-select: none;
    user-select: none;
  }
  .view, .overview, li svg { forced-color-adjust: none; }
  .view > svg { display: block; width: 100%; height: 100%; fill: var(--_tp-text); font-weight: 500; text-anchor: middle; text-rendering: geometricPrecision; }
  .edge { fill: none; stroke-linejoin: round; }
  :host(:not([figure])) .node:not([data-name=""]) { cursor: pointer; }
  .discarded, .replaced, .dropped { opacity: 0.7; }
  .animated g, .animated .edge { transition: transform 0.25s, d 0.25s; }

  .footer { display: flex; align-items: center; justify-content: end; padding-left: 10px; }
  ul { display: flex; flex: 1; flex-wrap: wrap; gap: 0 10px; margin: 0; padding: 0; color: var(--_tp-muted); font-size: 13px; line-height: 1.2; }
  li { display: flex; align-items: center; gap: 3px; }
  li svg { width: 18px; height: 18px; }
  .buttons { display: flex; color: var(--_tp-muted); }
  .buttons > button, ::slotted(button) { background: var(--_tp-raised); }
  @media (hover: hover) {
    .buttons > button { transition: opacity 0.15s; }
    :host(:not(:hover, :focus-within)) .buttons > button { opacity: 0; }
  }

  /* Where height is scarce the legend goes, and the buttons stand in the corner that a tree leaves empty. */
  :host([presenting]) .footer { position: absolute; top: 0; right: 0; }
  :host([presenting]) ul { display: none; }
  @container tree (height < 340px) {
    .footer { position: absolute; top: 0; right: 0; }
    ul { display: none; }
  }
  @container tree (height < 340px) and (width < 480px) {
    .buttons { flex-direction: column-reverse; }
  }

  .corner { position: absolute; top: 0; left: 0; }
  .overview {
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
