import { memoize } from "../../base/memoize.ts";
import type {
  Anchor,
  Colour,
  FormField,
  FrameItem,
  GlyphRun,
  Group,
  Link,
  Raster,
  Shape,
  Stamp,
  Tag,
  Text,
} from "../frame/frame.ts";
import { BLACK, clipped, visitItems, WHITE } from "../frame/frame.ts";
import {
  atOrigin,
  boundsOf,
  centreOf,
  compose,
  contains,
  IDENTITY,
  type Matrix,
  type Point,
  type Rect,
} from "../frame/geometry.ts";
import { outlineOf } from "../frame/outline.ts";
import { rectPath } from "../frame/path.ts";
import { decimal, pathText } from "../frame/segments.ts";
import { rounded } from "../frame/units.ts";
import { type fontsOf, kern } from "./fonts.ts";
import type { Dictionary, PdfReference } from "./kit.ts";
import { penOperators, spaced } from "./operators.ts";

/** An object of the file that a content stream calls by name. */
export interface NamedObject {
  readonly name: string;
  readonly reference: PdfReference;
}

/** What the streams of one file share. */
export interface SharedResources {
  readonly fonts: ReturnType<typeof fontsOf>;
  fill(colour: string): string;
  stamp(stamp: Stamp): NamedObject;
  /** `matrix` takes it to the page, and `backdrop` is the flat colour behind it. */
  picture(raster: Raster, matrix: Matrix, backdrop: Colour): NamedObject;
  /** Black text is printed over other inks and not knocked out of them, so that a slip of the press leaves no white edge. */
  readonly overprints: boolean;
  readonly outlineText: boolean;
}

/** What only a page can hold. */
export interface PageExtras {
  annotate(item: Link | Anchor | FormField, matrix: Matrix): void;
  /** Opens marked content for a node of the reading order, or for decoration. Null in an untagged file. */
  readonly mark: ((tag: Tag | null) => string) | null;
}

type StatePart = "fill" | "stroke" | "pen" | "overprint";

/** What was last written for each part of the graphics state, so that none is repeated. */
type State = Record<StatePart | "font", string> & Record<"size" | "spacing", number>;

const OVERPRINT_STATES = { Over: { OP: true, op: true, OPM: 1 }, Knock: { OP: false, op: false } };

function endsLine(items: readonly FrameItem[], index: number): boolean {
  const { y, size, tag } = items[index] as Text;
  let next = index + 1;
  while (next < items.length && items[next]?.kind !== "text") next++;
  const after = items[next] as Text | undefined;
  return after?.tag !== tag || Math.abs(after.y - y) > size * 0.6;
}

const pictured = new WeakMap<Stamp, boolean>();

function holdsPicture({ items }: Stamp): boolean {
  let found = false;
  visitItems(items, ({ kind }) => {
    found ||= kind === "picture";
  });
  return found;
}

/** Turns items into the operators of one content stream, in coordinates where y runs down. */
class Painter {
  readonly fonts: Dictionary = {};
  readonly objects: Dictionary = {};
  operators = "";
  private state: State = {
    fill: "",
    stroke: "",
    pen: "",
    overprint: "",
    font: "",
    size: Number.NaN,
    spacing: Number.NaN,
  };
  /** Where the last text began, in hundredths of a point, while a text object is open. */
  private pen: Point | null = null;
  /** The node whose marked content is open: null for decoration, undefined for none. */
  private marked: Tag | null | undefined;
  /** The flat rectangles painted so far, in the stream's own coordinates. Kept only for a press. */
  private readonly grounds: { readonly area: Rect; readonly colour: Colour }[] = [];
  private readonly shared: SharedResources;
  private extras: PageExtras | null;

  constructor(shared: SharedResources, extras: PageExtras | null) {
    this.shared = shared;
    this.extras = extras;
  }

