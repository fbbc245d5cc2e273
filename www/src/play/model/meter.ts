import type { RouteFinder } from "./route-finder.js";

/** The moves left, as last worked out, and whether the player has just lost ground. */
export class Meter {
  left: number | undefined;
  proven = false;
  lostGround = false;
  /** The highest reading of this game, which is the scale of the bar. */
  most = 1;

  /** Keeps the last reading through a search that is too short to notice. */
  read({ route, settled, slow }: RouteFinder): void {
    if (!route || !(settled || slow)) return;
    const left = route.moves.length;
    if (left !== this.left) {
      this.lostGround = this.proven && route.optimal && left > (this.left ?? left);
    }
    this.left = left;
    this.proven = route.optimal;
    if (settled) this.most = Math.max(this.most, left);
  }
}
