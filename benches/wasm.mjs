// Times the JavaScript `solve` in a process of its own. It speaks as protocol.rs describes, and
// adds the size of the wasm's memory. The argument is the time limit for a board in milliseconds.

import { text } from "node:stream/consumers";

// The module does not export its memory, so catch the instance as it is made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    memory = this.exports.memory;
  }
};

const { solve } = await import("../dist/tilepath.js");
const timeLimitMs = Number(process.argv[2] ?? Infinity);

for (const round of (await text(process.stdin)).split("\n\n")) {
  const puzzles = round.split("\n").map((line) => {
    const [cols, ...boards] = line.split(" ");
    return boards.map((list) => {
      const tiles = list.split(",").map(Number);
      return { rows: tiles.length / Number(cols), cols: Number(cols), tiles };
    });
  });
  const results = [];
  const began = performance.now();
  for (const [start, goal] of puzzles) results.push(await solve(start, { goal, timeLimitMs }));
  const ms = performance.now() - began;
  const answers = results.map((it) =>
    it.status === "solved" ? `${it.moves} ${it.lowerBound}` : it.status,
  );
  console.log(JSON.stringify({ ms, answers, bytes: memory.buffer.byteLength }));
}
