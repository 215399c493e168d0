// From what was changed in a form to what the record's own file must say.
import {
  fieldOf,
  isEmpty,
  isSame,
  isTypedList,
  isTypedMap,
  keysOf,
  pairsOf,
  type Typed,
  type TypedMap,
  type TypedPair,
  tidied,
  withField,
  withoutFields,
} from "../../content/yaml/typed.ts";
import { ANY_TEXT, type Shape, shapeFor } from "./shape.ts";

interface Versions {
  /** What the record's own file says, and what the record that it extends does. */
  readonly own: Typed;
  readonly base: Typed;
  /** The two together, and what they are to become. */
  readonly before: Typed;
  readonly after: Typed;
}

/** A change that `extends` cannot make, such as taking out a row. */
export const NEEDS_WHOLE = Symbol("needs the whole record");

function inside({ own, base, before, after }: Versions, key: string): Versions {
  return { own: fieldOf(own, key), base: fieldOf(base, key), before: fieldOf(before, key), after: fieldOf(after, key) };
}

/** Null if the file need say nothing. Empty text overrules what is inherited. */
function changedField(shape: Shape, key: string, versions: Versions): Typed | null | typeof NEEDS_WHOLE {
  const { base, before, after } = versions;
  if (isEmpty(after)) return isEmpty(base) ? null : key === "tags" ? [] : "";
  if (isSame(base, after)) return null;
  if (isTypedMap(after) && (isTypedMap(before) || isTypedMap(base))) return changedFields(shape, versions);
  if (key !== "rows" || !isTypedList(base) || !isTypedList(after)) return tidied(after);
  // Rows that extend a list are added to it.
  const rows = after.filter((row) => !isEmpty(row));
  return isSame(base, rows.slice(0, base.length)) ? tidied(rows.slice(base.length)) : NEEDS_WHOLE;
}

/** The file's own fields with the changes made. A field that was not changed stays as it is there. */
export function changedFields(shape: Shape, versions: Versions): TypedMap | typeof NEEDS_WHOLE {
  const { own, base, before } = versions;
  const after: Typed = { pairs: pairsOf(versions.after).map(([key, value]) => [key.trim(), value]) };
  const way = shapeFor(shape, after);
  const keys = keysOf(after).filter((key) => key !== "");
  // `extends` can add names to a map and change their values, but not take one out or move it.
  if (way.is === "map" && keysOf(base).some((key, index) => keys[index] !== key)) return NEEDS_WHOLE;
  const pairs: TypedPair[] = [];
  for (const key of way.is === "map" ? keys : new Set([...keysOf(own), ...keys, ...keysOf(before)])) {
    const parts = inside({ ...versions, after }, key);
    const inner =
      way.is === "map" ? way.value : way.is === "group" ? way.fields.find((one) => one.key === key)?.shape : null;
    const kept = keysOf(own).includes(key) ? parts.own : null;
    const value = isSame(parts.before, parts.after) ? kept : changedField(inner ?? ANY_TEXT, key, parts);
    if (value === NEEDS_WHOLE) return value;
    if (value !== null) pairs.push([key, value]);
  }
  return { pairs };
}

/** The keys of the values that differ. With `byPath`, one inside a group is named by its path: `osr.move`. */
function changedKeys(before: Typed, after: Typed, byPath: boolean): string[] {
  return pairsOf(after).flatMap(([key, value]) => {
    const old = fieldOf(before, key);
    if (isSame(old, value)) return [];
    return byPath && isTypedMap(value) ? changedKeys(old, value, byPath).map((inner) => `${key}.${inner}`) : [key];
  });
}

/** A number that the user has changed is no longer the game's or history's, so its `basis` becomes `house`. */
export function withHouseBasis(before: Typed, after: Typed, byPath = false): Typed {
  if (!isTypedMap(after)) return after;
  const inner: Typed = { pairs: after.pairs.map(([key, value]) => [key, withHouseBasis(fieldOf(before, key), value)]) };
  const basis = fieldOf(after, "basis");
  const changed = changedKeys(before, withoutFields(after, "name", "tags", "credit", "basis"), byPath);
  if (basis === "" || changed.length === 0 || !isSame(basis, fieldOf(before, "basis"))) return inner;
  const bases: Typed = isTypedMap(basis) ? basis : { pairs: [["others", basis]] };
  return withField(
    inner,
    "basis",
    changed.reduce((all, key) => withField(all, key, "house"), bases),
  );
}
