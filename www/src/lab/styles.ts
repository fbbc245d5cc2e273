// The lab's layouts: one column on a phone, and from 620 px on a grid.
//
// A lab with no height of its own takes the flex basis of the tree, or in the grid that of `.room`.
// Given a height, it flexes to fit. `.room` is a container, so that the grid can depend on the height.

import { css } from "lit";
import { flowchartStyles } from "./flowchart.js";
import { nodeCardStyles } from "./node-card.js";
import { parityStyles } from "./parity.js";
import { traitStyles } from "./traits.js";

const parts = css`
  .frame { display: flex; flex-direction: column; overflow: auto; }
  .room { display: grid; flex: 1 1 auto; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; }
  :host(:fullscreen) .frame { padding: 8px; border-radius: 0; }
  .lab { outline: none; }
  .formula { white-space: nowrap; }

  .boards { position: relative; display: flex; flex: none; align-items: center; color: var(--_tp-muted); }
  .boards tilepath-board { width: var(--_tp-board-height); }
  .boards > .icon { width: 16px; margin: 0 2px; }
  /* The boards are part of the button that edits them. */
  .boards button { scale: none; }
  .boards button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
  .tools { display: flex; font-size: 14px; white-space: nowrap; }
  .tools button { padding: 0 10px; }

  .stage { display: flex; overflow: hidden; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); contain: size; }
  .stage tilepath-tree { flex: 1; }
  .parity { display: grid; padding: 14px; overflow: auto; }
  .rounds { display: flex; align-items: center; justify-content: center; font-size: 0.93em; font-weight: 600; }

  .caption { align-content: center; padding: 0 4px; line-height: 1.3; }
  .caption p { display: inline; overflow-wrap: anywhere; }
  .caption button { margin: -14px 0; padding: 0 4px; background: none !important; color: var(--_tp-accent); text-decoration: underline; }
  .solved p { font-weight: 600; }
  .cutoff p, .limit p, .stuck p, .unsolvable p,
  .out-of-memory p, .heuristic-failed p { color: var(--_tp-warning); font-weight: 600; }

  .bar { display: flex; align-items: center; gap: 6px; container: bar / inline-size; }
  .bar button { flex: none; }
  .bar .primary { padding: 0 18px; }
  .bar input { flex: 1; width: 0; height: var(--_tp-target); margin: 0 4px; cursor: pointer; }
  @container bar (width < 580px) {
    .bar button:not(.primary) { gap: 0; padding: 0; font-size: 0; }
  }
  .pace { display: flex; gap: 2px; }
  .pace select { min-width: 0; padding: 0 2px; border-color: transparent; background: var(--_tp-background); font-size: 14px; }

  .lists { font-size: 14px; }
  .counts { display: flex; flex-wrap: wrap; gap: 2px 6px; margin: 0; padding: 0 4px; line-height: 1.2; }
  .counts div { flex: auto; }
  .counts dt { color: var(--_tp-muted); font-size: 12px; }
  .counts dd { margin: 0; font-size: 22px; font-weight: 650; }
  .minor { gap: 2px 12px; }
  .minor div { display: flex; flex: none; gap: 4px; }
  .minor dd { font-size: 12px; }
  .method summary { width: fit-content; padding-inline: 4px; color: var(--_tp-accent); font-size: 14px; font-weight: 650; }

  .none .stage { border: 0; background: none; }
`;

const column = css`
  .lab { display: flex; flex-direction: column; gap: 8px; }
  .lab > * { flex: none; }
  .lab > .stage { flex: 1 1 420px; min-height: 120px; }
  .caption { min-height: 2.6em; font-size: 16px; }

  @container (width < 620px) {
    .header, .sidebar { display: contents; }
    /* The tree leaves room on a phone's screen for its sentence, the bar and the head of OPEN. */
    .full > .stage { flex-basis: clamp(192px, 100svh - 458px, 460px); min-height: 150px; }
    .stage { flex-direction: column; }
    .caption { min-height: 3.9em; font-size: 14px; }

    .setup { display: flex; align-items: center; --_tp-board-height: 48px; }
    .setup tilepath-rules { flex: 1; }
    .boards { margin-right: 8px; }
    .boards button { position: absolute; inset: 0; opacity: 0; }
    .boards button:focus-visible { background: none; opacity: 1; }

    /* What follows the bar gives way before the tree does. */
    .lists, .tools, .method { flex: 0 1000 auto; min-height: var(--_tp-target); overflow: auto; }
    .lists { display: grid; flex-shrink: 10; grid-template: auto 104px auto / 1fr 1fr; gap: 4px 8px; }
    .counts { grid-column: 1 / -1; }
    .counts div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 4px; }
    .counts:not(.minor) dd { font-size: 16px; }
    .tools { order: 1; justify-content: space-between; }
    .pace, .method { order: 2; }
    .full .pace { z-index: 1; align-self: end; max-width: calc(100% - 130px); margin-bottom: calc(-8px - var(--_tp-target)); }
    .presenting tilepath-node-list { height: 130px; }
  }
`;

