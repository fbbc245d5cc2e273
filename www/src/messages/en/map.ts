// The map of a whole search.

export const map = {
  views: { tree: "Tree", map: "Map" },
  label: "Search map",
  tooLarge: "Too many nodes for the tree",
  fit: "Fit the map",
  order: (range: string): string => `Order ${range}`,
  forgotten: "Forgotten",
  key: "A node's distance from the centre is its g, and its angle comes from its path.",
  description: (nodes: string, isDouble: boolean): string =>
    `Search map, on ${isDouble ? "two discs around the start and the goal" : "a disc around the start"}. Nodes: ${nodes}.`,
  extent: (depth: string, open: string): string => `Greatest depth: ${depth}. On OPEN: ${open}.`,
  solved: (moves: string): string => `The solution has ${moves}.`,
};
