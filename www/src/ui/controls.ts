import { css } from "lit";

/** Buttons, fields, tables and a few layout classes, the same in every shadow root. */
export const controls = css`
  *, ::before, ::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  h2, h3, p { margin: 0; }
  h2 { font-size: 18px; font-weight: 650; }
  h3 { font-size: 15px; font-weight: 650; }
  a { color: var(--accent); }
  code { font-family: var(--mono); font-size: 0.93em; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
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

  button, .button, select, textarea, input:not([type="checkbox"], [type="radio"], [type="range"]) {
    min-height: var(--target);
    max-width: 100%;
    margin: 0;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    font: inherit;
  }
  /* Safari on a phone zooms in on a field with smaller text. */
  @media (any-pointer: coarse) { input, select, textarea { font-size: 16px !important; } }
  textarea { display: block; width: 100%; padding: 8px 10px; font-family: var(--mono); resize: vertical; }
  ::placeholder { color: var(--muted); opacity: 1; }
  input[type="checkbox"], input[type="radio"] { flex: none; width: 18px; height: 18px; margin: 0; }
  button, .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--target);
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
    button:hover, .button:hover { background: color-mix(in srgb, var(--text) 8%, var(--raised)); }
    .primary:hover { background: color-mix(in srgb, var(--text) 16%, var(--accent)) !important; }
  }
  .primary { border-color: transparent; background: var(--accent); color: var(--accent-text); }
  button[aria-pressed="true"], button[aria-selected="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  :disabled, [aria-disabled="true"] { opacity: 0.45; cursor: default; scale: none !important; }
  summary { padding: calc((var(--target) - 1.45em) / 2) 0; font-weight: 550; cursor: pointer; }
  progress { display: block; width: 100%; }

  table { border-collapse: collapse; }
  th, td { padding: 6px 10px; border-bottom: 1px solid var(--line); text-align: start; }
  th { font-weight: 600; }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px; }
  .choices { display: flex; gap: 6px; }
  .choices > * { flex: 1 1 auto; }
  .choices > button { padding: 0 6px; }
  .field { display: grid; gap: 4px; }
  .field > span:first-child { color: var(--muted); font-size: 13px; font-weight: 550; }
  .check { display: flex; align-items: center; gap: 10px; min-height: var(--target); cursor: pointer; }
  .muted { color: var(--muted); }
  .card { padding: 12px; border: 1px solid var(--line); border-radius: 14px; background: var(--raised); }
  .notice {
    --tone: var(--accent);
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--background));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 8%, var(--background));
    overflow-wrap: anywhere;
  }
  .notice.warning { --tone: var(--warning); }
  .notice.error { --tone: var(--danger); }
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
    button[aria-pressed="true"], button[aria-selected="true"] { border: 3px solid Highlight; }
    [aria-disabled="true"] { color: GrayText; opacity: 1; }
  }
`;
