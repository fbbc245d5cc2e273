// Finds, or installs, the browsers that the tests drive.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { ask, fail, run, say, toolCache, which } from "./shell.mjs";

/** For each: the variable that overrides it, its names on PATH, and its Debian and download names. */
const PROGRAMS = {
  // Chromium's headless shell comes first, because it runs the tests in about half the time.
  chromium: {
    variable: "CHROMIUM",
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debian: "chromium-headless-shell",
    download: "chrome",
  },
  chromedriver: {
    variable: "CHROMEDRIVER",
    names: ["chromedriver"],
    debian: "chromium-driver",
    download: "chromedriver",
  },
  firefox: {
    variable: "FIREFOX",
    names: ["firefox-esr", "firefox"],
    debian: "firefox-esr",
    download: "firefox",
  },
  webkit: { variable: "WEBKIT_DRIVER", names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  // WebKitGTK has no headless mode, so it is given a screen that nobody sees.
  xvfb: { variable: "XVFB", names: ["Xvfb"], debian: "xvfb" },
};

/** Keeps Chromium off the network. It cannot use its sandbox as root. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Ubuntu has /etc/debian_version too, but its browsers have other names, and are snaps. */
function isDebian() {
  const file = "/etc/os-release";
  return existsSync(file) && /^ID="?debian"?$/m.test(readFileSync(file, "utf8"));
}

/**
 * A snap has a temporary folder of its own, so it cannot read the profile that a test makes. On
 * PATH it is a link to the `snap` program, or a short script that starts one.
 * @type {(path: string) => boolean}
 */
function isSnap(path) {
  const isShort = statSync(path).size < 100_000;
  return (
    /\/snap(\/|$)/.test(realpathSync(path)) ||
    (isShort && readFileSync(path).includes("/snap/bin/"))
  );
}

/**
 * @param {keyof typeof PROGRAMS} program
 * @returns {string | undefined} its path, or nothing if it is missing and only Debian could supply it
 */
export function browserProgram(program) {
  const { variable, names, debian, download } = PROGRAMS[program];
  const found = process.env[variable] || which(names, (path) => !isSnap(path));
  if (found) return found;

  if (process.getuid?.() === 0 && isDebian()) {
    say(`Installing Debian's ${debian}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update"], { env });
    run("apt-get", ["install", "--yes", "--no-install-recommends", debian], { env });
    return which(names);
  }

  if (!download) return undefined;
  say(`Fetching ${download} into ${toolCache}`);
  const install = ["install", `${download}@stable`, "--path", toolCache, "--format", "{{path}}"];
  return (
    ask("npm", ["exec", "--no", "--", "browsers", ...install])
      ?.split("\n")
      .at(-1) ??
    fail(`Could not fetch ${download}. Install ${debian}, or set ${variable} to its path.`)
  );
}
