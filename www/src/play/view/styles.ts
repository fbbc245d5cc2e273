import { css } from "lit";

/**
 * One column on a phone, and the board beside its controls where there is room.
 *
 * On a phone the board is as tall as the screen allows after a page's header, the status, the dock and
 * the toolbar. The dock holds the main buttons or a panel, and is tall enough for either, so the board
 * never moves. In an element of a given height, the board gives way first, and then the side scrolls.
 */
const layout = css`
  .layout {
    --_tp-width: 100cqw;
    --_tp-other-heights: 228px;
    --_tp-height: var(--tilepath-board-height, clamp(200px, 100svh - var(--_tp-other-heights), 560px));
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    margin: auto;
    outline: none;
  }
  .full { --_tp-width: min(100cqw, 480px); --_tp-other-heights: 324px; max-width: 480px; }
  .none, .playback { justify-content: center; }
  .stage {
    position: relative;
    display: grid;
    align-items: center;
    flex: 1 1000 auto;
    height: var(--_tp-height);
    min-height: min(43%, var(--_tp-width) / var(--_tp-shape));
    max-height: min(var(--_tp-width) / var(--_tp-shape), var(--tilepath-board-height, 9999px));
    container-type: size;
  }
  .board { --_tp-board-height: 100cqh; }
  .resume { position: absolute; place-self: center; height: 56px; padding: 0 24px; font-size: 17px; }
  .side { position: relative; display: flex; flex-direction: column; gap: 4px; min-height: 0; margin: -4px -12px; padding: 4px 12px; overflow: hidden auto; scrollbar-width: thin; }
  .side > * { flex: none; }
  .none .side, .playback .side { align-self: center; width: min(100% + 24px, max(324px, var(--_tp-height) * var(--_tp-shape))); flex: none; }
  .none { gap: 0; }
  .none .side > .notice, .none .panel:not(.visually-hidden) { margin-top: 10px; }

  .dock { display: flex; flex-direction: column; }
  .full .dock:not(:last-child) { flex: 0 1 148px; }
  .help, .brief .panel { display: grid; flex: 1; align-content: center; margin-top: -4px; padding-bottom: 4px; text-align: center; }
  .help span, .wide, .covered .actions, .win .actions { display: none; }
  .main { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(max-content, 1fr); gap: 8px; }
  .main button { flex-direction: column; gap: 3px; height: 58px; padding: 0 3px; border-radius: 12px; font-size: clamp(12px, 3.9cqw, 14px); white-space: nowrap; }
  .extras { display: flex; gap: 8px; margin-top: 2px; }
  .tools { display: flex; flex-wrap: wrap; margin-inline: -10px; box-shadow: 0 -1px var(--_tp-line); }
  /* Without !important, the page's own styles would win on a button that it has added. */
  .extras button, .extras ::slotted(button) { flex: 1; color: var(--_tp-muted) !important; font-size: 14px !important; font-weight: 500 !important; }
  .tools button, .tools ::slotted(button) {
    flex: auto;
    flex-direction: column;
    gap: 2px !important;
    height: 48px;
    padding: 0 !important;
    font-size: clamp(10px, 3.1cqw, 11px) !important;
    font-weight: 500 !important;
  }
`;

