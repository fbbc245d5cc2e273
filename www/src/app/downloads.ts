// Share hands out the embed scripts and the one-file app. Each rejects if its file cannot be fetched.

import { openFile } from "#files";
import { saveText } from "./tools/save.js";

export type ScriptName = "tilepath.play.js" | "tilepath.elements.js";

export async function saveScript(name: ScriptName): Promise<void> {
  saveText(name, await (await openFile(name)).text(), "text/javascript");
}

export async function saveApp(): Promise<void> {
  saveText("tilepath.html", await (await openFile("tilepath.html")).text(), "text/html");
}
