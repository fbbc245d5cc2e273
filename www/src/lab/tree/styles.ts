import { css } from "lit";

export const treeStyles = css`
  :host { position: relative; display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); }
  .view {
    overflow: hidden;
    contain: strict;
    background: var(--raised);
    cursor: grab;
    touch-action: pan-y;
    outline-offset: -2px;
    -webkit-user-select: none;
    user-select: none;
  }
  .view, .overview, li svg { forced-color-adjust: none; }
  .view > svg { display: block; width: 100%; height: 100%; fill: var(--text); text-anchor: middle; text-rendering: geometricPrecision; }
  .edge { fill: none; stroke-linejoin: round; }
  .node { cursor: pointer; }
  .node.discarded { cursor: inherit; }
  .discarded, .replaced { opacity: 0.7; }
  .animated g, .animated .edge { transition: transform 0.25s, d 0.25s; }

  .foot { display: flex; align-items: center; padding: 0 4px 2px 10px; }
  ul { display: flex; flex: 1; flex-wrap: wrap; gap: 0 10px; margin: 0; padding: 0; color: var(--muted); font-size: 13px; }
  li { display: flex; align-items: center; gap: 2px; }
  li svg { width: 20px; height: 20px; }

  .overview {
    position: absolute;
    top: 6px;
    left: 8px;
    width: min(132px, 28%);
    margin: 0;
    padding: 8px 8px 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--muted);
    font-size: 12px;
    line-height: 1.25;
    text-align: center;
    pointer-events: none;
  }
  .bars { display: grid; gap: 1px; height: 96px; margin-bottom: 4px; }
  .bars div { display: flex; justify-content: center; }
  .bars i { min-width: 1px; background: color-mix(in srgb, var(--text) 40%, var(--background)); }
  .bars b { background: var(--accent); }
  .bars .here { box-shadow: -5px 0 var(--warning), 5px 0 var(--warning); background: var(--line); }
`;
