// `npm run bench [-- NAME ... FILE.tsv ... --against REV]`: one table of Tilepath beside its peers,
// and beside another commit if one is named. docs/performance.md explains the rows.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ask, fail, root, say } from "../scripts/lib/shell.mjs";
import {
  readCases,
  seeded,
  sizeName,
  TRANSPOSED_FIFTEEN_PUZZLE,
  withStandardGoal,
} from "./boards.mjs";
import { addCheckout, buildContestants } from "./contestants.mjs";
import { searches } from "./rows/lab.mjs";
import { manyAtOnce } from "./rows/load.mjs";
import { mapDrawing } from "./rows/map.mjs";
import { inAPage } from "./rows/page.mjs";
import * as solving from "./rows/solving.mjs";
import { printHeading } from "./table.mjs";

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: "string" },
    data: { type: "string" },
    "build-only": { type: "boolean" },
  },
});

/** npm runs a script in the project's root, wherever the user is. @type {(path: string) => string} */
const fromUser = (path) => resolve(process.env.INIT_CWD ?? ".", path);

const dataFolder = flags.data ? fromUser(flags.data) : join(root, "..", "shared", "data");

/** Chooses the rows that suit a file's boards. @type {(path: string, most?: number) => Promise<void>} */
async function dataFile(path, most = Infinity) {
  const [name, cases] = [basename(path, ".tsv"), readCases(path).slice(0, most)];
  const are4x4 = cases.every((it) => sizeName(it) === "4×4" && it.moves !== "unsolvable");
  if (are4x4 && cases.every((it) => Number(it.moves) > 75)) {
    for (const hard of cases.slice(0, 3)) await solving.hardProof(hard);
  } else if (are4x4 && cases.every(withStandardGoal)) {
    await solving.fifteenPuzzles(name, cases);
  } else if (cases.every((it) => it.start.length > 16 && Number(it.moves) > 60)) {
    for (const size of new Set(cases.map(sizeName))) {
      const ofSize = cases.filter((it) => sizeName(it) === size);
      await solving.shortening(`${name}, ${ofSize.length} of ${size}`, ofSize, 2000);
    }
  } else {
    await solving.proofs(name, cases, 10_000);
  }
}

/** The rows for a published set, which this repository does not hold. */
function publishedSet(name, most) {
  const path = join(dataFolder, `${name}.tsv`);
  return existsSync(path) ? dataFile(path, most) : say(`Skipping ${name}: there is no ${path}`);
}

const ROWS = {
  "3x3": solving.eightPuzzles,
  "4x4": () => solving.fifteenPuzzles("100 seeded 4×4", seeded("4x4", 100)),
  transposed: () => solving.hardProof(TRANSPOSED_FIFTEEN_PUZZLE),
  shapes: () => dataFile(join(root, "tests/data/other-shapes.tsv")),
  lab: searches,
  load: manyAtOnce,
  page: inAPage,
  map: mapDrawing,
  batch: solving.batches,
  large: solving.largeSeededBoards,
  korf100: () => publishedSet("korf100"),
  published: () => publishedSet("published"),
  hardest80: () => publishedSet("hardest80", 1),
  "korf50-24": () => publishedSet("korf50-24", 10),
  deepcubea: () => publishedSet("deepcubea"),
};

/** The rows of docs/performance.md, which run when none is named. */
const MANUAL = "3x3 4x4 korf100 hardest80 transposed korf50-24 deepcubea lab".split(" ");

const unknown = names.find((name) => !Object.hasOwn(ROWS, name) && !existsSync(fromUser(name)));
if (unknown) fail(`"${unknown}" is not a file, nor one of ${Object.keys(ROWS).join(", ")}`);

if (flags.against) addCheckout(flags.against);
if (flags["build-only"]) {
  buildContestants();
} else {
  const machine = `${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`\n${machine}, Node ${process.version}, ${ask("rustc", ["--version"])}\n`);
  printHeading(flags.against);
  for (const name of names.length > 0 ? names : MANUAL) {
    await (Object.hasOwn(ROWS, name) ? ROWS[name]() : dataFile(fromUser(name)));
  }
}
