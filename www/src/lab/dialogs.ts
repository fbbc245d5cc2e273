// The dialogs that open on demand: the lab's own three, and its tools.

import { html, nothing, type TemplateResult } from "lit";
import "../editor/editor.js";
import type { LabMessages } from "../messages/lab.js";
import "../ui/dialog.js";
import { homework } from "./homework/index.js";
import type { Lab } from "./model/lab.js";
import type { Tool } from "./model/tool.js";
import "./rules-form.js";
import "./solution.js";
import { TOOLS } from "./tools/index.js";
import "./tools/match.js";

const editor: Tool = {
  name: "editor",
  width: 640,
  title: (messages) => messages.lab.dialogs.editor,
  render: (lab) =>
    html`<tilepath-editor
      .start=${lab.setup.start}
      .goal=${lab.setup.goal}
      @apply=${({ detail }: CustomEvent) => lab.load(detail)}
    ></tilepath-editor>`,
};

const rules: Tool = {
  name: "rules",
  width: 860,
  title: (messages) => messages.lab.dialogs.rules,
  render: (lab) => html`<tilepath-rules .lab=${lab}></tilepath-rules>
    <tilepath-match .lab=${lab}></tilepath-match>`,
};

const solution: Tool = {
  name: "solution",
  width: 720,
  title: (messages) => messages.lab.dialogs.solution,
  render: (lab) => html`<tilepath-lab-solution .lab=${lab}></tilepath-lab-solution>`,
};

/** The dialogs that have a button above the tree, in the order of those buttons. */
export const TOOLBAR: Tool[] = [rules, ...TOOLS, homework];

export function openDialog(lab: Lab, messages: LabMessages): TemplateResult | typeof nothing {
  const tool = [editor, solution, ...TOOLBAR].find(({ name }) => name === lab.dialog);
  if (!tool) return nothing;
  return html`<tilepath-dialog
    heading=${tool.title(messages)}
    .style=${`--_tp-dialog-width:${tool.width}px`}
    @close=${() => lab.close()}
  >${tool.render(lab, messages)}</tilepath-dialog>`;
}
