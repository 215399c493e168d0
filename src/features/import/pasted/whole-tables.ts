// Finds the tables of a plain text whose rows do not begin with ordinary numbers: playing cards, d66 written `1-1`, and
// bare lines under a heading such as "d4 The camp is…".
import { areCards, DECK, parseCards } from "../../../content/values/cards.ts";
import { arePairs, parsePair } from "../../../content/values/range.ts";
import { BULLET, HEADING, headingsIn } from "./blocks.ts";
import { headingDice, loneDice, totalsCount } from "./named-dice.ts";
import { follows, numbered, type PastedLine, type PastedRow, type WholeTable } from "./numbered-lines.ts";

/** The table that begins at a line, and the index of the line after it. */
type TableFinder = (lines: readonly PastedLine[], start: number) => { table: WholeTable; end: number } | null;

const MAX_WRAPPED = 12;
const LEADS_ON = /(?:…|\.\.\.|:)\W*$/;
const MARKED_KEY = /^(.{1,40}?)(?:\t|[.:)](?: |$)| [-–—=|] | {2})\s*(.*)$/;
const BARE_CARD = /^((?:red|black) joker|\S+ of \S+|\S+ [♠-♧]\S?|[♠-♧]\S? (?:\d+|[AJQK])(?= \p{Lu})|\S+) +(.*)$/iu;
const BARE_PAIR = /^(\S+ (?:to|[-–]) \d\S\d|\S+) +(.*)$/;

/** The rows from `start` on that begin with a key, each with the lines that it wraps over. No key comes twice. */
function keyedRun(lines: readonly PastedLine[], start: number, bare: RegExp, read: (key: string) => unknown) {
  const rows: (PastedRow & { key: string })[] = [];
  const seen = new Set<string>();
  let end = start;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] as PastedLine;
    const plain = line.text.replace(BULLET, "").replace(/^(\*\*|__)(.{1,40}?)\1/, "$2");
    const [, key, text = ""] =
      [MARKED_KEY, bare].map((form) => form.exec(plain)).find((match) => match && read(match[1] ?? "")) ?? [];
    const [last, meaning] = [rows.at(-1), key && JSON.stringify(read(key))];
    if (line.table || line.blockId) break;
    if (key && meaning && !seen.has(meaning)) {
      seen.add(meaning);
      rows.push({ range: null, line, key, text, wrapped: [] });
    } else if (last && line.text === "") continue;
    else if (last && !key && at === end && last.wrapped.length < MAX_WRAPPED && !isHeading(line))
      last.wrapped.push(line);
    else break;
    end = at + 1;
  }
  return { rows, keys: rows.map(({ key }) => key), end };
}

function isHeading({ text }: PastedLine): boolean {
  return HEADING.test(text) || headingsIn(text) !== null || headingDice(text) !== undefined;
}

const cardTable: TableFinder = (lines, start) => {
  const { rows, keys, end } = keyedRun(lines, start, BARE_CARD, parseCards);
  const cards = keys.flatMap((key) => parseCards(key) ?? []);
  // A line above the table may begin with "A" or "Red" by chance, and then its cards come again.
  const isChance = (parseCards(keys[0] ?? "") ?? []).some((card) => cards.lastIndexOf(card) !== cards.indexOf(card));
  const named = keys.filter((key) => /^\D|[^\d\s–-]/.test(key));
  if (isChance || named.length < 2 || cards.length < DECK.length * 0.75 || !areCards(keys)) return null;
  return { table: { items: rows.map((row) => ({ ...row, cards: row.key })) }, end };
};

const pairTable: TableFinder = (lines, start) => {
  const { rows, keys, end } = keyedRun(lines, start, BARE_PAIR, parsePair);
  if (!arePairs(keys)) return null;
  return { table: { items: rows.map((row) => ({ ...row, range: parsePair(row.key) })), isPairs: true }, end };
};

function hasNumbers(lines: readonly PastedLine[]): boolean {
  const rows = lines.flatMap(({ text }) => numbered(text) ?? []);
  const runsOn = rows.some(
    (row, index) => index > 0 && (row.mark !== "" || follows(row.range, (rows[index - 1] ?? row).range)),
  );
  return runsOn || rows.length * 2 > lines.length || lines.some(({ text }) => BULLET.test(text));
}

/** Until the dice have all their rows, a line that begins with dice is a row such as "d4 Apaches". */
const listUnderDice: TableFinder = (lines, start) => {
  const title = lines[start] as PastedLine;
  const dice = headingDice(title.text) ?? loneDice(title.text);
  if (dice === undefined || numbered(title.text) || BULLET.test(title.text) || title.text.includes("\t")) return null;
  const wanted = totalsCount(dice) ?? 0;
  const rows: PastedLine[] = [];
  let [end, isSpaced] = [start + 1, false];
  for (; end < lines.length; end++) {
    const line = lines[end] as PastedLine;
    const isFull = rows.length >= wanted;
    if (line.table || line.blockId || HEADING.test(line.text)) break;
    if (headingDice(line.text) && (isFull || lines[end - 1]?.text === "" || LEADS_ON.test(line.text))) break;
    if (line.text !== "") rows.push(line);
    else if (rows.length === 1) isSpaced = true;
    else if (rows.length > 1 && (isFull || !isSpaced)) break;
  }
  // Lines between a heading and its numbered rows are notes.
  const next = lines.slice(end, end + MAX_WRAPPED).find(({ text, table }) => text !== "" || table);
  const areNotes = rows.length !== wanted && next && (next.table || numbered(next.text) || BULLET.test(next.text));
  // Straight under another line, it may be a row or the rest of one, unless it has just the right number of lines below.
  const isDoubtful = start > 1 && lines[start - 1]?.text !== "" && rows.length !== wanted && !LEADS_ON.test(title.text);
  if (rows.length < 2 || areNotes || isDoubtful || hasNumbers(rows)) return null;
  const items = rows.map((line) => ({ range: null, line, text: line.text, wrapped: [] }));
  const header = { roll: title.text, results: [], place: title.place };
  return { table: loneDice(title.text) ? { header, items } : { title, items }, end };
};

function withTables(lines: readonly PastedLine[], find: TableFinder): PastedLine[] {
  const read: PastedLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as PastedLine;
    const found = line.text === "" ? null : find(lines, at);
    read.push(found ? { ...line, text: "", table: found.table } : line);
    at = found?.end ?? at + 1;
  }
  return read;
}

/** Puts one line, which holds the table, in place of each table of cards or of `1-1` rows. */
export function withKeyedTables(lines: readonly PastedLine[]): PastedLine[] {
  return withTables(withTables(lines, pairTable), cardTable);
}

/** The same for each list of bare lines under its dice. Numbered rows must be in their standard form by now. */
export function withListsUnderDice(lines: readonly PastedLine[]): PastedLine[] {
  return withTables(lines, listUnderDice);
}
