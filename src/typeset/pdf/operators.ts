// Numbers, paths and colours as they are written in a content stream.
import { channelsOf, inksOf } from "../frame/colour.ts";
import type { Colour, Stroke } from "../frame/frame.ts";
import type { Segment, VectorPath } from "../frame/path.ts";
import { rounded, sum } from "../frame/units.ts";
import type { ColourSpace } from "./images.ts";

const VERBS = { M: "m", L: "l", C: "c", R: "re", Z: "h" } as const;
const CAPS = { butt: 0, round: 1, square: 2 } as const;
const JOINS = { miter: 0, round: 1, bevel: 2 } as const;

/** Rounding also keeps exponents, which a PDF cannot read, out of small numbers. */
export function spaced(values: readonly number[], places: number): string {
  return values.map((value) => rounded(value, places)).join(" ");
}

/** The decimals of each number of thousandths, without noughts at their end. */
const DECIMALS = Array.from({ length: 1000 }, (_, count) => String(count / 1000).slice(1));

/** A whole number of thousandths as a decimal. Whole numbers turn into text several times faster than fractions. */
export function decimal(thousandths: number): string {
  const size = Math.abs(thousandths);
  return `${thousandths < 0 ? "-" : ""}${Math.floor(size / 1000)}${DECIMALS[size % 1000]}`;
}

export function pathOperators(path: VectorPath): string {
  let operators = "";
  for (let at = 0; at < path.length; at++) {
    const segment = path[at] as Segment;
    for (let index = 1; index < segment.length; index++)
      operators += `${decimal(Math.round((segment[index] as number) * 1000))} `;
    operators += `${VERBS[segment[0]]} `;
  }
  return operators;
}

/** Sets the fill colour. In upper case, it sets the stroke's. */
export function fillOperator(colour: Colour, space: ColourSpace): string {
  const [red, green, blue] = channelsOf(colour);
  if (space === "cmyk") return `${spaced(inksOf(red, green, blue), 3)} k `;
  return red === green && red === blue ? `${rounded(red, 3)} g ` : `${spaced([red, green, blue], 3)} rg `;
}

export function penOperators(stroke: Stroke): string {
  const { width, dash = [], dashOffset = 0, cap = "butt", join = "miter", miterLimit = 10 } = stroke;
  const start = `${rounded(width, 3)} w ${CAPS[cap]} J ${JOINS[join]} j ${rounded(miterLimit)} M `;
  if (dash.length === 0 && dashOffset === 0) return `${start}[] 0 d `;
  const dashes = dash.some((length) => length > 0) ? spaced(dash.map(Math.abs), 3) : "";
  // A PDF's dashes cannot start before the beginning of their pattern.
  const period = 2 * sum(dash);
  const phase = dashOffset < 0 && period > 0 ? (dashOffset % period) + period : dashOffset;
  return `${start}[${dashes}] ${rounded(phase, 3)} d `;
}
