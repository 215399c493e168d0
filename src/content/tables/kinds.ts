// Tables and generators as kinds of record, with the checks that need the rest of the catalog.
import { parseDice } from "../../base/dice/parse.ts";
import { distinct, error, type Problem, warning, withHint } from "../../base/problem.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import type { Catalog, Entry, Path } from "../catalog.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Kind } from "../schema/record.ts";
import { namesTested, type ParsedConditions } from "./facts.ts";
import { isGenerator, nestedEntries, openTable, reachableTables } from "./open-table.ts";
import { looksLikeDice, piecesOf, tablesIn, valuesIn } from "./pieces.ts";
import {
  EARLIER,
  type GeneratorFields,
  generatorSchema,
  namesDice,
  type RowFields,
  type TableFields,
  tableSchema,
} from "./schema.ts";
import { type GeneratorStep, stepOf, textTable } from "./steps.ts";
import type { Table } from "./table.ts";

type TableEntry = Entry<TableFields>;

/** The problems of whatever `text`, at `path` in `entry`, has in square brackets. */
export function checkBrackets(catalog: Catalog, entry: Entry<unknown>, path: Path, text: string): Problem[] {
  return tablesIn(piecesOf(text)).flatMap((id) => {
    if (catalog.find("tables", id, entry).ok || isGenerator(catalog, id, entry)) return [];
    const at = catalog.locate(entry, path);
    const dice = parseDice(id);
    if (!dice.ok && looksLikeDice(id)) return [error(at, `[${id}]: ${dice.message}`, dice.hint)];
    const hint = `add that table, or write [[${id}]] for plain brackets`;
    const { problems } = catalog.find("tables", id, entry, at);
    return problems.map((problem) => (problem.code === "unknown-record" ? withHint(problem, hint) : problem));
  });
}

/** The problems of rows that `entry` holds at `path`, other than their ranges. */
function checkRows(catalog: Catalog, entry: Entry<unknown>, path: Path, rows: readonly RowFields[]): Problem[] {
  return rows.flatMap((row, index) => {
    const here = [...path, row.range ?? index];
    const misspelt = Object.keys(row.values).flatMap((key) => {
      const meant = closest(key, ["weight", "when", "unless"]);
      if (meant === null || meant[0] !== key[0]) return [];
      const message = `"${key}" is kept as a further value of the row, and changes no odds`;
      return [warning(catalog.locate(entry, [...here, key]), message, `did you mean "${meant}"?`)];
    });
    return [...misspelt, ...checkBrackets(catalog, entry, [...here, "result"], row.result)];
  });
}

/** The tables that `start` leads to which cannot come to an end within the limit on nesting, each with its calls. */
function endless(catalog: Catalog, start: TableEntry): Map<TableEntry, TableEntry[][]> {
  const open = new Map([[start, nestedEntries(catalog, start)]]);
  for (const rows of open.values()) {
    if (rows.some((calls) => calls.length === 0)) continue;
    for (const called of rows.flat()) if (!open.has(called)) open.set(called, nestedEntries(catalog, called));
  }
  for (let depth = 0; depth <= MAX_NESTING; depth++) {
    const ending = [...open].filter(([, rows]) => rows.some((calls) => calls.every((called) => !open.has(called))));
    for (const [entry] of ending) open.delete(entry);
  }
  return open;
}

function checkEnds(catalog: Catalog, entry: TableEntry): Problem[] {
  const open = endless(catalog, entry);
  const trail = new Set<TableEntry>();
  let next: TableEntry | undefined = open.has(entry) ? entry : undefined;
  while (next !== undefined && !trail.has(next)) {
    trail.add(next);
    next = open.get(next)?.[0]?.find((called) => open.has(called));
  }
  if (trail.size === 0) return [];
  if (next === undefined) {
    return [error(entry.place, `"${entry.name}" is nested more than ${MAX_NESTING} tables deep`, "use fewer levels")];
  }
  // A cycle is reported once, by the member whose id comes first.
  if (next !== entry || [...trail].some(({ id }) => id < entry.id)) return [];
  const cycle = [...trail, entry].map(({ id }) => id).join(" → ");
  const hint = "give one of them a row that rolls on no table of the ring";
  return [error(entry.place, `these tables can only roll on each other for ever: ${cycle}`, hint)];
}

function checkTable(entry: TableEntry, catalog: Catalog): Problem[] {
  const { problems } = openTable(catalog, entry);
  return [...problems, ...checkRows(catalog, entry, ["rows"], entry.fields.rows), ...checkEnds(catalog, entry)];
}

/** A name that some text or condition uses, and where. */
interface NameUse {
  readonly name: string;
  readonly isCondition: boolean;
  readonly entry: Entry<unknown>;
  readonly path: Path;
}

/** The names that each step before the present one gives, with the parts that it is known to have. */
type KnownNames = ReadonlyMap<string, readonly string[]>;

function conditionUses(conditions: ParsedConditions, entry: Entry<unknown>, path: Path): NameUse[] {
  return namesTested(conditions).map((name) => ({ name, isCondition: true, entry, path }));
}

function usesIn(tables: readonly Table[]): NameUse[] {
  return tables.flatMap(({ entry, rows }) =>
    rows.flatMap(({ pieces, conditions, path }) => [
      ...valuesIn(pieces).map((name) => ({ name, isCondition: false, entry, path })),
      ...conditionUses(conditions, entry, path),
    ]),
  );
}

