import type { PropertyValues, TemplateResult } from "lit";
import { directionOfKey } from "../board/keys.js";
import type { Editor } from "../editor/editor.js";
import { readMoves, writeMoves } from "../engine/coach.js";
import { opposite } from "../engine/rules.js";
import type { Board, Move } from "../engine/types.js";
import { PLAY_MESSAGES, type PlayMessages } from "../messages/play.js";
import { badOption, readControls } from "../ui/attributes.js";
import { define } from "../ui/define.js";
import { comesFrom } from "../ui/focus.js";
import { state } from "../ui/internal.js";
import { PublicElement } from "../ui/public-element.js";
import { ATTRIBUTES, type Attributes, gameOf, PUZZLE_ATTRIBUTES } from "./attributes.js";
import { msUntilTomorrow } from "./model/daily.js";
import { Game, samePuzzle } from "./model/game.js";
import { LEAD_IN_MS, PlayModel } from "./model/model.js";
import type { AppServices } from "./model/profile.js";
import { checkSaved, type SavedGame } from "./model/saved.js";
import { pushTile, renderScreen } from "./view/layout.js";
import type { ViewState } from "./view/screen.js";
import { playStyles } from "./view/styles.js";

/** The game. It joins a `PlayModel` to the page: attributes, keys and files in, events out. */
export class SlidingPuzzle extends PublicElement<Attributes, PlayMessages> {
  static override properties = ATTRIBUTES;
  static override styles = [PublicElement.styles, playStyles];
  protected override readonly translations = PLAY_MESSAGES;

