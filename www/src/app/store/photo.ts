// The player's photo, which is too large for localStorage and so is kept in IndexedDB.

import { createStore, get, set } from "idb-keyval";

const KEY = "photo.v1";
const photos = createStore("tilepath", "photos");

/** Rejects where the browser allows no IndexedDB. */
export async function loadPhoto(): Promise<Blob | undefined> {
  const photo = await get(KEY, photos);
  return photo && new Blob([photo.bytes], { type: photo.type });
}

/** Stores the photo as bytes, because Safari's private windows cannot store a Blob. */
export async function savePhoto(photo: Blob): Promise<void> {
  await set(KEY, { bytes: await photo.arrayBuffer(), type: photo.type }, photos);
}
