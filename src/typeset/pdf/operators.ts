// Numbers, colours and pens as they are written in a content stream.
import { channelsOf, inksOf } from "../frame/colour.ts";
import type { Colour, Stroke } from "../frame/frame.ts";

import { rounded, sum } from "../frame/units.ts";
import type { ColourSpace } from "./images.ts";

const CAPS = { butt: 0, round: 1, square: 2 } as const;
const JOINS = { miter: 0, round: 1, bevel: 2 } as const;

/** Rounding also keeps exponents, which a PDF cannot read, out of small numbers. */
export function spaced(values: readonly number[], places: number): string {
  return values.map((value) => rounded(value, places)).join(" ");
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
