import { html, nothing, type TemplateResult } from "lit";

/** A button that asks for a file. `accept` is as for `<input type="file">`. */
export function fileButton(
  label: string,
  open: (file: File) => void,
  accept?: string,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // The same file can then be chosen again, after it has been corrected.
    input.value = "";
  };
  return html`<label class="button">
    ${label}
    <input class="visually-hidden" type="file" accept=${accept ?? nothing} @change=${onChange} />
  </label>`;
}
