// Turns a file in any encoding into text. The tables of the encodings are nearly as large as the
// engine, so they have a wasm file of their own, which is loaded when the first file is opened.

import { openFile } from "#files";
import startDecoder, { decodeAnyEncoding } from "../../generated/decoder/tilepath.js";
import { toPuzzleError } from "../engine/error.js";

let started = false;

/**
 * The `kind` helps to guess the encoding of a short file. This rejects with a `PuzzleError` if the
 * file is not text, and with another error if the decoder cannot be fetched.
 */
export async function decodeFile(bytes: Uint8Array, kind: "board" | "sheet"): Promise<string> {
  if (!started) {
    await startDecoder({ module_or_path: await (await openFile("decoder.wasm")).arrayBuffer() });
    started = true;
  }
  try {
    return decodeAnyEncoding(bytes, kind === "sheet");
  } catch (thrown) {
    throw toPuzzleError(thrown);
  }
}
