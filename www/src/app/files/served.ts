// Where the app on a website gets its other files. inlined.ts stands in for this in tilepath.html.

import decoderWasm from "../../../generated/decoder/tilepath_bg.wasm?url";
import labWasm from "../../../generated/lab/tilepath_bg.wasm?url";
import toolsWasm from "../../../generated/tools/tilepath_bg.wasm?url";

const ADDRESSES = {
  "lab.wasm": labWasm,
  "tools.wasm": toolsWasm,
  "decoder.wasm": decoderWasm,
  "tilepath.play.js": "tilepath.play.js",
  "tilepath.elements.js": "tilepath.elements.js",
  "tilepath.html": "tilepath.html",
};

export type FileName = keyof typeof ADDRESSES;

/** Rejects if the file cannot be fetched. */
export async function openFile(name: FileName): Promise<Response> {
  const response = await fetch(ADDRESSES[name]);
  if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
  return response;
}
