import type { RollWatch } from "../../base/dice/random.ts";
import type { Result } from "../../base/problem.ts";
import { capitalised } from "../../base/words.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import { describeSize, type Size } from "../../typeset/frame/units.ts";
import type { Flip } from "../../typeset/impose/grid.ts";
import { orientationOf, PAPER_SIZES, turned } from "../../typeset/impose/sizes.ts";
import type { PdfOptions } from "../../typeset/pdf/writer.ts";
import { OPTIONS } from "../recipe/options.ts";
import type { Audience, Stock } from "../recipe/recipe.ts";

/** What a print dialog needs to be told. */
export interface Printing {
  readonly stock: Stock;
  readonly sheet: Size;
  /** The edge on which the sheet turns; null for one side only. */
  readonly flip: Flip | null;
  /** All the fronts come first, and the user turns the stack over. */
  readonly byHand?: boolean;
  /** The sheets are joined into larger pages, and so have no backs. */
  readonly isTiled?: boolean;
}

/** One side of a card. */
export interface Face {
  readonly card: string;
  readonly side: "front" | "back";
  /** A name for a file of its own: `003-bowie-knife-front`. */
  readonly file: string;
}

export interface SectionPage extends Page {
  /** Set where the page is one face of a card. */
  readonly face?: Face;
}

/** Pages that go through the printer in one way. They may be drawn anew each time that they are asked for. */
export interface Section {
  readonly title: string;
  readonly audience: Audience;
  /** The GM keeps it until its moment comes, so a packet puts it last. */
  readonly isHeldBack?: boolean;
  /** Null for pages that are not for a home printer. */
  readonly printing: Printing | null;
  /** "18 cards". */
  readonly holds: string | null;
  /** What to do with the pages once they are printed, or anything else that the user should know. */
  readonly advice: readonly string[];
  /** Null when it is not known until they are laid out. */
  readonly count: number | null;
  pages(): Iterable<SectionPage>;
}

export interface OutputFile {
  /** With `/` between folders. */
  readonly path: string;
  readonly contents: string | Uint8Array;
}

/** One PDF to be, or one folder of files. */
export interface Output {
  /** Without its folder and ending. */
  readonly name: string;
  readonly seed: string;
  readonly rolls?: RollWatch;
  readonly options: PdfOptions;
  readonly sections: readonly Section[];
  /** Makes it a folder: turns its pages into the files. */
  files?(pages: AsyncIterable<SectionPage>): AsyncIterable<Result<OutputFile>>;
}

function paperName(sheet: Size): string {
  const upright = describeSize(turned(sheet, "portrait"));
  const [name] = Object.entries(PAPER_SIZES).find(([, size]) => describeSize(size) === upright) ?? [upright];
  return capitalised(name);
}

/** "Letter card stock, portrait, two-sided, flip on the long edge". */
export function describePrinting({ stock, sheet, flip, byHand }: Printing, withOrientation = true): string {
  const sides = flip === null ? "one-sided" : `two-sided${byHand ? " by hand" : ""}, flip on the ${flip} edge`;
  return `${paperName(sheet)} ${OPTIONS.stock.type[stock]}, ${withOrientation ? `${orientationOf(sheet)}, ` : ""}${sides}`;
}

/** With zeros in front, so that files sort in their order. */
export function numbered(number: number, most = 0): string {
  return String(number).padStart(Math.max(3, String(most).length), "0");
}

export function pageRange(first: number, count: number): string {
  return count === 1 ? `page ${first}` : `pages ${first}–${first + count - 1}`;
}

/** How to print a section that takes up `count` pages of its file from page `first`. */
export function instructionsFor({ printing, advice }: Section, first: number, count: number): string[] {
  if (!printing) return [...advice];
  const settings = `Print on ${describePrinting(printing)}, at 100% (actual size, not “fit to page”).`;
  const half = count / 2;
  const turning = `Print ${pageRange(first, half)}, put the sheets back turned over on the ${printing.flip} edge with the first to feed first, then print ${pageRange(first + half, half)}.`;
  return [settings, ...(printing.byHand ? [turning] : []), ...advice];
}

export function outputOf(
  name: string,
  seed: string,
  options: Omit<PdfOptions, "duplex">,
  sections: readonly Section[],
): Output {
  const ways = new Set(
    sections.map(({ printing }) => (!printing ? undefined : printing.byHand ? "off" : (printing.flip ?? "off"))),
  );
  return { name, seed, sections, options: { ...options, duplex: ways.size === 1 ? [...ways][0] : undefined } };
}
