import { css } from "lit";

/** One column on a phone, and the board beside its controls where there is room. */
export const playStyles = css`
  .layout {
    /* What a screen has left after a page's header, the status and the main buttons. */
    --board-height: var(--tilepath-board-height, clamp(220px, 100svh - 250px, 560px));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    max-width: 480px;
    margin: auto;
  }
  .none, .playback { max-width: max(300px, var(--board-height) * var(--shape)); }
  .none { gap: 0; }
  .side { display: flex; flex-direction: column; gap: 10px; }
  .none .side > :not(.visually-hidden) { margin-top: 10px; }

  .status {
    display: grid;
    grid-template: "count clock history goal" 44px / auto 1fr auto auto;
    align-items: center;
    column-gap: 6px;
  }
  .count { grid-area: count; padding-left: 2px; color: var(--muted); white-space: nowrap; }
  .count b { color: var(--text); font-size: 28px; font-weight: 650; line-height: 1; }
  .clock { grid-area: clock; padding: 9px 0 0 6px; }
  .history { grid-area: history; display: flex; }
  .goal { grid-area: goal; flex-direction: column; gap: 3px; padding: 0; border: 0; font-size: 13px; }
  .goal tilepath-board { --board-height: 44px; width: 44px; }
  .goal span { display: none; }

  .meter { grid-column: 1 / -1; display: flex; align-items: center; gap: 10px; margin-top: 4px; font-size: 13px; }
  .bar { flex: 1; height: 8px; border-radius: 4px; background: var(--line); }
  .bar::before {
    content: "";
    display: block;
    width: calc(var(--share) * 100%);
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.25s;
  }
  .lost { --accent: var(--warning); color: var(--warning); }
  .lost b { animation: jolt 0.3s; }
  @keyframes jolt { 25% { translate: -4px; } 75% { translate: 4px; } }

  .actions { display: grid; grid-template-columns: repeat(4, 1fr); gap: 8px; }
  .actions button { flex-direction: column; gap: 3px; height: 56px; padding: 0; border-radius: 12px; font-size: 14px; }
  .help { display: none; padding: 6px 2px; font-size: 14px; }
  .tools { display: flex; flex-wrap: wrap; gap: 2px; }
  .tools button { flex: auto; padding: 0 4px; color: var(--muted); font-size: 14px; font-weight: 500; }
  .tools .icon { display: none; }

  .panel progress { position: absolute; inset: -4px 14px auto; width: auto; height: 8px; }
  .panel.card { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
  .verdict { display: flex; align-items: start; justify-content: space-between; gap: 4px; }
  .verdict button { margin: calc(11px - var(--target) / 2); margin-left: 0; }
  .headline { font-size: 16px; font-weight: 650; }
  .panel .muted { font-size: 14px; }
  .ways > * { flex: auto; padding: 0 8px; }

  .edit-dialog { --dialog-width: 640px; }
  .goal-dialog { --board-height: calc(100svh - 150px); }
  .gallery button { flex: 1; flex-direction: column; justify-content: end; padding: 10px 8px 8px; }
  .gallery tilepath-board { --board-height: 110px; width: 100%; margin: auto; }
  .file { position: relative; }
  .file:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }

  @container (max-width: 270px) {
    .actions { grid-template-columns: 1fr 1fr; }
    .status { grid-template: "count count goal" 44px "clock history history" 44px / 1fr auto auto; }
    .choices { flex-wrap: wrap; }
  }
  @container (min-width: 600px) {
    .full {
      --board-height: var(--tilepath-board-height, clamp(260px, 100svh - 110px, 560px));
      grid-template:
        "board status" auto
        "board side" 1fr / minmax(0, calc(var(--board-height) * var(--shape))) clamp(270px, 34cqw, 330px);
      justify-content: center;
      gap: 14px clamp(20px, 4cqw, 44px);
      max-width: 1060px;
    }
    .full .board { grid-area: board; }
    .status {
      grid-area: status;
      grid-template: "count count goal" 1fr "clock history goal" var(--target) / 1fr auto auto;
    }
    .count { align-self: end; font-size: 17px; }
    .count b { font-size: 52px; letter-spacing: -0.02em; }
    .clock { padding: 0 0 0 3px; font-size: 17px; }
    .goal { padding: 4px; }
    .goal tilepath-board { --board-height: 76px; width: 76px; }
    .goal span { display: block; }
    .panel.visually-hidden + .help { display: block; }
    .full .side { grid-area: side; }
    .actions { grid-template-columns: 1fr 1fr; }
    .actions button { flex-direction: row; gap: 8px; height: 48px; font-size: 16px; }
    .tools { display: grid; grid-template-columns: 1fr 1fr; column-gap: 8px; margin-top: auto; padding-top: 8px; border-top: 1px solid var(--line); }
    .tools button { justify-content: start; gap: 8px; padding: 0 8px; }
    .tools .icon { display: block; }
  }
  @media (forced-colors: active) {
    .bar::before { border: 4px solid Highlight; }
  }
`;
