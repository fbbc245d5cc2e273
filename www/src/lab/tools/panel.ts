import {
  type CSSResultGroup,
  css,
  html,
  type PropertyDeclarations,
  type TemplateResult,
} from "lit";
import type { Rules } from "../../engine/search.js";
import type { Board } from "../../engine/types.js";
import { boardText } from "../../figure/text.js";
import type { Messages } from "../../messages/index.js";
import { Component } from "../../ui/component.js";
import { controls } from "../../ui/controls.js";

/** What the lab shows: the detail of the `lab-open` event. */
export interface LabCase {
  start: Board;
  goal: Board;
  options: Rules;
}

/** A view of the lab's case that opens on demand, and can load another case into the lab. */
export class Panel extends Component {
  static override properties: PropertyDeclarations = {
    start: { attribute: false },
    goal: { attribute: false },
    options: { attribute: false },
  };
  static override styles: CSSResultGroup = [
    controls,
    css`
      :host { display: block; container-type: inline-size; }
      p:not(.notice) { max-width: 62em; }
      .note { font-size: 13px; }
      .puzzle { gap: 0 16px; }
      .puzzle span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
      .controls { align-items: end; }
      .task { flex: 1 1 auto; flex-wrap: nowrap; }
      .task > :not(progress) { flex: none; }
      .task + .error { width: 100%; }
      .task progress { flex: 1; width: 0; }
      .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); gap: 12px; }
    `,
  ];

  declare start: Board;
  declare goal: Board;
  declare options: Rules;

  protected get text(): Messages["report"] {
    return this.messages.report;
  }

  protected open(changes: Partial<LabCase>): void {
    this.emit("lab-open", {
      start: this.start,
      goal: this.goal,
      options: this.options,
      ...changes,
    });
  }

  /** Which puzzle the panel is about, since it hides the lab's own boards. */
  protected puzzleLine(): TemplateResult {
    const { start, goal } = this.messages.common;
    return html`<p class="row puzzle">
      <span>${start} <strong>${boardText(this.start)}</strong></span>
      <span>${goal} <strong>${boardText(this.goal)}</strong></span>
    </p>`;
  }

  /** A labelled list of `choices`, each a value and its name. */
  protected select(
    label: string,
    value: string,
    choices: string[][],
    onChoice: (value: string) => void,
  ): TemplateResult {
    const onChange = (event: Event): void => onChoice((event.target as HTMLSelectElement).value);
    return html`<label class="field"><span>${label}</span><select @change=${onChange}>
      ${choices.map(([choice, name]) => html`<option value=${choice ?? ""} .selected=${choice === value}>${name}</option>`)}
    </select></label>`;
  }
}
