import { css } from "lit";

/**
 * One column on a phone, and the board beside its controls where there is room.
 *
 * On a phone the board is as tall as the screen allows after a page's header, the status, the main
 * buttons and the panel, which is given `--_tp-room`. In an element of a given height, the board
 * gives way first, and then the side scrolls.
 */
const layout = css`
  .layout {
    --_tp-width: 100cqw;
    --_tp-height: var(--tilepath-board-height, clamp(200px, 100svh - 228px - var(--_tp-room), 560px));
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    margin: auto;
    outline: none;
  }
  .full { --_tp-width: min(100cqw, 480px); max-width: 480px; }
  .none, .playback { justify-content: center; }
  .stage {
    position: relative;
    display: grid;
    align-items: center;
    flex: 1 1000 auto;
    height: var(--_tp-height);
    min-height: min(42%, var(--_tp-width) / var(--_tp-shape));
    max-height: min(var(--_tp-width) / var(--_tp-shape), var(--tilepath-board-height, 9999px));
    container-type: size;
  }
  .board { --_tp-board-height: 100cqh; }
  .resume { position: absolute; place-self: center; height: 56px; padding: 0 24px; font-size: 17px; }
  .side { position: relative; display: flex; flex-direction: column; gap: 8px; min-height: 0; margin: -4px; padding: 4px; overflow: hidden auto; scrollbar-width: thin; }
  .side > * { flex: none; }
  .none .side, .playback .side { align-self: center; width: min(100% + 8px, max(308px, var(--_tp-height) * var(--_tp-shape))); flex: none; }
  .none { gap: 0; }
  .none .side > :not(.visually-hidden) { margin-top: 10px; }

  .actions { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(max-content, 1fr); gap: 8px; }
  .actions button { flex-direction: column; gap: 3px; height: 56px; padding: 0 3px; border-radius: 12px; font-size: clamp(12px, 3.9cqw, 14px); white-space: nowrap; }
  .help { font-size: 14px; text-align: center; }
  .help span { display: none; }
  .tools .icon { display: var(--_tp-tool-icon); }
  .tools { --_tp-tool-icon: none; display: flex; flex-wrap: wrap; gap: 2px; }
  /* Without !important, the page's own styles would win on a button that it has added. */
  .tools button, .tools ::slotted(button) { flex: auto; padding: 0 4px !important; color: var(--_tp-muted) !important; font-size: 14px !important; font-weight: 500 !important; }
`;

const status = css`
  .status {
    display: grid;
    grid-template: "count count goal" 28px "clock history goal" 44px / minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 4px;
  }
  .count { grid-area: count; display: flex; align-items: baseline; gap: 10px; padding-left: 2px; color: var(--_tp-muted); white-space: nowrap; }
  .count b { color: var(--_tp-text); font-size: 28px; font-weight: 650; line-height: 1; }
  .tag { color: var(--_tp-warning); font-size: 14px; font-weight: 600; }
  .clock { grid-area: clock; display: flex; align-items: center; color: var(--_tp-muted); }
  .clock [role] { padding-left: 3px; font-size: 17px; }
  .clock button { color: inherit; }
  .clock button:not(.square) { padding: 0 8px; border-color: var(--_tp-warning); color: var(--_tp-warning); font-size: 13px; }
  .history { grid-area: history; display: flex; }
  .goal { grid-area: goal; flex-direction: column; gap: 3px; padding: 0; border: 0; font-size: 13px; }
  .goal tilepath-board { --_tp-board-height: 72px; width: 72px; }
  .goal span { display: none; }

  .meter { grid-column: 1 / -1; display: flex; align-items: center; gap: 10px; margin-top: 4px; font-size: 13px; }
  .bar { flex: 1; height: 8px; border-radius: 4px; background: var(--_tp-line); }
  .bar::before {
    content: "";
    display: block;
    width: calc(var(--_tp-share) * 100%);
    height: 100%;
    border-radius: inherit;
    background: var(--_tp-accent);
    transition: width 0.25s;
  }
  .lost { --_tp-accent: var(--_tp-warning); color: var(--_tp-warning); }
  .lost b { animation: jolt 0.3s; }
  @keyframes jolt { 25% { translate: -4px; } 75% { translate: 4px; } }
`;

