// The switch, the verdict, and how the lab's layouts change in Your turn.

import { css } from "lit";

export const practiceStyles = css`
  .bar [role="switch"]::before {
    content: "";
    flex: none;
    width: 26px;
    height: 14px;
    border-radius: 7px;
    background: radial-gradient(closest-side, var(--_tp-raised) 62%, transparent 72%) left / 14px no-repeat var(--_tp-muted);
    forced-color-adjust: none;
    transition: background-position 0.12s;
  }
  .bar [aria-checked="true"] { border-color: var(--_tp-accent); background: var(--_tp-accent-soft); }
  .bar [aria-checked="true"]::before { background-position: right; background-color: var(--_tp-accent); }
  .bar select { min-width: 0; }
  @container bar (width < 440px) {
    .bar [role="switch"] { flex-direction: column; gap: 3px; padding: 0 2px; font-size: 11.5px; }
    .bar select { flex: 1; padding: 0 4px; text-overflow: ellipsis; }
  }
  /* A narrow figure needs the room for its scrubber, and leaves the choice to its author. */
  @container bar (width < 340px) { .playback [role="switch"] { display: none; } }

  .right p::before, .wrong p::before { content: "\\2713  " / ""; color: var(--_tp-accent); font-weight: 700; }
  .wrong p::before { content: "\\2717  " / ""; color: inherit; }
  .wrong p { color: var(--_tp-danger); font-weight: 600; }

  @container (width < 620px) {
    .lab.practising > .stage { flex-basis: clamp(176px, 100svh - 510px, 460px); min-height: 80px; }
    .practising .lists { display: flex; flex-direction: column; min-height: 172px; }
    .presenting.practising .lists { flex-basis: 260px; }
    .practising .lists > * { flex: none; }
    .practising tilepath-node-list:not([choosing]) { height: 104px; }
  }
  /* The verdict stands above the question, where the student is looking. */
  @container (min-width: 620px) {
    .lab.practising:not(.presenting) {
      display: grid;
      grid-template:
        "header header" auto
        "stage caption" auto
        "stage sidebar" minmax(0, 1fr)
        "bar sidebar" auto / minmax(0, 1fr) clamp(280px, 34%, 380px);
      column-gap: 14px;
    }
    .lab.practising:not(.presenting) .caption { align-content: start; min-height: 5.2em; font-size: 16px; }
    .practising.playback > .stage { grid-row-start: 1; }
    .practising .lists tilepath-node-list[choosing] { flex: none; }
  }
`;
