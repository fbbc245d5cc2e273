// What the tiles show in the app: numbers, the built-in drawing, or the player's own photo.

import * as v from "valibot";
import { fetchPicture, paint } from "../../../board/picture.js";
import type { Picture } from "../../../board/pieces.js";
import type { PlayModel } from "../../../play/model/model.js";
import type { App } from "../../page.js";
import { loadPhoto, savePhoto } from "../../store/photo.js";
import { drawHarbour } from "./harbour.js";

export const PICTURE_KINDS = ["none", "drawing", "photo"] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

export class Pictures {
  chosen: PictureKind;

  readonly #app: App;
  readonly #model: PlayModel;
  #drawing: Picture | undefined;
  #photo: Picture | undefined;
  /** Of two photos that load at once, the one asked for last wins. */
  #requests = 0;

  constructor(app: App, model: PlayModel) {
    this.#app = app;
    this.#model = model;
    this.chosen = app.store.setting("picture", v.picklist(PICTURE_KINDS), "none");
    model.picture = this.picture(this.chosen);
    if (app.store.persists) this.#restorePhoto();
  }

  /** There is no picture for plain numbers, or for a photo that has not been read yet. */
  picture(kind: PictureKind): Picture | undefined {
    if (kind !== "drawing") return kind === "photo" ? this.#photo : undefined;
    this.#drawing ??= drawHarbour();
    return this.#drawing;
  }

  choose(kind: PictureKind): void {
    this.chosen = kind;
    this.#app.store.saveSetting("picture", kind);
    this.#model.showPicture(this.picture(kind));
  }

  /** If the file is no picture, this rejects and keeps the last photo. */
  async choosePhoto(file: File): Promise<void> {
    const request = ++this.#requests;
    const photo = await readPicture(file);
    if (request !== this.#requests) return;
    this.#photo = photo;
    this.choose("photo");
    if (!this.#app.store.persists) return;
    await toJpeg(photo)
      .then(savePhoto)
      .catch(() => this.#app.notify("lostPhoto"));
  }

  async #restorePhoto(): Promise<void> {
    const photo = await loadPhoto()
      .then((blob) => blob && readPicture(blob))
      .catch(() => undefined);
    if (this.#photo) return;
    this.#photo = photo;
    if (this.chosen !== "photo") return;
    if (photo) this.#model.showPicture(photo);
    else this.#app.notify("lostPhoto");
  }
}

async function readPicture(file: Blob): Promise<Picture> {
  // Only an <img> can decode an SVG.
  if (file.type === "image/svg+xml") {
    const url = URL.createObjectURL(file);
    return fetchPicture(url).finally(() => URL.revokeObjectURL(url));
  }
  const bitmap = await createImageBitmap(file);
  const picture = paint(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return picture;
}

function toJpeg(picture: Picture): Promise<Blob> {
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject()), "image/jpeg", 0.88),
  );
}
