// Text in figures and tables: how numbers are written, and how much room words take.

/** English and Chinese write numbers alike. */
export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** A generous estimate of a text's width in a font of this size. A Chinese character is square. */
export function textWidth(text: string, size = 12): number {
  const ems = (char: string): number => (char > "\u2000" ? 1 : char === " " ? 0.33 : 0.6);
  return size * [...text].reduce((sum, char) => sum + ems(char), 0);
}

/** Breaks a line after spaces and Chinese punctuation, since SVG text does not wrap by itself. */
export function wrap(text: string, width: number, size = 12): string[] {
  const lines = [""];
  for (const word of text.match(/.+?([ \u3002\uff0c\uff1a\uff1b]|$)/g) ?? []) {
    if (textWidth(lines.at(-1) + word, size) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.filter(Boolean);
}

/** The first `length` characters of a text, and "…" if it has more. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
