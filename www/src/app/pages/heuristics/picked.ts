// The patterns that a person has picked, and the formula that they make.

export const LETTERS = ["A", "B"];

/** The tiles of two patterns, and how the patterns are combined. */
export interface Patterns {
  tiles: number[][];
  combine: "additive" | "max";
}

/** The first two patterns of any formula. */
export function patternsOf(formula: string): Patterns {
  const calls = [...formula.matchAll(/(?:pattern|additive) ?\(([^)]*)/g)];
  const tiles = LETTERS.map((_, index) => calls[index]?.[1].match(/\d+/g)?.map(Number) ?? []);
  return { tiles, combine: formula.includes("pattern") ? "max" : "additive" };
}

export function formulaOf({ tiles, combine }: Patterns): string {
  const name = combine === "max" ? "pattern" : "additive";
  const calls = tiles.filter((own) => own.length > 0).map((own) => `${name}(${own.join(" ")})`);
  if (calls.length < 2) return calls[0] ?? "zero";
  return combine === "max" ? `max(${calls.join(", ")})` : calls.join(" + ");
}

/** Takes a tile out of pattern number `into` if it is there, and otherwise moves it there. */
export function toggled({ tiles, combine }: Patterns, tile: number, into: number): Patterns {
  const changed = tiles.map((own, index) =>
    index === into && !own.includes(tile)
      ? [...own, tile].sort((a, b) => a - b)
      : own.filter((other) => other !== tile),
  );
  return { tiles: changed, combine };
}
