import { css } from "lit";

export const compareStyles = css`
  .page { gap: 12px; }
  .page > h2, .recent { grid-area: 1 / 1; align-self: center; }
  .recent { justify-self: end; margin-block: -8px; }
  .recent .menu-items > button { display: grid; justify-content: stretch; gap: 2px; width: min(420px, 100vw - 32px); padding-block: 8px; text-align: start; }
  .recent small { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .recent .note { padding: 6px 10px; }
  small { display: block; color: var(--_tp-muted); font-size: 12px; font-weight: 400; }
  .presets { display: flex; flex-wrap: wrap; gap: 6px; }
  .presets > button { flex: 1 1 max(17%, 96px); padding-inline: 4px; }
  .introduction { color: var(--_tp-muted); }
  .desk { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 12px 20px; }
  .form, .presets { font-size: 14px; }
  .form { padding-block: 2px 0; }
  .form .field { grid-template-columns: minmax(0, 1fr); }
  .pair { display: grid; grid-template-columns: 2fr 3fr; align-items: end; gap: 8px 12px; }
  .pair strong { overflow: hidden; line-height: var(--_tp-target); white-space: nowrap; text-overflow: ellipsis; }
  ul { margin: 0; padding: 0; }
  li { display: flex; align-items: center; border-top: 1px solid var(--_tp-line); line-height: 1.2; }
  li > div { flex: 1; min-width: 0; padding-block: 4px; overflow-wrap: anywhere; }
  li > button, ul + button { color: var(--_tp-muted); }
  .adding { position: sticky; bottom: 0; gap: 6px; padding-block: 10px; border-top: 1px solid var(--_tp-line); background: var(--_tp-raised); }
  .adding > button { flex: 1 1 auto; padding-inline: 6px; }
  tilepath-dialog .adding { margin: 8px 0 -12px; border: 0; background: var(--_tp-background); }
  tilepath-dialog { --_tp-dialog-width: 860px; }
  .remarks:not(:has(*)) { position: absolute; }
  .remarks details { max-height: 16em; padding-block: 0; overflow-y: auto; }
  .remarks details p { margin-bottom: 8px; }
  .empty { padding: 24px 12px; color: var(--_tp-muted); font-size: 17px; }
  .fields { flex-wrap: nowrap; }
  .fields select { width: min(230px, 40cqw); text-overflow: ellipsis; }
  .progress { flex-direction: row-reverse; min-width: 0; }
  .progress > span { flex-shrink: 1; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .progress > progress { min-width: 48px; }
  .examples { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 12px; }
  .example strong { font-size: 24px; line-height: 1.1; }
  .stacked th[scope="row"], .stacked th .link { min-width: 130px; line-height: 1.2; white-space: normal; }
  th .tally { color: inherit; }
  th .cannot-run { color: var(--_tp-danger); }
  @container (min-width: 880px) {
    .desk { grid-template-columns: 340px minmax(0, 1fr); }
    td:not(.number) { white-space: normal; word-break: keep-all; }
    .form details[open] { padding-top: 10px; }
    .form details[open] > summary { display: none; }
  }
`;
