import { openFile } from "#files";
import { startTools, toolsModule } from "../engine/tools.js";
import { compile } from "./files/compile.js";

/** Code that uses the tools' wasm is imported only after this has resolved. */
export async function loadTools(): Promise<void> {
  if (!toolsModule()) startTools(await compile(await openFile("tools.wasm")));
}
