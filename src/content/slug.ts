import { remembering } from "../base/memoize.ts";

/** `Doña Inés` becomes `dona-ines`, and `Hit_Die` becomes `hit-die`. */
export const slug: (name: string) => string = remembering((name) => {
  // Most names are plain ASCII, which needs neither normalising nor Unicode's tables.
  if (/^[ -&(-~]*$/.test(name)) return trimmed(name.toLowerCase().replace(/[^a-z\d]+/g, "-"));
  const plain = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC");
  return trimmed(plain.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-"));
});

function trimmed(words: string): string {
  return words.slice(words.startsWith("-") ? 1 : 0, words.endsWith("-") ? -1 : undefined);
}

const SPELLINGS: Readonly<Record<string, string>> = {
  armor: "armour",
  caliber: "calibre",
  center: "centre",
  color: "colour",
  defense: "defence",
  gray: "grey",
  license: "licence",
  rumor: "rumour",
  saber: "sabre",
};
const AMERICAN = new RegExp(Object.keys(SPELLINGS).join("|"), "g");

/** What all the ways to type one key have in common: `Hit Die`, `hit_die` and `hitDie`; `caliber` and `calibre`. */
export function keyForm(key: string): string {
  return slug(key)
    .replace(AMERICAN, (word) => SPELLINGS[word] ?? word)
    .replace(/(?<!\d)-|-(?!\d)/g, "");
}

/** Makes a function that gives the one of `known` that a typed key means. */
export function keyMatcher<K extends string>(known: readonly K[]): (typed: string) => K | undefined {
  const exact = new Set<string>(known);
  let byForm: Map<string, K> | undefined;
  return (typed) => {
    if (exact.has(typed)) return typed as K;
    byForm ??= new Map(known.map((key) => [keyForm(key), key]));
    return byForm.get(keyForm(typed));
  };
}
