// All that we use of pdfkit, its private members included. Its version is pinned for this reason.
import type { Font } from "fontkit";
import PDFDocument from "pdfkit";
import { bytesOf, joinBytes, latin1Bytes } from "../../base/bytes.ts";
import { host } from "../../host/host.ts";

export type Dictionary = Record<string, unknown>;

/** An indirect object. One that is never ended stops the file from being finished. */
export interface PdfReference {
  readonly data: Dictionary;
  compress: boolean;
  write(stream: Uint8Array): void;
  end(): void;
}

export interface KitFont {
  readonly id: string;
  readonly subset: { includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: number[][];
  ref(): PdfReference;
}

interface PdfOutline {
  addItem(title: string, options: { readonly fit: boolean; readonly expanded: boolean }): PdfOutline;
}

export interface Kit {
  readonly page: {
    readonly dictionary: PdfReference;
    readonly resources: PdfReference;
    readonly content: PdfReference;
  };
  readonly outline: PdfOutline;
  readonly compress: boolean;
  /** The information dictionary, which is written at the end. */
  readonly info: Dictionary;
  /** How many bytes are waiting to be taken. */
  readonly waiting: number;
  readonly _root: PdfReference;
  readonly _font: KitFont;
  _id: Uint8Array;
  endAcroForm(): void;
  endMetadata(): void;
  transform(): void;
  addPage(options: { readonly size: readonly [number, number]; readonly margin: 0 }): void;
  addNamedDestination(name: string, kind: "XYZ", x: number, y: number, zoom: null): void;
  font(font: Font): void;
  ref(data?: Dictionary): PdfReference;
  /** The bytes that have been written since the last time. */
  takeBytes(): Uint8Array;
  end(): void;
}

/** Keeps what pdfkit writes, in place of its stream, which cannot be read synchronously in a browser. */
class CollectingDocument extends PDFDocument {
  // Only declared, since pdfkit's constructor writes the file's header before a field here could be set.
  declare chunks?: Uint8Array[];
  declare waiting?: number;

  push(chunk: Uint8Array | null): boolean {
    this.chunks ??= [];
    if (chunk) this.chunks.push(chunk);
    this.waiting = (this.waiting ?? 0) + (chunk?.length ?? 0);
    return true;
  }

  takeBytes(): Uint8Array {
    this.waiting = 0;
    return joinBytes(this.chunks?.splice(0) ?? []);
  }
}

export function openKit(
  info: Readonly<Record<string, string>>,
  language: string,
  pdfVersion: "1.4" | "1.7",
  compress = true,
): Kit {
  const options = {
    compress,
    autoFirstPage: false,
    font: null,
    pdfVersion,
    lang: language,
    displayTitle: true,
    // The date would otherwise make each run's bytes differ.
    info: { ...info, Producer: "sourcebook", Creator: "sourcebook", CreationDate: new Date(0) },
  };
  const kit = new CollectingDocument(options as unknown as PDFKit.PDFDocumentOptions) as unknown as Kit;
  // Version 0.1 knows the files that it may replace by the start of their ID.
  kit._id = joinBytes([latin1Bytes("sourcebook"), kit._id]).subarray(0, 16);
  // We write the form ourselves, because pdfkit's fields have no appearance.
  kit.endAcroForm = () => {};
  // The information dictionary says all that its XMP would, and needs no escaping.
  kit.endMetadata = () => {};
  // A page's stream is given whole, with the turn of the y axis that pdfkit would begin it with.
  kit.transform = () => {};
  return kit;
}

/** Plain strings are written as names; this one is written as text. */
export function literal(text: string): object {
  return new String(text);
}

/** A name for the information dictionary, where pdfkit would write a plain string as text. */
export function nameValue(name: string): object {
  return { [Symbol.toStringTag]: "Name", toString: () => `/${name}` };
}

/** pdfkit's own level, 6, takes twice as long over a page to save a thirtieth of its bytes. */
const DEFLATE_LEVEL = 4;

/** Gives an object its stream. If the file is compressed, so is the stream, unless it names a filter of its own. */
export function fill(kit: Kit, reference: PdfReference, stream: Uint8Array): void {
  const isDeflated = kit.compress && !reference.data.Filter;
  reference.compress = false;
  reference.write(isDeflated ? host.deflate(stream, DEFLATE_LEVEL) : stream);
  if (isDeflated) reference.data.Filter = "FlateDecode";
}

/** Writes an object that is already complete. */
export function written(kit: Kit, data: Dictionary, stream?: Uint8Array): PdfReference {
  const reference = kit.ref(data);
  if (stream) fill(kit, reference, stream);
  reference.end();
  return reference;
}

/** The entries of a drawing that is an object of its own. */
export function formObject(BBox: readonly number[], Resources: Dictionary, Matrix?: readonly number[]): Dictionary {
  return { Type: "XObject", Subtype: "Form", BBox, ...(Matrix && { Matrix }), Resources };
}

/** A content stream's text as bytes. An empty one still needs a stream. */
export function streamOf(operators: string): Uint8Array {
  return bytesOf(operators || " ");
}
