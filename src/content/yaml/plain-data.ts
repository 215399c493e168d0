// Reads and changes plain data, such as a saved form, by the path to one of its values.
import { isMap } from "../../base/is-map.ts";
import type { Path } from "./tree.ts";

export function valueAt(form: unknown, path: Path): unknown {
  return path.reduce((holder, step) => (holder as Record<string | number, unknown> | null)?.[step], form);
}

/** Plain data with one value changed. Null takes an item out of a list, and a position past the end adds to it. */
export function withValue(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const list = holder == null && typeof step === "number" ? [] : holder;
  if (!Array.isArray(list)) {
    const map = isMap(holder) ? holder : {};
    const item = withValue(map[step], rest, value);
    const { [step]: _, ...others } = map;
    return item === null ? others : { ...map, [step]: item };
  }
  const item = withValue(list[Number(step)], rest, value);
  return list.toSpliced(Number(step), 1, ...(item === null ? [] : [item]));
}

/** Changes as a user types them, where "" empties a field. */
export function emptiedToNull(changes: Readonly<Record<string, unknown>>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, value === "" ? null : value]));
}
