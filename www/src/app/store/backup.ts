// Everything that is saved, as one file: for another device, or in case the browser clears its storage.

import * as v from "valibot";
import { Item } from "./schemas.js";
import { type Store, VERSION } from "./store.js";

const Backup = v.object({
  tilepath: v.literal(VERSION),
  items: v.array(Item),
  photo: v.optional(v.object({ type: v.string(), base64: v.pipe(v.string(), v.base64()) })),
});

export async function writeBackup(store: Store, photo?: Blob): Promise<string> {
  const backup: v.InferInput<typeof Backup> = { tilepath: VERSION, items: store.items() };
  if (photo) {
    const bytes = new Uint8Array(await photo.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    backup.photo = { type: photo.type, base64 };
  }
  return JSON.stringify(backup);
}

/** Adds a file's items to the store, and gives its photo. Any other file throws, and adds nothing. */
export function openBackup(store: Store, text: string): Blob | undefined {
  const { items, photo } = v.parse(Backup, JSON.parse(text));
  const bytes = photo && Uint8Array.from(atob(photo.base64), (byte) => byte.charCodeAt(0));
  store.adopt(items);
  return bytes && new Blob([bytes], { type: photo.type });
}
