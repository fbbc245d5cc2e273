import { unsafeCSS } from "lit";
import { PRINT } from "./figure.js";

const THEME_COLOURS = [
  [PRINT.paper, "raised"],
  [PRINT.ink, "text"],
  [PRINT.muted, "muted"],
  [PRINT.shade, "line"],
  [PRINT.accent, "accent"],
  [PRINT.tint, "accent-soft"],
];

/** Repaints a figure that is shown in the page: each colour of print becomes one of the theme. */
export const onScreen = unsafeCSS(
  THEME_COLOURS.flatMap(([colour, variable]) =>
    ["fill", "stroke"].map((paint) => `[${paint}="${colour}"]{${paint}:var(--_tp-${variable})}`),
  ).join(""),
);
