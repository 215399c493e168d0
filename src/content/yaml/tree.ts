import type { Place } from "../../base/problem.ts";
import { keyForm } from "../slug.ts";

/** Keys and list positions that lead from a record to one of its values. */
export type Path = readonly (string | number)[];

/** What a file holds, whatever its format, with the place of every part. A tree is plain JSON data. */
export type Tree = TextTree | ListTree | MapTree;

export interface TextTree {
  readonly type: "text";
  readonly place: Place;
  /** As typed; null where nothing was. */
  readonly text: string | null;
  /** The number behind a spreadsheet's cell that shows it as, say, "30 yd". */
  readonly bare?: string;
}

export interface ListTree {
  readonly type: "list";
  readonly place: Place;
  readonly items: readonly Tree[];
}

export interface MapTree {
  readonly type: "map";
  readonly place: Place;
  readonly pairs: readonly TreePair[];
}

export interface TreePair {
  readonly key: string;
  readonly place: Place;
  readonly value: Tree;
}

export function isBlank(tree: Tree): boolean {
  return tree.type === "text" && tree.text === null;
}

/** The tree without its places, as schemas take it. */
export function plainOf(tree: Tree): unknown {
  if (tree.type === "text") return tree.text;
  if (tree.type === "list") return tree.items.map(plainOf);
  // No reader lets a key be __proto__.
  const map: Record<string, unknown> = {};
  for (const { key, value } of tree.pairs) map[key] = plainOf(value);
  return map;
}

/** The pair whose key is `key`, or another way to type it. */
export function pairOf(map: MapTree, key: string): TreePair | undefined {
  const exact = map.pairs.find((pair) => pair.key === key);
  if (exact) return exact;
  const form = keyForm(key);
  return map.pairs.find((pair) => keyForm(pair.key) === form);
}

/** A lone value counts as a list of one, and a blank as a list of none. */
export function itemsOf(tree: Tree): readonly Tree[] {
  if (tree.type === "list") return tree.items;
  return isBlank(tree) ? [] : [tree];
}

/** Where the value at `path` was written, or the nearest thing around it. A list, map or blank is shown by its key. */
export function placeIn(root: Tree, path: Path, part: "key" | "value" = "value"): Place {
  let tree = root;
  let pair: TreePair | null = null;
  for (const step of path) {
    if (tree.type === "list") {
      const item = tree.items[Number(step)];
      if (item === undefined) break;
      [tree, pair] = [item, null];
      continue;
    }
    const next: TreePair | undefined = tree.type === "map" ? pairOf(tree, String(step)) : undefined;
    if (next) [tree, pair] = [next.value, next];
    else if (step !== 0) break;
  }
  return pair && (part === "key" || tree.type !== "text" || tree.text === null) ? pair.place : tree.place;
}
