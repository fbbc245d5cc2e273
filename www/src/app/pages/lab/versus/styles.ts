import { css } from "lit";

export const versusStyles = css`
  :host { display: flex; flex-direction: column; gap: 8px; padding: 12px; background: var(--_tp-background); container-type: inline-size; }
  .header, .bar, .choice { display: flex; align-items: center; gap: 6px; }
  .header { gap: 2px; color: var(--_tp-muted); font-size: 14px; --_tp-board-height: 48px; }
  .header tilepath-board { flex: none; width: var(--_tp-board-height); }
  .header tilepath-board:last-of-type { margin-right: auto; }
  .header button { padding: 0 10px; }
  .panes { display: grid; flex: 1; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px 14px; }
  section { position: relative; display: grid; grid-template: auto auto minmax(150px, 1fr) / minmax(0, 1fr); overflow: hidden; border: 1px solid var(--_tp-line); border-radius: 14px; background: var(--_tp-raised); }
  .choice { justify-content: space-between; padding: 6px 2px 2px 6px; }
  dl { display: flex; align-items: baseline; gap: 0 1.2em; margin: 0; padding: 0 12px; white-space: nowrap; }
  dl div { display: flex; align-items: baseline; gap: 0.4em; }
  dt { color: var(--_tp-muted); font-size: 0.87em; }
  dd { margin: 0; font-size: 1.45em; font-weight: 650; }
  .end { margin-left: auto; color: var(--_tp-warning); font-size: 0.75em; }
  .end.solved { color: var(--_tp-accent); }
  /* The card lies over its map, since the two maps must stay of one size. */
  section .inspector { position: absolute; inset: auto 0 0 auto; max-height: 70%; border: 1px solid var(--_tp-line); border-radius: 14px 0; }
  .bar { position: sticky; bottom: 0; background: inherit; }
  .bar button { flex: none; }
  .bar input { flex: 1; width: 0; height: var(--_tp-target); cursor: pointer; }
  :host(:fullscreen) { overflow: auto; }
  :host(:fullscreen) .header > :not(.screen) { display: none; }
  :host(:fullscreen) .header { position: absolute; right: 12px; bottom: 12px; z-index: 1; }
  :host(:fullscreen) .bar { margin-right: var(--_tp-target); }
  :host(:fullscreen) section { font-size: clamp(13px, 1.5cqw, 30px); }

  @container (width < 620px) {
    .panes { grid-template: 1fr 1fr / minmax(0, 1fr); }
    section { grid-template-rows: auto auto minmax(calc(50svh - 210px), 1fr); font-size: 12px; }
    tilepath-map { min-height: 140px; }
    dl { gap: 0 8px; padding: 0 8px; }
    dd { font-size: 1.2em; }
    .header { --_tp-board-height: 40px; }
    .header button, .bar button:not(.primary) { gap: 0; padding: 0; font-size: 0; }
  }
`;
