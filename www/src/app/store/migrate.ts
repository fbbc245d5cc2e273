// Opens a save of version 1, which was one object under one key. People keep these for good.

import { pageData } from "../link.js";
import type { Item } from "./schemas.js";

/**
 * The items that the save holds. None is checked here: each list checks its own as it reads them, so
 * a damaged game costs only that game. The photo needs no step, since it has stayed where it was.
 */
export function migrate(save: Record<string, unknown>): Item[] {
  const { data = {}, tool: _open, ...search } = Object(save.lab);
  const settings = {
    ...Object(save.settings),
    locale: save.locale,
    wideFigure: data?.shape && data.shape === "wide",
    figureCaption: data?.caption && data.caption !== "no",
  };
  const toolData = (page: "compare" | "homework"): unknown[] => {
    const own = pageData(page, Object(data));
    return Object.keys(own).length > 0 ? [own] : [];
  };
  // The experiments' settings become a comparison of their own, behind the list of searches.
  const hasExperiment = data?.experiment || data?.discard;
  const experiment = pageData("compare", { ...data, preset: "experiment" });
  const newestFirst = {
    // Version 1 did not note who had made a game's moves, so all count as the player's own.
    game: [save.games ?? []].flat().map((game) => {
      const { done, undone } = Object(game);
      return { ...game, byHand: done?.length > 0 || undone?.length > 0 };
    }),
    result: [save.records ?? []].flat().reverse(),
    search: save.lab ? [search] : [],
    compare: [...toolData("compare"), ...(hasExperiment ? [experiment] : [])],
    homework: toolData("homework"),
  };

  const now = Date.now();
  const listed = Object.entries(newestFirst).flatMap(([list, all]) =>
    all.map((data, index) => ({ list, id: `v1-${index}`, savedAt: now - index, data })),
  );
  const chosen = Object.entries(settings).filter(([, data]) => data !== undefined);
  return [...listed, ...chosen.map(([id, data]) => ({ list: "setting", id, savedAt: now, data }))];
}
