// The Play page: the game's element, with what only the app has in its slots.

import { html, nothing, type PropertyValues, render, type TemplateResult } from "lit";
import { SlidingPuzzle } from "../../../play/sliding-puzzle.js";
import { button } from "../../../ui/button.js";
import { define } from "../../../ui/define.js";
import "../../../ui/dialog.js";
import type { Place } from "../../address.js";
import type { Link } from "../../link.js";
import { type App, Page } from "../../page.js";
import { copyText } from "../../tools/save.js";
import { msUntilTomorrow } from "./daily.js";
import { dailyButton, dailyNotes } from "./daily-view.js";
import { MESSAGES, type PlayPageMessages } from "./messages.js";
import { Pictures } from "./pictures.js";
import { picturesView } from "./pictures-view.js";
import { Player } from "./player.js";
import { recordsView, recordWin } from "./records-view.js";
import type { DialogName, PlayScreen } from "./screen.js";
import { unfinishedGames } from "./unfinished-view.js";

export default class PlayPage extends Page<PlayPageMessages> implements PlayScreen {
  protected override readonly translations = MESSAGES;
  readonly player: Player;
  readonly pictures: Pictures;
  refusedPhoto: string | undefined;
  copied: boolean | undefined;

  readonly #game: SlidingPuzzle;
  #dialog: DialogName | undefined;
  #midnight: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    super(app);
    this.player = new Player(app.store);
    const { model } = this.player;
    this.pictures = new Pictures(app, model);
    this.#game = new SlidingPuzzle(model);
    model.events.on("changed", () => this.requestUpdate());
    model.events.on("moved", () => Object.assign(this, { copied: undefined }));
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer || !this.#takePhoto(event.dataTransfer)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.addEventListener("drop", onDrop, true);
    this.addEventListener(
      "dragover",
      (event) => this.#dialog === "picture" && event.preventDefault(),
    );
    // A phone may wake on another day's puzzle.
    document.addEventListener("visibilitychange", () => this.requestUpdate());
  }

  get place(): Place {
    return this.player.place;
  }

  /** The address, with the moves that lead to the board on screen. */
  override get onScreen(): Link {
    return { ...this.place.link, moves: this.player.model.game.played };
  }

  open(link?: Link, savedId?: string): void {
    if (link) this.player.open(link, savedId);
    else this.player.openLatest();
    this.showDialog(undefined);
  }

  override cover(covered: boolean): void {
    this.player.model.hold("page", covered);
  }

  override pasted(data: DataTransfer): boolean {
    return this.#takePhoto(data) || (!this.#dialog && this.#game.pasted(data));
  }

  override keyPressed(event: KeyboardEvent): boolean {
    return this.#game.keyPressed(event);
  }

  showDialog(dialog: DialogName | undefined): void {
    if (dialog === "records") this.player.readResults();
    this.#dialog = dialog;
    this.refusedPhoto = undefined;
    this.cover(dialog !== undefined);
    this.player.model.showDialog(undefined);
  }

  choosePhoto(file: File): void {
    this.refusedPhoto = undefined;
    this.pictures.choosePhoto(file).catch(() => {
      this.showDialog("picture");
      this.refusedPhoto = file.name;
    });
  }

  async copy(text: string): Promise<void> {
    this.copied = await copyText(text);
    this.requestUpdate();
  }

  /** The page has no shadow root, so the app's own styles reach it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const dialog = this.#dialog;
    const renderDialog = (name: DialogName): TemplateResult => html`<tilepath-dialog
      heading=${this.messages.playPage[name]}
      @close=${() => this.showDialog(undefined)}
    >${name === "picture" ? picturesView(this) : recordsView(this)}</tilepath-dialog>`;
    return html`${this.#game}${dialog ? renderDialog(dialog) : nothing}`;
  }

  protected override update(changed: PropertyValues): void {
    render(this.#slotted(), this.#game);
    super.update(changed);
    this.app.placeChanged();
    clearTimeout(this.#midnight);
    this.#midnight = setTimeout(() => this.requestUpdate(), msUntilTomorrow());
  }

  #slotted(): TemplateResult {
    const { model, day } = this.player;
    const text = this.messages.playPage;
    const records = (): void => this.showDialog("records");
    return html`
      ${day ? dailyNotes(this, day) : nothing}
      ${button(text.picture, () => this.showDialog("picture"), { icon: "picture", look: "quiet", slot: "extras" })}
      ${dailyButton(this)}
      ${button(text.records, records, { icon: "star", slot: "more" })}
      ${model.game.won ? recordWin(this) : nothing}
      ${model.dialog === "newGame" ? unfinishedGames(this) : nothing}`;
  }

  /** Takes a picture that was dropped or pasted, or any file while the Picture dialog is open. */
  #takePhoto(data: DataTransfer): boolean {
    const [file] = data.files;
    // Cells copied from a spreadsheet come with a picture of themselves.
    const isCells = data.getData("text/plain").includes("\t");
    const isForTiles = file?.type.startsWith("image/") || this.#dialog === "picture";
    if (!file || isCells || !isForTiles || this.player.model.dialog) return false;
    this.choosePhoto(file);
    return true;
  }
}

define("tilepath-play-page", PlayPage);
