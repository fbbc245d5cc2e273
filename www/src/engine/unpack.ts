import { decompress } from "fzstd";

/**
 * Gives back a file that the build has compressed by Zstandard and written in base64. This is
 * synchronous, unlike `DecompressionStream`, because `step` and `parse` are.
 */
export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return decompress(packed) as Uint8Array<ArrayBuffer>;
}
