// The pages of a PDF in pixels.
import { type PDFiumDocument, PDFiumLibrary, type PDFiumPage } from "@hyzyla/pdfium";
import { type Result, refuse, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { host } from "../../host/host.ts";
import type { Size } from "../frame/units.ts";
import { type Bitmap, pixelsAt, quickPngOf } from "../image/png.ts";

let library: Promise<PDFiumLibrary> | undefined;

async function withPdf<T>(pdf: Uint8Array, work: (document: PDFiumDocument) => Promise<T>): Promise<T> {
  library ??= PDFiumLibrary.init({ wasmBinary: new Uint8Array(host.libraryFile("@hyzyla/pdfium/pdfium.wasm")).buffer });
  const document = await (await library).loadDocument(pdf);
  try {
    return await work(document);
  } finally {
    document.destroy();
  }
}

function draw(page: PDFiumPage, { width, height }: Size, transparent: boolean): Promise<Bitmap> {
  return page.render({ width, height, scale: 1, transparent, renderFormFields: true, render: "bitmap" });
}

/** The first page of a PDF, filling exactly so many pixels. */
export function rasterise(pdf: Uint8Array, pixels: Size, transparent = false): Promise<Bitmap> {
  return withPdf(pdf, (document) => draw(document.getPage(0), pixels, transparent));
}

/** A page, counted from 1, of one of our PDFs as a PNG file with so many pixels to the inch. */
export function pageAsPng(pdf: Uint8Array, page: number, dpi: number): Promise<Result<Uint8Array>> {
  return withPdf(pdf, async (document) => {
    const count = document.getPageCount();
    if (!Number.isInteger(page) || page < 1 || page > count)
      return refuse(null, `there is no page ${page}`, `the file has ${counted(count, "page")}`);
    const opened = document.getPage(page - 1);
    const { originalWidth: width, originalHeight: height } = opened.getOriginalSize();
    const pixels = pixelsAt({ width, height }, dpi);
    // Only drawing closes a page, so one that is refused is drawn too, as a single pixel.
    const bitmap = await draw(opened, pixels.ok ? pixels.value : { width: 1, height: 1 }, false);
    return pixels.ok ? succeed(await quickPngOf(bitmap, dpi)) : pixels;
  });
}
