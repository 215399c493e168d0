import type { Dice } from "../../base/dice/expression.ts";
import { parseDice } from "../../base/dice/parse.ts";
import { capitalised } from "../../base/words.ts";
import type { Facts } from "./facts.ts";
import { articleFor, uncapitalised } from "./wording.ts";

/** A part of a row's or a step's text. `typed` is what stood between the brackets or braces. */
export type RowPiece =
  | { readonly type: "words"; readonly typed: string }
  /** `[2d6]` */
  | { readonly type: "dice"; readonly typed: string; readonly dice: Dice }
  /** `[trail-omens]` */
  | { readonly type: "table"; readonly typed: string }
  /** `[person]`, once it is known that no table has the name */
  | { readonly type: "generator"; readonly typed: string }
  /** `{name}`, `{Name}`, `{lower name}`, `{profession.purse}` */
  | { readonly type: "value"; readonly typed: string; readonly name: string; readonly case: "upper" | "lower" | null }
  /** `{he/she}`, or `{other.he/she}` for the person of an earlier step */
  | { readonly type: "by-sex"; readonly typed: string; readonly name: string; readonly forms: readonly string[] }
  /** `{a/an}` */
  | { readonly type: "article"; readonly typed: string };

/** Doubled brackets are literal ones, and doubled braces are left as typed. */
const MARKED = /(\[\[|\]\])|\[ *([^[\]\s][^[\]\n]{0,200})\]|(?<!\{)\{([^{}\n]{1,100})\}(?!\})/g;
const VALUE = /^(lower )?(\p{L}[\p{L}\p{N}-]*(?:\.[\p{L}\p{N}-]+)?)$/u;
const BY_SEX = /^(?:([\p{L}\p{N}-]+)\.)?([^/]+)\/([^/]+)$/u;

/** Whether something that is neither dice nor a table was most likely meant as dice. */
export function looksLikeDice(typed: string): boolean {
  return /^\(?\d*\s*d(\d|%|f\b|$)/i.test(typed);
}

function bracketed(typed: string): RowPiece {
  const parsed = /d/i.test(typed) ? parseDice(typed) : null;
  return parsed?.ok ? { type: "dice", typed, dice: parsed.dice } : { type: "table", typed };
}

function braced(typed: string): RowPiece {
  if (typed.toLowerCase() === "a/an") return { type: "article", typed };
  const [, lower, name] = VALUE.exec(typed) ?? [];
  if (name !== undefined) {
    const capital = /^\p{Lu}/u.test(name) ? "upper" : null;
    return { type: "value", typed, name: name.toLowerCase(), case: lower ? "lower" : capital };
  }
  const [, whose, man, woman] = BY_SEX.exec(typed) ?? [];
  if (man === undefined || woman === undefined) return { type: "words", typed: `{${typed}}` };
  return { type: "by-sex", typed, name: whose ? `${whose.toLowerCase()}.sex` : "sex", forms: [man, woman] };
}

export function piecesOf(text: string): RowPiece[] {
  if (/^[^[\]{]+$/.test(text)) return [{ type: "words", typed: text }];
  const pieces: RowPiece[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKED)) {
    const [whole, doubled, inBrackets, inBraces] = match;
    if (match.index > end) pieces.push({ type: "words", typed: text.slice(end, match.index) });
    if (doubled) pieces.push({ type: "words", typed: doubled.charAt(0) });
    else pieces.push(inBrackets ? bracketed(inBrackets.trim()) : braced(inBraces ?? ""));
    end = match.index + whole.length;
  }
  if (end < text.length) pieces.push({ type: "words", typed: text.slice(end) });
  return pieces;
}

/** The ids of the tables that a text rolls on. */
export function tablesIn(pieces: readonly RowPiece[]): string[] {
  return pieces.flatMap((piece) => (piece.type === "table" ? [piece.typed] : []));
}

/** The names of the values that a text asks for. */
export function valuesIn(pieces: readonly RowPiece[]): string[] {
  return pieces.flatMap((piece) => (piece.type === "value" || piece.type === "by-sex" ? [piece.name] : []));
}

/** Whether `text` could have been made from these pieces: their fixed words are all there, in order. */
export function couldMake(pieces: readonly RowPiece[], text: string): boolean {
  let at = 0;
  for (const [index, { type, typed }] of pieces.entries()) {
    if (type !== "words") continue;
    const found = index === pieces.length - 1 ? text.lastIndexOf(typed) : text.indexOf(typed, at);
    if (found < at || (index === 0 && found > 0)) return false;
    at = found + typed.length;
  }
  return at === text.length || pieces.at(-1)?.type !== "words";
}

/** Gives the text for dice or a table. */
export type RollPiece = (piece: Extract<RowPiece, { type: "dice" | "table" | "generator" }>) => string;

/** The tag of a name that keeps its capital in the middle of a sentence. */
const PROPER = "proper";
const FEMININE = /^(woman|female|girl|f)$/i;

function textOf(piece: RowPiece, facts: Facts, rollPiece: RollPiece): string {
  switch (piece.type) {
    case "words":
    case "article":
      return piece.typed;
    case "dice":
    case "table":
    case "generator":
      return rollPiece(piece);
    case "value": {
      const value = facts.get(piece.name);
      if (value === null) return `{${piece.typed}}`;
      if (piece.case === "upper") return capitalised(value.text);
      return piece.case === "lower" && !value.tags.includes(PROPER) ? uncapitalised(value.text) : value.text;
    }
    case "by-sex": {
      const sex = facts.get(piece.name)?.text;
      return sex ? (piece.forms[FEMININE.test(sex) ? 1 : 0] ?? "") : piece.forms.join("/");
    }
  }
}

/** The pieces as one text. What `facts` do not know stays as it was typed, and `{he/she}` reads "he/she". */
export function fill(pieces: readonly RowPiece[], facts: Facts, rollPiece: RollPiece): string {
  const texts = pieces.map((piece) => textOf(piece, facts, rollPiece));
  const finished = pieces.map((piece, index) => {
    const text = texts[index] ?? "";
    if (piece.type === "dice" && texts[index - 1]?.endsWith("$")) return text.replace(/\B(?=(\d{3})+$)/g, ",");
    // The stop of a name such as "Pike & Co." ends the sentence too.
    if (piece.type === "words" && texts[index - 1]?.endsWith(".")) return text.replace(/^\.(?!\.)/, "");
    if (piece.type !== "article") return text;
    const article = articleFor(texts.slice(index + 1).join(""));
    return text.startsWith("A") ? capitalised(article) : article;
  });
  return finished.join("");
}
