// A zine's language, and the words that the zine prints of its own accord in it.
import { gather, type Problem, type Result, succeed, warning } from "../../base/problem.ts";
import { listed } from "../../base/suggest.ts";
import type { Files } from "../../content/project/files.ts";
import { mapOf, text } from "../../content/schema/fields.ts";
import { slug } from "../../content/slug.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { BUNDLED } from "../../host/host.ts";
import { parsedAs } from "../../print/render/prepared.ts";
import { HYPHENATED_LANGUAGES } from "../../typeset/text/hyphenation.ts";
import type { Manuscript } from "./manuscript.ts";

export interface Language {
  /** Such as `es` or `es-MX`. */
  readonly tag: string;
  readonly words: Readonly<Record<string, string>>;
}

const WORDS = "zine/words.yaml";
const wordsSchema = mapOf(mapOf(text));
const TAG = /^([a-z]{2,3})(?:[-_]([a-z]{4}|[a-z]{2}|\d{3}))?$/i;

/** `es_mx`, `Spanish` and `español` as a tag. Only the languages in `known` can be given by name. */
function tagOf(typed: string, known: readonly string[]): string | undefined {
  if (TAG.test(typed)) return Intl.getCanonicalLocales(typed.replace("_", "-"))[0];
  const nameOf = (code: string, language: string): string =>
    slug(new Intl.DisplayNames(language, { type: "language" }).of(code) ?? "");
  return known.find(
    (code) => /^[a-z]{2,3}$/.test(code) && [nameOf(code, "en"), nameOf(code, code)].includes(slug(typed)),
  );
}

export function languageOf(files: Files, { matter }: Manuscript): Result<Language> {
  const bundled = `${BUNDLED}templates/${WORDS}`;
  const read = gather(
    [...new Set([bundled, files.template(WORDS) ?? bundled])].map((file) => {
      const yaml = files.text(file);
      return yaml.ok
        ? readYaml(wordsSchema, yaml.value, file, { noun: "word", parsed: parsedAs("yaml", yaml.value, file) })
        : yaml;
    }),
  );
  if (!read.ok) return read;
  const lists = read.value.flatMap(({ value }) => Object.entries(value));
  const known = [...new Set([...lists.map(([code]) => code), ...HYPHENATED_LANGUAGES])];
  const typed = matter.value.language ?? "en";
  const found = tagOf(typed, known);
  const tag = found ?? "en";
  const [code = tag] = tag.split("-");
  const wordsIn = (wanted: string): Record<string, string>[] =>
    lists.flatMap(([name, words]) => (name.toLowerCase() === wanted.toLowerCase() ? [words] : []));

  const problems: Problem[] = [...read.problems];
  const warn = (message: string, hint: string): number =>
    problems.push(warning(matter.locate(["language"]), message, hint));
  if (!found) warn(`"${typed}" is not a language that is known, so English is used`, `write ${listed(known)}`);
  if (wordsIn(code).length + wordsIn(tag).length === 0)
    warn(`words such as "Contents" are printed in English, not in "${typed}"`, `add ${code}: to templates/${WORDS}`);
  if (!HYPHENATED_LANGUAGES.includes(code))
    warn(`words in "${typed}" are not hyphenated`, "put a soft hyphen, &shy;, where a long word may break");
  return succeed({ tag, words: Object.assign({}, ...["en", code, tag].flatMap(wordsIn)) }, problems);
}
