// A table's rows as people paste them, and the dice that typed rows call for.
import { andThen, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import { areCards } from "../../content/values/cards.ts";
import { arePairs, parseRange } from "../../content/values/range.ts";
import {
  fieldOf,
  keysOf,
  type Typed,
  type TypedMap,
  textAt,
  tidied,
  typedFrom,
  withField,
  withoutFields,
} from "../../content/yaml/typed.ts";
import { diceFor } from "../import/fit-dice.ts";
import { readTables } from "../import/import.ts";
import { formHint } from "./hints.ts";

/** What pasted text is called in problems. */
const PASTED = "Pasted rows";
/** Cells between tabs, where one is in quotes or heads the results. Read as lines of text, their columns would be lost. */
const FROM_SPREADSHEET = /\t(?:"(?:[^"]|"")*"|results?) *(?:\t|$)|^(?:"(?:[^"]|"")*"|results?) *\t/im;
/** The text of a CSV file: its first line heads the results, or a row's number is followed by a cell in quotes. */
const FROM_CSV = [
  /^\s*(?:.*[,;] *"?results?"? *(?:[,;]|\r?\n)|"?results?"? *[,;])/i,
  /^"?[\d–+-]+"?[,;]"(?:[^"]|"")*"\r?$/m,
];

function diceOfRows(table: Typed): string | null {
  const keys = keysOf(tidied(fieldOf(table, "rows")));
  if (keys.length === 0 || areCards(keys) || arePairs(keys)) return null;
  return diceFor(keys.map((key) => ({ range: parseRange(key) })));
}

/** Names the dice where the ranges call for some that a file must state, such as 2d6 or d66. */
export function withDiceFromRows(table: TypedMap): TypedMap {
  const dice = textAt(table, "roll") === "" ? diceOfRows(table) : null;
  const isOpen = keysOf(fieldOf(table, "rows")).some((key) => parseRange(key)?.high === null);
  return dice === null || dice === "d1" || (/^d(?!666?$)\d+$/.test(dice) && !isOpen)
    ? table
    : withField(table, "roll", dice);
}

/**
 * The fields of the one table in some text, in any form that `import` reads. Dice that follow from the rows are left out,
 * so that they follow from more rows too.
 */
export function readPastedTable(project: Project, text: string): Result<TypedMap> {
  const ending = FROM_SPREADSHEET.test(text) ? "tsv" : FROM_CSV.some((sign) => sign.test(text)) ? "csv" : null;
  const sheet = ending === null ? null : readTables(project, `${PASTED}.${ending}`, text);
  const read = sheet?.ok ? sheet : readTables(project, PASTED, text);
  const problems = read.problems.map((problem) => ({
    ...problem,
    ...{ file: null, line: null, column: null },
    message: (problem.line ?? 1) > 1 ? `line ${problem.line}: ${problem.message}` : problem.message,
    hint: formHint(problem),
  }));
  return andThen({ ...read, problems }, ([first, ...others]) => {
    if (!first || others.length > 0) {
      const count = first ? `${others.length + 1} tables` : "no table";
      return refuse(null, `this holds ${count}`, "paste the rows of one, or bring in a file of several with Import");
    }
    const table = tidied(typedFrom({ ...first.fields, tags: [first.fields.tags ?? []].flat().join(", ") }));
    if (fieldOf(table, "rows") === "") return refuse(null, "these rows have no results", "copy the results with them");
    const unsaid = [
      textAt(table, "name") === PASTED && "name",
      textAt(table, "roll").replace(/^1?d/i, "d") === diceOfRows(table) && "roll",
    ];
    return succeed(withoutFields(table, "id", ...unsaid.filter((key) => key !== false)));
  });
}
