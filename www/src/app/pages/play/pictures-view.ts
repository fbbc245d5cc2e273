// The Picture dialog.

import { html, type TemplateResult } from "lit";
import { checkbox, errorNotice } from "../../../ui/fields.js";
import { fileButton } from "../../tools/file-button.js";
import { PICTURE_KINDS, type PictureKind } from "./pictures.js";
import type { PlayScreen } from "./screen.js";

export function picturesView(page: PlayScreen): TemplateResult {
  const { pictures, refusedPhoto, messages } = page;
  const { model } = page.player;
  const { goal } = model.game.puzzle;
  const { numbers } = model.settings;
  const text = messages.playPage;
  const kinds = PICTURE_KINDS.filter((kind) => kind === "none" || pictures.picture(kind));
  const choice = (kind: PictureKind): TemplateResult => html`<button
    type="button"
    aria-pressed=${kind === pictures.chosen}
    @click=${() => pictures.choose(kind)}
  >
    <tilepath-board
      mode="thumbnail"
      .board=${goal}
      .goal=${goal}
      .picture=${pictures.picture(kind)}
      .whole=${true}
    ></tilepath-board>
    ${text.pictures[kind]}
  </button>`;
  return html`<div class="stack">
    <div class="choices gallery">${kinds.map(choice)}</div>
    ${fileButton(text.choosePhoto, (file) => page.choosePhoto(file), "image/*")}
    ${refusedPhoto && errorNotice(text.notAPicture(refusedPhoto))}
    <p class="muted">${text.photoHelp}</p>
    ${checkbox(messages.play.overlay, numbers, () => model.change({ numbers: !numbers }))}
  </div>`;
}
