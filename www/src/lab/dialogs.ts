// The dialogs that the lab opens on demand.

import { html, nothing } from "lit";
import "../editor/editor.js";
import type { Boards } from "../engine/rules.js";
import type { LabMessages } from "../messages/lab.js";
import "../ui/dialog.js";
import type { DialogName, Lab } from "./model/lab.js";
import "./solution.js";

const WIDTHS_PX: Record<DialogName, number> = { editor: 640, solution: 520 };

export function openDialog(lab: Lab, messages: LabMessages): unknown {
  const { dialog, setup } = lab;
  if (!dialog) return nothing;
  const apply = ({ detail }: CustomEvent<Boards>): void => {
    lab.change(detail);
    lab.showDialog(undefined);
  };
  const contents = {
    editor: html`<tilepath-editor .start=${setup.start} .goal=${setup.goal} @apply=${apply}></tilepath-editor>`,
    solution: html`<tilepath-lab-solution .lab=${lab}><slot name="solution"></slot></tilepath-lab-solution>`,
  };
  return html`<tilepath-dialog
    heading=${messages.lab.dialogs[dialog]}
    .style=${`--_tp-dialog-width:${WIDTHS_PX[dialog]}px`}
    @close=${() => lab.showDialog(undefined)}
  >${contents[dialog]}</tilepath-dialog>`;
}
