// The tools in the lab's toolbar, and the two views that the rest of the lab borrows from them.

import type { Tool } from "../model/tool.js";
import { compare } from "./compare.js";
import { examples } from "./examples.js";
import { experiments } from "./experiments.js";
import { exportView } from "./export.js";
import { styled } from "./parts.js";

export { parityProof } from "./parity.js";
export { solutionStrip } from "./strip.js";

function tool(
  name: "examples" | "compare" | "experiments" | "export",
  width: number,
  draw: Tool["render"],
): Tool {
  return {
    name,
    width,
    title: ({ tools }) => tools.titles[name],
    render: (lab, messages) => styled(draw(lab, messages)),
  };
}

/** In the toolbar's order. */
export const TOOLS: Tool[] = [
  tool("examples", 900, examples),
  tool("compare", 920, compare),
  tool("experiments", 1000, experiments),
  tool("export", 820, exportView),
];
