// The Heuristics page: the lab's heuristic, checked on every board.

import { html, type TemplateResult } from "lit";
import { rulesInForce } from "../../../engine/search.js";
import { valueName } from "../../../lab/model/labels.js";
import { adaptSetup } from "../../../lab/model/setup.js";
import { define } from "../../../ui/define.js";
import type { App } from "../../page.js";
import { puzzleLine, settingField } from "../../tools/parts.js";
import { ToolPage } from "../../tools/tool-page.js";
import { auditView } from "./audit.js";
import { type HeuristicsMessages, MESSAGES } from "./messages.js";

export default class HeuristicsPage extends ToolPage<HeuristicsMessages> {
  protected override readonly translations = MESSAGES;

  constructor(app: App) {
    super(app, "heuristics");
  }

  protected renderContent(): TemplateResult {
    const { setup, messages } = this;
    const rules = { heuristic: setup.options.heuristic };
    const { heuristic = "" } = rulesInForce(rules);
    const suitsGoal = (name: string): boolean =>
      adaptSetup({ ...setup, options: { heuristic: name } }).options.heuristic === name;
    const choice = {
      value: heuristic,
      values: [...new Set([...Object.keys(messages.lab.heuristics).filter(suitsGoal), heuristic])],
      set: (name: string) => this.changeSetup({ options: { ...setup.options, heuristic: name } }),
    };
    const nameOf = (name: string): string => valueName("heuristic", name, messages);
    return html`${puzzleLine({ goal: setup.goal }, messages)}
      <div class="row">${settingField(messages.lab.options.heuristic, choice, nameOf)}</div>
      ${auditView(this, rules, messages)}`;
  }
}

define("tilepath-heuristics-page", HeuristicsPage);
