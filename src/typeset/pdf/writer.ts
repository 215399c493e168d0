import { memoize } from "../../base/memoize.ts";
import type { Anchor, FormField, Link, Page, Raster, Stamp } from "../frame/frame.ts";
import { visitItems, WHITE } from "../frame/frame.ts";
import { atOrigin, boundsOf, contains, type Matrix, outset, type Rect } from "../frame/geometry.ts";
import { rounded } from "../frame/units.ts";
import { PRINT_DPI, pixelsNeeded, type Resolution, resolutionOf } from "../image/scale.ts";
import { fontsOf } from "./fonts.ts";
import { formOf } from "./form.ts";
import { type ColourSpace, embedRaster } from "./images.ts";
import {
  type Dictionary,
  fill,
  formObject,
  type Kit,
  literal,
  openKit,
  type PdfReference,
  streamOf,
  written,
} from "./kit.ts";
import { fillOperator } from "./operators.ts";
import { type NamedObject, type PageExtras, paint, type SharedResources } from "./painter.ts";
import { declarePdfUa, declarePdfX } from "./standards.ts";
import { structureOf } from "./structure.ts";

export interface PdfOptions {
  readonly title: string;
  readonly author?: string;
  readonly subject?: string;
  /** The flip edge for a print dialog to offer; absent when the file mixes several. */
  readonly duplex?: "long" | "short" | "off";
  /** A file in CMYK is for a press, and is written as PDF/X-1a:2003. */
  readonly colourSpace?: ColourSpace;
  /** Leaves out links and form fields, which a print shop does not want. A file in CMYK never has them. */
  readonly forShop?: boolean;
  /** How fine pictures need to be: 300 dpi unless set. */
  readonly resolution?: Resolution;
  /** Draws letters as shapes, so that the file holds no font. */
  readonly outlineText?: boolean;
  /** Asks viewers to show the first page alone, and the rest as facing pages. */
  readonly facing?: boolean;
  /** A tag such as "en" (the default) or "es-MX". */
  readonly language?: string;
  /** Adds a reading order for screen readers, and makes the file PDF/UA-1. */
  readonly tagged?: boolean;
  /** False for a file that is drawn at once and then thrown away. */
  readonly compress?: boolean;
}

/** Each call gives the bytes that have become ready. A page is forgotten once the next is added. */
export interface PdfWriter {
  add(page: Page): Uint8Array;
  end(): Uint8Array;
}

/** Bytes are held back until there are this many, to spare the disk many small writes. */
const CHUNK_BYTES = 256 * 1024;

const DUPLEX = { long: "DuplexFlipLongEdge", short: "DuplexFlipShortEdge", off: "Simplex" } as const;

function sharedResourcesOf(kit: Kit, options: PdfOptions): SharedResources {
  const { colourSpace: space = "rgb", outlineText = false, resolution = resolutionOf(PRINT_DPI) } = options;
  const stamps = new WeakMap<Stamp, NamedObject>();
  const pictures = new WeakMap<Raster, Map<string, NamedObject>>();
  const fills = new Map<string, string>();
  const newFill = (colour: string): string => fillOperator(colour, space);
  let count = 0;

  const embedStamp = ({ bounds: { x, y, width, height }, items }: Stamp): NamedObject => {
    const name = `X${++count}`;
    const { operators, resources } = paint(items, shared, null);
    return { name, reference: written(kit, formObject([x, y, x + width, y + height], resources), streamOf(operators)) };
  };

  const shared: SharedResources = {
    fonts: fontsOf(kit),
    fill: (colour) => memoize(fills, colour, newFill),
    overprints: space === "cmyk",
    outlineText,
    stamp: (stamp) => memoize(stamps, stamp, embedStamp),
    picture(raster, matrix, backdrop) {
      // Only a picture that is flattened for a press depends on what lies behind it.
      const behind = space === "cmyk" && !raster.jpeg ? backdrop : WHITE;
      const size = pixelsNeeded(raster, matrix, resolution);
      return memoize(
        memoize(pictures, raster, () => new Map()),
        `${size.width} ${size.height} ${behind}`,
        () => ({ name: `X${++count}`, reference: embedRaster(kit, raster, size, space, behind) }),
      );
    },
  };
  return shared;
}

/** A rectangle in the PDF's own coordinates, where y runs up. */
function cornersOf({ x, y, width, height }: Rect, page: Page): number[] {
  return [x, page.height - y - height, x + width, page.height - y];
}

/** Anchors' ids may hold any letter, and a name tree is sorted byte by byte. */
function destinationOf(id: string): string {
  return encodeURIComponent(id);
}

