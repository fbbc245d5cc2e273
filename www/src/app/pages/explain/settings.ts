// The menus that say what the program is meant to run. They change the lab's own search.

import { html, nothing, type TemplateResult } from "lit";
import "../../../editor/editor.js";
import { type Boards, goalNames, resolveGoal, sizeOf } from "../../../engine/rules.js";
import type { Board } from "../../../engine/types.js";
import { Lab } from "../../../lab/model/lab.js";
import "../../../lab/rules-form.js";
import { button } from "../../../ui/button.js";
import "../../../ui/dialog.js";
import { goalText } from "../../tools/naming.js";
import { settingField } from "../../tools/parts.js";
import type { ToolPage } from "../../tools/tool-page.js";
import type { ExplainMessages } from "./messages.js";

type Page = ToolPage<ExplainMessages> & { isEditing: boolean | undefined };

/** A new goal comes with the trace's `start`, if there is one, so that the lab has the same puzzle. */
export function settingsView(page: Page, start: Board = page.setup.start): TemplateResult {
  const { messages } = page;
  const names: Record<string, string | undefined> = messages.editor.goals;
  const set = (goal: string): void =>
    page.changeSetup({ start, goal: resolveGoal({ size: sizeOf(start), goal }) });
  const value = goalText(page.setup.goal);
  const goals = { value, values: [...new Set([...goalNames(), value])], set };
  const edit = (): unknown => Object.assign(page, { isEditing: true });
  return html`<div class="row fields">
      <div class="field search">
        <span>${messages.explain.search}</span>
        <tilepath-rules brief .lab=${labFor(page)}></tilepath-rules>
      </div>
      ${settingField(messages.common.goal, goals, (name) => names[name] ?? name)}
      ${button(messages.lab.dialogs.editor, edit, { icon: "edit", hasPopup: true })}
    </div>
    ${page.isEditing ? editorDialog(page) : nothing}`;
}

/** A model for the lab's own menus to change. Its search is never opened, so it does no work. */
function labFor(page: Page): Lab {
  const lab = new Lab();
  lab.show({ ...page.setup, step: 0, stepSize: "expansion" });
  const before = lab.setup;
  lab.events.on("changed", () => lab.setup === before || page.changeSetup(lab.setup));
  return lab;
}

function editorDialog(page: Page): TemplateResult {
  const { setup, messages } = page;
  const close = (): unknown => Object.assign(page, { isEditing: false });
  const apply = ({ detail }: CustomEvent<Boards>): void => {
    page.changeSetup(detail);
    close();
  };
  return html`<tilepath-dialog heading=${messages.lab.dialogs.editor} .style=${"--_tp-dialog-width:640px"} @close=${close}>
    <tilepath-editor .start=${setup.start} .goal=${setup.goal} @apply=${apply}></tilepath-editor>
  </tilepath-dialog>`;
}
