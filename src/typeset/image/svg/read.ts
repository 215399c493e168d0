// A user's SVG file, drawn as a browser draws it or refused by name.
import { type XmlElement, XmlError } from "@rgrove/parse-xml";
import { base64Of, bytesOf, bytesOfBase64 } from "../../../base/bytes.ts";
import { memoize } from "../../../base/memoize.ts";
import { type Place, type Problem, placeInText, type Result, refuse, succeed, warning } from "../../../base/problem.ts";
import { BLACK, type Colour, type FrameItem, group } from "../../frame/frame.ts";
import { atOrigin, type Rect } from "../../frame/geometry.ts";
import type { Size } from "../../frame/units.ts";
import { pngOf } from "../png.ts";
import { formatOf, readPhoto } from "../raster.ts";
import { type PreparedSvg, prepareSvg, type SvgFonts } from "./prepare.ts";
import { openWithResvg } from "./resvg.ts";
import { drawSimplified } from "./vectors.ts";
import { SvgRefusal, svgFile } from "./xml.ts";

export interface UserSvg {
  readonly viewBox: Rect;
  /** `ink` is the colour of `currentColor`, and of shapes that name no fill. */
  draw(ink: Colour): FrameItem[];
}

export interface SvgSurroundings {
  fonts(): SvgFonts;
  /** A file that the SVG links to, by its path from the SVG's folder. */
  linked(path: string): Result<Uint8Array>;
}

/** A picture is drawn with its longer side this long, whatever its own units, so that rounding never shows. */
const UNITS = 1000;
const MAX_NESTING = 3;

function sizeInUnits({ width, height }: Size): Size {
  const scale = UNITS / Math.max(width, height);
  return { width: width * scale, height: height * scale };
}

function simplify(svg: PreparedSvg, fonts: SvgFonts, ink: Colour): string {
  const { width, height } = sizeInUnits(svg);
  const defaults = `color="${ink}" fill="currentColor" font-size="16" font-family="'${svg.defaultFont}'"`;
  const ground = svg.background
    ? `<path d="M0 0H${width}V${height}H0z" style="stroke:none;fill:${svg.background}"/>`
    : "";
  const file = svgFile(
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${defaults}`,
    ground + svg.xml,
  );
  return openWithResvg(file, fonts.files()).simplified();
}

function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16))),
  );
}

function bytesAt(link: string, { linked }: SvgSurroundings): Result<Uint8Array> {
  const [head, isBase64] = /^data:[^,]*?(;base64)?,/i.exec(link) ?? [];
  if (head === undefined) return linked(unescaped(link));
  const data = unescaped(link.slice(head.length));
  return succeed(isBase64 ? bytesOfBase64(data) : bytesOf(data));
}

export function readUserSvg(source: string, file: string, surroundings: SvgSurroundings): Result<UserSvg> {
  const warnings = new Map<string, Problem>();
  const start: Place = { file, line: 1, column: 1 };
  const placeAt = (offset: number): Place => placeInText(file, source, offset);

  /** `holder` is the element of the file itself that an SVG within it came from. */
  function open(text: string, depth: number, holder?: XmlElement): { svg: PreparedSvg; fonts: SvgFonts } {
    const fonts = surroundings.fonts();
    const svg = prepareSvg(text, {
      fonts,
      embed: (link, node) => embed(link, holder ?? node, depth),
      warn: (node, message, hint) =>
        memoize(warnings, message, () => warning(placeAt((holder ?? node).start), message, hint)),
    });
    return { svg, fonts };
  }

  function embed(link: string, node: XmlElement, depth: number): string {
    const unwrap = <T>(result: Result<T>): T => {
      if (result.ok) return result.value;
      throw new SvgRefusal(node, `in this SVG, ${result.problems[0]?.message}`, result.problems[0]?.hint);
    };
    const bytes = unwrap(bytesAt(link, surroundings));
    const format = formatOf(bytes);
    if (format === null && /^data:image\/svg|\.svg$/i.test(link)) {
      if (depth >= MAX_NESTING) throw new SvgRefusal(node, `this SVG holds others more than ${MAX_NESTING} deep`);
      const { svg, fonts } = open(new TextDecoder().decode(bytes), depth + 1, node);
      return `data:image/svg+xml;base64,${base64Of(bytesOf(simplify(svg, fonts, BLACK)))}`;
    }
    const { raster } = unwrap(readPhoto(bytes, /^data:/i.test(link) ? "(embedded)" : link, start));
    if (raster.jpeg) return `data:image/jpeg;base64,${base64Of(bytes)}`;
    return `data:image/png;base64,${base64Of(pngOf({ ...raster, data: raster.pixels() }, 96, true))}`;
  }

  try {
    const { svg, fonts } = open(source, 0);
    const size = sizeInUnits(svg);
    const scale = svg.width / size.width;
    const drawn = new Map<Colour, FrameItem[]>();
    const draw = (ink: Colour): FrameItem[] =>
      memoize(drawn, ink, () => {
        const items = drawSimplified(simplify(svg, fonts, ink), size, size.width / svg.shownWidth, start);
        return [group([scale, 0, 0, scale, 0, 0], items)];
      });
    // What resvg cannot read comes to light here, where it can be reported.
    draw(BLACK);
    return succeed({ viewBox: atOrigin(svg), draw }, [...warnings.values()]);
  } catch (fault) {
    if (fault instanceof SvgRefusal) return refuse(placeAt(fault.offset), fault.message, fault.hint);
    if (fault instanceof TypeError || !(fault instanceof Error)) throw fault;
    const place = fault instanceof XmlError ? { file, line: fault.line, column: fault.column } : start;
    const message = `this SVG is damaged: ${fault.message.split(" (line")[0]}`;
    return refuse(place, message, "save it again from the program that made it");
  }
}
