import { keyForm } from "../slug.ts";

/** Where a game number comes from. `house` is a user's own value, which needs no mark in print. */
export const BASES = ["rules", "history", "ruling", "estimate", "house"] as const;
export type Basis = (typeof BASES)[number];

/**
 * The `basis` field of a block of numbers, by key. `others` covers the keys that are not named, and
 * `basis: estimate` is short for `basis: { others: estimate }`.
 */
export type Bases = Readonly<Record<string, Basis>>;

export function basisOf(bases: Bases | null, key: string): Basis {
  return bases?.[key] ?? bases?.others ?? "house";
}

/** The basis of a value inside groups of fields: its own, or else that of the nearest group that has one. */
export function basisAt(bases: Bases | null, path: readonly string[]): Basis {
  if (path.length === 0) return basisOf(bases, "others");
  const wanted = keyForm(path.join("."));
  return (
    Object.entries(bases ?? {}).findLast(([key]) => keyForm(key) === wanted)?.[1] ?? basisAt(bases, path.slice(0, -1))
  );
}
