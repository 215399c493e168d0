// What the parts that turn one chapter into markup share: the book round it, its lines, and how far they have got.
import type { MarkdownIt, Token } from "markdown-it";
import { error, type Place, type Problem, warning } from "../../../base/problem.ts";
import { escapeMarkup, type Origins, originAt, recordOrigin } from "../origins.ts";
import type { Draft } from "./dialects/draft.ts";
import type { WordMeasure } from "./fitting.ts";
import type { TagOpener } from "./inline.ts";
import type { BookLinks } from "./links.ts";
import type { TokenTree } from "./tree.ts";

export interface Chapter {
  readonly file: string;
  readonly text: string;
  /** The lines above `text` in its file. */
  readonly lineOffset: number;
}

/** What the Markdown needs of the book around it. */
export interface MarkdownContext {
  readonly origins: Origins;
  readonly problems: Problem[];
  /** The markup of one of the zine's own templates, such as "heading". */
  template(name: string, data: Readonly<Record<string, unknown>>, at: Place): string;
  /** The markup of a `{{> …}}` line. */
  partial(source: string, at: Place): string;
  /** Marks markup that a template is to put in as it is. */
  trusted(markup: string): unknown;
  /** The id for a name. */
  anchor(name: string): string;
  /** The ids of the headings so far, in all the chapters. */
  readonly usedIds: Set<string>;
  readonly links: BookLinks;
  /** The template and title that a box or callout of this name is printed with. */
  box(name: string, isCallout: boolean, at: Place): { readonly template: string; readonly title: string };
  /** These two give null, and a warning, for what cannot be found. */
  picture(src: string, at: Place): string | null;
  note(target: string, at: Place): Chapter | null;
  /** The value of a key in a file's front matter, as text. */
  property(file: string, key: string): string | undefined;
  frontMatter(file: string): string;
  /** The data of a plugin's block, with every value as text. Null if it is not YAML. */
  readYaml(text: string): unknown;
  /** The type of the prose, and how wide a table may be, in points. */
  readonly typeface: WordMeasure;
  readonly room: number;
  /** How many footnotes there are so far, in all the chapters. */
  footnotes: number;
}

export interface ChapterState {
  readonly chapter: Chapter;
  readonly context: MarkdownContext;
  /** The notes that the chapter is embedded in. */
  readonly embedders: readonly Chapter[];
  readonly markdown: MarkdownIt;
  /** The text in our own dialect, its lines, and the lines as they were typed. */
  readonly draft: Draft & { readonly keepsLineEnds: boolean };
  readonly lines: readonly string[];
  readonly typedLines: readonly string[];
  /** The line of the draft that each place was made from. */
  readonly draftLines: WeakMap<Place, number>;
  /** The characters that no font has, with where each first is. */
  readonly unprintable: Map<string, Place>;
  /** How many lists the current block lies in. */
  lists: number;
  /** The targets of links that have no words of their own, and go with the next words. */
  waiting: string;
  /** The markup of the blocks inside a list, a box or a note. */
  blocks(branches: readonly TokenTree[], depth: number): string[];
}

/** The place of a line as it was typed, counted from 0. */
export function typedAt({ chapter, typedLines }: ChapterState, line: number): Place {
  return { file: chapter.file, line: line + 1 + chapter.lineOffset, column: 1, length: typedLines[line]?.length };
}

/** The place that a line of the draft came from. */
export function placeAt(state: ChapterState, line: number): Place {
  const place = typedAt(state, state.draft.lines[line] ?? state.typedLines.length - 1);
  state.draftLines.set(place, line);
  return place;
}

export function placeOf(state: ChapterState, { map }: Token): Place {
  return placeAt(state, map?.[0] ?? 0);
}

export function openerAt(state: ChapterState, place: Place): TagOpener {
  const stamped = recordOrigin(state.context.origins, { usedAt: place, ...originAt(place) });
  return (tag, attributes = {}) =>
    `<${tag}${stamped}${Object.entries(attributes)
      .map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`)
      .join("")}>`;
}

/** This and `warn` give the markup of what is left out, which is none. */
export function refuse(state: ChapterState, place: Place, message: string, hint: string): string {
  state.context.problems.push(error(place, message, hint));
  return "";
}

export function warn(state: ChapterState, place: Place, message: string, hint: string): string {
  state.context.problems.push(warning(place, message, hint));
  return "";
}
