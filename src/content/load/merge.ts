// How `extends` merges one record's values into another's, before either is validated.
import { keyForm, slug } from "../slug.ts";
import { parseCards } from "../values/cards.ts";
import { formatRange, parseRange } from "../values/range.ts";
import { itemsOf, type MapTree, type Tree, type TreePair } from "../yaml/tree.ts";

/** `01-04` is the row `1-4`, but `12+` is not `12`, nor `-1` the same as `+1`. */
function identity(key: string): string {
  const range = parseRange(key);
  // A suit's sign is no letter, so `A♠` and `A♥` would be one key.
  if (/[♠-♧]/.test(key)) return parseCards(key)?.join() ?? key;
  return range === null ? keyForm(key) || key : `#${formatRange(range)}`;
}

function basisPairs(basis: TreePair | undefined): readonly TreePair[] {
  if (basis === undefined) return [];
  if (basis.value.type === "map") return basis.value.pairs;
  return itemsOf(basis.value).map((value) => ({ key: "others", place: basis.place, value }));
}

/** The keys that a change sets, spelt as the base has them. With `byPath`, those inside maps too: `osr.move`. */
function changedKeys(base: Tree | undefined, { key, value }: TreePair, byPath: boolean): string[] {
  const old = base?.type === "map" ? base.pairs.find((pair) => identity(pair.key) === identity(key)) : undefined;
  const name = slug(old?.key ?? key);
  if (!byPath || value.type !== "map") return [name];
  return value.pairs.flatMap((pair) => changedKeys(old?.value, pair, byPath)).map((inner) => `${name}.${inner}`);
}

/** The base keeps its basis for what it still supplies. What the change supplies is `house` unless it says otherwise. */
function mergedBasis(base: MapTree, basis: TreePair, change: MapTree, byPath: boolean): TreePair {
  const given = basisPairs(change.pairs.find((pair) => identity(pair.key) === "basis"));
  const others = given.find((pair) => identity(pair.key) === "others");
  const changed = change.pairs
    .filter((pair) => identity(pair.key) !== "basis")
    .flatMap((pair): TreePair[] => {
      const { place } = pair;
      const said = given.find(({ key }) => identity(key) === identity(pair.key)) ?? others;
      const value: Tree = said?.value ?? { type: "text", place, text: "house" };
      return changedKeys(base, pair, byPath).map((key) => ({ key, place, value }));
    });
  const named = changed.length === 0 ? given : given.filter((pair) => pair !== others);
  const pairs = new Map([...basisPairs(basis), ...changed, ...named].map((pair) => [identity(pair.key), pair]));
  return { ...basis, value: { type: "map", place: basis.value.place, pairs: [...pairs.values()] } };
}

function mergeValues(key: string, base: Tree, change: Tree): Tree {
  if (base.type === "map" && change.type === "map") return mergeMaps(base, change);
  if (key !== "rows" || base.type !== "list" || change.type === "map") return change;
  return { type: "list", place: change.place, items: [...base.items, ...itemsOf(change)] };
}

/** Maps merge by key, a list of `rows` grows, and any other value is replaced. */
export function mergeMaps(base: MapTree, change: MapTree, basisByPath = false): MapTree {
  const pairs = [...base.pairs];
  const positions = new Map(pairs.map((pair, index) => [identity(pair.key), index]));
  const basisAt = positions.get("basis");
  for (const pair of change.pairs) {
    const key = identity(pair.key);
    const index = positions.get(key) ?? pairs.length;
    const old = pairs[index];
    // Two spellings of one key in the change must both reach the schema, which refuses them.
    positions.delete(key);
    pairs[index] = old ? { ...pair, value: mergeValues(key, old.value, pair.value) } : pair;
  }
  const basis = base.pairs[basisAt ?? -1];
  if (basisAt !== undefined && basis) pairs[basisAt] = mergedBasis(base, basis, change, basisByPath);
  return { type: "map", place: change.place, pairs };
}