function partsOf(catalog: Catalog, pick: string | null, steps: string[], tables: readonly Table[]): string[] {
  if (pick === EARLIER) return steps;
  if (pick === null) return tables.flatMap(({ rows }) => rows.flatMap(({ fields }) => Object.keys(fields.values)));
  const records: readonly Entry[] = catalog.kinds.includes(pick) ? catalog.all(pick) : [];
  return ["id", "name", "tags", ...records.flatMap(({ fields }) => Object.keys(fields))];
}

function checkUse(catalog: Catalog, generator: Entry<GeneratorFields>, known: KnownNames, use: NameUse): Problem[] {
  const [step = "", part] = use.name.split(".");
  const parts = known.get(step);
  if (parts !== undefined && (part === undefined || parts.includes(part))) return [];
  // Only a trip knows its month, and only a route its terrain. Elsewhere a condition on them rules nothing out.
  if (use.isCondition && ["month", "terrain"].includes(use.name) && !Object.hasOwn(generator.fields.steps, step))
    return [];
  // Whoever borrows a table from another pack cannot change its conditions, and those on the unknown do no harm.
  if (use.isCondition && use.entry.pack !== generator.pack && use.entry !== generator) return [];
  const at = catalog.locate(use.entry, use.path);
  if (parts !== undefined)
    return [error(at, `the step "${step}" has no value called "${part}"`, didYouMean(part ?? "", parts))];
  if (Object.hasOwn(generator.fields.steps, step)) {
    const message = `"${step}" is used before the generator "${generator.name}" has rolled it`;
    return [error(at, message, `move the step "${step}" up`)];
  }
  // A shared table may have conditions for the steps of another generator.
  const isShared = use.isCondition && use.entry !== generator;
  if (isShared && catalog.all("generators").some(({ fields }) => Object.hasOwn(fields.steps, step))) return [];
  const otherwise = step === "sex" ? "add a step such as sex: { one-of: [woman, man] }" : undefined;
  const hint = didYouMean(step, known.keys(), otherwise);
  return [error(at, `the generator "${generator.name}" has no step called "${step}"`, hint)];
}

function checkPick(catalog: Catalog, entry: Entry<unknown>, step: GeneratorStep, parts: string[]): Problem[] {
  const { name, fields } = step;
  if (fields.pick === null) return [];
  const kinds = [...catalog.kinds, EARLIER];
  if (!kinds.includes(fields.pick)) {
    const at = catalog.locate(entry, ["steps", name, "pick"]);
    return [error(at, `"${fields.pick}" is not a kind of record`, didYouMean(fields.pick, kinds))];
  }
  return (["where", "except"] as const).flatMap((field) =>
    Object.keys(fields[field] ?? {})
      .filter((key) => !parts.includes(key))
      .map((key) => {
        const at = catalog.locate(entry, ["steps", name, field, key]);
        return error(at, `${fields.pick} have no "${key}"`, didYouMean(key, parts));
      }),
  );
}

function checkTexts(catalog: Catalog, entry: Entry<unknown>, { name, fields }: GeneratorStep): Problem[] {
  return [
    ...checkRows(catalog, entry, ["steps", name, "one-of"], fields["one-of"] ?? []),
    ...checkBrackets(catalog, entry, ["steps", name, "text"], fields.text ?? ""),
    ...checkBrackets(catalog, entry, ["steps", name, "otherwise"], fields.otherwise),
  ];
}

function stepIn(name: string): string {
  return name.split(".")[0] ?? name;
}

function checkGenerator(entry: Entry<GeneratorFields>, catalog: Catalog): Problem[] {
  const known = new Map<string, readonly string[]>([["year", []]]);
  const problems: Problem[] = [];
  const checkUses = (uses: readonly NameUse[]): Problem[] =>
    uses.flatMap((use) => checkUse(catalog, entry, known, use));
  for (const [name, fields] of Object.entries(entry.fields.steps)) {
    const opened = stepOf(catalog, entry, name, fields);
    // Without this step's values, what follows would report only the same mistake again.
    if (!opened.ok) return distinct([...problems, ...opened.problems]);
    const step = opened.value;
    const tables = [step.table, step.otherwise].flatMap((table) => (table ? reachableTables(catalog, table) : []));
    const parts = [...new Set(partsOf(catalog, fields.pick, Object.keys(entry.fields.steps), tables))];
    const path = ["steps", name];
    const chance = typeof fields.chance === "string" ? [{ name: fields.chance, isCondition: false, entry, path }] : [];
    // A record need not have the field that holds the dice: the step then gives nothing.
    const uses = usesIn(tables).map((use) => (namesDice(fields.roll) ? { ...use, name: stepIn(use.name) } : use));
    problems.push(
      ...checkTexts(catalog, entry, step),
      ...checkPick(catalog, entry, step, parts),
      ...checkUses([...conditionUses(step.conditions, entry, path), ...chance, ...uses]),
    );
    known.set(name, parts);
  }
  const result = entry.fields.result ?? "";
  const wording = textTable(catalog, entry, ["result"], result);
  const uses = wording.ok ? usesIn(reachableTables(catalog, wording.value)) : [];
  return distinct([...problems, ...checkBrackets(catalog, entry, ["result"], result), ...checkUses(uses)]);
}

export const kinds: readonly Kind[] = [
  { name: "tables", singular: "table", schema: tableSchema, check: checkTable },
  { name: "generators", singular: "generator", schema: generatorSchema, check: checkGenerator },
];
