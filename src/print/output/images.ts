// Pages as PNG files. They go by way of the PDF writer, so that a picture never differs from the print.

import { joinBytes } from "../../base/bytes.ts";
import { type Result, succeed } from "../../base/problem.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import { INCH, type Size } from "../../typeset/frame/units.ts";
import { type Bitmap, pixelsAt, pngOf } from "../../typeset/image/png.ts";
import { resolutionOf } from "../../typeset/image/scale.ts";
import type { OutputFile, SectionPage } from "./section.ts";

export async function bitmapOf(page: Page, pixels: Size, transparent = false): Promise<Bitmap> {
  // The rasteriser is slow to load, and most builds never need it.
  const { rasterise } = await import("../../typeset/pdf/rasterise.ts");
  const { pdfWriter } = await import("../../typeset/pdf/writer.ts");
  const dpi = (pixels.width * INCH) / page.width;
  const writer = pdfWriter({ title: "", compress: false, resolution: resolutionOf(dpi, 2 * dpi) });
  return rasterise(joinBytes([writer.add(page), writer.end()]), pixels, transparent);
}

export interface Imaging {
  readonly dpi: number;
  readonly transparent?: boolean;
  /** A page's path without its ending. Pages are counted from 1. */
  stemOf(page: SectionPage, number: number): string;
}

export async function* pngFiles(
  pages: AsyncIterable<SectionPage>,
  { dpi, transparent, stemOf }: Imaging,
): AsyncGenerator<Result<OutputFile>> {
  let number = 0;
  for await (const page of pages) {
    const pixels = pixelsAt(page, dpi);
    if (!pixels.ok) return yield pixels;
    const contents = pngOf(await bitmapOf(page, pixels.value, transparent), dpi, transparent);
    yield succeed({ path: `${stemOf(page, ++number)}.png`, contents });
  }
}
