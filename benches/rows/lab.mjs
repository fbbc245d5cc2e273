// The lab's textbook searches.

import { HARDEST_EIGHT_PUZZLE, seeded } from "../boards.mjs";
import { native, peer, race, raceOurs, wasm } from "../contestants.mjs";
import { timeRow } from "../table.mjs";

export async function searches() {
  const hardest = [HARDEST_EIGHT_PUZZLE];
  const rounds = await raceOurs(wasm("bfs"), hardest, hardest, hardest);
  timeRow(`Breadth-first search of ${hardest[0].name}`, rounds);
  for (const [work, algorithm, cases] of [
    ["A* on 3,000 seeded 3×3, native", "astar", seeded("3x3", 3000)],
    ["Breadth-first search on 50 seeded 3×3, native", "bfs", seeded("3x3", 50)],
  ]) {
    const [theirs] = race(peer(`pathfinding-${algorithm}`), [cases]);
    timeRow(work, await raceOurs(native(algorithm), cases), { name: "pathfinding", ...theirs });
  }
}