  paint(items: readonly FrameItem[], matrix: Matrix): void {
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as FrameItem;
      if (item.kind === "text" && this.shared.outlineText) this.outlines(item);
      else if (item.kind === "text") this.text(item, Boolean(this.extras?.mark && item.tag) && endsLine(items, index));
      else if (item.kind === "shape") this.shape(item, matrix);
      else if (item.kind === "group") this.group(item, matrix);
      else if (item.kind === "stamp") this.stamp(item, matrix);
      else if (item.kind === "picture") this.picture(item.raster, matrix);
      else this.extras?.annotate(item, matrix);
    }
    this.endText();
    this.mark(undefined);
  }

  private set(part: StatePart, operators: string): void {
    if (this.state[part] === operators) return;
    this.state[part] = operators;
    this.operators += operators;
  }

  private overprint(isOn: boolean): void {
    if (this.shared.overprints) this.set("overprint", isOn ? "/Over gs " : "/Knock gs ");
  }

  /** A screen reader joins lines as they come, so each ends in a space unless a word is divided there. */
  private endLine(run: GlyphRun): void {
    const space = run.font.glyphForCodePoint(32);
    if (space.id === 0 || /[\s\u2010-]$/.test(run.text)) return;
    const width = space.advanceWidth / run.font.unitsPerEm;
    const glyph = { id: space.id, text: " ", width, advance: width, offsetX: 0, offsetY: 0 };
    this.operators += `[(${this.shared.fonts.encodeGlyph(run.font, glyph)})]TJ\n`;
  }

  private endText(): void {
    if (this.pen) this.operators += "ET\n";
    this.pen = null;
  }

  private mark(tag: Tag | null | undefined): void {
    if (!this.extras?.mark || tag === this.marked) return;
    this.endText();
    if (this.marked !== undefined) this.operators += "EMC\n";
    if (tag !== undefined) this.operators += this.extras.mark(tag);
    this.marked = tag;
  }

  private group({ matrix, clip, clipEvenOdd, tag, items }: Group, outer: Matrix): void {
    const { state, extras } = this;
    this.endText();
    this.mark(tag ?? undefined);
    // Everything inside a figure belongs to the figure.
    if (tag && extras) this.extras = { ...extras, mark: null };
    this.state = { ...state };
    this.operators += `q ${matrix === IDENTITY ? "" : `${spaced(matrix, 5)} cm `}${clip ? `${pathText(clip)}W${clipEvenOdd ? "*" : ""} n ` : ""}`;
    this.paint(items, compose(outer, matrix));
    this.operators += "Q\n";
    this.state = state;
    this.extras = extras;
  }

  private picture(raster: Raster, matrix: Matrix): void {
    const centre = centreOf(boundsOf(atOrigin(raster), matrix));
    const behind = this.grounds.findLast(({ area }) => contains(area, centre));
    const placing = `${raster.width} 0 0 ${-raster.height} 0 ${raster.height} cm `;
    this.call(this.shared.picture(raster, matrix, behind?.colour ?? WHITE), placing);
  }

  /** A picture's pixels depend on its size on the page and on what lies behind it, so a stamp with one is drawn in place. */
  private stamp(stamp: Stamp, matrix: Matrix): void {
    const { extras } = this;
    if (memoize(pictured, stamp, holdsPicture)) {
      this.endText();
      this.mark(null);
      this.extras = null;
      this.group(clipped(rectPath(stamp.bounds), stamp.items), matrix);
      this.extras = extras;
    } else this.call(this.shared.stamp(stamp), "");
  }

  private call({ name, reference }: NamedObject, placing: string): void {
    this.objects[name] = reference;
    this.endText();
    this.mark(null);
    this.overprint(false);
    this.operators += placing ? `q ${placing}/${name} Do Q\n` : `/${name} Do\n`;
  }

  private shape({ path, fill, stroke, evenOdd }: Shape, matrix: Matrix): void {
    this.endText();
    this.mark(null);
    this.overprint(false);
    const first = path[0];
    if (this.shared.overprints && fill && path.length === 1 && first?.[0] === "R") {
      const [, x, y, width, height] = first;
      this.grounds.push({ area: boundsOf({ x, y, width, height }, matrix), colour: fill });
    }
    if (fill) this.set("fill", this.shared.fill(fill));
    if (stroke) {
      this.set("stroke", this.shared.fill(stroke.colour).toUpperCase());
      this.set("pen", penOperators(stroke));
    }
    this.operators += `${pathText(path)}${fill ? `${stroke ? "B" : "f"}${evenOdd ? "*" : ""}` : "S"}\n`;
  }

  private outlines(text: Text): void {
    const path = outlineOf(text);
    if (path.length === 0) return;
    this.overprint(text.colour === BLACK);
    this.set("fill", this.shared.fill(text.colour));
    this.operators += `${pathText(path)}f\n`;
  }

  private text(text: Text, endsLine: boolean): void {
    const { x, y, runs, size, colour, letterSpacing, wordSpacing, tag } = text;
    const { fonts } = this.shared;
    const first = runs[0];
    if (!first) return;
    const font = fonts.of(first.font);
    this.fonts[font.id] = font.ref();
    this.mark(tag);
    if (!this.pen) this.operators += "BT 1 0 0 -1 0 0 Tm ";
    this.overprint(colour === BLACK);
    this.set("fill", this.shared.fill(colour));
    const { state } = this;
    if (state.font !== font.id || state.size !== size) this.operators += `/${font.id} ${rounded(size, 3)} Tf `;
    if (state.spacing !== letterSpacing) this.operators += `${rounded(letterSpacing, 3)} Tc `;
    state.font = font.id;
    state.size = size;
    state.spacing = letterSpacing;

    const from = this.pen ?? { x: 0, y: 0 };
    const to = { x: Math.round(x * 100), y: Math.round(y * 100) };
    this.pen = to;
    const widening = kern(wordSpacing / size);
    let shown = "";
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index] as GlyphRun;
      if (!run.raised) shown += fonts.encodeGlyphs(run) + (run.text === " " ? widening : "");
      else
        for (const glyph of run.glyphs)
          shown += `)]TJ ${rounded(glyph.offsetY * size)} Ts [(${fonts.encodeGlyph(run.font, glyph)})]TJ 0 Ts [(`;
    }
    this.operators += `${decimal(10 * (to.x - from.x))} ${decimal(10 * (from.y - to.y))} Td[(${shown})]TJ\n`;
    if (endsLine) this.endLine(runs.at(-1) as GlyphRun);
  }
}

export function paint(
  items: readonly FrameItem[],
  shared: SharedResources,
  extras: PageExtras | null,
): { operators: string; resources: Dictionary } {
  const painter = new Painter(shared, extras);
  painter.paint(items, IDENTITY);
  return {
    operators: painter.operators,
    resources: {
      Font: painter.fonts,
      XObject: painter.objects,
      ...(shared.overprints && { ExtGState: OVERPRINT_STATES }),
    },
  };
}
