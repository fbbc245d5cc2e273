// The side of the page, where a person chooses the boards and the searches.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { standardNodeLimit, standardSearches } from "../../../engine/compare.js";
import { PuzzleError } from "../../../engine/error.js";
import { boardText } from "../../../engine/rules.js";
import { rulesInForce } from "../../../engine/search.js";
import { formatNumber } from "../../../figure/text.js";
import { Lab } from "../../../lab/model/lab.js";
import { adaptSetup } from "../../../lab/model/setup.js";
import "../../../lab/rules-form.js";
import type { RulesForm } from "../../../lab/rules-form.js";
import { button, choices } from "../../../ui/button.js";
import "../../../ui/dialog.js";
import { errorText } from "../../../ui/error-text.js";
import { errorNotice } from "../../../ui/fields.js";
import { decodeFile } from "../../decode.js";
import { fileButton } from "../../tools/file-button.js";
import { ruleList, searchName } from "../../tools/naming.js";
import { puzzleLine, settingField } from "../../tools/parts.js";
import { SETTINGS, type Search, type Settings, searchText, unswept } from "./comparison.js";
import type { CompareScreen } from "./screen.js";

/** Ten saved lists of this many characters take half of what a browser lets a site store. */
const MAX_LIST_LENGTH = 250_000;

/** A drop-down list for one of the settings. */
export function settingMenu(
  page: CompareScreen,
  name: keyof Settings,
  label: string,
  names: Record<string, string> = {},
): TemplateResult {
  const set = (value: string): void => page.keep({ [name]: value });
  const setting = { value: page.comparison.settings[name], values: SETTINGS[name].options, set };
  return settingField<string>(label, setting, (value) => names[value] ?? value);
}

export function comparisonForm(page: CompareScreen): TemplateResult {
  const { messages, setup, editing, data } = page;
  const { searches, settings } = page.comparison;
  const text = messages.compare.searches;
  const standard = standardSearches().join(";");
  const reset = (): void => page.keep({ compare: standard, vary: undefined }, true);
  const addCurrent = (): void => put(page, searches.length, searchText(setup.options, setup.goal));
  // A narrow window folds the form away, unless it is waiting for a list.
  const mustOpen = innerWidth >= 900 || (settings.on === "list" && !data.list);
  return html`<div class="card form">
    <details ?open=${mustOpen || noChange}>
      <summary>${messages.compare.summary(searches.length, settings.on)}</summary>
      <div class="stack">
        ${boardFields(page)}
        <div class="field">
          <span>${text.title}</span>
          <ul>${searches.map((search, index) => searchItem(page, search, index))}</ul>
          ${button(text.reset, reset, { look: "quiet", disabled: data.compare === standard })}
        </div>
      </div>
    </details>
    <div class="row adding">
      ${button(text.add, () => edit(page, searches.length), { hasPopup: true })}
      ${button(text.addCurrent, addCurrent)}
    </div>
    ${editing && searchDialog(page, editing.index, editing.lab)}
  </div>`;
}

function boardFields(page: CompareScreen): TemplateResult {
  const { messages, comparison } = page;
  const text = messages.compare.boards;
  const { on } = comparison.settings;
  const sources = SETTINGS.on.options.map((source) =>
    button(text.sources[source], () => page.keep({ on: source }), { pressed: source === on }),
  );
  const samples = html`${settingMenu(page, "deepest", text.deepest)}
    ${settingMenu(page, "boards", text.sample)}`;
  const goals = { lab: text.labGoal, ...messages.editor.goals };
  const fields = html`${on === "list" ? listFields(page) : nothing}
    <div class="pair">
      ${on === "depths" ? samples : nothing}
      ${settingMenu(page, "goal", messages.common.goal, goals)}
      <strong>${boardText(comparison.goal)}</strong>
    </div>`;
  return html`${choices(text.title, sources)}
    ${on === "lab" ? puzzleLine(page.setup, messages) : fields}`;
}

function listFields(page: CompareScreen): TemplateResult {
  const { messages, data } = page;
  const text = messages.compare.boards;
  const tooLong = text.tooLong(formatNumber(MAX_LIST_LENGTH));
  const take = (list: string, isFile: boolean): void => {
    if (list.length <= MAX_LIST_LENGTH) page.keep({ list, unsent: undefined }, isFile);
    else page.refusal = tooLong;
    page.requestUpdate();
  };
  const open = async (file: File): Promise<void> => {
    try {
      // No character takes more than four bytes.
      if (file.size > 4 * MAX_LIST_LENGTH) page.refusal = tooLong;
      else take(await decodeFile(new Uint8Array(await file.arrayBuffer()), "board"), true);
    } catch (error) {
      page.refusal = error instanceof PuzzleError ? errorText(error, messages) : text.unopened;
    }
  };
  const onInput = ({ target }: Event): void => take((target as HTMLTextAreaElement).value, false);
  return html`<textarea rows="4" wrap="off" spellcheck="false" aria-label=${text.list}
      placeholder=${text.example} .value=${live(data.list ?? "")} @input=${onInput}></textarea>
    ${page.refusal ? errorNotice(page.refusal) : nothing}
    ${fileButton(messages.editor.openFile, open)}`;
}

/** Puts a search at a place in the list or, with none, takes out the one that is there. */
function put(page: CompareScreen, index: number, ...search: string[]): void {
  const texts = page.comparison.searches.map(({ text }) => text);
  texts.splice(index, 1, ...search);
  page.keep({ compare: texts.join(";") });
}

/** A search's name, with those of its rules that are not its algorithm's usual ones. */
function searchItem(
  page: CompareScreen,
  { options, sweep }: Search,
  index: number,
): TemplateResult {
  const { messages } = page;
  const text = messages.compare.searches;
  const rules = rulesInForce(options);
  const name = searchName(unswept(rules, sweep), messages);
  const usual = ruleList(rulesInForce({ algorithm: rules.algorithm }), messages, "inWords");
  const unusual = ruleList(rules, messages, "inWords").filter((rule) => !usual.includes(rule));
  if (sweep) unusual.unshift(text.swept[sweep]);
  return html`<li>
    <div>${name}<small>${unusual.join(" · ")}</small></div>
    ${button(text.change(name), () => edit(page, index), { icon: "edit", look: "quiet square" })}
    ${button(text.remove(name), () => put(page, index), { icon: "close", look: "quiet square" })}
  </li>`;
}

function edit(page: CompareScreen, index: number): void {
  const { searches, goal } = page.comparison;
  const options = { nodeLimit: standardNodeLimit(goal), ...searches.at(index)?.options };
  const lab = new Lab();
  lab.show({ ...adaptSetup({ start: goal, goal, options }), step: 0, stepSize: "action" });
  lab.events.on("changed", () => page.requestUpdate());
  page.editing = { index, lab };
}

function searchDialog(page: CompareScreen, index: number, lab: Lab): TemplateResult {
  const text = page.messages.compare.searches;
  const isNew = index === page.comparison.searches.length;
  const apply = (): void => {
    if (page.renderRoot.querySelector<RulesForm>("tilepath-rules")?.isValid)
      put(page, index, searchText(lab.setup.options, lab.setup.goal));
  };
  const close = (): unknown => Object.assign(page, { editing: undefined });
  return html`<tilepath-dialog heading=${isNew ? text.add : text.changeTitle} @close=${close}>
    <tilepath-rules .lab=${lab}></tilepath-rules>
    <div class="row adding">${button(isNew ? text.addThis : text.apply, apply, { look: "primary" })}</div>
  </tilepath-dialog>`;
}
