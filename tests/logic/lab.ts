import { Lab } from "../../www/src/lab/model/lab.js";
import { readSetup } from "../../www/src/lab/model/setup.js";

/** A lab with a search towards the spiral goal on show, from the classic board unless given another. */
export function showLab({ board = "283164705", ...options }, state = {}) {
  const lab = new Lab();
  lab.show({ ...readSetup(board, "spiral", options), step: 0, stepSize: "expansion", ...state });
  lab.timeline.open(false);
  return lab;
}