const panel = css`
  .panel:not(.visually-hidden) { position: relative; }
  .panel.card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 10px 12px; }
  .panel progress { position: absolute; inset: -4px 14px auto; width: auto; height: 8px; }
  .verdict { position: relative; }
  .verdict button { position: absolute; top: calc(11px - var(--_tp-target) / 2); right: -12px; }
  .headline { padding-right: 26px; font-size: 16px; font-weight: 650; line-height: 22px; }
  .detail { color: var(--_tp-muted); font-size: 14px; line-height: 19px; }
  .choices ::slotted(button) { flex: 1 1 auto; }
  .next { height: 48px; font-size: 19px; }

  .moves { display: grid; grid-template-columns: 88px minmax(0, 1fr); align-items: start; gap: 4px; }
  .moves button { justify-content: start; padding: 0 2px; color: var(--_tp-muted); font-size: 12px; text-align: start; }
  .moves .icon { width: 15px; }
  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(22px, 1fr));
    align-self: center;
    gap: 2px;
    max-height: 46px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    font: 14px / 22px var(--_tp-mono);
    list-style: none;
    scrollbar-width: thin;
  }
  li { position: relative; border-radius: 6px; background: color-mix(in srgb, var(--_tp-line) 45%, transparent); text-align: center; cursor: pointer; }
  .wasted {
    background: color-mix(in srgb, var(--_tp-warning) 14%, var(--_tp-background));
    color: var(--_tp-warning);
    font-weight: 700;
    text-decoration: line-through;
  }
  .illegal { grid-column: span 2; color: var(--_tp-danger); font-weight: 700; cursor: default; }
  [aria-current] { background: var(--_tp-accent); color: var(--_tp-accent-text); font-weight: 700; }
  .wasted[aria-current] { background: var(--_tp-warning); color: var(--_tp-background); }
`;

const dialogs = css`
  .edit-dialog { --_tp-dialog-width: 640px; }
  .goal-dialog { --_tp-board-height: calc(100svh - 150px); }
`;

const otherScreens = css`
  @container (max-width: 290px) {
    .actions { grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)); grid-auto-flow: row; }
    .status { grid-template: "count goal" 28px "clock goal" 44px "history history" auto / minmax(0, 1fr) auto; }
    .choices { flex-wrap: wrap; }
    .tag { display: none; }
  }
  @container (min-width: 600px) {
    .full {
      --_tp-height: var(--tilepath-board-height, clamp(260px, 100svh - 110px, 560px));
      display: grid;
      grid-template:
        "board status" auto
        "board side" minmax(0, 1fr) / minmax(0, calc(var(--_tp-height) * var(--_tp-shape))) clamp(290px, 44cqw, 340px);
      justify-content: center;
      gap: 10px clamp(20px, 4cqw, 44px);
      max-width: 1060px;
    }
    .full .stage { grid-area: board; width: 100%; height: auto; max-height: 100%; aspect-ratio: var(--_tp-shape); }
    .full .side { grid-area: side; gap: 10px; }
    .status { grid-area: status; }
    .help { padding: 2px; text-align: start; }
    .help span { display: block; }
    .tools { --_tp-tool-icon: block; display: grid; grid-template-columns: 1fr 1fr; column-gap: 8px; padding-top: 8px; border-top: 1px solid var(--_tp-line); }
    .tools button, .tools ::slotted(button) { justify-content: start !important; padding: 0 12px !important; }
    /* A phone on its side keeps the small status and buttons. */
    @media (min-height: 480px) {
      .status { grid-template-rows: 62px 44px; }
      .count { font-size: 17px; }
      .count b { font-size: 48px; letter-spacing: -0.02em; }
      .goal tilepath-board { --_tp-board-height: 88px; width: 88px; }
      .goal span { display: block; }
      .actions { grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)); grid-auto-flow: row; }
      .actions button { flex-direction: row; gap: 8px; height: 48px; font-size: 16px; }
      ol { max-height: 70px; }
    }
  }
  @media (forced-colors: active) {
    .bar::before { border: 4px solid Highlight; }
    [aria-current] { border: 2px solid Highlight; }
  }
`;

export const playStyles = [layout, status, panel, dialogs, otherScreens];
