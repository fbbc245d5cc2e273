// What the lab needs to know of a tool, such as Compare, to list it and open it.

import type { PropertyDeclarations } from "lit";
import type { LabMessages } from "../../messages/lab.js";
import { Component } from "../../ui/component.js";
import type { Lab } from "./lab.js";

export interface Tool {
  /** Links keep this name, so it must not change. */
  name: string;
  /** The width of its dialog, in pixels. */
  width: number;
  title(messages: LabMessages): string;
  render(lab: Lab, messages: LabMessages): unknown;
}

/** A part of the lab that owns state or styles. It is drawn again whenever the lab is. */
export class LabComponent extends Component<LabMessages> {
  static override properties: PropertyDeclarations = {
    // The model changes in place, so the same object may have something new to show.
    lab: { attribute: false, hasChanged: () => true },
  };

  declare lab: Lab;
}
