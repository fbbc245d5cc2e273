// The pictures that tiles can wear. All are canvases, since a strict page allows no blob: image.

import type { Picture } from "../board/pieces.js";

const LONGEST_SIDE_PX = 1600;

export interface Photo {
  picture: Picture;
  /** What to store. A picture from the `image` attribute has none. */
  blob?: Blob;
}

let draw: (() => Picture) | undefined;
let drawn: Picture | undefined;

/** The app supplies the built-in picture. Embeds have the `image` attribute, and do not carry it. */
export function offerDrawing(source: () => Picture): void {
  draw = source;
}

export function drawing(): Picture | undefined {
  drawn ??= draw?.();
  return drawn;
}

/** Rejects if the file is not a picture. */
export async function decode(file: Blob): Promise<Picture> {
  const bitmap = await createImageBitmap(file);
  const picture = scaleDown(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return picture;
}

/** A photo of the player's, at a size that is fit to store. It is cropped only when it is drawn. */
export async function readPhoto(file: Blob): Promise<Photo> {
  const picture = await decode(file);
  const blob = await new Promise<Blob | null>((done) => picture.toBlob(done, "image/jpeg", 0.88));
  return { picture, blob: blob ?? undefined };
}

/** Its pixels are never read back, so the server need not allow that. */
export async function fetchPhoto(url: string): Promise<Photo> {
  const image = new Image();
  image.src = url;
  await image.decode();
  // An SVG may state no size, and is sharp at any.
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 300];
  const zoom = Math.max(1, 1000 / Math.max(width, height));
  return { picture: scaleDown(image, width * zoom, height * zoom) };
}

function scaleDown(source: CanvasImageSource, width: number, height: number): Picture {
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