const grid = css`
  @container (min-width: 620px) {
    .for-full { flex-basis: clamp(360px, 100svh - 24px, 740px); container-type: size; }
    .full, .presenting { display: grid; gap: 8px 14px; }
    .header { grid-area: header; }
    .stage { grid-area: stage; }
    .caption { grid-area: caption; }
    .bar { grid-area: bar; }
    .pace { grid-area: pace; }
    .sidebar, .presenting tilepath-node-list { grid-area: sidebar; }

    .full {
      grid-template:
        "header header" auto
        "stage sidebar" minmax(120px, 1fr)
        "caption sidebar" auto
        "bar pace" auto / minmax(0, 1fr) clamp(204px, 27%, 260px);
    }
    .header { display: grid; grid-template: "boards rules" "boards tools" / auto minmax(0, 1fr); align-items: center; column-gap: 4px; --_tp-board-height: 58px; }
    .setup { display: contents; }
    .boards { grid-area: boards; }
    .setup tilepath-rules { grid-area: rules; justify-self: start; }
    .tools { grid-area: tools; margin-bottom: -6px; }
    .pace { justify-content: end; }
    .sidebar { display: flex; flex-direction: column; overflow: auto; contain: size; scrollbar-width: thin; }
    .lists { display: flex; flex: 1 0 auto; flex-direction: column; gap: 6px; }
    .lists tilepath-node-list { flex: 1 0 104px; }

    .presenting {
      grid-template:
        "stage caption" auto
        "stage sidebar" minmax(0, 1fr)
        "bar pace" auto / minmax(0, 1fr) 25%;
      font-size: clamp(15px, 1.25cqw, 22px);
    }
    .presenting .caption { align-content: start; min-height: 8.2em; padding-top: 6px; font-size: clamp(15px, 1.8cqw, 36px); }
    .presenting tilepath-node-list { font-size: 1.3em; }
  }

  /* In a tall column the lists go under the tree, which needs the width more. */
  @container (620px <= width < 1000px) and (height >= 640px) {
    .full.flowchart-folded {
      grid-template:
        "header header" auto
        "stage stage" minmax(0, 1fr)
        "caption caption" auto
        "bar pace" auto
        "sidebar sidebar" 140px / minmax(0, 1fr) auto;
    }
    .flowchart-folded .sidebar { position: relative; }
    .flowchart-folded .lists { display: grid; grid-template: 1fr 28px / 84px 1fr 1fr; gap: 0 12px; }
    .flowchart-folded .counts:not(.minor) { grid-row: span 2; flex-direction: column; }
    .flowchart-folded .minor { grid-column: span 2; align-items: center; }
    .flowchart-folded .method { position: absolute; right: 0; bottom: 0; }
    .flowchart-folded summary { padding-block: 4px; }
  }

  @container (min-width: 1000px) {
    .full {
      grid-template:
        "header header header" auto
        "stage stage sidebar" minmax(120px, 1fr)
        "caption caption sidebar" auto
        "bar pace sidebar" auto / minmax(0, 1fr) auto 290px;
    }
    .for-full { flex-basis: clamp(360px, 100svh - 24px, 680px); }
    .header { grid-template: "boards rules tools" / auto minmax(0, 1fr) auto; }
    .tools { margin: 0; }
    .full .caption { font-size: 17px; }
  }
`;

export const labStyles = [
  parts,
  column,
  grid,
  flowchartStyles,
  traitStyles,
  nodeCardStyles,
  parityStyles,
];
