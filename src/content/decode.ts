import { joinBytes } from "../base/bytes.ts";
import { coded, error, fail, type Place, placeInText, type Result, refuse, succeed } from "../base/problem.ts";
import { unicodeName } from "../base/words.ts";
import { BUNDLED } from "../host/host.ts";
import { loadDetector } from "./load-detector.cjs";

/** The encodings that a user's file may have: the detector's name for each, and TextDecoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  ascii: "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

function encodingOf(bytes: Uint8Array): string {
  // The detector forgives a last letter that seems cut short, as a final é does, so two spaces are put after it.
  const whole = joinBytes([bytes, Uint8Array.of(32, 32)]);
  const options = { includeEncodings: Object.keys(ENCODINGS), maxBytes: whole.length, compatNames: false };
  const { encoding } = loadDetector().detect(whole, options);
  // Its one name for UTF-16 with a byte-order mark covers both orders.
  return encoding === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : (ENCODINGS[encoding ?? ""] ?? "utf-8");
}

/** Composed characters and LF line ends, without byte-order marks or the end-of-file mark of old Windows tools. */
export function tidyText(text: string): string {
  const lines = text.replaceAll("\ufeff", "").replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, "\n");
  return (lines.endsWith("\u001a") ? lines.slice(0, -1) : lines).normalize("NFC");
}

function decoded(bytes: Uint8Array, file: string): { text: string; encoding: string } {
  // The detector is slow to load, and our own files are all UTF-8.
  const encoding = file.startsWith(BUNDLED) ? "utf-8" : encodingOf(bytes);
  // Node 20 takes Windows-1252 for Latin-1 unless it is streaming.
  return { encoding, text: tidyText(new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" })) };
}

/** The text in UTF-8, UTF-16 or Windows-1252 bytes, tidied but unchecked. */
export function textOf(bytes: Uint8Array, file: string): string {
  return decoded(bytes, file).text;
}

const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\ufffd\ufffe\uffff]/gu;
const MAX_REPORTED = 10;

/** The errors for characters that no page can show. `placeAt` is given the line and column within `text`. */
export function checkCharacters(text: string, placeAt: (line: number, column: number) => Place): Result<string> {
  if (text.search(UNPRINTABLE) < 0) return succeed(text);
  const problems = [];
  for (const [index, line] of text.split("\n").entries()) {
    const column = line.search(UNPRINTABLE);
    if (column < 0) continue;
    const code = unicodeName(line.charAt(column));
    const place = placeAt(index + 1, column + 1);
    problems.push(
      code === "U+FFFD"
        ? error(place, "a character here was lost when the file was saved", "type it again, and save the file as UTF-8")
        : error(place, `there is an invisible control character here (${code})`, "delete it, or type the line again"),
    );
    if (problems.length === MAX_REPORTED) break;
  }
  return fail(problems);
}

const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^PK\p{Cc}{2}/u, "a workbook, a Word document or a zip archive"],
  [/^ÐÏ\p{Cc}à/u, "an old or password-protected Office file"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "rich text (RTF)"],
];

/** How the accents, signs and curly quotes of UTF-8 look when they are read as Windows-1252. */
const GARBLED = /[ÂÃ][\u00a1-\u00bf‰]|â€./;

/** The text of a YAML, CSV, Markdown or template file, however it was saved. */
export function decodeText(bytes: Uint8Array, file: string): Result<string> {
  const start = { file, line: 1, column: 1 };
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const format = NOT_TEXT.find(([signature]) => signature.test(head));
  const notText = (what: string): Result<string> =>
    coded("not-text", refuse(start, `this file is ${what}`, "save it as plain text in UTF-8"));
  if (format) return notText(`${format[1]}, not plain text`);
  const { text, encoding } = decoded(bytes, file);
  if (text.slice(0, 1000).split("\0").length > 3) return notText("not text");
  const garbled = encoding === "windows-1252" ? GARBLED.exec(text) : null;
  if (garbled) {
    return refuse(
      placeInText(file, text, garbled.index),
      `this file was saved partly as UTF-8 and partly as Windows-1252, so "${garbled[0]}" would be printed here`,
      "open it in a text editor, type again any letters that look wrong, and save it as UTF-8",
    );
  }
  return checkCharacters(text, (line, column) => ({ file, line, column }));
}
