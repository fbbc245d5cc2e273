import { css } from "lit";

export const editorStyles = css`
  :host { display: block; container-type: inline-size; }
  .sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px 20px; }
  .side { display: grid; grid-template: auto auto 1fr / minmax(0, 1fr); row-gap: 8px; }
  h3 { display: flex; justify-content: space-between; }
  h3 .muted { font-weight: 400; }
  tilepath-board { --_tp-board-height: 240px; transition: opacity 0.12s; }
  .stale tilepath-board { opacity: 0.4; }
  textarea { font-size: 14px; line-height: 1.35; resize: none; }
  textarea[aria-invalid="true"] { border-color: var(--_tp-danger); outline-color: var(--_tp-danger); }
  .dropping { border-radius: var(--_tp-radius); outline: 2px dashed var(--_tp-accent); outline-offset: 4px; }

  .sizes { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; font-weight: 600; }
  .sizes .choices { flex: 1 0 240px; }
  .goals { display: flex; align-items: center; justify-content: end; gap: 12px; }
  .goals > span { color: var(--_tp-muted); font-size: 13px; font-weight: 550; }
  .goals .choices { flex: 0 1 calc(50% - 10px); }

  .remarks { min-height: 1.5em; max-height: 36vh; gap: 8px; overflow: auto; }
  .remarks p.muted { font-size: 13px; overflow-wrap: anywhere; }
  .solvable { gap: 6px; font-weight: 550; }
  .solvable .icon { color: var(--_tp-accent); }
  .notice.stack { gap: 8px; }
  .notice code { overflow: hidden; white-space: pre; text-overflow: ellipsis; tab-size: 3; }
  mark {
    padding: 1px 2px;
    border-radius: 4px;
    background: var(--_tp-danger);
    color: var(--_tp-background);
    font-weight: 700;
  }

  /* The keys and the board so far share what a phone's height leaves after the other rows. */
  .pad {
    --_tp-room: calc(100svh - 204px);
    --_tp-key: clamp(44px, (var(--_tp-room) - 170px) / var(--_tp-down) - 4px, 60px);
    --_tp-entered: clamp(72px, var(--_tp-room) - var(--_tp-down) * (var(--_tp-key) + 4px) - 14px, 50cqw);
    gap: 8px;
  }
  .pad .choices select { flex: none; padding: 0 0 0 6px; }
  .times { flex: none; align-self: center; }
  .pad-body { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 8px 12px; }
  .guide { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; font-size: 13px; line-height: 1.3; }
  .keys { grid-column: 1 / -1; display: grid; grid-template-columns: repeat(var(--_tp-across), minmax(0, 1fr)); gap: 4px; }
  .pictured .keys { grid-template-columns: repeat(var(--_tp-across), var(--_tp-key)); justify-content: center; }
  .keys > [data-number] { position: relative; border: 0; border-radius: 4px; }
  [data-number]::after { content: attr(data-number); position: absolute; inset: 0 auto auto 0; padding: 1px 3px; border-radius: 0 0 4px; background: #14181dd0; color: #fff; font-size: 10px; }
  .keys > button { min-width: 0; height: var(--_tp-key); padding: 0; overflow: hidden; font-size: 19px; }
  .keys > .blank { font-size: 13px; }
  .keys > [aria-disabled="true"] { background: var(--_tp-sunken); opacity: 0.3; }
  canvas { width: 100%; height: 100%; min-height: 0; border-radius: inherit; }
  .entered {
    --_tp-cell: calc(var(--_tp-entered) / max(var(--_tp-rows), var(--_tp-cols)));
    display: grid;
    grid-template: repeat(var(--_tp-rows), var(--_tp-cell)) / repeat(var(--_tp-cols), var(--_tp-cell));
    padding: 5px;
    border-radius: var(--_tp-radius);
    background: var(--_tp-tray);
    box-shadow: 0 0 0 1px #8883;
    font-size: calc(var(--_tp-cell) * 0.48);
    font-weight: 650;
    line-height: 1;
  }
  .entered > span { display: grid; place-items: center; margin: 4%; border-radius: 12%; }
  .entered > .tile { background: var(--_tp-tile); color: var(--_tp-tile-text); }
  .entered > .next { border: 2px solid #f5a524; }
  .entered > .later { border: 1px dashed #fff5; }

  /* The verdict and Apply stay in sight while a large board scrolls. */
  .footer { bottom: 0; margin-block: -8px; padding-block: 8px; background: var(--_tp-background); }
  @media (min-height: 480px) { .footer { position: sticky; } }
  textarea, .goals button { scroll-margin-bottom: calc(36vh + 72px); }
  .actions { justify-content: space-between; }
  .primary { min-width: 120px; }

  @container (min-width: 521px) {
    .pad { --_tp-key: 52px; --_tp-entered: 220px; }
    .keys { grid-area: 1 / 2 / 3; }
    .guide { grid-row: 2; max-width: 230px; }
  }
  @container (max-width: 520px) {
    .sides { column-gap: 12px; }
    .wide { grid-template-columns: minmax(0, 1fr); }
    .wide tilepath-board { --_tp-board-height: 400px; }
    .goals > span { display: none; }
    .goals .choices { flex: 1; }
    .help, .notice { font-size: 13px; line-height: 1.35; }
    .notice button { padding: 0 10px; }
  }
`;
