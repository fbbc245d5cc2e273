// The dialogs that open on demand.

import { html, nothing, type TemplateResult } from "lit";
import "../editor/editor.js";
import type { Messages } from "../messages/index.js";
import "../ui/dialog.js";
import "./tools/index.js";
import "./rules-form.js";
import { adaptSetup, type Setup } from "./setup.js";
import "./solution.js";
import type { Workbench } from "./workbench.js";

export type Panel = keyof Messages["lab"]["panels"];

const WIDTHS: Record<Panel, number> = {
  editor: 640,
  presets: 900,
  rules: 560,
  compare: 1140,
  experiments: 1000,
  export: 820,
  solution: 720,
};

/** The toolbar's panels. Only the app defines the elements of some, to keep the embed small. */
export function availableTools(): Panel[] {
  const tools = ["presets", "rules", "compare", "experiments", "export"] as const;
  return tools.filter((tool) =>
    customElements.get(`tilepath-${tool === "export" ? "hand-in" : tool}`),
  );
}

export function panel(bench: Workbench, messages: Messages): TemplateResult | typeof nothing {
  const { panel, locale } = bench;
  if (!panel) return nothing;
  return html`<tilepath-dialog
    heading=${messages.lab.panels[panel]}
    .style=${`--dialog-width:${WIDTHS[panel]}px`}
    .locale=${locale}
    @close=${() => bench.show(undefined)}
  >${contents(bench, panel, messages)}</tilepath-dialog>`;
}

function contents(bench: Workbench, panel: Panel, { lab }: Messages): TemplateResult | Element {
  const { timeline, locale, choices } = bench;
  const { setup, moment } = timeline;
  const { start, goal, options } = setup;
  const open = (event: Event): void => {
    bench.load(adaptSetup({ ...bench.timeline.setup, ...(event as CustomEvent).detail }));
    bench.show(undefined);
  };
  const keepDiscarded = html`<label class="check">
    <input type="checkbox" .checked=${choices.keepDiscarded} @change=${() => bench.choose({ keepDiscarded: !choices.keepDiscarded })} />
    ${lab.tree.keepDiscarded}
  </label>`;
  switch (panel) {
    case "editor":
      return html`<tilepath-editor .start=${start} .goal=${goal} .locale=${locale} @apply=${open}></tilepath-editor>`;
    case "presets":
      return html`<tilepath-presets .start=${start} .goal=${goal} .options=${options} .locale=${locale} @lab-open=${open}></tilepath-presets>`;
    case "compare":
      if (!bench.comparison) {
        bench.comparison = document.createElement("tilepath-compare");
        bench.comparison.addEventListener("lab-open", open);
      }
      return Object.assign(bench.comparison, setup, { locale });
    case "experiments":
      return html`<tilepath-experiments .start=${start} .goal=${goal} .options=${options} .locale=${locale} @lab-open=${open}></tilepath-experiments>`;
    case "rules":
      return html`<tilepath-rules .timeline=${timeline} .locale=${locale} @setup=${({ detail }: CustomEvent<Setup>) => bench.load(detail)}>${keepDiscarded}</tilepath-rules>`;
    case "export":
      return html`<tilepath-hand-in .timeline=${timeline} .moment=${moment} .choices=${choices} .locale=${locale}>${keepDiscarded}</tilepath-hand-in>`;
    case "solution":
      return html`<tilepath-lab-solution .setup=${setup} .moves=${moment.result?.moves ?? ""} .locale=${locale}></tilepath-lab-solution>`;
  }
}