function actionOf({ target }: Link): object {
  return target.startsWith("#")
    ? { S: "GoTo", D: literal(destinationOf(target.slice(1))) }
    : { S: "URI", URI: literal(target.replace(/[^\x21-\x7e]+/gu, encodeURIComponent)) };
}

/** The words that lie under a link, for a screen reader to announce. */
function wordsUnder(area: Rect, page: Page): string {
  const words: string[] = [];
  visitItems(page.items, (item, matrix) => {
    if (item.kind !== "text") return;
    if (contains(area, boundsOf({ x: item.x + item.width / 2, y: item.y, width: 0, height: 0 }, matrix)))
      words.push(item.runs.map(({ text }) => text).join(""));
  });
  return words.join(" ").trim();
}

function trimOf(page: Page): Rect {
  const { bleed = 0, bound } = page;
  const trim = outset(atOrigin(page), -bleed);
  return bound ? { ...trim, x: bound === "left" ? 0 : bleed, width: page.width - bleed } : trim;
}

export function pdfWriter(options: PdfOptions): PdfWriter {
  const { title, author, subject, duplex, colourSpace = "rgb", tagged = false, language = "en" } = options;
  const isPdfX = colourSpace === "cmyk";
  const isInteractive = !isPdfX && !options.forShop;
  const info = { Title: title, ...(author && { Author: author }), ...(subject && { Subject: subject }) };
  const kit = openKit(info, language, tagged ? "1.7" : "1.4", options.compress);
  // PDF/X-1a allows nothing newer than PDF 1.4, and these two are.
  const printing = isPdfX ? {} : { PrintScaling: "None", Duplex: duplex && DUPLEX[duplex] };
  Object.assign((kit._root.data.ViewerPreferences as PdfReference).data, printing);
  if (options.facing) kit._root.data.PageLayout = "TwoPageRight";
  if (isPdfX) declarePdfX(kit);
  if (tagged) declarePdfUa(kit, title);
  const shared = sharedResourcesOf(kit, options);
  const form = formOf(kit, shared);
  const structure = tagged ? structureOf(kit) : null;
  const anchored = new Set<string>([""]);
  const openBookmarks: { level: number; outline: Kit["outline"] }[] = [];

  function anchor({ id, bookmark, x, y }: Anchor, matrix: Matrix): void {
    const at = boundsOf({ x, y, width: 0, height: 0 }, matrix);
    if (!anchored.has(id)) kit.addNamedDestination(destinationOf(id), "XYZ", at.x, at.y, null);
    anchored.add(id);
    if (!bookmark) return;
    while ((openBookmarks.at(-1)?.level ?? -Infinity) >= bookmark.level) openBookmarks.pop();
    const parent = openBookmarks.at(-1)?.outline ?? kit.outline;
    const outline = parent.addItem(bookmark.title, { fit: true, expanded: false });
    openBookmarks.push({ level: bookmark.level, outline });
  }

  return {
    add(page) {
      kit.addPage({ size: [page.width, page.height], margin: 0 });
      const { dictionary } = kit.page;
      const annotations: PdfReference[] = [];
      const tags = structure?.forPage(dictionary) ?? null;
      const annotation = (item: Link | FormField, matrix: Matrix, entries: Dictionary = {}): PdfReference => {
        const area = boundsOf(item, matrix);
        const placed = { Type: "Annot", P: dictionary, Rect: cornersOf(area, page), Border: [0, 0, 0], ...entries };
        if (item.kind === "field") return form.add(item, matrix, placed);
        const Contents = tags ? literal(wordsUnder(area, page) || item.target) : undefined;
        return written(kit, { ...placed, Subtype: "Link", A: actionOf(item), Contents });
      };
      const annotate: PageExtras["annotate"] = (item, matrix) => {
        if (item.kind === "anchor") anchor(item, matrix);
        else if (tags)
          annotations.push(
            tags.annotate(item.kind === "link" ? "Link" : "Form", (own) => annotation(item, matrix, own)),
          );
        else if (isInteractive) annotations.push(annotation(item, matrix));
      };
      const { operators, resources } = paint(page.items, shared, { annotate, mark: tags?.mark ?? null });
      fill(kit, kit.page.content, streamOf(`1 0 0 -1 0 ${rounded(page.height, 6)} cm\n${operators}`));
      Object.assign(kit.page.resources.data, resources);
      if (annotations.length > 0) dictionary.data.Annots = annotations;
      if (page.bleed || isPdfX) {
        dictionary.data.BleedBox = cornersOf(atOrigin(page), page);
        dictionary.data.TrimBox = cornersOf(trimOf(page), page);
      }
      return kit.waiting < CHUNK_BYTES ? new Uint8Array() : kit.takeBytes();
    },
    end() {
      form.end();
      structure?.end();
      kit.end();
      return kit.takeBytes();
    },
  };
}
