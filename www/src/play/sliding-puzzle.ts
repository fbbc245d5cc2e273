import type { PropertyValues, TemplateResult } from "lit";
import type { Editor } from "../editor/editor.js";
import { opposite } from "../engine/coach.js";
import { resolvePuzzle, step } from "../engine/rules.js";
import type { Board, Move } from "../engine/types.js";
import { define } from "../ui/define.js";
import { state } from "../ui/internal.js";
import { PublicElement } from "../ui/public-element.js";
import { Album } from "./album.js";
import { attribute, badAttribute, controlsOf, PUZZLE_ATTRIBUTES, puzzleOf } from "./attributes.js";
import { GameController, LEAD_IN_MS } from "./controller.js";
import { Dialogs } from "./dialogs.js";
import { Game } from "./game.js";
import { checkSaved, type SavedGame } from "./saved.js";
import type { Notice, Screen } from "./screen.js";
import { playStyles } from "./styles.js";
import { renderScreen } from "./view.js";

/** The game. It joins a `GameController` to the page: attributes in, events out. */
class SlidingPuzzle extends PublicElement {
  static override styles = [PublicElement.styles, playStyles];
  protected static override inputs = [...PUZZLE_ATTRIBUTES, "image", "controls", "autoplay"];

  readonly #play: GameController = new GameController(this, {
    moved: (move) => this.#onMove(move),
    jumped: () => {
      const atStart = this.hasUpdated && this.#play.game.position === 0;
      this.#announcement = atStart ? ({ play }) => play.atStart : undefined;
    },
    changed: () => this.#onChange(),
  });
  readonly #album = new Album();
  readonly #dialogs = new Dialogs(this);
  #controls: Screen["controls"] = "full";
  #notice: Notice | undefined;
  #announcement: Notice | undefined;
  #changeQueued = false;
  #nextSecond: ReturnType<typeof setTimeout> | undefined;
  /** What the attributes ask for, which waits until the element is seen. */
  #pending: { image?: string; autoplay?: boolean } = {};

  constructor() {
    super();
    this.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    this.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    this.addEventListener("dragover", (event) => this.#receiving && event.preventDefault());
  }

  /** The board on show. There is none while an attribute is bad. */
  get current(): Board | undefined {
    return this.ready() ? structuredClone(this.#play.game.board) : undefined;
  }

  get [state](): SavedGame | undefined {
    if (!this.ready()) return undefined;
    const { own, settings } = this.#play;
    const { start, goal } = own.puzzle;
    return { start, goal, ...own.progress, settings, photo: this.#album.photo.blob };
  }

  /** Needs only a start. Missing progress is a fresh game; a missing setting or photo is kept. */
  set [state](saved: Partial<SavedGame> & Pick<SavedGame, "start">) {
    checkSaved(saved);
    const game = new Game(resolvePuzzle(saved.start, { goal: saved.goal }), saved);
    this.ready();
    this.#play.load(game);
    this.#play.change(saved.settings ?? {});
    if (!saved.photo) return;
    this.#album.restore(saved.photo).then(
      () => this.requestUpdate(),
      () => this.#report((messages) => messages.play.photoLost),
    );
  }

  protected override configure(changed: ReadonlySet<string>): void {
    const play = this.#play;
    const newPuzzle = PUZZLE_ATTRIBUTES.some((name) => changed.has(name));
    this.#controls = controlsOf(this);
    if (newPuzzle) play.begin(puzzleOf(this));
    if (newPuzzle || changed.has("autoplay"))
      this.#pending.autoplay = this.hasAttribute("autoplay");
    if (changed.has("autoplay") && !this.#pending.autoplay) play.ticker.pause();
    if (changed.has("controls")) this.#dialogs.show();
    if (changed.has("image")) {
      this.#pending.image = attribute(this, "image");
      this.#notice = undefined;
      this.#album.clear();
      play.change({ picture: "none" });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#pauseClock);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#pauseClock);
  }

  /** The clock goes on with the next move. */
  readonly #pauseClock = (): void => this.#play.own?.clock.stop();

  protected override stop(): void {
    // A puzzle that is only being moved within the page should play on.
    this.#pending.autoplay ||= this.hasAttribute("autoplay") && this.#play.busy;
    this.#play.stop();
    this.#dialogs.show();
  }

  protected override renderContent(): TemplateResult {
    const play = this.#play;
    play.meter.read(play.ahead);
    return renderScreen({
      play,
      dialogs: this.#dialogs,
      controls: this.#controls,
      locale: this.locale,
      messages: this.messages,
      picture: this.#album.picture(play.settings.picture),
      photo: this.#album.photo.picture,
      notice: this.#notice,
      announcement: this.#announcement,
      choosePhoto: (file) => this.#loadPhoto(file),
    });
  }

  /** When the button that has the focus goes away, as Stop does, the focus passes to the board. */
  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const focused = root.activeElement;
    super.update(changed);
    if (focused && !root.activeElement) {
      root.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
    }
  }

  protected override updated(): void {
    clearTimeout(this.#nextSecond);
    if (!this.seen || !this.ready()) return;
    const play = this.#play;
    const { image, autoplay } = this.#pending;
    this.#pending = {};
    if (image) this.#loadPhoto(image);

    const withBar = this.#controls === "playback";
    if (!play.game.puzzle.unsolvable && (autoplay || (withBar && !play.playback && !play.asked))) {
      play.solve({ delayMs: autoplay ? LEAD_IN_MS : Infinity, wholeGame: withBar });
    }
    play.keepInformed();

    const { running, elapsedMs } = play.game.clock;
    if (running)
      this.#nextSecond = setTimeout(() => this.requestUpdate(), 1000 - (elapsedMs % 1000));
  }

  #onMove(move: Move): void {
    const { game, ticker, playback } = this.#play;
    const { board, position, played, atGoal } = game;
    const way = opposite(move);
    const tile = board.tiles[step(board, way).tiles.indexOf(0)];
    this.#notice = undefined;
    this.#announcement =
      atGoal && playback
        ? ({ play }) => play.reachesGoal(position)
        : ticker.playing
          ? undefined
          : ({ play, common }) => play.slid(tile, common.directions[way], position);
    this.emit("puzzle-move", { move, board: structuredClone(board) });
    if (atGoal && playback?.subject.kind !== "replay")
      this.emit("puzzle-solved", { moves: played });
  }

  /** One action may change several things, and the app should see only the outcome. */
  #onChange(): void {
    if (this.#changeQueued) return;
    this.#changeQueued = true;
    queueMicrotask(() => {
      this.#changeQueued = false;
      this.stateChanged();
    });
  }

  /** Other dialogs have fields of their own to paste into. */
  get #receiving(): boolean {
    return (
      this.ready() && this.#controls === "full" && (this.#dialogs.open ?? "picture") === "picture"
    );
  }

  /** A picture goes on the tiles, and anything else to the editor. */
  #receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    if (!this.#receiving || !(file || text)) return;
    event.preventDefault();
    const image = file?.type.startsWith("image/");
    // Cells copied from a spreadsheet come with a picture of themselves.
    const cells = image && event.type === "paste" && text.includes("\t");
    if (file && !cells && (image || this.#dialogs.open)) this.#loadPhoto(file);
    else this.#edit(file && !cells ? file : text);
  }

  async #edit(input: File | string): Promise<void> {
    this.#dialogs.show("edit");
    await this.updateComplete;
    this.renderRoot.querySelector<Editor>("tilepath-editor")?.load(input);
  }

  async #loadPhoto(source: File | string): Promise<void> {
    try {
      if (!(await this.#album.load(source))) return;
      this.#notice = undefined;
      this.#play.change({ picture: "photo" });
    } catch {
      if (typeof source !== "string")
        return this.#report(({ play }) => play.notAPicture(source.name));
      this.#report(({ play }) => play.noImage(source));
      this.emit("puzzle-error", badAttribute("image", source, "the address of a picture"));
    }
  }

  #report(notice: Notice): void {
    this.#notice = notice;
    this.requestUpdate();
  }
}

define("sliding-puzzle", SlidingPuzzle);
