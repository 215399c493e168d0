import markdownIt from "markdown-it";
import { isMap } from "../../base/is-map.ts";
import { once } from "../../base/memoize.ts";
import type { Place, Problem } from "../../base/problem.ts";
import type { Credit } from "../../content/catalog.ts";
import type { Range } from "../../content/values/range.ts";

/** Words as they are to be printed, dice to roll, or a roll on the table that the source knows by `key`. */
export type ImportedPart = string | { readonly dice: string } | ImportedLink;

export interface ImportedLink {
  readonly key: string;
  readonly label: string;
  /** It leads to one of the user's own notes, so a bundled table of that name is not the one that is meant. */
  readonly isOwn?: boolean;
}

export interface ImportedRow {
  /** Null in a plain list. */
  readonly range: Range | null;
  /** The playing cards that it has in place of a range. */
  readonly cards?: string;
  readonly parts: readonly ImportedPart[];
  readonly place: Place;
}

/** A table as another format has it. */
export interface ImportedTable {
  /** What rows of the same source call it. */
  readonly key: string | null;
  /** The id that the source gives it, where that is one that people would type. */
  readonly id?: string;
  readonly name: string | null;
  readonly tags?: readonly string[];
  /** The name of what holds it, to tell it from another of the same name. */
  readonly group: string | null;
  /** As they were typed, which may not be readable. */
  readonly dice: string | null;
  /** What is added to them, such as Charisma. */
  readonly modifier?: string;
  readonly heading: string | null;
  readonly notes: string | null;
  readonly credit: Credit | null;
  readonly rows: readonly ImportedRow[];
  readonly place: Place;
}

export interface Imported {
  readonly tables: readonly ImportedTable[];
  /** What could not be read or carried over. */
  readonly problems: readonly Problem[];
}

export function bareTable(place: Place): ImportedTable {
  return { key: null, name: null, group: null, dice: null, heading: null, notes: null, credit: null, rows: [], place };
}

export function isList(rows: readonly Pick<ImportedRow, "range" | "cards">[]): boolean {
  return rows.every(({ range, cards }) => range === null && cards === undefined);
}

/** Splits `text` at each match of `pattern`, which `read` turns into a part. */
export function partsBy(text: string, pattern: RegExp, read: (match: RegExpExecArray) => ImportedPart): ImportedPart[] {
  const parts: ImportedPart[] = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(end, match.index), read(match));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== "");
}

/** The parts as plain words, for a title or a note, in which nothing is rolled. */
export function unrolledText(parts: readonly ImportedPart[]): string {
  return parts.map((part) => (typeof part === "string" ? part : "dice" in part ? part.dice : part.label)).join("");
}

const markdown = once(() => markdownIt({ html: true }));

export function squeezed(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ").trim();
}

export function fromHtml(html: string): string {
  const words = html
    .replace(/<\/?(?:p|div|br|li|ul|ol|h\d|t[rdh]|table|section|blockquote|hr)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "");
  return squeezed(words.replace(/&#?\w{1,32};/g, (entity) => markdown().utils.unescapeAll(entity)));
}

/** Emphasis and links go. The star of `2d6*10` stays. */
export function fromMarkdown(text: string): string {
  const tokens = markdown().parseInline(text.replace(/(?<=\d)\*(?=\d)/g, "\\*"), {})[0]?.children ?? [];
  const words = tokens.map(({ type, content }) => {
    if (type === "html_inline")
      return /^<br/i.test(content) ? " " : /^<\/?(?:b|i|em|strong|span|a)\b/i.test(content) ? "" : content;
    return type.endsWith("break") ? " " : content;
  });
  return squeezed(words.join(""));
}

/** JSON from another tool: whatever is absent or of the wrong type is read as null or empty. */
export type Json = Readonly<Record<string, unknown>>;

/** Where a table is in its file. */
export type PlaceFinder = (...clues: (string | null)[]) => Place;

export function mapIn(value: unknown): Json {
  return isMap(value) ? value : {};
}

export function mapsIn(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isMap) : [];
}

export function textIn(value: unknown): string | null {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : null;
}

export function wholeIn(value: unknown): number | null {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) && Math.abs(number) < 1e9 ? number : null;
}

/** JSON.parse keeps no positions, so a table is found again by its id or name, as the value of a key that names. */
export function finderIn(text: string, file: string): PlaceFinder {
  const places = new Map<string, Place>();
  for (const [index, line] of text.split("\n").entries()) {
    for (const match of line.matchAll(/"(?:_?id|name)"\s*:\s*"([^"\\]*)"/g)) {
      const place = { file, line: index + 1, column: match.index + 1, length: match[0].length };
      if (!places.has(match[1] ?? "")) places.set(match[1] ?? "", place);
    }
  }
  return (...clues) => clues.map((clue) => places.get(clue ?? "")).find(Boolean) ?? { file, line: 1, column: 1 };
}

export interface SourceOptions {
  /** The name of the table, in place of any that the source gives. */
  readonly name: string | null;
  readonly roll: string | null;
}
