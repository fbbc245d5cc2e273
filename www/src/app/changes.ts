// Comparing plain data, so that a tab can save only what has changed in it.

/** Whether the two would be saved as the same JSON, whatever the order of their fields. */
export function sameData(first: unknown, second: unknown): boolean {
  if (!(first instanceof Object && second instanceof Object)) return first === second;
  return Object.keys(changedFields(first, second)).length === 0;
}

/** The fields of `after` that differ from `before`. One that has gone is `undefined`. */
export function changedFields<Data extends object>(
  before: Partial<Data> = {},
  after: Partial<Data> = {},
): Partial<Data> {
  const names = Object.keys({ ...before, ...after }) as (keyof Data)[];
  const changed = names.filter((name) => !sameData(before[name], after[name]));
  return Object.fromEntries(changed.map((name) => [name, after[name]])) as Partial<Data>;
}
