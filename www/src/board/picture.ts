// Reads a picture for the tiles. It becomes a canvas, since a strict page allows no blob: image.

import type { Picture } from "./pieces.js";

const LONGEST_SIDE_PX = 1600;
/** An SVG is sharp at any size, and may state a tiny one or none. */
const LEAST_SIDE_PX = 1000;

export async function fetchPicture(url: string): Promise<Picture> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const zoom = Math.max(1, LEAST_SIDE_PX / Math.max(width, height));
  return paint(image, width * zoom, height * zoom);
}

/** Scales a picture down to a size that is fit to store. It is cropped only when it is cut up. */
export function paint(source: CanvasImageSource, width: number, height: number): Picture {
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
