import CRC32 from "crc-32";
import { joinBytes, latin1Bytes } from "../../base/bytes.ts";
import { type Result, refuse, succeed } from "../../base/problem.ts";
import { host } from "../../host/host.ts";
import { describeSize, INCH, MILLIMETRE, type Size } from "../frame/units.ts";

/** Red, green, blue and alpha, row by row. */
export interface Bitmap extends Size {
  readonly data: Uint8Array;
}

/** Letter and A4 at 600 dpi are within it. */
export const MAX_MEGAPIXELS = 36;
const SIGNATURE = latin1Bytes("\x89PNG\r\n\x1a\n");
const METRE = 1000 * MILLIMETRE;

/** How many pixels a size in points comes to. */
export function pixelsAt(size: Size, dpi: number): Result<Size> {
  if (!(dpi > 0)) return refuse(null, `${dpi} is not a resolution`, "give the pixels to an inch, such as 300");
  const pixels = (length: number): number => Math.max(1, Math.round((length * dpi) / INCH));
  const [width, height] = [pixels(size.width), pixels(size.height)];
  if (width * height <= MAX_MEGAPIXELS * 1e6) return succeed({ width, height });
  const most = Math.floor(INCH * Math.sqrt((MAX_MEGAPIXELS * 1e6) / (size.width * size.height)) - 0.5);
  return refuse(
    null,
    `${describeSize(size)} at ${dpi} dpi is ${width} x ${height} pixels, over the limit of ${MAX_MEGAPIXELS} megapixels`,
    `ask for ${most} dpi or less`,
  );
}

function bigEndian(...numbers: number[]): Uint8Array {
  return Uint8Array.from(numbers.flatMap((number) => [number >>> 24, number >>> 16, number >>> 8, number]));
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = joinBytes([latin1Bytes(type), ...parts]);
  return joinBytes([bigEndian(body.length - type.length), body, bigEndian(CRC32.buf(body))]);
}

/** Each row starts with a zero, for no filter: type and line art pack smaller that way. */
function scanlines({ width, height, data }: Bitmap, transparent: boolean): Uint8Array<ArrayBuffer> {
  const lines = new Uint8Array(height * (1 + width * (transparent ? 4 : 3)));
  for (let row = 0, from = 0, to = 1; row < height; row++, to++) {
    for (let column = 0; column < width; column++, from += 4) {
      lines[to++] = data[from] as number;
      lines[to++] = data[from + 1] as number;
      lines[to++] = data[from + 2] as number;
      if (transparent) lines[to++] = data[from + 3] as number;
    }
  }
  return lines;
}

function pngFile(bitmap: Size, dpi: number, transparent: boolean, deflated: Uint8Array): Uint8Array {
  const perMetre = Math.round((dpi * METRE) / INCH);
  return joinBytes([
    SIGNATURE,
    chunk("IHDR", bigEndian(bitmap.width, bitmap.height), Uint8Array.of(8, transparent ? 6 : 2, 0, 0, 0)),
    chunk("pHYs", bigEndian(perMetre, perMetre), Uint8Array.of(1)),
    chunk("IDAT", deflated),
    chunk("IEND"),
  ]);
}

/** A PNG file that records its resolution. It has an alpha channel only if it is to be `transparent`. */
export function pngOf(bitmap: Bitmap, dpi: number, transparent = false): Uint8Array {
  return pngFile(bitmap, dpi, transparent, host.deflate(scanlines(bitmap, transparent), 6));
}

/** The same for the screen, made sooner and perhaps larger. */
export async function quickPngOf(bitmap: Bitmap, dpi: number): Promise<Uint8Array> {
  return pngFile(bitmap, dpi, false, await host.deflateQuickly(scanlines(bitmap, false)));
}
