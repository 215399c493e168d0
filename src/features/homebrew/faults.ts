// Problems at the fields of a form. Each names its field in `option`, and has no place in a file that is not yet written.
import { error, type Place, type Problem } from "../../base/problem.ts";
import { type Path, pairOf, type Tree } from "../../content/yaml/tree.ts";
import { fieldOf, isEmpty, isTypedList, keysOf, pairsOf, type Typed } from "../../content/yaml/typed.ts";
import { formHint } from "./hints.ts";
import { itemsIn, optionOf, type Shape, shapeFor, UNFILLED } from "./shape.ts";

export function faultAt(path: Path, message: string, hint: string, code?: string): Problem {
  return { ...error(null, message, hint), option: optionOf(path), code };
}

/** What a file could not even say: a value with no name, or a name given twice. Also whatever is required and empty. */
export function gapsIn(shape: Shape, value: Typed, before: Typed, path: Path = []): Problem[] {
  const way = shapeFor(shape, value);
  if (way.is === "text") return [];
  if (way.is === "list") {
    const items = [...itemsIn(value).entries()].filter(([, item]) => !isEmpty(item));
    return items.flatMap(([index, item]) => gapsIn(way.item, item, itemsIn(before)[index] ?? "", [...path, index]));
  }
  if (way.is === "group") {
    return way.fields.flatMap(({ key, label, isRequired, shape: inner }) => {
      const field = fieldOf(value, key);
      if (!isEmpty(field)) return gapsIn(inner, field, fieldOf(before, key), [...path, key]);
      return isRequired ? [faultAt([...path, key], `there is nothing under ${label} yet`, "fill it in", UNFILLED)] : [];
    });
  }
  const keys = keysOf(value).map((key) => key.trim());
  const label = path.at(-1) === "rows" ? "number" : way.keyLabel.toLowerCase();
  return pairsOf(value).flatMap(([typed, item], index) => {
    const key = typed.trim();
    const at = [...path, key];
    if (key === "")
      return isEmpty(item) ? [] : [faultAt(at, `this has no ${label}`, "give it one, as the others have", UNFILLED)];
    if (keys.indexOf(key) !== index) return [faultAt(at, `"${key}" is given twice`, "change one of them")];
    if (!isEmpty(item)) return gapsIn(way.value, item, fieldOf(before, key), at);
    const wasEmpty = keysOf(before).includes(key) && isEmpty(fieldOf(before, key));
    return wasEmpty ? [] : [faultAt(at, `nothing is written for "${key}"`, "fill it in, or remove it", UNFILLED)];
  });
}

function keyOf({ file, line, column }: Pick<Problem, keyof Omit<Place, "length">>): string {
  return `${file}:${line}:${column}`;
}

/** The field of the form that each place in the written record stands for. */
function addPlaces(tree: Tree, value: Typed, path: Path, places: Map<string, Path>): void {
  places.set(keyOf(tree.place), path);
  if (tree.type === "list" && isTypedList(value)) {
    // Empty items are not written, and nor are the rows that a table inherits, which come first.
    const filled = [...value.entries()].filter(([, item]) => !isEmpty(item)).slice(-tree.items.length);
    for (const [at, [index, item]] of filled.entries())
      if (tree.items[at]) addPlaces(tree.items[at], item, [...path, index], places);
  }
  if (tree.type !== "map") return;
  for (const [key, item] of pairsOf(value)) {
    const pair = pairOf(tree, key.trim());
    if (!pair) continue;
    places.set(keyOf(pair.place), [...path, key]);
    addPlaces(pair.value, item, [...path, key], places);
  }
}

/** Moves the problems of the record `tree` to the fields of `fields`. Warnings about anything else are dropped. */
export function atFields(problems: readonly Problem[], tree: Tree | undefined, fields: Typed): Problem[] {
  const places = new Map<string, Path>();
  if (tree) addPlaces(tree, fields, [], places);
  return problems.flatMap((problem) => {
    const path = places.get(keyOf(problem));
    const { excerpt: _, ...bare } = problem;
    if (!path) return problem.severity === "error" ? [bare] : [];
    return [{ ...bare, file: null, line: null, column: null, hint: formHint(problem), option: optionOf(path) }];
  });
}