const status = css`
  .status {
    display: grid;
    grid-template: "count clock goal" minmax(0, 1fr) "notes notes goal" auto / auto minmax(0, 1fr) auto;
    flex: none;
    align-items: center;
    column-gap: 12px;
    height: 52px;
  }
  .count { grid-area: count; padding-left: 2px; color: var(--_tp-muted); white-space: nowrap; }
  .count b { color: var(--_tp-text); font-size: 28px; font-weight: 650; line-height: 1; }
  .clock { grid-area: clock; display: flex; align-items: center; justify-content: end; color: var(--_tp-muted); }
  .clock [role] { font-size: 17px; }
  .clock button { position: relative; color: inherit; }
  .clock button:not(.square) { min-height: 32px; padding: 0 8px; border-color: var(--_tp-warning); color: var(--_tp-warning); font-size: 13px; }
  .clock button:not(.square)::after { content: ""; position: absolute; inset: -6px 0; }
  .notes { grid-area: notes; display: flex; gap: 10px; overflow: hidden; font-size: 13px; white-space: nowrap; }
  .tag { color: var(--_tp-warning); }
  .goal { grid-area: goal; flex-direction: column; gap: 3px; padding: 0; border: 0; font-size: 13px; }
  .goal tilepath-board { --_tp-board-height: 52px; width: 52px; }
  .goal span { display: none; }

  .meter { display: flex; flex: 1; align-items: center; gap: 10px; }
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
  .covered .panel, .win .panel { display: flex; flex: 1; flex-direction: column; gap: 2px; }
  .playback progress { position: absolute; top: -4px; height: 8px; }
  .verdict { position: relative; }
  .covered .verdict { flex: 1; }
  .verdict button { position: absolute; top: calc(11px - var(--_tp-target) / 2); right: -10px; }
  .headline { font-size: clamp(14px, 4.4cqw, 16px); font-weight: 650; line-height: 22px; }
  .covered .headline { padding-right: 24px; }
  /* A long step takes the line of the detail under it, so that Next does not move. */
  .steps .verdict > div { height: 44px; overflow: hidden; }
  .detail { color: var(--_tp-muted); font-size: clamp(12px, 3.9cqw, 14px); line-height: min(1.3em, 17px); }
  .covered .unsolvable { padding: 2px 0; border: 0; background: none; font-size: 13px; line-height: 1.3; }
  .unsolvable:not(:has([open])) + button { align-self: end; margin-top: -34px; }
  .large { margin-bottom: 2px; }
  .large button { height: 48px; border-radius: 12px; }
  .large .square { flex: none; width: 48px; }
  .large .primary { flex-grow: 4; font-size: 17px; }
  .even button:is(.primary, :first-child) { flex: 1 1 0; font-size: clamp(14px, 4.3cqw, 16px); }

  /* A panel takes no tap as it rises, or a double tap on the button before it would land on its own. */
  .full .covered .panel { animation: rise 0.25s ease-out; }
  .win .panel { justify-content: space-between; gap: 0; text-align: center; animation: rise 0.6s ease-out; }
  .win .headline { color: var(--_tp-accent); font-size: 18px; }
  .win .verdict .detail { position: absolute; clip-path: inset(50%); }
  .figures { display: flex; align-items: center; justify-content: space-evenly; color: var(--_tp-muted); font-size: 12px; line-height: 16px; }
  .figures b { display: flex; align-items: center; justify-content: center; gap: 4px; color: var(--_tp-text); font-size: 26px; font-weight: 650; line-height: 28px; }
  .figures .icon { fill: #f5a524; stroke: #f5a524; }
  @keyframes rise { from { translate: 0 10px; opacity: 0; pointer-events: none; } to { pointer-events: none; } }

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
    .main { grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)); grid-auto-flow: row; }
    .status { column-gap: 4px; }
    .count { font-size: 0; }
    .choices { flex-wrap: wrap; }
  }
  @container (min-width: 600px) {
    .full {
      --_tp-height: var(--tilepath-board-height, clamp(260px, 100svh - 110px, 560px));
      display: grid;
      grid-template:
        "board status" auto
        "board side" minmax(0, 1fr) / minmax(0, calc(var(--_tp-height) * var(--_tp-shape))) clamp(300px, 44cqw, 360px);
      justify-content: center;
      gap: 10px clamp(20px, 4cqw, 44px);
      max-width: 1060px;
    }
    .full .stage { grid-area: board; width: 100%; height: auto; max-height: 100%; aspect-ratio: var(--_tp-shape); }
    .full .side { grid-area: side; }
    .status { grid-area: status; }
    /* A phone on its side keeps the phone's controls. A taller screen has room for all at once. */
    @media (min-height: 480px) {
      .status { height: 106px; }
      .count b { font-size: 44px; letter-spacing: -0.02em; }
      .goal tilepath-board { --_tp-board-height: 84px; width: 84px; }
      .goal span, .help span, .wide, .dock .actions { display: block; }
      .full .narrow, .win .main { display: none; }
      .tools, .actions { order: -1; margin: 0 0 6px; box-shadow: none; }
      .main { grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)); grid-auto-flow: row; }
      .main button { flex-direction: row; gap: 8px; height: 48px; font-size: 16px; }
      .help { margin: 0; padding: 8px 0; }
      .full .dock .panel:not(.visually-hidden) { gap: 6px; margin: 0; padding: 12px; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); }
      .full .covered .panel { min-height: 196px; }
      .full .win .panel { min-height: 220px; }
      .win .actions { order: 0; }
      .win .headline { padding-top: 6px; font-size: 21px; }
      ol { max-height: 70px; }
    }
  }
  @media (forced-colors: active) {
    .bar::before { border: 4px solid Highlight; }
    [aria-current] { border: 2px solid Highlight; }
  }
`;

export const playStyles = [layout, status, panel, dialogs, otherScreens];
