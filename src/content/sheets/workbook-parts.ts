// An .xlsx file is a zip of XML parts, which find each other through lists of relationships.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { Unzip, UnzipInflate } from "fflate";
import { basename, dirname, join } from "pathe";

export const MAX_UNPACKED_BYTES = 40_000_000;

/** Small enough that one piece of a zip bomb unpacks to a few megabytes at most. */
const PIECE = 4096;
const NEEDED = /^(?!.*(?:drawings|theme|charts\/|pivot|calcchain|externallinks)).*\.(?:xml|rels)$/;

/** The text of the parts by their lower-case names, or null if they are too large. A damaged zip throws. */
export function unpack(bytes: Uint8Array): Map<string, string> | null {
  const parts = new Map<string, string>();
  // The sizes that a zip states may be false, so the bytes are counted as they come out.
  let unpacked = 0;
  const zip = new Unzip((part) => {
    const name = part.name.replaceAll("\\", "/").toLowerCase();
    if (!NEEDED.test(name)) return;
    const decoder = new TextDecoder();
    let text = "";
    part.ondata = (fault, piece, final) => {
      if (fault) throw fault;
      unpacked += piece.length;
      text += decoder.decode(piece, { stream: !final });
      if (final) parts.set(name, text);
    };
    part.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (unpacked > MAX_UNPACKED_BYTES) return null;
  }
  return parts;
}

/** Each element called `name`, parsed by itself so that a large sheet is never held as one tree. Bad XML throws. */
export function* elementsIn(xml: string, name: string): Generator<XmlElement> {
  const opening = new RegExp(`<((?:\\w+:)?${name})(?=[\\s/>])`, "g");
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const tagEnd = /(?:[^>"']|"[^"]*"|'[^']*'){0,5000}>/y;
    tagEnd.lastIndex = match.index;
    const end = tagEnd.test(xml) ? tagEnd.lastIndex : xml.length;
    const closing = xml[end - 2] === "/" ? end - 1 : xml.indexOf(">", xml.indexOf(`</${match[1]}>`, end));
    opening.lastIndex = closing < end - 1 ? xml.length : closing + 1;
    yield parseXml(xml.slice(match.index, opening.lastIndex)).root as XmlElement;
  }
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name.replace(/^\w+:/, "") === name,
  );
}

export interface Relationship {
  readonly id: string;
  /** The last word of its type, such as "worksheet". */
  readonly type: string;
  /** The name of the part that it leads to. */
  readonly part: string;
}

/** What a part refers to or, for the name "", what the package does. */
export function relationshipsOf(parts: ReadonlyMap<string, string>, name: string): Relationship[] {
  const list = parts.get(join(dirname(name), "_rels", `${basename(name)}.rels`)) ?? "";
  return Array.from(elementsIn(list, "Relationship"), ({ attributes: { Id = "", Type = "", Target = "" } }) => {
    const part = join(Target.startsWith("/") ? "." : dirname(name), Target).toLowerCase();
    return { id: Id, type: basename(Type), part: parts.has(part) ? part : decodeURI(part) };
  });
}

/** The name of the part that lists the tabs. */
export function mainPartOf(parts: ReadonlyMap<string, string>): string {
  return relationshipsOf(parts, "").find(({ type }) => type === "officeDocument")?.part ?? "xl/workbook.xml";
}

/** The id of the relationship that leads to a tab's cells. */
export function linkOf(tab: XmlElement["attributes"]): string {
  return Object.entries(tab).find(([key]) => key.endsWith(":id"))?.[1] ?? "";
}

/** `C7` is column 2 of line 7. */
export function parseCellName(reference = ""): { index: number; line: number } | null {
  const [, letters, line] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (letters === undefined) return null;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { index: column - 1, line: Number(line) };
}
