import { css } from "lit";

/** Buttons, fields, tables and a few layout classes, the same in every shadow root. */
export const controls = css`
  *, ::before, ::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  h2, h3, p { margin: 0; }
  h2 { font-size: 18px; font-weight: 650; }
  h3 { font-size: 15px; font-weight: 650; }
  a { color: var(--_tp-accent); }
  code { font-family: var(--_tp-mono); font-size: 0.93em; }
  .button { position: relative; }
  :focus-visible, .button:focus-within { outline: 2px solid var(--_tp-accent); outline-offset: 2px; }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button, .button, select, textarea, input:not([type="checkbox"], [type="range"]) {
    min-height: var(--_tp-target);
    max-width: 100%;
    margin: 0;
    padding: 0 10px;
    border: 1px solid var(--_tp-line);
    border-radius: var(--_tp-radius);
    background: var(--_tp-raised);
    color: var(--_tp-text);
    font: inherit;
  }
  /* Safari on a phone zooms in on a field with smaller text. */
  @media (any-pointer: coarse) { input, select, textarea { font-size: 16px !important; } }
  textarea { display: block; width: 100%; padding: 8px 10px; font-family: var(--_tp-mono); resize: vertical; }
  ::placeholder { color: var(--_tp-muted); opacity: 1; }
  input[type="checkbox"] { flex: none; width: 18px; height: 18px; margin: 0; }
  button, .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--_tp-target);
    padding: 0 14px;
    font-weight: 550;
    line-height: 1.15;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    transition: background-color 0.12s, scale 0.12s;
  }
  button:active { scale: 0.97; }
  .quiet { border-color: transparent; background: none; }
  .square { flex: none; padding: 0; }
  @media (hover: hover) {
    button:hover, .button:hover { background: color-mix(in srgb, var(--_tp-text) 8%, var(--_tp-raised)); }
    .primary:hover { background: color-mix(in srgb, var(--_tp-text) 16%, var(--_tp-accent)) !important; }
  }
  .primary { border-color: transparent; background: var(--_tp-accent); color: var(--_tp-accent-text); }
  button[aria-pressed="true"] {
    border-color: var(--_tp-accent);
    background: var(--_tp-accent-soft);
    color: var(--_tp-accent);
    box-shadow: inset 0 0 0 1px var(--_tp-accent);
  }
  :disabled, [aria-disabled="true"] { opacity: 0.45; cursor: default; scale: none !important; }
  summary { padding: calc((var(--_tp-target) - 1.45em) / 2) 0; font-weight: 550; cursor: pointer; }
  progress { display: block; width: 100%; }

  table { border-collapse: collapse; }
  th, td { padding: 6px 10px; border-bottom: 1px solid var(--_tp-line); text-align: start; }
  th { font-weight: 600; }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px; }
  .choices { display: flex; gap: 6px; }
  .choices > * { flex: 1 1 auto; }
  .choices > button { padding: 0 6px; }
  .field { display: grid; gap: 4px; }
  .field > span:first-child { color: var(--_tp-muted); font-size: 13px; font-weight: 550; }
  .check { display: flex; align-items: center; gap: 10px; min-height: var(--_tp-target); cursor: pointer; }
  .muted { color: var(--_tp-muted); }
  .card { padding: 12px; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); }
  .notice {
    --_tp-tone: var(--_tp-accent);
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--_tp-tone) 35%, var(--_tp-background));
    border-radius: var(--_tp-radius);
    background: color-mix(in srgb, var(--_tp-tone) 8%, var(--_tp-background));
    overflow-wrap: anywhere;
  }
  .notice.warning { --_tp-tone: var(--_tp-warning); }
  .notice.error { --_tp-tone: var(--_tp-danger); }
  .menu { display: contents; }
  .menu > dialog {
    min-width: 180px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    margin: 0;
    padding: 0;
    border: 1px solid var(--_tp-line);
    border-radius: 12px;
    background: var(--_tp-raised);
    color: var(--_tp-text);
    box-shadow: 0 10px 32px #0003;
  }
  .menu > dialog::backdrop { background: none; }
  .menu-items { display: grid; padding: 6px; }
  .menu-items > button { justify-content: start; gap: 10px; padding: 0 10px; border: 0; outline-offset: -2px; }
  .menu-items > hr { width: 100%; margin: 6px 0; border: 0; border-top: 1px solid var(--_tp-line); }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
  @media (forced-colors: active) {
    button[aria-pressed="true"] { border: 3px solid Highlight; }
    [aria-disabled="true"] { color: GrayText; opacity: 1; }
  }
`;
