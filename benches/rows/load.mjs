// Many solves at once on one thread.

import { seeded } from "../boards.mjs";
import { raceOurs, wasm } from "../contestants.mjs";
import { row, timeRow } from "../table.mjs";

export async function manyAtOnce() {
  const boards = seeded("10x10", 100);
  for (const [module, rounds] of Object.entries({ "from cold": 1, "module started": 2 })) {
    const large = await raceOurs(wasm("together", 1000), ...Array(rounds).fill(boards));
    const stalls = large.map(({ stallMs }) => ({ ms: stallMs }));
    timeRow(`100 10×10 at once, 1 s each, ${module}: longest stall`, stalls);
    timeRow("The same, until the last answer", large);
  }

  const cases = seeded("4x4", 100);
  for (const [tables, rounds] of Object.entries({ "from cold": 1, "tables built": 2 })) {
    const fifteens = await raceOurs(wasm("together", 1000), ...Array(rounds).fill(cases));
    const proven = fifteens.map((round) => `${round.proven}`);
    row(`100 4×4 at once, 1 s each, ${tables}: proven`, proven);
  }
}
