import { css } from "lit";

export const explainStyles = css`
  .page { max-width: 760px; }
  .search { flex: 1 1 300px; min-width: 0; }
  .answer .notice { scroll-margin: 16px; }
  .answer:not(:has(*)) { display: none; }
  .notice.stack, .notice .stack { gap: 6px; }
  .notice h3 { font-size: 17px; }
  .boards { align-items: start; gap: 12px 24px; margin-top: 6px; }
  figure { width: 132px; margin: 0; }
  figcaption { margin-top: 4px; font-size: 13px; }
  .match { display: grid; justify-content: start; gap: 3px; padding: 10px 12px; text-align: start; }
  .match small { font-size: 13px; font-weight: 400; }
  .field code { padding: 8px 10px; border-radius: 8px; background: var(--_tp-sunken); overflow-wrap: anywhere; user-select: all; }
`;
