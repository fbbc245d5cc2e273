import type { PropertyDeclarations } from "lit";
import type { LabMessages } from "../../messages/lab.js";
import { Component } from "../../ui/component.js";
import type { Lab } from "./lab.js";

/** A part of the lab that owns state or styles. It is drawn again whenever the lab is. */
export class LabComponent extends Component<LabMessages> {
  static override properties: PropertyDeclarations = {
    // The model changes in place, so the same object may have something new to show.
    lab: { attribute: false, hasChanged: () => true },
  };

  declare lab: Lab;
}
