// Hands text and figures to the user, as a file or on the clipboard.

import { type Figure, toCanvas, toSvg } from "../../figure/figure.js";

/** About 300 dots to the inch, when a figure is printed at its own size. */
const PRINT_SCALE = 3;

/** Phones refuse a canvas that is longer or larger than this. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 4096 * 4096;

/** How long a file's address lives, since the browser may still be asking where to save it. */
const KEEP_URL_MS = 60_000;

function saveBlob(fileName: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function saveText(fileName: string, text: string, type = "text/plain"): void {
  saveBlob(fileName, new Blob([text], { type: `${type};charset=utf-8` }));
}

/** Saves `name.svg` or `name.png`. False if the browser could not make the picture. */
export async function saveFigure(
  name: string,
  figure: Figure,
  format: "svg" | "png",
): Promise<boolean> {
  if (format === "svg") {
    saveText(`${name}.svg`, toSvg(figure), "image/svg+xml");
    return true;
  }
  const { width, height } = figure;
  const fits = Math.min(MAX_SIDE / Math.max(width, height), (MAX_PIXELS / width / height) ** 0.5);
  return saveCanvas(name, toCanvas(figure, Math.min(PRINT_SCALE, fits)));
}

/** Saves `name.png`. False if the browser could not make the picture. */
export async function saveCanvas(name: string, canvas: HTMLCanvasElement): Promise<boolean> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob) saveBlob(`${name}.png`, blob);
  return blob !== null;
}

/** Copies in the old way, which still works on plain http and in a frame without the clipboard permission. */
function copyByCommand(text: string): boolean {
  let copied = false;
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** False if the browser refuses, and then the caller should offer the text another way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
