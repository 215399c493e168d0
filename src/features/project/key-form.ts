// A zine's front matter, or the project's settings, as the fields of a form.

import { isMap } from "../../base/is-map.ts";
import type { Problem } from "../../base/problem.ts";
import { slug } from "../../content/slug.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import { settingsSchema } from "../../print/recipe/recipe-schema.ts";
import { entriesOf } from "../zine/foreign-keys.ts";
import { valueOfKey, withKey } from "../zine/key-lines.ts";
import { frontMatterSchema } from "../zine/manuscript.ts";

export type KeyFormKind = "front-matter" | "settings";

export interface KeyForm {
  /** The file's text, with the changes that were taken. */
  readonly text: string;
  /**
   * Each key that is set, as one would type it into a field. A list is joined by commas, and a key within another is
   * named as in `colours.accent`.
   */
  readonly values: Readonly<Record<string, string>>;
  /** The changes that were not made, by their keys. */
  readonly refused: Readonly<Record<string, Problem>>;
}

const LISTS = ["authors", "artists", "editors", "chapters"];
const OTHER_KEYS = ["authors", "language", "licence"];
const FRONT_MATTER = /^(\s*---[^\S\n]*\n)([\s\S]*?)(^(?:---|\.\.\.)[^\S\n]*$[\s\S]*)/m;

/** What stands above the keys, the keys, and what stands below. Null if the front matter's fences are not ours. */
function partsOf(kind: KeyFormKind, text: string): readonly string[] | null {
  if (kind === "settings") return ["", text, ""];
  const found = FRONT_MATTER.exec(text);
  if (found?.index === 0) return found.slice(1);
  return /^\s*(---|\+\+\+)/.test(text) ? null : ["---\n", "", `---\n\n${text}`];
}

function valueFor(key: string, typed: string): string | string[] | null {
  if (typed.trim() === "") return null;
  // "Jr." belongs to the name before it.
  const items = typed.split(/[,;](?!\s*[JS]r\b)/).map((item) => item.trim());
  return LISTS.includes(key) ? items.filter((item) => item !== "") : typed.trim();
}

function valuesIn(yaml: string): KeyForm["values"] {
  const keys = [...entriesOf(yaml, 0).map(({ key }) => slug(key)), ...OTHER_KEYS].filter((key) => key !== "");
  function typed(key: string, value: unknown): [string, string][] {
    if (isMap(value)) return Object.entries(value).flatMap(([inner, one]) => typed(`${key}.${slug(inner)}`, one));
    const items = [value].flat();
    return items.every((item) => typeof item === "string") ? [[key, items.join(", ")]] : [];
  }
  return Object.fromEntries(keys.flatMap((key) => typed(key, valueOfKey(yaml, key))));
}

/** The whole value of a key, once a key within it is set or, with null, taken out. Null if that leaves it empty. */
function withInner(whole: unknown, inner: string, value: unknown): unknown {
  const others = Object.entries(isMap(whole) ? whole : {}).filter(([key]) => slug(key) !== inner);
  const entries = value === null ? others : [...others, [inner, value]];
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

/** Makes each change that its key can take. An empty value takes the key out. Null if the front matter is not closed. */
export function changeKeys(kind: KeyFormKind, text: string, changes: Readonly<Record<string, string>>): KeyForm | null {
  const parts = partsOf(kind, text);
  if (parts === null) return null;
  const [above = "", before = "", below = ""] = parts;
  const refused: Record<string, Problem> = {};
  let yaml = before;
  for (const [name, typed] of Object.entries(changes)) {
    const [key = "", inner] = name.split(".");
    const value = inner ? withInner(valueOfKey(yaml, key), inner, valueFor(inner, typed)) : valueFor(key, typed);
    const schema = kind === "settings" ? settingsSchema : frontMatterSchema;
    const read =
      value === null ? null : readYaml<unknown>(schema, writeYaml({ [key]: value }), "", { noun: "setting" });
    const fault = read?.problems.find(({ severity }) => severity === "error");
    if (fault) refused[name] = { ...fault, file: null, line: null, column: null, option: name };
    else yaml = withKey(yaml, key, value);
  }
  return { text: yaml === before ? text : above + yaml + below, values: valuesIn(yaml), refused };
}