  readonly #model: PlayModel = new PlayModel(this, {
    moved: (move) => this.#onMove(move),
    jumped: () => {
      const atStart = this.hasUpdated && this.#model.game.position === 0;
      this.#view.announcement = atStart ? ({ play }) => play.atStart : undefined;
    },
    changed: () => this.#onChange(),
  });
  readonly #view: ViewState = { controls: "full", readonly: false, answer: "" };
  /** What the attributes ask for, which waits until the element is seen. */
  #pending: { image?: string; autoplay?: boolean } = {};
  #changeQueued = false;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.addEventListener("dragover", (event) => this.#takesFiles && event.preventDefault());
    this.addEventListener("drop", (event) => {
      const data = event.dataTransfer;
      if (data && this.#receive(data.files[0], data.getData("text/plain"))) event.preventDefault();
    });
  }

  /** The board on show. There is none while an attribute is bad. */
  get current(): Board | undefined {
    return this.ready() ? structuredClone(this.#model.game.board) : undefined;
  }

  /** Makes moves as `step` takes them. If one is illegal, this throws and makes none. */
  move(moves: string): void {
    if (this.ready()) this.#model.slide(readMoves(this.#model.game.board, moves));
  }

  shuffle(): void {
    if (this.ready()) this.#model.shuffle();
  }

  solve(): void {
    if (this.ready()) this.#model.solve({ wholeGame: this.#view.controls === "playback" });
  }

  reset(): void {
    if (!this.ready()) return;
    this.#pending.autoplay = false;
    this.#model.load(new Game(this.#model.game.puzzle));
  }

  // The members from here to `configure` are for the app, and no part of the public interface.

  set app(services: AppServices) {
    this.#model.profile.app = services;
    this.requestUpdate();
  }

  /** Whether something of the app's is in front of the game, which holds its clock. */
  set covered(covered: boolean) {
    if (this.ready()) this.#model.hold("app", covered);
  }

  /** The puzzle on show, and the moves that lead to its board. */
  get onShow(): { start: Board; goal: Board; moves: string } | undefined {
    if (!this.ready()) return undefined;
    const { puzzle, played } = this.#model.game;
    return { start: puzzle.start, goal: puzzle.goal, moves: played };
  }

  get [state](): SavedGame | undefined {
    return this.ready() ? { ...this.#model.stored, ...this.#model.profile.saved } : undefined;
  }

  /** Takes any part of a save, and keeps the rest. A `start` with no progress is a fresh game. */
  set [state](saved: Partial<SavedGame>) {
    checkSaved(saved);
    const { start, settings = {}, records = [], photo } = saved;
    const game = start && Game.restore({ ...saved, start });
    if (!this.ready()) return;
    const model = this.#model;
    model.profile.addResults(records);
    model.profile.change(settings);
    // A dialog is about the puzzle that it was opened on, which the browser's Back may have changed.
    if (game && !samePuzzle(game.puzzle, model.game.puzzle)) this.#update({ dialog: undefined });
    if (game) model.restore(game, saved);
    this.requestUpdate();
    if (!photo) return;
    model.profile.album.restore(photo).then(
      () => this.requestUpdate(),
      () => this.#update({ error: ({ play }) => play.photoLost }),
    );
  }

  protected override configure(changed: ReadonlySet<keyof Attributes>): void {
    const model = this.#model;
    const { moves, image, autoplay, readonly = false } = this.given;
    const controls = readControls(this.given.controls);
    const newPuzzle = PUZZLE_ATTRIBUTES.some((name) => changed.has(name));
    if (newPuzzle) {
      const game = gameOf(this.given);
      const authorPath = moves === undefined ? undefined : readMoves(game.board, `${moves}`);
      model.load(game);
      model.authorPath = authorPath;
    }
    if (newPuzzle || changed.has("autoplay")) this.#pending.autoplay = autoplay;
    if (changed.has("autoplay") && !autoplay) model.ticker.pause();
    if (changed.has("controls") || changed.has("readonly")) {
      this.#update({ controls, readonly, dialog: undefined });
    }
    if (changed.has("image")) {
      this.#pending.image = image;
      this.#view.error = undefined;
      model.profile.album.clear();
      model.change({ picture: "none" });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#onVisibilityChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#onVisibilityChange);
  }

  /** Stops the clock. It also redraws, since a phone may wake on another day's puzzle. */
  readonly #onVisibilityChange = (): void => {
    this.#model.takeBreak();
    this.requestUpdate();
  };

  protected override stop(): void {
    const model = this.#model;
    // A puzzle that is only being moved within the page should play on.
    this.#pending.autoplay ||= this.given.autoplay && (model.ticker.playing || model.coach.solving);
    model.stop();
    this.#update({ dialog: undefined });
  }

  override keyPressed(event: KeyboardEvent): boolean {
    const { readonly, dialog } = this.#view;
    if (!this.ready() || readonly || dialog) return false;
    const direction = comesFrom(event, "input, select, ol") ? undefined : directionOfKey(event);
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (direction) pushTile(this.#model, direction);
    else if (isUndo) this.#model[event.shiftKey ? "redo" : "undo"]();
    return isUndo || direction !== undefined;
  }

  override pasted(data: DataTransfer): boolean {
    const text = data.getData("text/plain");
    // Cells copied from a spreadsheet come with a picture of themselves.
    return this.#receive(text.includes("\t") ? undefined : data.files[0], text);
  }

  protected override renderContent(): TemplateResult {
    return renderScreen({
      ...this.#view,
      model: this.#model,
      messages: this.messages,
      update: (change) => this.#update(change),
      choosePhoto: (file) => this.#loadPhoto(file),
      returnToBoard: async () => {
        this.#update({ dialog: undefined });
        await this.updateComplete;
        this.renderRoot.querySelector(".status")?.scrollIntoView({ block: "nearest" });
      },
    });
  }

  /** When the button that has the focus goes away, as Stop does, the focus passes to the board. */
  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const focused = root.activeElement;
    super.update(changed);
    if (!focused || root.activeElement) return;
    const next = root.querySelector(".resume") ?? root.querySelector(".board");
    (next as HTMLElement | null)?.focus({ preventScroll: true });
  }

  protected override updated(): void {
    clearTimeout(this.#redraw);
    if (!this.seen || !this.ready()) return;
    const model = this.#model;
    const { image, autoplay } = this.#pending;
    this.#pending = {};
    if (image) this.#loadPhoto(String(image));
    const barOnly = this.#view.controls === "playback";
    if (autoplay || (barOnly && !model.playback)) {
      model.solve({ delayMs: autoplay ? LEAD_IN_MS : Infinity, wholeGame: barOnly });
    }
    model.startNeededSearches();

    // Redraws when the clock's tenths change, or else when Today's puzzle does.
    const { running, elapsedMs } = model.game.clock;
    const ticking = running && this.#view.controls === "full" && model.profile.settings.timer;
    const delayMs = ticking ? 100 - (elapsedMs % 100) : msUntilTomorrow();
    this.#redraw = setTimeout(() => this.requestUpdate(), delayMs);
  }

  #update(change: Partial<ViewState>): void {
    if ("dialog" in change) {
      this.#model.hold("dialog", change.dialog !== undefined);
      this.#view.draft = undefined;
    }
    Object.assign(this.#view, change);
    this.requestUpdate();
  }

  #onMove(move: Move): void {
    const { game, ticker, playback } = this.#model;
    const { board, position, played, atGoal } = game;
    const direction = opposite(move);
    const [tile] = writeMoves(board, direction, "numbers");
    this.#view.announcement = ({ play, common }) => {
      if (atGoal && playback) return play.reachesGoal(position);
      return ticker.playing ? "" : play.slid(tile, common.directions[direction], position);
    };
    this.emit("puzzle-move", { move, board: structuredClone(board) });
    const isReplay = playback?.subject.kind === "replay";
    if (atGoal && !isReplay) this.emit("puzzle-solved", { moves: played });
  }

  #onChange(): void {
    // An error stays until the player's next action, which a playback's own steps are not.
    if (!this.#model.ticker.playing && this.#view.controls !== "playback") {
      this.#view.error = this.#view.copied = undefined;
    }
    // One action may change several things, and the app should see only the outcome.
    if (this.#changeQueued) return;
    this.#changeQueued = true;
    queueMicrotask(() => {
      this.#changeQueued = false;
      this.stateChanged();
    });
  }

  /** Whether a drop or a paste is for the board. Any dialog but Picture has fields of its own. */
  get #takesFiles(): boolean {
    const { controls, readonly, dialog = "picture" } = this.#view;
    return this.ready() && controls === "full" && !readonly && dialog === "picture";
  }

  /** A picture goes on the tiles, and anything else to the editor. Says whether it was taken. */
  #receive(file: File | undefined, text: string): boolean {
    if (!this.#takesFiles || !(file || text)) return false;
    if (file && (file.type.startsWith("image/") || this.#view.dialog)) this.#loadPhoto(file);
    else this.#edit(file ?? text);
    return true;
  }

  async #edit(input: File | string): Promise<void> {
    this.#update({ dialog: "edit" });
    await this.updateComplete;
    this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
  }

  async #loadPhoto(source: File | string): Promise<void> {
    try {
      if (await this.#model.profile.album.load(source)) this.#model.change({ picture: "photo" });
    } catch {
      if (typeof source === "string") {
        this.#update({ error: ({ play }) => play.noImage(source) });
        this.emit("puzzle-error", badOption("image", source, "the address of a picture"));
      } else {
        this.#update({ error: ({ play }) => play.notAPicture(source.name) });
      }
    }
  }
}

define("sliding-puzzle", SlidingPuzzle);
