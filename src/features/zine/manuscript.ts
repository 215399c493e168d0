// Reads a zine's Markdown files and its front matter.

import { parse } from "pathe";
import * as z from "zod";
import {
  andThen,
  error,
  fail,
  gather,
  type Place,
  type Problem,
  type Result,
  refuse,
  succeed,
  warning,
  withWarnings,
} from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { MAX_FILE_BYTES, matchesMoreThan } from "../../content/limits.ts";
import { beside, type Files } from "../../content/project/files.ts";
import {
  either,
  fields,
  integerIn,
  listOf,
  mapOf,
  oneOf,
  optional,
  text,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import type { Located } from "../../content/yaml/read.ts";
import { SHARED, sizeFrom } from "../../print/recipe/recipe-schema.ts";
import { PAPER_SIZES } from "../../typeset/impose/sizes.ts";
import { MAX_PAGES } from "../../typeset/layout/flow/pages.ts";
import type { Chapter } from "../../typeset/markup/markdown/chapter.ts";
import { CREDIT_FIELDS } from "./credit-fields.ts";
import { DESIGN_FIELDS } from "./design.ts";
import { ownKeysIn, readFrontMatter } from "./foreign-keys.ts";

const size = either({ mini: oneOf(["mini"]), page: sizeFrom(PAPER_SIZES) }, (value) =>
  /^mini$/i.test(String(value)) ? "mini" : "page",
);

const FRONT_MATTER = {
  title: optional(text).describe("The zine's title. Without one, the file's name is used."),
  subtitle: optional(text).describe("A line under the title."),
  issue: optional(text).describe("The issue's number or date, such as No. 1."),
  authors: withDefault(listOf(text), []).describe("For the cover, the credits and the PDF's details."),
  licence: optional(text).describe("The terms on which you offer the zine, for its credits."),
  language: optional(text).describe("The language for hyphens and for words like Contents, such as es, fr, de or it."),
  blurb: optional(text).describe("The text of the back cover. Its line ends are kept."),
  size: optional(size).describe(
    "The size of a page: half-letter, a5, letter, a4, mini, or such as 6x9in (default: half of your paper).",
  ),
  columns: optional(integerIn(1, 3)).describe(
    "How many columns a page has, from 1 to 3 (default: one, or two on a page over 7 in wide).",
  ),
  cover: optional(text).describe("A picture that fills the front cover."),
  "back-cover": optional(text).describe("A picture that fills the back cover."),
  contents: optional(yesNo).describe("Whether it has a contents page (default: yes, with three chapters or more)."),
  "contents-depth": withDefault(integerIn(1, 6), 2).describe("How many levels of heading the contents list."),
  index: withDefault(yesNo, false).describe("An index of the words that are marked as [word]{.index}."),
  chapters: withDefault(listOf(text), []).describe("Further Markdown files, in order."),
  ...CREDIT_FIELDS,
  with: optional(mapOf(z.unknown())).describe("Values for your own templates, which read them as @with."),
  game: SHARED.game,
  year: SHARED.year,
  seed: SHARED.seed,
  ink: SHARED.ink,
  ...DESIGN_FIELDS,
};

/** A Markdown file that lies straight in zines/ is a zine, whatever it begins with. */
export const IN_ZINES_FOLDER = /^zines\/[^/]+\.md$/i;

/** The bundled document that prints whichever Markdown file it is given. */
export const ZINE_DOCUMENT = "press/zine";

export const frontMatterSchema = fields(FRONT_MATTER);

export type FrontMatter = z.output<typeof frontMatterSchema>;

export interface Manuscript {
  readonly file: string;
  readonly matter: Located<FrontMatter>;
  readonly chapters: readonly Chapter[];
}

interface SplitFile {
  readonly yaml: string;
  readonly yamlOffset: number;
  readonly chapter: Chapter;
}

/** Hugo's front matter may be TOML, of which the simple settings at the top are read. */
const TOML = /^\+\+\+[^\S\n]*\n([\s\S]*?\n)\+\+\+[^\S\n]*(?:\n|$)/;
const OPENING = /^\s*---[^\S\n]*\n/;
const CLOSING = /^(?:---|\.\.\.)[^\S\n]*(?:\n|$)/m;
const BEGINS_WITH_KEY = /^\s*[\w-]+(?: [\w-]+)?:/;
/** Front matter with no fence above it, or with one that a word processor or another program made. */
const MISFENCED = /^\s*(?:[-+–—]+[^\S\n]*\n\s*)?(?:title|authors?|size|chapters) ?[:=]/;

const MAX_LINES = 100_000;

/** Quick counts that show a zine to be too long, before time and memory are spent on laying it out. */
const LIMITS: readonly (readonly [marks: RegExp, max: number, noun: string])[] = [
  [/^# /gm, MAX_PAGES, "page"],
  [/^\\page\s+[^\s\\]/gm, MAX_PAGES, "page"],
  [/^.+/gm, MAX_LINES, "line"],
];

function linesIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Words with no key among them. A line that begins with "#" may be a comment. */
function isProse(text: string): boolean {
  return /^[^\S\n]*[^\s#{]/m.test(text) && !/^[ \t{"']*[\w-]+(?: [\w-]+)?["']? ?[:=]/m.test(text);
}

/** A chapter may well open with a rule, so there `---` opens front matter only if a key follows it. */
function split(file: string, text: string, isFirst: boolean): Result<SplitFile> {
  const start = { file, line: 1, column: 1 };
  const [fenced, toml = ""] = TOML.exec(text) ?? [];
  if (fenced) {
    const yaml = toml.replace(/^\[[\s\S]*/m, "").replace(/^([\w-]+) *= */gm, "$1: ");
    return succeed({
      yaml,
      yamlOffset: 1,
      chapter: { file, text: text.slice(fenced.length), lineOffset: linesIn(fenced) },
    });
  }
  const opening = OPENING.exec(text)?.[0] ?? "";
  const rest = text.slice(opening.length);
  const keyed = opening !== "" && BEGINS_WITH_KEY.test(rest);
  const closing = keyed || (opening !== "" && isFirst) ? CLOSING.exec(rest) : null;
  if (closing && isProse(rest.slice(0, closing.index))) {
    const hint = 'if it is front matter, write each line as "key: value"';
    const problem = warning(start, "what lies between these two rules is printed, not read as front matter", hint);
    return succeed({ yaml: "", yamlOffset: 0, chapter: { file, text, lineOffset: 0 } }, [problem]);
  }
  if (closing) {
    const head = opening + rest.slice(0, closing.index + closing[0].length);
    const chapter = { file, text: text.slice(head.length), lineOffset: linesIn(head) };
    return succeed({ yaml: rest.slice(0, closing.index), yamlOffset: linesIn(opening), chapter });
  }
  if (keyed) return refuse(start, "the front matter is never closed", 'end it with "---" on a line of its own');
  const hint = 'put "---" on a line above it and a line below it, and write each as "key: value"';
  const problems = MISFENCED.test(text) ? [warning(start, "this is printed, not read as front matter", hint)] : [];
  return succeed({ yaml: "", yamlOffset: 0, chapter: { file, text, lineOffset: 0 } }, problems);
}

export function stemOf(file: string): string {
  return parse(file).name;
}

function readParts(files: Files, file: string, at: Place | null, isFirst: boolean): Result<SplitFile> {
  return andThen(files.text(file, at), (text) => split(file, text, isFirst));
}

/** Any file's front matter and text. */
export function readNote(files: Files, file: string, at: Place | null): Result<SplitFile> {
  return readParts(files, file, at, false);
}

function readChapter(files: Files, file: string, at: Place): Result<Chapter> {
  const start = { file, line: 1, column: 1 };
  return andThen(readParts(files, file, at, false), ({ yaml, chapter }) => {
    // A page of a website repeats its heading as its title.
    const unused = ownKeysIn(yaml, Object.keys(FRONT_MATTER)).filter(
      (key) => key !== "title" || !/^# /m.test(chapter.text),
    );
    const hint =
      unused.join() === "title"
        ? 'begin the chapter with a heading, such as "# The Title"'
        : "put it in the zine's first file";
    return succeed(chapter, unused.length > 0 ? [warning(start, "a chapter's front matter is not used", hint)] : []);
  });
}

function missingCovers(files: Files, file: string, { value, locate }: Located<FrontMatter>): Problem[] {
  return (["cover", "back-cover"] as const).flatMap((key) => {
    const src = value[key];
    if (
      typeof src !== "string" ||
      !/[./[]/.test(src) ||
      files.exists(beside(file, src)) ||
      files.exists(src) ||
      files.template(src)
    )
      return [];
    return [error(locate([key]), `there is no picture "${src}"`, "name a picture in the project")];
  });
}

/** The excerpt is given here, since finding it later would read megabytes of text a second time. */
export function overLimit({ file, text, lineOffset }: Chapter, limit: string): Result<never> {
  const start = { file, line: lineOffset + 1, column: 1 };
  const problem = error(start, `this zine is over the limit of ${limit}`, "split it into several zines");
  return fail([{ ...problem, excerpt: text.split("\n", 1)[0] }]);
}

function readChapters(files: Files, first: Chapter, { value, locate }: Located<FrontMatter>): Result<Chapter[]> {
  const read = [succeed(first)];
  const seen = new Set([first.file]);
  let text = first.text;
  for (const [index, path] of value.chapters.entries()) {
    const [file, at] = [beside(first.file, path), locate(["chapters", index])];
    const chapter = seen.has(file)
      ? refuse(at, `"${path}" is in the zine already`, "list each further file once")
      : readChapter(files, file, at);
    seen.add(file);
    read.push(chapter);
    if (chapter.ok) text += `\n${chapter.value.text}`;
    if (text.length > MAX_FILE_BYTES) return overLimit(first, `${MAX_FILE_BYTES / 1e6} MB of text`);
  }
  const [, max, noun = ""] = LIMITS.find(([marks, limit]) => matchesMoreThan(text, marks, limit)) ?? [];
  return max === undefined ? gather(read) : overLimit(first, counted(max, noun));
}

export function readManuscript(files: Files, file: string, at: Place | null): Result<Manuscript> {
  const parts = readParts(files, file, at, true);
  if (!parts.ok) return parts;
  const { yaml, yamlOffset, chapter } = parts.value;
  const matter = readFrontMatter(
    frontMatterSchema,
    Object.keys(FRONT_MATTER),
    { yaml, file, lineOffset: yamlOffset },
    (read) => missingCovers(files, file, read),
  );
  if (!matter.ok) return withWarnings(matter, parts);
  const chapters = readChapters(files, chapter, matter.value);
  if (!chapters.ok) return withWarnings(chapters, parts, matter);
  return withWarnings(succeed({ file, matter: matter.value, chapters: chapters.value }), parts, matter, chapters);
}

/** An empty file still prints its covers and credits, so nothing else would show that it is the wrong one. */
export function warnIfEmpty(manuscript: Manuscript): Result<Manuscript> {
  const { file, matter, chapters } = manuscript;
  if (matter.value.chapters.length > 0 || chapters.some(({ text }) => text.trim() !== "")) return succeed(manuscript);
  const message = "this zine has no text to go between its covers";
  const hint = "check that this is the right file, and that it was saved";
  return succeed(manuscript, [warning({ file, line: 1, column: 1 }, message, hint)]);
}
