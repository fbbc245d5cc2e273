// What the student's program printed. It may be megabytes long, so it goes in no save or link.

/** A browser takes seconds to lay out a longer text in a box, so the box shows only its beginning. */
const MAX_IN_BOX = 20_000;

export class Printout {
  constructor(readonly text = "") {}

  get isCut(): boolean {
    return this.text.length > MAX_IN_BOX;
  }

  get inBox(): string {
    return this.isCut ? `${this.text.slice(0, MAX_IN_BOX)}…` : this.text;
  }

  /** The text's one number, as in `2,006` or `Expanded: 2006`, unless that is a board such as `283164705`. */
  get count(): number | undefined {
    const form = /^[^\d-]*(\d{1,3}(?:[, ]\d{3})+|\d+)\D*$/;
    const digits = form.exec(this.inBox.normalize("NFKC"))?.[1].replace(/\D/g, "");
    const isCount = digits && digits.length < 10 && new Set(digits).size < 8 && !this.isCut;
    return isCount ? Number(digits) : undefined;
  }
}
