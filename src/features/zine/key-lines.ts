// Reads and sets the top keys of front matter or settings one at a time, so that a slip in one key does not stop the
// rest, and every other line stays exactly as it was typed.

import { isMap } from "../../base/is-map.ts";
import { keyForm, slug } from "../../content/slug.ts";
import { editYaml } from "../../content/yaml/edit.ts";
import { parseYaml } from "../../content/yaml/parse.ts";
import { plainOf } from "../../content/yaml/tree.ts";
import { writeYaml } from "../../content/yaml/write.ts";
import { entriesOf, OTHER_NAMES } from "./foreign-keys.ts";

/** The comments and empty lines below a key, which belong to whatever comes next. */
const BELOW = /(?:^(?:#.*|\s*)\n)*(?![\s\S])/m;

function isKey(typed: string, key: string): boolean {
  return keyForm(typed) === keyForm(key) || OTHER_NAMES[typed.toLowerCase()] === key;
}

function valueIn(entry: string): unknown {
  const parsed = parseYaml(entry, "");
  const whole = parsed.ok && parsed.value[0] ? plainOf(parsed.value[0]) : null;
  return isMap(whole) ? Object.values(whole)[0] : undefined;
}

/** A key's value as plain data. If it is not good YAML, it is the words after the colon. */
export function valueOfKey(yaml: string, key: string): unknown {
  const entry = entriesOf(yaml, 0).find((one) => isKey(one.key, key));
  return entry && (valueIn(entry.text) ?? /:(.*)/.exec(entry.text)?.[1]?.trim());
}

/** Sets a key or, with null, takes it out. */
export function withKey(yaml: string, key: string, value: unknown): string {
  const entries = entriesOf(yaml.replace(/(?<=[^\n])$/, "\n"), 0);
  const entry = entries.find((one) => isKey(one.key, key));
  const fresh = value === null ? "" : writeYaml({ [key]: value });
  if (!entry) return entries.map(({ text }) => text).join("") + fresh;
  const own = entry.text.replace(BELOW, "");
  const edited = valueIn(own) === undefined ? null : editYaml(own, [{ path: [slug(entry.key)], value }]);
  const lines = (edited?.replace(/^\{\}\s*/, "") ?? fresh) + entry.text.slice(own.length);
  return entries.map((one) => (one === entry ? lines : one.text)).join("");
}
