// The dialogs that open on demand: the lab's own three, and its tools.

import { html, nothing, type TemplateResult } from "lit";
import "../editor/editor.js";
import type { LabMessages } from "../messages/lab.js";
import "../ui/dialog.js";
import type { Lab } from "./model/lab.js";
import type { Tool } from "./model/tool.js";
import "./rules-form.js";
import "./solution.js";
import "./tools/index.js";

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
  width: 600,
  title: (messages) => messages.lab.dialogs.rules,
  render: (lab) => html`<tilepath-rules .lab=${lab}></tilepath-rules>`,
};

const solution: Tool = {
  name: "solution",
  width: 720,
  title: (messages) => messages.lab.dialogs.solution,
  render: (lab) => html`<tilepath-lab-solution .lab=${lab}></tilepath-lab-solution>`,
};

const TOOLS: Tool[] = [
  {
    name: "examples",
    width: 900,
    title: (messages) => messages.lab.dialogs.presets,
    render: (lab) =>
      html`<tilepath-presets .start=${lab.setup.start} .goal=${lab.setup.goal} .options=${lab.setup.options} @lab-open=${({ detail }: CustomEvent) => lab.load(detail)}></tilepath-presets>`,
  },
  {
    name: "compare",
    width: 1140,
    title: (messages) => messages.lab.dialogs.compare,
    render: (lab) =>
      html`<tilepath-compare .start=${lab.setup.start} .goal=${lab.setup.goal} .options=${lab.setup.options} @lab-open=${({ detail }: CustomEvent) => lab.load(detail)}></tilepath-compare>`,
  },
  {
    name: "experiments",
    width: 1000,
    title: (messages) => messages.lab.dialogs.experiments,
    render: (lab) =>
      html`<tilepath-experiments .start=${lab.setup.start} .goal=${lab.setup.goal} .options=${lab.setup.options} @lab-open=${({ detail }: CustomEvent) => lab.load(detail)}></tilepath-experiments>`,
  },
  {
    name: "export",
    width: 820,
    title: (messages) => messages.lab.dialogs.export,
    render: ({ timeline, choices }) =>
      html`<tilepath-hand-in .timeline=${timeline} .moment=${timeline.moment} .choices=${choices}></tilepath-hand-in>`,
  },
];

/** The dialogs that have a button above the tree, in the order of those buttons. */
export const TOOLBAR: Tool[] = [rules, ...TOOLS];

export function openDialog(lab: Lab, messages: LabMessages): TemplateResult | typeof nothing {
  const tool = [editor, solution, ...TOOLBAR].find(({ name }) => name === lab.dialog);
  if (!tool) return nothing;
  return html`<tilepath-dialog
    heading=${tool.title(messages)}
    .style=${`--_tp-dialog-width:${tool.width}px`}
    @close=${() => lab.close()}
  >${tool.render(lab, messages)}</tilepath-dialog>`;
}
