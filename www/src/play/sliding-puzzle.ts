import type { PropertyValues, TemplateResult } from "lit";
import { directionOfKey } from "../board/keys.js";
import { fetchPicture } from "../board/picture.js";
import type { Editor } from "../editor/editor.js";
import { readMoves, writeMoves } from "../engine/coach.js";
import { opposite } from "../engine/rules.js";
import type { Board, Move } from "../engine/types.js";
import { PLAY_MESSAGES, type PlayMessages } from "../messages/play.js";
import { badOption, readControls } from "../ui/attributes.js";
import { define } from "../ui/define.js";
import { comesFrom } from "../ui/focus.js";
import { PublicElement } from "../ui/public-element.js";
import { isHidden } from "../ui/visibility.js";
import { ATTRIBUTES, type Attributes, gameOf, PUZZLE_ATTRIBUTES } from "./attributes.js";
import { Game } from "./model/game.js";
import { type DialogName, LEAD_IN_MS, PlayModel } from "./model/model.js";
import { pushTile, renderScreen } from "./view/layout.js";
import type { ViewState } from "./view/screen.js";
import { playStyles } from "./view/styles.js";

/** The game. It joins a `PlayModel` to the page: attributes, keys and pastes in, events out. */
export class SlidingPuzzle extends PublicElement<Attributes, PlayMessages> {
  static override properties = ATTRIBUTES;
  static override styles = [PublicElement.styles, playStyles];
  protected override readonly translations = PLAY_MESSAGES;

  readonly #model: PlayModel;
  readonly #view: ViewState = { controls: "full", readonly: false, answer: "" };
  /** What the attributes ask for, which waits until the element is seen. */
  #pending: { image?: string; autoplay?: boolean } = {};
  #dialogDrawn: DialogName | undefined;
  #clockRedraw: ReturnType<typeof setTimeout> | undefined;

