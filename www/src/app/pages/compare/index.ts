// The Compare page: searches side by side, the experiments, and the classic report.

import { html, type TemplateResult } from "lit";
import { TOOL_MESSAGES } from "../../../messages/tools.js";
import { define } from "../../../ui/define.js";
import type { App } from "../../page.js";
import { ToolPage } from "../../tools/tool-page.js";
import { classicReport } from "./classic.js";
import { compare } from "./compare.js";
import { experiments } from "./experiments.js";

export default class ComparePage extends ToolPage {
  protected override readonly translations = TOOL_MESSAGES;

  constructor(app: App) {
    super(app, "compare");
  }

  protected renderContent(): TemplateResult {
    const { messages } = this;
    return html`${compare(this, messages)} ${experiments(this, messages)}
      <h3>${messages.tools.classic.title}</h3>
      <p>${messages.tools.classic.assignment}</p>
      ${classicReport(this, messages)}`;
  }
}

define("tilepath-compare-page", ComparePage);
