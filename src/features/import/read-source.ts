// Tells the formats apart by what they hold.

import { isMap } from "../../base/is-map.ts";
import { andThen, coded, type Problem, type Result, refuse, settle, succeed, warning } from "../../base/problem.ts";
import { fromDatasworn, isDatasworn } from "./datasworn.ts";
import { withDice, withEveryTotalOnce, withZeroBasedRows } from "./fit-dice.ts";
import { fromFoundry, isFoundryTable } from "./foundry.ts";
import type { Imported, ImportedTable } from "./imported.ts";
import { finderIn, type SourceOptions } from "./imported.ts";
import { fromPasted } from "./pasted/pasted.ts";

const FORMATS =
  "the known formats are plain text, Markdown, Obsidian dice-roller notes, CSV, Foundry RollTable JSON and Datasworn JSON";

export const COPY_THE_TABLE = "open it in its own program, and copy the table from there";

/** Refuses a source that is in no known format, and lists those that are. */
export function unknownFormat(file: string, message: string, advice: string): Result<never> {
  return coded("unknown-format", refuse({ file, line: 1, column: 1 }, message, `${advice}; ${FORMATS}`), { advice });
}

/** One value, or one on each line as in the .db files of Foundry's older compendiums. */
function parseJson(text: string, file: string): Result<unknown[]> {
  const lines = text.trim().split(/\n+/);
  try {
    return succeed(
      lines.every((line) => /^\{.*\}$/.test(line)) ? lines.map((line) => JSON.parse(line)) : [JSON.parse(text)].flat(),
    );
  } catch (thrown) {
    const offset = Number(/position (\d+)/.exec(String(thrown))?.[1] ?? text.trimEnd().length);
    const before = text.slice(0, offset).split("\n");
    const place = { file, line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
    return refuse(place, "this is not valid JSON", "export it again, and copy the whole file");
  }
}

function fromJson(values: readonly unknown[], text: string, file: string): Result<Imported> {
  const maps = values.filter(isMap);
  const find = finderIn(text, file);
  const read = maps.every(isFoundryTable) ? fromFoundry : maps.every(isDatasworn) ? fromDatasworn : null;
  if (read === null || maps.length === 0) {
    const hint = 'in Foundry, right-click a table and choose "Export Data"';
    return unknownFormat(file, "this JSON is neither a Foundry RollTable nor Datasworn oracles", hint);
  }
  const imported = read(maps, find);
  const problems = [...imported.problems];
  const tables = imported.tables.filter(({ rows, name, place }) => {
    if (rows.length === 0)
      problems.push(warning(place, `"${name}" has no rows and is left out`, "give it some, and export it again"));
    return rows.length > 0;
  });
  return succeed({ tables, problems });
}

export function readSource(text: string, file: string, options: SourceOptions): Result<ImportedTable[]> {
  const isJson = /\.(json|db)$/i.test(file) || /^\s*(\{\s*"|\[\s*\{)/.test(text);
  if (!isJson && /^\s*<(?:!doctype|html|table|div|[ou]l)\b/i.test(text))
    return unknownFormat(file, "this is the HTML of a web page", "open it in a browser, and copy the table from there");
  if (/^\s*<\?xml/.test(text))
    return unknownFormat(file, "this is not in a format that can be imported", COPY_THE_TABLE);
  const read = isJson
    ? andThen(parseJson(text, file), (values) => fromJson(values, text, file))
    : succeed(fromPasted(text, file));
  if (!read.ok) return read;
  const imported = read.value;
  if (imported.tables.length === 0)
    return unknownFormat(file, "there is no table here", "give each row a line of its own");
  if (imported.tables.length > 1 && (options.name !== null || options.roll !== null)) {
    return refuse(null, `"${file}" holds ${imported.tables.length} tables`, "--name and --roll are for one table");
  }
  const problems: Problem[] = [...imported.problems];
  const tables = imported.tables.map((table) => {
    const named = withDice({ ...table, name: options.name ?? table.name, dice: options.roll ?? table.dice }, problems);
    // JSON is hard to correct by hand, so its tables are made to fit their dice. Pasted text is easy to correct.
    return isJson ? withEveryTotalOnce(named, problems) : withZeroBasedRows(named, problems);
  });
  return settle(tables, problems);
}
