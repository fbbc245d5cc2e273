import { css } from "lit";

export const homeworkStyles = css`
  .views > button { flex: 1; }
  .introduction { padding: 12px; color: var(--_tp-muted); font-size: 17px; line-height: 1.55; }
  .desk { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 16px 28px; }
  .side:not(:has(*)) { display: none; }
  .sets { display: flex; gap: 6px; margin: -4px; padding: 4px; overflow: auto; }
  .sets button { flex: none; display: grid; justify-content: stretch; gap: 2px; max-width: 270px; padding: 8px 12px; text-align: start; }
  .sets button > * { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .sets small { font-weight: 400; }
  details.card { padding-block: 2px; }
  .recipe { display: grid; grid-template-columns: 1fr 1fr; align-items: end; gap: 10px; padding-bottom: 12px; }
  .recipe > :nth-child(-n + 2) { grid-column: 1 / -1; }
  :is(.recipe, .roles) :is(input, select) { width: 100%; min-width: 0; text-overflow: ellipsis; }
  .title { flex-wrap: nowrap; }
  .title input[type] { flex: 1; min-width: 0; margin-left: -10px; font-size: 19px !important; font-weight: 650; }
  .title input[type]:not(:hover, :focus) { border-color: transparent; background: none; }
  .notice p { flex: 1 1 300px; }
  th .link { min-width: 0; white-space: nowrap; }
  .file { gap: 8px 20px; }
  .roles { display: grid; grid-template-columns: repeat(auto-fit, minmax(120px, 1fr)); gap: 8px; }
  .unsure select { border: 2px solid var(--_tp-warning); }
  .first-rows tr > :first-child { position: static; }
  .first-rows :is(tbody th, td) { color: var(--_tp-muted); font-weight: 400; }
  span.note { display: inline-block; }
  .tally { flex: 1; gap: 0 16px; }
  .marks th[scope="row"] { max-width: 12em; overflow: hidden; text-overflow: ellipsis; }
  .marks td:nth-child(n + 5) { min-width: 5em; white-space: normal; }
  .marks td:nth-child(5) { min-width: 12em; }
  @container (min-width: 860px) {
    .page > h2, .views { grid-area: 1 / 1; align-self: center; }
    .views { justify-self: end; width: 360px; }
    .desk.set { grid-template-columns: 300px minmax(0, 1fr); }
    .set .sets { flex-direction: column; max-height: 250px; }
    .set .sets button { max-width: none; }
  }
`;
