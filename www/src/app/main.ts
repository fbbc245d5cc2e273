// Starts the app, once the core is running.

import { coreAvailable } from "../engine/core.js";
import { chooseLocale } from "../messages/locale.js";
import { SlidingPuzzle } from "../play/sliding-puzzle.js";
import { controls } from "../ui/controls.js";
import { theme } from "../ui/theme.js";
import { Shell } from "./shell.js";

document.adoptedStyleSheets = [theme, controls].map((styles) => styles.styleSheet as CSSStyleSheet);

if (coreAvailable()) {
  await new Shell().start();
} else {
  // With no WebAssembly there is nothing to save or share, and the game says why.
  document.documentElement.lang = chooseLocale(navigator.languages);
  document.getElementById("page")?.replaceChildren(new SlidingPuzzle());
}
