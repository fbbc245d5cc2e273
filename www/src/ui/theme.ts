// Colours and type, and the frame that shields an element from the page around it.

import { css, unsafeCSS } from "lit";

/** Each colour's light and dark value. A page overrides one as `--tilepath-NAME`. */
const PUBLIC_COLOURS = {
  background: ["#faf8f4", "#15181d"],
  text: ["#20262e", "#e9ebee"],
  accent: ["#0b7268", "#56cdbd"],
  "accent-text": ["#ffffff", "#062723"],
  tray: ["#2b333d", "#090b0e"],
  tile: ["#fbf3e2", "#3d4653"],
  "tile-text": ["#2b2f36", "#f4f1ea"],
};

const STATUS_COLOURS = {
  danger: ["#b3261e", "#ff9d94"],
  warning: ["#8f5200", "#f3bd5e"],
};

function colours(choose: (pair: string[]) => string | undefined): string {
  return [
    ...Object.entries(PUBLIC_COLOURS).map(
      ([name, pair]) => `--${name}: var(--tilepath-${name}, ${choose(pair)});`,
    ),
    ...Object.entries(STATUS_COLOURS).map(([name, pair]) => `--${name}: ${choose(pair)};`),
  ].join("");
}

/**
 * The custom properties that all other styles use, for whatever has the class `theme`.
 *
 * Light or dark follows the page's `color-scheme` and not the system's, so an element on a page
 * that is always light is light too.
 */
export const theme = css`
  .theme {
    ${unsafeCSS(colours(([light]) => light))}
    --muted: color-mix(in srgb, var(--text) 72%, var(--background));
    --line: color-mix(in srgb, var(--text) 17%, var(--background));
    --sunken: color-mix(in srgb, var(--text) 6%, var(--background));
    --raised: color-mix(in srgb, #fff 70%, var(--background));
    --accent-soft: color-mix(in srgb, var(--accent) 11%, var(--background));
    --radius: 10px;
    --target: 38px;
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    background: var(--background);
    color: var(--text);
    font: 15px / 1.45 var(--tilepath-font, system-ui, "PingFang SC", "Microsoft YaHei", sans-serif);
    font-variant-numeric: tabular-nums;
    accent-color: var(--accent);
  }
  @supports (color: light-dark(red, red)) {
    .theme {
      ${unsafeCSS(colours((pair) => `light-dark(${pair})`))}
      --raised: color-mix(in srgb, light-dark(#fff, var(--sunken)) 90%, var(--background));
    }
  }
  @media (any-pointer: coarse), (max-width: 480px) {
    .theme { --target: 44px; }
  }
`;

/** Cuts off all that a page could pass down by inheritance. It must come before `theme`. */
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
    padding: 12px;
    border-radius: 16px;
    container-type: inline-size;
    /* The width to take where the page offers none, as in a flex row. */
    contain-intrinsic-inline-size: 336px;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
`;
