// The Help dialog: a short guide to both tabs, and the way to keep one's work in a file.

import { html, render, type TemplateResult } from "lit";
import type { AppMessages } from "../messages/app.js";
import { button } from "../ui/button.js";
import { errorNotice } from "../ui/fields.js";
import { TABS, type Tab } from "./link.js";
import type { App } from "./page.js";
import { openBackup, writeBackup } from "./store/backup.js";
import { loadPhoto, savePhoto } from "./store/photo.js";
import { fileButton } from "./tools/file-button.js";
import { saveText } from "./tools/save.js";

/** The tab on show comes first. */
export function help(current: Tab, app: App, messages: AppMessages): TemplateResult {
  const section = (tab: Tab): TemplateResult => html`<section>
    <h3>${messages.tabs[tab]}</h3>
    <dl>
      ${messages.help[tab].map(([topic, text]) => html`<dt>${topic}</dt><dd>${text}</dd>`)}
    </dl>
  </section>`;
  const tabs = [current, ...TABS.filter((tab) => tab !== current)];
  return html`<div class="help stack" tabindex="0" role="group" aria-label=${messages.help.title}>
    ${tabs.map(section)} ${savedWork(app, messages)}
    <p class="muted">${messages.help.manual}</p>
  </div>`;
}

function savedWork({ store }: App, { backup: text }: AppMessages): TemplateResult {
  const storedPhoto = (): Promise<Blob | undefined> => loadPhoto().catch(() => undefined);
  const save = async (): Promise<void> => {
    const backup = await writeBackup(store, await storedPhoto());
    saveText("tilepath-saved.json", backup, "application/json");
  };
  const open = async (file: File): Promise<void> => {
    try {
      const photo = openBackup(store, await file.text());
      if (photo && !(await storedPhoto())) await savePhoto(photo).catch(() => {});
      // Every page starts again from the store, at the plain address, which opens the latest game.
      // If the file has filled the storage, a reload would drop the rest of it, and the notice too.
      if (store.persists) location.assign(location.pathname + location.search);
    } catch {
      const place = document.getElementById("backup-error") as HTMLElement;
      render(errorNotice(text.notABackup(file.name)), place);
      place.scrollIntoView({ block: "nearest" });
    }
  };
  return html`<section class="stack">
    <h3>${text.title}</h3>
    <p>${text.about}</p>
    <div class="row">
      ${button(text.save, save, { icon: "download" })}
      ${store.persists ? fileButton(text.open, open, ".json") : undefined}
    </div>
    <div id="backup-error"></div>
  </section>`;
}
