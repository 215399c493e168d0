/** Every length inside the program is in points. */
export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

/** Lengths closer than this are the same length: rounding must not turn an exact fit into an overflow. */
export const TOLERANCE = 0.01;

const UNITS: Readonly<Record<string, number>> = { pt: 1, in: INCH, '"': INCH, mm: MILLIMETRE, cm: 10 * MILLIMETRE };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The points in `9pt`, `0.125in`, `1/8in`, `-2mm` or `0`, or null if the text is not a length. */
export function parseLength(typed: string): number | null {
  const match = /^([+−-]?)(\d+\.?\d*|\.\d+)(?:\/([1-9]\d*))?\s*(pt|in|"|mm|cm)?$/i.exec(typed.trim());
  if (!match) return null;
  const [, sign, digits, divisor, unit] = match;
  const amount = Number(digits) / Number(divisor ?? 1);
  if (amount === 0) return 0;
  const scale = UNITS[unit?.toLowerCase() ?? ""];
  if (scale === undefined || amount > 1e6) return null;
  return (sign === "-" || sign === "−" ? -amount : amount) * scale;
}

/** The size in `2.5in x 3.5in` or `63x88mm`, or null. */
export function parseSize(typed: string): Size | null {
  const [across = "", down = "", extra] = typed.split(/[x×]/i);
  const unit = /[a-z"]+\s*$/i.exec(down)?.[0] ?? "";
  const width = parseLength(across) ?? parseLength(across.trim() + unit);
  const height = parseLength(down);
  return extra === undefined && width !== null && height !== null && width > 0 && height > 0 ? { width, height } : null;
}

const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

export function rounded(value: number, places = 2): number {
  const scale = POWERS_OF_TEN[places] ?? 10 ** places;
  return Math.round(value * scale) / scale;
}

/** "2.5 x 3.5 in", or millimetres for a size that is no round number of inches. */
export function describeSize({ width, height }: Size): string {
  const inInches = [width, height].every((length) => Math.abs((((length / INCH) * 8 + 0.5) % 1) - 0.5) < 0.01);
  return inInches
    ? `${rounded(width / INCH, 3)} x ${rounded(height / INCH, 3)} in`
    : `${rounded(width / MILLIMETRE, 1)} x ${rounded(height / MILLIMETRE, 1)} mm`;
}

/** Whether two sizes agree to a tenth of a point. */
export function sameSize(a: Size, b: Size): boolean {
  return rounded(a.width - b.width, 1) === 0 && rounded(a.height - b.height, 1) === 0;
}

export function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width + TOLERANCE && inner.height <= outer.height + TOLERANCE;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] as number;
  return total;
}

export function maxOf(values: readonly number[]): number {
  return values.reduce((max, value) => Math.max(max, value), 0);
}
