import { createNanoEvents } from "nanoevents";
import type { Picture } from "../../board/pieces.js";
import type { Notation, Verdict } from "../../engine/coach.js";
import { deal, type Puzzle, resolvePuzzle, samePuzzle } from "../../engine/rules.js";
import type { Board, Move } from "../../engine/types.js";
import { Ticker } from "../../ui/ticker.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";
import { Games } from "./games.js";
import type { Playback, Subject } from "./playback.js";
import { DEFAULT_SETTINGS, type Progress, type Settings, type StoredGame } from "./saved.js";

const STEP_MS = 320;
/** Watch this stage plays slowly. The bar offers no such speed, so `#interrupt` can tell it apart. */
const WATCHING_SPEED = 0.6;
/** Long enough to see the start before a playback leaves it. */
export const LEAD_IN_MS = 500;
/** How many of a real puzzle's next steps are marked on the board. */
const STEPS_AHEAD = 4;

/** Why the clock and any playback are held: the Pause button, one of the game's dialogs, or one of the page's. */
type Hold = "player" | "dialog" | "page";

export type DialogName = "newGame" | "edit" | "more" | "checkAnswer" | "goal";

interface Events {
  /** There is something new to draw. */
  changed(): void;
  /** One tile has slid. */
  moved(move: Move): void;
  /** Another board is on show, and not by a slide. */
  jumped(): void;
  /** The player has done something that may have changed `stored`. */
  acted(): void;
  /** The player has entered a board, which they may have played before. */
  entered(): void;
  /** The player has won their own game, for the first time. */
  won(): void;
  /** The player has changed these settings. */
  chose(settings: Partial<Settings>): void;
}

