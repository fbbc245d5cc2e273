import type { Picture } from "../board/pieces.js";
import { decode, drawing, fetchPhoto, type Photo, readPhoto } from "./pictures.js";
import type { Settings } from "./saved.js";

/** Holds one puzzle's photo. Of two that load at once, the one asked for last wins. */
export class Album {
  photo: Partial<Photo> = {};
  #requests = 0;

  /** Nothing, for a photo that is not there yet. */
  picture(kind: Settings["picture"]): Picture | undefined {
    return kind === "drawing" ? drawing() : kind === "photo" ? this.photo.picture : undefined;
  }

  /** Says whether the photo was taken in. If it cannot be read, this rejects and keeps the last. */
  async load(source: File | string): Promise<boolean> {
    const request = ++this.#requests;
    const loading = typeof source === "string" ? fetchPhoto(source) : readPhoto(source);
    const photo = await loading.catch((error) => {
      if (request === this.#requests) throw error;
    });
    if (!photo || request !== this.#requests) return false;
    this.photo = photo;
    return true;
  }

  /** Takes back a stored photo, which counts as held at once so that no save can miss it. */
  async restore(blob: Blob): Promise<void> {
    if (blob === this.photo.blob) return;
    this.clear();
    const { photo } = this;
    photo.blob = blob;
    photo.picture = await decode(blob);
  }

  clear(): void {
    this.#requests++;
    this.photo = {};
  }
}
