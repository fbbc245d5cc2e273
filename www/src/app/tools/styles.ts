import { css } from "lit";

/** The layout that the tools share, and their tables. */
export const toolStyles = css`
  :host { display: block; container-type: inline-size; }
  .page { max-width: 1120px; margin: 0 auto; padding: 20px clamp(12px, 3vw, 28px) 48px; gap: 16px; }
  .page > h2 { font-size: 22px; }
  tilepath-task { display: contents; }
  p:not(.notice) { max-width: 62em; }
  .note { color: var(--_tp-muted); font-size: 13px; }
  .fields { align-items: end; gap: 8px 16px; }
  .spread { justify-content: space-between; }
  .options { gap: 0 20px; }
  .puzzle { min-width: 0; gap: 0 16px; }
  .puzzle span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .progress { flex: 1 1 110px; flex-wrap: nowrap; }
  .progress > * { flex: none; }
  .progress progress { flex: 1; width: 0; }
  .link {
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none !important;
    color: var(--_tp-accent);
    text-align: start;
    scale: none !important;
  }

  .example { position: relative; display: grid; grid-template-columns: 84px minmax(0, 1fr); align-items: center; gap: 14px; }
  .example > div { display: grid; justify-items: start; gap: 6px; font-size: 14px; }

  .facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(124px, 1fr)); gap: 8px 12px; margin: 0; }
  .facts dt { color: var(--_tp-muted); font-size: 13px; }
  .facts dd { margin: 0; font-size: 18px; font-weight: 650; }
  .preview { --_tp-figure-height: 340px; }
  pre { height: 150px; margin: 0; overflow: auto; font: 13px / 1.4 var(--_tp-mono); }

  /* A shadow on the right says that there is more. A cover scrolls in over it at the end. */
  .table {
    position: relative;
    padding: 0;
    overflow-x: auto;
    background:
      linear-gradient(var(--_tp-raised) 0 0) right / 16px 100% no-repeat local,
      linear-gradient(90deg, transparent, var(--_tp-line)) right / 16px 100% no-repeat var(--_tp-raised);
  }
  table { width: 100%; font-size: 14px; }
  th, td { padding: 5px 8px; white-space: nowrap; }
  thead th { padding-block: 8px; color: var(--_tp-muted); font-size: 12.5px; line-height: 1.2; white-space: normal; word-break: keep-all; vertical-align: bottom; }
  tbody tr:last-child > * { border: 0; }
  tr > :first-child { position: sticky; left: 0; padding-left: 12px; background: var(--_tp-raised); }
  th .link { display: block; min-width: min(230px, 36cqw); min-height: 36px; white-space: normal; }
  th .link:hover > span { text-decoration: underline; }
  th small { display: block; margin-top: 2px; color: var(--_tp-muted); font-size: 12px; font-weight: 400; white-space: normal; }
  td code { display: block; width: max-content; max-width: 16.2ch; font-size: 12px; line-height: 1.25; white-space: normal; overflow-wrap: anywhere; }
  .number { text-align: end; }
  .number + :not(.number) { padding-left: 20px; }

  @container (max-width: 600px) {
    .choices, table { font-size: 13px; }
    th, td { padding-inline: 3px; }
    tr > :last-child { padding-right: 8px; }
    thead th { font-size: 11px; font-weight: 500; word-break: normal; }
    .stacked { overflow: clip; background: var(--_tp-raised); }
    .stacked table { display: grid; grid-template-columns: repeat(var(--_tp-stacked), auto); }
    .stacked :is(thead, tbody, tr) { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; }
    .stacked thead { position: sticky; top: 0; z-index: 1; border-bottom: 1px solid var(--_tp-line); background: var(--_tp-raised); }
    .stacked tr { position: relative; padding: 6px 8px; }
    .stacked tr + tr { border-top: 1px solid var(--_tp-line); }
    .stacked tr > :is(th, td):not(:first-child) { min-width: 0; padding: 2px; border: 0; white-space: normal; text-align: end; }
    .stacked code { margin: 2px 0 0 auto; }
    .stacked tr > :first-child { position: static; border: 0; grid-column: 1 / -1; contain: inline-size; padding: 0 4px; font-size: 14px; text-align: start; }
    .stacked thead th:first-child { position: absolute; padding: 0; clip-path: inset(50%); }
    .stacked th .link { min-height: var(--_tp-target); }
  }
`;
