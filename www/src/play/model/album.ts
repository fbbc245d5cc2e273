// The pictures that tiles can show. All are canvases, since a strict page allows no blob: image.

import type { Picture } from "../../board/pieces.js";

const LONGEST_SIDE_PX = 1600;
/** An SVG is sharp at any size, and may state a tiny one or none. */
const LEAST_SIDE_PX = 1000;

/** Holds one puzzle's photo. Of two that load at once, the one asked for last wins. */
export class Album {
  photo: Picture | undefined;
  /** The photo as it is stored. A picture from the `image` attribute is not stored. */
  blob: Blob | undefined;
  #latestRequest = 0;

  /** Says whether the photo was taken in. If it cannot be read, this rejects and keeps the last. */
  async load(source: File | string): Promise<boolean> {
    const request = ++this.#latestRequest;
    try {
      const photo = await (typeof source === "string" ? fetchPicture(source) : readPicture(source));
      const blob = typeof source === "string" ? undefined : await toJpeg(photo);
      if (request === this.#latestRequest) Object.assign(this, { photo, blob });
    } catch (error) {
      if (request === this.#latestRequest) throw error;
    }
    return request === this.#latestRequest;
  }

  /** Takes back a stored photo. Its blob is set at once, so that no save can miss it. */
  async restore(blob: Blob): Promise<void> {
    if (blob === this.blob) return;
    this.clear();
    this.blob = blob;
    const photo = await readPicture(blob);
    if (blob === this.blob) this.photo = photo;
  }

  clear(): void {
    this.#latestRequest++;
    this.photo = this.blob = undefined;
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

async function fetchPicture(url: string): Promise<Picture> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const zoom = Math.max(1, LEAST_SIDE_PX / Math.max(width, height));
  return paint(image, width * zoom, height * zoom);
}

/** Scales a picture down to a size that is fit to store. It is cropped only when it is cut up. */
function paint(source: CanvasImageSource, width: number, height: number): Picture {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // What is transparent would turn black in the stored JPEG.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function toJpeg(picture: Picture): Promise<Blob | undefined> {
  return new Promise((done) =>
    picture.toBlob((blob) => done(blob ?? undefined), "image/jpeg", 0.88),
  );
}
