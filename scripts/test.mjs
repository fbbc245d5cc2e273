// `npm test`: sets up and runs every suite, or those named: `npm test -- rust browser`.

import { readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { browserProgram, CHROMIUM_FLAGS } from "./lib/browsers.mjs";
import { fail, root, run, runInBackground, runNodeTool, say } from "./lib/shell.mjs";
import {
  FOR_BROWSER,
  installNodeModules,
  wasmToolchain,
  withWasmTestRunner,
} from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

async function bindingTests() {
  const env = await withWasmTestRunner(wasmToolchain());
  const settings = join(root, "target", "webdriver.json");
  const chrome = { binary: browserProgram("chromium"), args: CHROMIUM_FLAGS };
  // These tests do little work, so optimising them would take far longer than it saves.
  const unoptimised = "--config=profile.dev.opt-level=0";
  const test = ["test", ...FOR_BROWSER, "--features=js-game", unoptimised];
  run("cargo", [...test, "--no-run"], { env });
  writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": chrome }));
  run("cargo", test, {
    env: {
      ...env,
      CHROMEDRIVER: browserProgram("chromedriver"),
      WASM_BINDGEN_TEST_TIMEOUT: "120",
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    },
  });
}

/** @param {string} folder in tests/ */
async function nodeTests(folder) {
  await building;
  const files = readdirSync(join(root, "tests", folder)).filter((name) =>
    name.endsWith(".test.mjs"),
  );
  const paths = files.map((name) => join("tests", folder, name));
  // By default Node leaves a core free, so on two cores it would run one file at a time.
  const concurrency = `--test-concurrency=${Math.max(2, availableParallelism() - 1)}`;
  const flags = [concurrency, "--test-timeout=900000", "--test-reporter=spec"];
  run(process.execPath, ["--test", ...flags, ...paths]);
}

const suites = {
  rust: () => run("cargo", ["test", "--locked"]),
  wasm: bindingTests,
  node: () => nodeTests("node"),
  logic: async () => {
    await (building ?? buildWasm({ quick: true }));
    runNodeTool("vitest", ["run"]);
  },
  browser: () => {
    // The test files run side by side, so whatever they need is installed first.
    process.env.CHROMIUM = browserProgram("chromium");
    process.env.FIREFOX = browserProgram("firefox");
    if (browserProgram("webkit")) browserProgram("xvfb");
    return nodeTests("browser");
  },
  package: () => nodeTests("package"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = names.find((name) => !(name in suites));
if (unknown) fail(`there is no suite "${unknown}": choose from ${Object.keys(suites).join(", ")}`);

installNodeModules();
// Much of the build uses one core, so it runs beside the Rust tests. Both need the wasm target.
const needsDist = names.some((name) => ["node", "browser", "package"].includes(name));
if (needsDist) wasmToolchain();
const building = needsDist ? runInBackground(process.execPath, ["scripts/build.mjs"]) : undefined;
for (const name of names) {
  say(`Testing: ${name}`);
  await suites[name]();
}
