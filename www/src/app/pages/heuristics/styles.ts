import { css } from "lit";

/** The board is beside the findings where there is room. Otherwise it comes before the chart. */
export const heuristicsStyles = css`
  .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; }
  .findings { display: contents; }
  .last { order: 1; }
  @container (min-width: 820px) {
    .columns { grid-template-columns: minmax(0, 1fr) 340px; align-items: start; gap: 24px; }
    .findings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
  }

  .formula { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: start; gap: 4px 8px; }
  .formula > span { grid-column: 1 / -1; }
  tilepath-formula { font-size: 16px; }
  .examples { gap: 6px; font-size: 13px; }
  .examples button { padding: 0 10px; }
  .write { gap: 8px; }
  summary { font-size: 14px; }
  .notation { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 16px; margin: 0 0 8px; font-size: 13px; }
  .notation dd { margin: 0; }
  .notation code { display: inline-block; padding: 0 4px; border-radius: 4px; background: var(--_tp-sunken); }
  @container (max-width: 600px) {
    .formula { grid-template-columns: minmax(0, 1fr); gap: 6px; }
    .verdict .status { min-height: 4.4em; font-size: 13px; }
    .examples { flex-wrap: nowrap; overflow-x: auto; white-space: nowrap; }
    .examples button { flex: none; outline-offset: -2px; }
  }

  [inert] { opacity: 0.4; }
  .fault { color: var(--_tp-danger); }
  .verdict { gap: 4px; }
  .status { min-height: var(--_tp-target); }
  .against { max-width: 360px; }
  .example .row { gap: 6px; font-size: 13px; }

  aside { --_tp-board-height: 260px; scroll-margin: 12px; }
  .values .facts { flex: 1; grid-template-columns: 1fr 1fr; }
  .values .note { order: 1; flex-basis: 100%; min-height: 2.9em; }
  .values .note b { display: block; }
  aside > .field > span { display: none; }
`;
