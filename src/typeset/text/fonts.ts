// Opens fonts, and shapes words in them.
import { create, type Font } from "fontkit";
import { memoize, onceEach, remembering } from "../../base/memoize.ts";
import type { Place } from "../../base/problem.ts";
import type { Glyph, GlyphRun } from "../frame/frame.ts";
import { RIGHT_TO_LEFT } from "./direction.ts";
import { shaperOf } from "./harfbuzz.ts";

export const FONT_STYLES = ["regular", "bold", "italic", "bold-italic"] as const;
export type FontStyle = (typeof FONT_STYLES)[number];

/** A font family of the theme. Each style (bold, italic) opens its file when it is first used. */
export interface FontFamily {
  readonly byStyle: { readonly regular: () => Font } & Readonly<Partial<Record<FontStyle, () => Font>>>;
  /** The family that takes over a whole text when this one lacks one of its letters. */
  readonly standIn: string | null;
  /** Where a user named it. Null for a bundled font, whose templates ask only for what looks right in it. */
  readonly place?: Place | null;
}

/** Families by name, in the order in which they are tried for a missing character. */
export type FontFamilies = ReadonlyMap<string, FontFamily>;

/** A bundled font needs no checking, so none of its tables is read until it is used. */
export function openBundledFont(bytes: Uint8Array): Font {
  return create(bytes) as Font;
}

/** The font in a TrueType or OpenType file, or null if it is anything else. */
export function openFont(bytes: Uint8Array): Font | null {
  // WOFF2 opens, but comes out of a PDF as invisible text.
  if (!["\0\x01\0\0", "true", "OTTO"].includes(String.fromCharCode(...bytes.subarray(0, 4)))) return null;
  try {
    const font = create(bytes);
    // Reading a letter shows whether the file is whole.
    return "layout" in font && font.layout("H").bbox ? font : null;
  } catch {
    return null;
  }
}

/** The name by which a picture or a style sheet asks for it. */
export function familyNameOf(font: Font): string {
  return (font as Font & { getName(key: string): string | null }).getName("preferredFamily") ?? font.familyName ?? "";
}

export function fileOf(font: Font): Uint8Array {
  return (font as unknown as { stream: { buffer: Uint8Array } }).stream.buffer;
}

export function fontOf(family: FontFamily, bold: boolean, italic: boolean): Font {
  const { byStyle } = family;
  const both = bold && italic ? byStyle["bold-italic"] : undefined;
  return (both ?? (bold ? byStyle.bold : undefined) ?? (italic ? byStyle.italic : undefined) ?? byStyle.regular)();
}

const coverage = new WeakMap<Font, Map<string, boolean>>();

export function covers(font: Font, text: string): boolean {
  const known = memoize(coverage, font, () => new Map<string, boolean>());
  const has = (character: string): boolean => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  for (const character of text) if (!(known.get(character) ?? memoize(known, character, has))) return false;
  return true;
}

const capHeights = new WeakMap<Font, number>();

/** In ems, measured from the letter H, because Rye's own figure is wrong. */
export function capHeightOf(font: Font): number {
  return (
    capHeights.get(font) ??
    memoize(capHeights, font, () =>
      covers(font, "H") ? font.glyphForCodePoint(0x48).bbox.maxY / font.unitsPerEm : 0.7,
    )
  );
}

/** OpenType features that a style may ask for. */
export type Variant = "normal" | "small-caps" | "tabular" | "spaced";

// Contextual alternates are off throughout: they turn the x of 3x6 and the two signs of -> into other characters.
const FEATURES: Readonly<Record<Variant, string>> = {
  normal: "calt=0 lnum",
  "small-caps": "calt=0 lnum liga=0 smcp",
  tabular: "calt=0 lnum tnum",
  spaced: "calt=0 lnum liga=0",
};

function runOf(font: Font, glyphs: readonly Glyph[]): GlyphRun {
  let text = "";
  let width = 0;
  let raised = false;
  for (const glyph of glyphs) {
    text += glyph.text;
    width += glyph.advance;
    raised ||= glyph.offsetY !== 0;
  }
  return { font, glyphs, text, width, raised, rightToLeft: RIGHT_TO_LEFT.test(text) };
}

/** The settings of a cut that was taken from a variable font. */
function axesOf(font: Font): string {
  const { variationCoords } = font as Font & { variationCoords?: readonly number[] | null };
  return variationCoords?.map((value, index) => `${Object.keys(font.variationAxes)[index]}=${value}`).join(" ") ?? "";
}

/** A font's words are remembered, since the parts of a packet and the redraws of a preview share most of them. */
const shapersOf = onceEach((font: Font) => {
  const shaper = shaperOf(fileOf(font), axesOf(font));
  const each = Object.entries(FEATURES).map(([variant, features]) => [
    variant,
    remembering((text) => runOf(font, shaper(text, features))),
  ]);
  return Object.fromEntries(each) as Record<Variant, (text: string) => GlyphRun>;
});

export function shape(font: Font, text: string, variant: Variant): GlyphRun {
  return shapersOf(font)[variant](text);
}

/** Cuts a run after so many characters each, keeping its kerning. A cut inside a ligature is passed over. */
export function cutRun(run: GlyphRun, offsets: readonly number[]): GlyphRun[] {
  if (offsets.length === 0) return [run];
  const parts: GlyphRun[] = [];
  let [start, characters] = [0, 0];
  run.glyphs.forEach((glyph, index) => {
    characters += glyph.text.length;
    if (index + 1 < run.glyphs.length && !offsets.includes(characters)) return;
    parts.push(runOf(run.font, run.glyphs.slice(start, index + 1)));
    start = index + 1;
  });
  return parts;
}
