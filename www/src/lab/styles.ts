// The lab's layouts: one column on a phone, and from 620 px on a grid.
//
// A lab with no height of its own takes the flex basis of the tree, or in the grid that of `.room`.
// Given a height, it flexes to fit. `.room` is a container, so that the grid can depend on the height.

import { css } from "lit";
import { flowchartStyles } from "./flowchart.js";
import { nodeCardStyles } from "./node-card.js";
import { parityStyles } from "./parity.js";
import { practiceStyles } from "./practice/styles.js";
import { traitStyles } from "./traits.js";

const parts = css`
  .frame { display: flex; flex-direction: column; overflow: auto; }
  .room { display: grid; flex: 1 1 auto; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; }
  :host(:fullscreen) .frame { padding: 8px; border-radius: 0; }
  .lab { outline: none; }
  .formula { white-space: nowrap; }

  .boards { position: relative; display: flex; flex: none; align-items: center; color: var(--_tp-muted); }
  .boards tilepath-board { width: var(--_tp-board-height); }
  .boards small { display: block; font-size: 12px; line-height: 14px; text-align: center; }
  .boards > .icon { width: 16px; margin: 0 2px 14px; }
  /* The boards are part of the button that edits them. */
  .boards button { scale: none; }
  .boards button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
  .tools { display: flex; font-size: 14px; white-space: nowrap; }
  .tools button { padding: 0 10px; }
  .title { padding: 0 4px; font-size: 1.5em; line-height: 1.2; overflow-wrap: anywhere; }
  .title small { color: var(--_tp-muted); font-size: 0.7em; font-weight: 500; }

  .stage { position: relative; display: flex; overflow: hidden; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); contain: size; }
  .stage :is(tilepath-tree, tilepath-map) { flex: 1; }
  .view-switch { position: absolute; top: 4px; left: 4px; z-index: 1; }
  .view-switch button { padding: 0 8px; border-color: transparent; font-size: 14px; }
  @container (width < 620px) {
    .view-switch button { gap: 0; font-size: 0; }
    .rounds { padding-left: 44px; font-size: 12px; text-align: center; }
  }
  .parity { display: grid; padding: 14px; overflow: auto; }
  .rounds { display: flex; align-items: center; justify-content: center; font-size: 0.93em; font-weight: 600; }

  .caption { align-content: center; padding: 0 4px; line-height: 1.3; }
  .caption p { display: inline; overflow-wrap: anywhere; }
  .caption button { margin: -14px 0; padding: 0 4px; background: none !important; color: var(--_tp-accent); text-decoration: underline; }
  .solved p { font-weight: 600; }
  .cutoff p, .limit p, .stuck p, .unsolvable p,
  .out-of-memory p, .heuristic-failed p { color: var(--_tp-warning); font-weight: 600; }

  .bar { display: flex; align-items: center; gap: 4px; container: bar / inline-size; }
  .bar button { flex: none; }
  /* Step and Show me are equally wide, so the switch after them stays under the finger. */
  .bar .forward { width: 7.6em; padding: 0; }
  .bar input { flex: 1; width: 0; height: var(--_tp-target); margin: 0 4px; cursor: pointer; }
  @container bar (width < 660px) {
    .bar button:not(.forward, [role="switch"]) { gap: 0; padding: 0; font-size: 0; }
  }
  @container bar (width < 440px) {
    .bar .forward { width: 56px; }
    .bar .forward:not(.primary) { font-size: 13px; }
    .bar .forward .icon { display: none; }
    .bar input { margin: 0; }
  }
  .pace { display: flex; gap: 2px; }
  .pace select { min-width: 0; padding: 0 2px; border-color: transparent; background: var(--_tp-background); font-size: 14px; }

  .lists, .rules-panel > .counts { font-size: 14px; }
  .counts { display: flex; flex-wrap: wrap; gap: 2px 6px; margin: 0; padding: 0 4px; line-height: 1.2; }
  .counts div { flex: auto; }
  .counts dt { color: var(--_tp-muted); font-size: 0.86em; }
  .counts dd { margin: 0; font-size: 1.57em; font-weight: 650; }
  .minor { gap: 2px 12px; }
  .minor div { display: flex; flex: none; gap: 4px; }
  .minor dd { font-size: 12px; }
  :is(.presenting, .practising) .minor { display: none; }
  /* A reversed column stays scrolled to its end, where the round in hand is. */
  .round-table { display: flex; flex-direction: column-reverse; max-height: 9.6em; overflow: auto; scrollbar-width: thin; outline-offset: -2px; }
  .round-table :is(th, td) { padding: 1px 4px; text-align: end; white-space: nowrap; }
  .round-table th { position: sticky; top: 0; background: var(--_tp-background); color: var(--_tp-muted); font-size: 0.86em; font-weight: 400; }
  .round-table tr:last-child td { font-weight: 650; }
  .rules-panel { display: flex; flex-direction: column; outline: none; contain: size; }
  .rules-panel > .row { justify-content: space-between; padding-left: 4px; }
  .rules-panel tilepath-rules { margin-top: 8px; padding: 8px 4px; overflow: auto; border-top: 1px solid var(--_tp-line); scrollbar-width: thin; }
  .method summary { width: fit-content; padding-inline: 4px; color: var(--_tp-accent); font-size: 14px; font-weight: 650; }

  .none .stage { border: 0; background: none; }
`;

