// Names and messages as the page says them.
import { labelOf } from "../../../base/words.ts";
import type { Named } from "../../../features/project/overview.ts";
import type { Problem } from "../../../index.ts";
import { ADDED_FONT, MISSING_GLYPH } from "../../../typeset/frame/missing-glyph.ts";

/** `last-seen` as "Last seen". */
export function titled(key: string): string {
  return key === "hold-up" ? "In a hold-up" : labelOf(key);
}

/** The options of a list, from their names by id. */
export function optionsOf(names: Readonly<Record<string, string>>): Named[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}

/** Options that are shown as they are written, as the names of files are. */
export function asOptions(ids: readonly string[]): Named[] {
  return ids.map((id) => ({ id, name: id }));
}

export function sentence(words: string): string {
  return words.replace(/^\p{Ll}(?!\w*\d)/u, (first) => first.toUpperCase()).replace(/(?<=[^.?!:])$/, ".");
}

/** Whether the problem is in a file that the user can open. */
export function isInOwnFile({ file }: Problem): boolean {
  return file !== null && !file.startsWith("sourcebook:");
}

const COMMAND = /"sourcebook [^"]*"|(^|\s)--[a-z]/;

/** A hint may offer several ways out. Those that need a terminal are of no use on the page. */
function withoutCommands(hint: string): string {
  const clauses = hint.split("; ").map((clause) => clause.split(", or ").filter((way) => !COMMAND.test(way)));
  return clauses.flatMap((ways) => (ways.length > 0 ? ways.join(", or ") : [])).join("; ");
}

function withInches(words: string): string {
  return words.replace(/(\d+(?:\.\d+)?)pt\b/g, (_, points) => `${Math.max(0.01, Number((points / 72).toFixed(2)))} in`);
}

const ADDING_A_FONT = `Type another character. To keep this one, open Files, upload a .ttf or .otf font that has it, and ${ADDED_FONT}. New file makes that if you have none`;

/** What is wrong and what to do, for a GM. Someone who is writing a template is told of it in a template's terms. */
export function wordsOf(problem: Problem): { message: string; hint: string } {
  const { code, values, option, file, message, hint } = problem;
  if (file?.endsWith(".hbs") && isInOwnFile(problem)) return { message: sentence(message), hint: sentence(hint) };
  if (code === "does-not-fit") {
    const names = [values?.field, values?.subject].flatMap((name) => (name ? `"${name}"` : []));
    const what = option ? "These words do not fit" : `${names.join(" of ") || "Something"} does not fit`;
    return { message: `${what} on the page.`, hint: "Shorten the words, or choose a larger size under Print options." };
  }
  const plain = message.replace(`${option}: `, "").replace(/ \(sourcebook:[^)]*\)/, "");
  const advice = code === MISSING_GLYPH.code ? ADDING_A_FONT : withoutCommands(hint);
  return { message: sentence(withInches(plain)), hint: sentence(withInches(advice)) };
}

/** The same in one line, to stand under a field. */
export function faultText(problem: Problem | undefined): string | undefined {
  return problem && Object.values(wordsOf(problem)).join(" ").trim();
}

/** Instructions for printing, without the sentences that are about the command line. */
export function adviceOf(instructions: readonly string[]): string {
  const sentences = instructions.flatMap((line) => line.split(/(?<=\.) (?=\p{Lu})/u));
  return sentences.filter((one) => !COMMAND.test(one)).join(" ");
}

function folded(words: string): string {
  return words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether the text has every word that was searched for, whatever its case and accents. */
export function matchesSearch(text: string, search: string): boolean {
  return folded(search)
    .split(/\s+/)
    .every((word) => folded(text).includes(word));
}