/** The state of `<sliding-puzzle>`, and what each of the player's actions does to it. */
export class PlayModel {
  readonly events = createNanoEvents<Events>();
  /** Whoever makes the model loads a game before doing anything else. */
  games!: Games;
  settings = DEFAULT_SETTINGS;
  /** What the tiles show in place of plain numbers. */
  picture: Picture | undefined;
  /** The `moves` attribute, which is played in place of the solver's route. */
  authorPath: string | undefined;
  /** Whether the game is played for a score. Its par is then worked out, and no help is urged. */
  scored = false;
  /** Whether the page has hidden the game. Nothing plays unseen. */
  isHidden = (): boolean => false;
  readonly coach = new Coach(() => this.#changed());
  readonly ticker = new Ticker(
    STEP_MS,
    (steps) => {
      this.#walk(this.game.position + steps);
      return this.game.nextMove !== undefined;
    },
    () => this.events.emit("changed"),
  );
  readonly holds = new Set<Hold>();

  #dialog: DialogName | undefined;
  /** Whether the clock runs when nothing holds it. The player's move sets this, and a break clears it. */
  #timing = false;

  constructor() {
    this.ticker.waits = () => this.holds.size > 0 || this.isHidden();
  }

  /** The game on show. */
  get game(): Game {
    return this.games.onShow;
  }

  get playback(): Playback | undefined {
    return this.games?.playback;
  }

  get dialog(): DialogName | undefined {
    return this.#dialog;
  }

  get notation(): Notation {
    return this.playback?.notation ?? this.settings.notation;
  }

  /** The turns that the board points out, the next one first. */
  get pointedTurns(): string[] {
    const { hint } = this.coach;
    if (this.playback?.stepwise) return this.game.turnsAhead(STEPS_AHEAD);
    return hint ? [hint] : [];
  }

  /** Seeing the moves left counts as help, so a scored game hides them until it has had help. */
  get showsMeter(): boolean {
    return this.settings.meter && (!this.scored || this.games.own.assisted);
  }

  /** Whether the tiles are hidden, so that a held clock gives no time to think. */
  get tilesHidden(): boolean {
    return this.holds.has("player") || (this.#timing && this.holds.size > 0);
  }

  /** Whether Solve has anything to show. */
  get solvable(): boolean {
    return !this.game.puzzle.unsolvable || Boolean(this.authorPath);
  }

  get stored(): StoredGame {
    return this.coach.stage ? { ...this.games.stored, lesson: true } : this.games.stored;
  }

  /** Makes `game` the player's own, with the solution or lesson that was open in it. */
  load(game: Game, { solution, lesson }: Partial<StoredGame> = {}): void {
    if (this.games) this.stop();
    if (this.games && !samePuzzle(game.puzzle, this.game.puzzle)) this.authorPath = undefined;
    this.games = new Games(game, solution);
    this.coach.fewest.forget();
    this.coach.stage = undefined;
    if (lesson) this.coach.teach(game);
    this.showDialog(undefined);
    this.#jumped();
  }

  /** Starts a board that the player has asked for. */
  enter(puzzle: Puzzle, origin: Progress["origin"]): void {
    this.load(new Game(puzzle, { origin }));
    this.events.emit("entered");
  }

  shuffle(goal: Board = this.game.puzzle.goal): void {
    const origin = this.settings.difficulty;
    const puzzle = resolvePuzzle(deal({ goal, difficulty: origin }), { goal });
    this.load(new Game(puzzle, { origin }));
    this.#acted();
  }

  restart(): void {
    if (this.playback && this.playback.subject.kind !== "solution") {
      this.seek(0);
      return;
    }
    this.stop();
    this.games.restart();
    this.#jumped();
    this.#acted();
  }

  /** Returns to the player's own game. It keeps a solution's moves so far, but none of a copy's. */
  returnToOwn(): void {
    this.stop();
    if (this.games.copy) {
      this.games.closeCopy();
      this.#jumped();
    } else {
      this.games.takeOver();
      this.#acted();
    }
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    if (settings.notation && this.playback) this.playback.notation = undefined;
    if (settings.meter) this.#countHelp();
    this.events.emit("chose", settings);
    this.#changed();
  }

  showPicture(picture: Picture | undefined): void {
    this.picture = picture;
    this.#changed();
  }

  showDialog(dialog: DialogName | undefined): void {
    this.#dialog = dialog;
    this.hold("dialog", dialog !== undefined);
  }

  /** Makes one turn of the player's. The moves must be legal. */
  slide(moves: string): void {
    if (!moves) return;
    if (this.playback?.stepwise && this.pointedTurns[0]?.startsWith(moves)) {
      this.seek(this.playback.position + moves.length);
      return;
    }
    const game = this.#takeOver();
    if (this.showsMeter) this.#countHelp();
    this.#timing = game === this.games.own;
    game.byHand = true;
    game.plan([moves]);
    this.#walk(game.moves.length);
  }

  undo(): void {
    if (!this.game.position) return;
    if (this.playback?.position) this.ticker.pause();
    else this.#takeOver();
    this.#walk(this.game.previousStop);
  }

  redo(): void {
    this.#interrupt();
    this.#walk(this.game.nextStop);
  }

  /** Goes to a position on the playback bar. */
  seek(position: number): void {
    this.#interrupt();
    if (this.playback) this.#walk(this.playback.from + Math.max(0, position));
  }

  askForHint(): void {
    this.coach.findHint(this.#takeOver());
    this.#countHelp();
  }

  toggleLesson(): void {
    const game = this.#takeOver();
    this.coach.cancel();
    if (this.coach.stage) this.coach.stage = undefined;
    else this.coach.teach(game);
    this.#countHelp();
  }

  /** Plays the rest of the stage as one turn, so that one Undo lets the player try it too. */
  watchStage(): void {
    const game = this.#takeOver();
    game.plan([this.coach.stage?.moves ?? ""]);
    this.#timing = false;
    this.ticker.speed = WATCHING_SPEED;
    this.ticker.play();
    this.#changed();
  }

  /** Shows a solution, and plays it after `delayMs`. `wholeGame` puts earlier moves on the bar too. */
  solve({ delayMs = 0, wholeGame = false } = {}): void {
    if (this.coach.solving || !this.solvable) return;
    if (this.playback?.subject.kind === "solution") {
      if (this.playback.stepwise) return;
      if (!this.game.nextMove) this.seek(0);
      if (delayMs < Infinity) this.ticker.play(delayMs);
      return;
    }
    const game = this.#takeOver();
    const show = (subject: Subject, moves: string): void => {
      const playback = this.games.showSolution(subject, moves);
      if (wholeGame) playback.from = 0;
      if (moves && !playback.stepwise && delayMs < Infinity) this.ticker.play(delayMs);
      this.#acted();
    };
    this.coach.stage = undefined;
    this.#timing = false;
    this.#countHelp();
    if (this.authorPath) show({ kind: "solution" }, game.movesToEndOf(this.authorPath));
    else this.coach.findSolution(game, (route) => show({ kind: "solution", route }, route.moves));
  }

  replay(): void {
    this.#showOnCopy({ kind: "replay" }, this.game.played, true);
  }

  /** A check lets the player rehearse off the clock, so it counts as help. */
  showAnswer(verdict: Verdict, askedAs: Notation): void {
    this.#countHelp();
    this.#showOnCopy({ kind: "answer", verdict, askedAs }, verdict.played, verdict.solves);
  }

  hold(reason: Hold, held: boolean): void {
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    if (held) this.ticker.pause();
    // A clock that stops has a new time to save.
    if (this.#timing) this.#acted();
    else this.#changed();
  }

  /** Stops the clock until the next move. */
  takeBreak(): void {
    if (!this.#timing) return;
    this.#timing = false;
    this.#acted();
  }

  /** Starts the searches that nobody has to ask for: the moves left, and the fewest possible. */
  startNeededSearches(): void {
    const { game, coach, playback } = this;
    if (game.puzzle.unsolvable) return;
    if (this.showsMeter) coach.findRoute(game);
    const judging = playback ? playback.subject.kind !== "solution" : game.won || this.scored;
    if (judging) coach.findFewest(game, () => this.#changed());
  }

  /** Stops everything that runs by itself. */
  stop(): void {
    this.#interrupt();
    this.takeBreak();
    this.coach.cancel();
    this.coach.fewest.stop();
    this.playback?.stopReview();
  }

  #showOnCopy(subject: Subject, moves: string, reachesGoal: boolean): void {
    this.stop();
    this.coach.stage = undefined;
    const playback = this.games.showOnCopy(subject, moves);
    if (moves && reachesGoal) playback.startReview(() => this.#changed());
    if (moves) this.ticker.play(LEAD_IN_MS);
    this.#jumped();
  }

  /** Marks the player's own game as helped, even if the help was seen on a copy. */
  #countHelp(): void {
    this.games.own.noteHelp();
    this.#acted();
  }

  /** Whatever the player does stops a playback, and ends a pause. */
  #interrupt(): void {
    this.ticker.pause();
    if (this.ticker.speed === WATCHING_SPEED) this.ticker.speed = 1;
    this.holds.delete("player");
  }

  #takeOver(): Game {
    this.#interrupt();
    return this.games.takeOver();
  }

  /** Slides tile after tile along the path of the game on show. */
  #walk(position: number): void {
    const { game } = this;
    const { moves } = game;
    const end = Math.min(position, moves.length);
    // A listener may change the game between one slide and the next.
    while (game.position !== end && game === this.game && game.moves === moves) {
      const move = game.stepTowards(end);
      this.coach.follow(move);
      if (game.position === end && game.atGoal) this.#arrive(game);
      this.events.emit("moved", move);
    }
    this.coach.updateLesson(this.game);
    this.#acted();
  }

  /** Stops the clock at the goal. If it was running, the player has got there by hand. */
  #arrive(game: Game): void {
    const isFirstWin = this.#timing && game.won && !game.wonAt;
    this.#timing = game.clock.running = false;
    if (!isFirstWin) return;
    game.wonAt = Date.now();
    this.events.emit("won");
  }

  #jumped(): void {
    this.coach.jumpTo(this.game);
    this.events.emit("jumped");
    this.#changed();
  }

  #acted(): void {
    this.#changed();
    this.events.emit("acted");
  }

  #changed(): void {
    this.games.own.clock.running = this.#timing && this.holds.size === 0;
    this.events.emit("changed");
  }
}