  /** A tag in a page has a model of its own, into which it loads what its attributes ask for. */
  constructor(model = new PlayModel()) {
    super();
    this.#model = model;
    model.isHidden = () => isHidden(this);
    model.events.on("changed", () => this.requestUpdate());
    model.events.on("moved", (move) => this.#onMove(move));
    model.events.on("jumped", () => {
      const atStart = this.hasUpdated && model.game.position === 0;
      this.#view.announcement = atStart ? ({ play }) => play.atStart : undefined;
    });
    // An error stays until the player's next action, which a playback's own steps are not.
    model.events.on("acted", () => {
      if (!model.ticker.playing && this.#view.controls !== "playback") this.#view.error = undefined;
    });
    this.addEventListener("dragover", (event) => this.#takesBoards && event.preventDefault());
    this.addEventListener("drop", (event) => {
      const data = event.dataTransfer;
      if (data && this.#edit(data.files[0] ?? data.getData("text/plain"))) event.preventDefault();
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

  protected override configure(changed: ReadonlySet<keyof Attributes>): void {
    const model = this.#model;
    const { moves, image, autoplay, readonly = false } = this.given;
    const controls = readControls(this.given.controls);
    const newPuzzle = !model.games || PUZZLE_ATTRIBUTES.some((name) => changed.has(name));
    if (newPuzzle) {
      const game = gameOf(this.given);
      const authorPath = moves === undefined ? undefined : readMoves(game.board, `${moves}`);
      model.load(game);
      model.authorPath = authorPath;
    }
    if (newPuzzle || changed.has("autoplay")) this.#pending.autoplay = autoplay;
    if (changed.has("autoplay") && !autoplay) model.ticker.pause();
    if (changed.has("controls") || changed.has("readonly")) {
      this.#update({ controls, readonly });
      model.showDialog(undefined);
    }
    if (changed.has("image")) {
      this.#pending.image = image;
      this.#view.error = undefined;
      model.showPicture(undefined);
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

  readonly #onVisibilityChange = (): void => this.#model.takeBreak();

  protected override stop(): void {
    const model = this.#model;
    if (!model.games) return;
    // A puzzle that is only being moved within the page should play on.
    this.#pending.autoplay ||= this.given.autoplay && (model.ticker.playing || model.coach.solving);
    model.stop();
    model.showDialog(undefined);
  }

  override keyPressed(event: KeyboardEvent): boolean {
    if (!this.ready() || this.#view.readonly || this.#model.dialog) return false;
    const direction = comesFrom(event, "input, select, ol") ? undefined : directionOfKey(event);
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (direction) pushTile(this.#model, direction);
    else if (isUndo) this.#model[event.shiftKey ? "redo" : "undo"]();
    return isUndo || direction !== undefined;
  }

  override pasted(data: DataTransfer): boolean {
    const text = data.getData("text/plain");
    // Cells copied from a spreadsheet come with a picture of themselves.
    return this.#edit(text.includes("\t") ? text : (data.files[0] ?? text));
  }

  protected override renderContent(): TemplateResult {
    // What was chosen in a dialog, and what went wrong there, lasts only as long as the dialog.
    if (this.#model.dialog !== this.#dialogDrawn) this.#view.draft = this.#view.error = undefined;
    this.#dialogDrawn = this.#model.dialog;
    return renderScreen({
      ...this.#view,
      model: this.#model,
      messages: this.messages,
      update: (change) => this.#update(change),
      returnToBoard: async () => {
        this.#model.showDialog(undefined);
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
    const isCovered = focused?.matches(".actions *") && isHidden(focused);
    if (!focused || (root.activeElement && !isCovered)) return;
    const next = root.querySelector(".resume") ?? root.querySelector(".board");
    (next as HTMLElement | null)?.focus({ preventScroll: true });
  }

  protected override updated(): void {
    clearTimeout(this.#clockRedraw);
    if (!this.seen || !this.ready()) return;
    const model = this.#model;
    const { image, autoplay } = this.#pending;
    this.#pending = {};
    if (image) this.#showImage(String(image));
    const barOnly = this.#view.controls === "playback";
    if (autoplay || (barOnly && !model.playback)) {
      model.solve({ delayMs: autoplay ? LEAD_IN_MS : Infinity, wholeGame: barOnly });
    }
    model.startNeededSearches();

    const { running, elapsedMs } = model.game.clock;
    if (running && this.#view.controls === "full" && model.settings.timer) {
      const untilNextTenth = 100 - (elapsedMs % 100);
      this.#clockRedraw = setTimeout(() => this.requestUpdate(), untilNextTenth);
    }
  }

  #update(change: Partial<ViewState>): void {
    Object.assign(this.#view, change);
    this.requestUpdate();
  }

  #onMove(move: Move): void {
    const { game, games, ticker, playback } = this.#model;
    const { board, position, played, atGoal, helped } = game;
    const { elapsedMs } = games.own.clock;
    const direction = opposite(move);
    const [tile] = writeMoves(board, direction, "numbers");
    this.#view.announcement = ({ play, common }) => {
      if (atGoal && playback) return play.reachesGoal(position);
      return ticker.playing ? "" : play.slid(tile, common.directions[direction], position);
    };
    this.emit("puzzle-move", { move, board: structuredClone(board) });
    const isReplay = playback?.subject.kind === "replay";
    if (atGoal && !isReplay) this.emit("puzzle-solved", { moves: played, elapsedMs, helped });
  }

  /** Whether a drop or a paste is for the board. A dialog has fields of its own. */
  get #takesBoards(): boolean {
    const { controls, readonly } = this.#view;
    return this.ready() && controls === "full" && !readonly && !this.#model.dialog;
  }

  /** Opens a text or a file in the editor, and says whether it was taken. */
  #edit(input: File | string | undefined): boolean {
    if (!input || !this.#takesBoards) return false;
    this.#model.showDialog("edit");
    this.performUpdate();
    this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
    return true;
  }

  /** The `image` attribute may change again before its picture has arrived. */
  async #showImage(address: string): Promise<void> {
    const picture = await fetchPicture(address).catch(() => undefined);
    if (address !== String(this.given.image)) return;
    this.#model.showPicture(picture);
    if (picture) return;
    this.#update({ error: ({ play }) => play.noImage(address) });
    this.emit("puzzle-error", badOption("image", address, "the address of a picture"));
  }
}

define("sliding-puzzle", SlidingPuzzle);
