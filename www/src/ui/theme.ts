// Colours and type, and the frame that shields an element from the page around it.

import { css, unsafeCSS } from "lit";

/** Each colour's light and dark value. A page overrides one as `--tilepath-NAME`. */
const PUBLIC_COLOURS = {
  background: ["#faf8f4", "#15181d"],
  text: ["#20262e", "#e9ebee"],
  accent: ["#0b7268", "#56cdbd"],
  "accent-text": ["#ffffff", "#062723"],
  tray: ["#2b333d", "#090b0e"],
  tile: ["#fbf3e2", "#586373"],
  "tile-text": ["#2b2f36", "#f4f1ea"],
};

const STATUS_COLOURS = {
  danger: ["#b3261e", "#ff9d94"],
  warning: ["#8f5200", "#f3bd5e"],
};

/** Declares a custom property for each colour, with the value that `choose` makes of its pair. */
function colours(choose: (pair: string[]) => string | undefined): string {
  return [
    ...Object.entries(PUBLIC_COLOURS).map(
      ([name, pair]) => `--_tp-${name}: var(--tilepath-${name}, ${choose(pair)});`,
    ),
    ...Object.entries(STATUS_COLOURS).map(([name, pair]) => `--_tp-${name}: ${choose(pair)};`),
  ].join("");
}

/**
 * The custom properties that all other styles use, for whatever has the class `theme`. Custom
 * properties pass into shadow roots, so each has the prefix `--_tp-`, which no page will use.
 *
 * Light or dark follows the page's `color-scheme` and not the system's, so an element on a page
 * that is always light is light too.
 */
export const theme = css`
  .theme {
    ${unsafeCSS(colours(([light]) => light))}
    --_tp-muted: color-mix(in srgb, var(--_tp-text) 72%, var(--_tp-background));
    --_tp-line: color-mix(in srgb, var(--_tp-text) 17%, var(--_tp-background));
    --_tp-sunken: color-mix(in srgb, var(--_tp-text) 6%, var(--_tp-background));
    --_tp-raised: color-mix(in srgb, #fff 70%, var(--_tp-background));
    --_tp-accent-soft: color-mix(in srgb, var(--_tp-accent) 11%, var(--_tp-background));
    --_tp-radius: 10px;
    --_tp-target: 38px;
    --_tp-mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    background: var(--_tp-background);
    color: var(--_tp-text);
    font: 15px / 1.45 var(--tilepath-font, system-ui, "PingFang SC", "Microsoft YaHei", sans-serif);
    font-variant-numeric: tabular-nums;
    accent-color: var(--_tp-accent);
  }
  @supports (color: light-dark(red, red)) {
    .theme {
      ${unsafeCSS(colours((pair) => `light-dark(${pair})`))}
      --_tp-raised: color-mix(in srgb, light-dark(#fff, var(--_tp-sunken)) 90%, var(--_tp-background));
    }
  }
  @media (any-pointer: coarse), (max-width: 480px) {
    .theme { --_tp-target: 44px; }
  }
`;

/**
 * Cuts off all that a page could pass down by inheritance. It must come before `theme`.
 *
 * A container has no width of its own, so it asks for 336px where the page offers none, as in a
 * flex row. Before Safari 17 an empty box of that width does the asking.
 */
export const frame = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .frame {
    all: initial;
    direction: ltr;
    color-scheme: inherit;
    visibility: inherit;
    position: relative;
    isolation: isolate;
    display: block;
    box-sizing: border-box;
    height: 100%;
    padding: 12px;
    border-radius: 16px;
    container-type: inline-size;
    contain-intrinsic-inline-size: 336px;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  @supports not (contain-intrinsic-inline-size: 1px) {
    :host::before { content: ""; display: block; width: 336px; max-width: 100%; }
  }
`;