const column = css`
  .lab { display: flex; flex-direction: column; gap: 8px; }
  .lab > * { flex: none; }
  .lab > .stage { flex: 1 1 420px; min-height: 120px; }
  .caption { min-height: 2.6em; font-size: 16px; }
  .playback > .stage { min-height: 0; }

  @container (width < 620px) {
    .header, .sidebar { display: contents; }
    /* The tree leaves room on a phone's screen for its sentence, the bar and the head of OPEN. */
    .full > .stage { flex-basis: clamp(192px, 100svh - 468px, 460px); min-height: 150px; }
    .stage { flex-direction: column; }
    .caption { min-height: 3.9em; font-size: 14px; }

    .setup { display: flex; align-items: center; --_tp-board-height: 44px; }
    .setup tilepath-rules { flex: 1; }
    .boards { margin-right: 8px; }
    .boards button { position: absolute; inset: 0; opacity: 0; }
    .boards button:focus-visible { background: none; opacity: 1; }

    /* What follows the bar gives way before the tree does. */
    .lists, .tools, .method { flex: 0 1000 auto; min-height: var(--_tp-target); overflow: auto; }
    .lists { display: grid; flex-shrink: 10; grid-template: auto 104px / 1fr 1fr; gap: 4px 8px; }
    .counts, .round-table, .lists > :last-child { grid-column: 1 / -1; }
    .lab > .rules-panel { flex: 0 1 max(100svh - 380px, 260px); min-height: 150px; }
    .counts div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 4px; }
    .counts:not(.minor) dd { font-size: 16px; }
    .tools { order: 1; flex-wrap: wrap; justify-content: space-between; }
    .pace, .method { order: 2; }
    .full:has(.method) .pace { z-index: 1; align-self: end; max-width: calc(100% - 130px); margin-bottom: calc(-8px - var(--_tp-target)); }
    .presenting > .stage { flex-basis: 150px; }
    .presenting .pace { display: none; }
  }
`;

const grid = css`
  @container (min-width: 620px) {
    .sized { flex-basis: clamp(360px, 100svh - 24px, 740px); container-type: size; }
    .full, .presenting { display: grid; gap: 8px 14px; }
    .header { grid-area: header; }
    .stage { grid-area: stage; }
    .caption { grid-area: caption; }
    .bar { grid-area: bar; }
    .pace { grid-area: pace; }
    .sidebar, .rules-panel { grid-area: sidebar; }

    .full {
      grid-template:
        "header header" auto
        "stage sidebar" minmax(120px, 1fr)
        "caption sidebar" auto
        "bar pace" auto / minmax(0, 1fr) clamp(204px, 27%, 260px);
    }
    .header { display: grid; grid-template: "boards rules" "boards tools" / auto minmax(0, 1fr); align-items: center; column-gap: 4px; --_tp-board-height: 52px; }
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
        "stage title method" auto
        "stage caption method" auto
        "stage sidebar method" minmax(0, 1fr)
        "bar bar pace" auto / minmax(0, 1fr) 25% 22%;
      font-size: clamp(15px, 1.25cqw, 22px);
    }
    .presenting.flowchart-folded {
      grid-template:
        "stage title title" auto
        "stage caption caption" auto
        "stage sidebar sidebar" minmax(0, 1fr)
        "bar method pace" auto / minmax(0, 1fr) max-content minmax(min-content, calc(26% - 110px));
    }
    .title { grid-area: title; contain: inline-size; }
    .presenting .sidebar { display: contents; }
    .presenting .lists { grid-area: sidebar; overflow: auto; contain: size; font-size: 1.1em; scrollbar-width: thin; }
    .presenting .method { grid-area: method; overflow: auto; }
    .presenting .flow { font-size: 1em; }
    .presenting .caption { align-content: start; min-height: 6.5em; contain: inline-size; font-size: clamp(15px, 1.7cqw, 34px); }
  }

  /* In a tall column the lists of a plain lab go under the tree, which needs the width more. */
  @container (620px <= width < 1000px) and (height >= 640px) {
    .plain {
      grid-template:
        "header header" auto
        "stage stage" minmax(0, 1fr)
        "caption caption" auto
        "bar pace" auto
        "sidebar sidebar" 140px / minmax(0, 1fr) auto;
    }
    .plain .sidebar { position: relative; }
    .plain .lists { display: grid; grid-template: 112px 28px / 84px 1fr 1fr; gap: 0 12px; }
    .plain .round-table { grid-area: 1 / 4; align-self: start; max-height: 100%; }
    .plain .counts:not(.minor) { grid-row: span 2; flex-direction: column; }
    .plain .minor { grid-column: span 2; align-items: center; }
    .plain .method { position: absolute; right: 0; bottom: 0; }
    .plain summary { padding-block: 4px; }
  }

  @container (min-width: 1000px) {
    .full {
      grid-template:
        "header header header" auto
        "stage stage sidebar" minmax(120px, 1fr)
        "caption caption sidebar" auto
        "bar pace sidebar" auto / minmax(0, 1fr) auto 290px;
    }
    .sized { flex-basis: clamp(360px, 100svh - 24px, 680px); }
    .header { grid-template: "boards rules tools" / auto minmax(0, 1fr) auto; }
    .tools { margin: 0; }
    .full .caption { font-size: 17px; }
  }
`;

export const labStyles = [
  parts,
  column,
  grid,
  practiceStyles,
  flowchartStyles,
  traitStyles,
  nodeCardStyles,
  parityStyles,
];
