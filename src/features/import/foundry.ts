// Foundry VTT's RollTable, as "Export Data" writes it. Version 13 split a result's `text` into `name` and `description`.
import { parseDice } from "../../base/dice/parse.ts";
import { type Place, type Problem, warning } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { creditSchema } from "../../content/schema/record.ts";
import type { Range } from "../../content/values/range.ts";
import {
  bareTable,
  fromHtml,
  type Imported,
  type ImportedPart,
  type ImportedRow,
  type ImportedTable,
  type Json,
  mapIn,
  mapsIn,
  type PlaceFinder,
  partsBy,
  textIn,
  unrolledText,
  wholeIn,
} from "./imported.ts";

export function isFoundryTable(value: Json): boolean {
  return Array.isArray(value.results) && ("formula" in value || "name" in value);
}

/**
 * Foundry explodes dice with `x`, which our dice read as "times". It has no d66, and must be told to round down.
 * Words in brackets, as in `1d6[fire]`, only label a die.
 */
function ourDice(formula: string): string {
  const bare = formula.replace(/[\s()]/g, "").replaceAll("1d6", "d6");
  if (/^(?:d6\*10|10\*d6)\+d6$/.test(bare) && !/\* ?\(/.test(formula)) return "d66";
  return formula
    .replace(/\[[^[\]]*\]/g, "")
    .replace(/(?<=d\d+)x(?![\d<>=o])/gi, "!")
    .replaceAll("(1d6*100+1d6*10+1d6)", "d666")
    .replaceAll("(1d6*10+1d6)", "d66")
    .replaceAll("floor(", "(");
}

/** A range in Foundry has two ends, so an open one is written with this. */
const NO_END = 999_999;

function rangeOf(low: number | null, high: number | null): Range | null {
  if (low === null || high === null) return null;
  return { low: low === -NO_END && high !== NO_END ? null : low, high: high === NO_END ? null : high };
}

const ENRICHED = /\[\[(?:\/\w+ +)?((?:[^[\]]|\[[^[\]]*\])*)\]\](?:\{([^{}]*)\})?|@(\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g;

function lastStep(uuid: string): string {
  return uuid.slice(uuid.lastIndexOf(".") + 1);
}

class Losses {
  links = 0;
  pictures = 0;
  readonly rolls: string[] = [];
}

function partsOf(html: string, lost: Losses): ImportedPart[] {
  if (/<img\b/i.test(html)) lost.pictures++;
  return partsBy(fromHtml(html), ENRICHED, ([, roll, rollLabel, type, uuid = "", label]) => {
    if (roll !== undefined) {
      const dice = ourDice(roll.replace(/#.*/, "").trim());
      if (!/\dx[\d<>=o]/i.test(dice) && parseDice(dice).ok) return { dice };
      lost.rolls.push(roll);
      return rollLabel ?? roll;
    }
    if (type === "RollTable" || uuid.includes("RollTable."))
      return { key: lastStep(uuid), label: label ?? lastStep(uuid) };
    lost.links++;
    return label ?? lastStep(uuid);
  });
}

function resultParts(result: Json, lost: Losses): ImportedPart[] {
  const name = textIn(result.name);
  const text = textIn(result.description) ?? textIn(result.text);
  // Before version 10 these were `collection` and `resultId`.
  const [collection, id] = [result.documentCollection ?? result.collection, result.documentId ?? result.resultId];
  const uuid = textIn(result.documentUuid) ?? `${collection}.${textIn(id) ?? ""}`;
  if (![undefined, 0, "0", "text"].includes(result.type as string)) {
    const label = name ?? fromHtml(text ?? "");
    if (uuid.includes("RollTable.")) return [{ key: lastStep(uuid), label }];
    lost.links++;
  }
  const parts = partsOf(text ?? "", lost);
  const [opening] = parts;
  if (name === null) return parts;
  if (typeof opening === "string" && opening.startsWith(name) && /^ ?(?:[-–—:.]|$)/.test(opening.slice(name.length)))
    return parts;
  return parts.length === 0 ? [name] : [`${name}: `, ...parts];
}

function lossesOf(table: Json, name: string, lost: Losses, place: Place): Problem[] {
  const isOwnPicture = (item: Json): boolean => !/^(icons\/svg\/|$)/.test(textIn(item.img) ?? "");
  const pictures = lost.pictures + [table, ...mapsIn(table.results)].filter(isOwnPicture).length;
  const problems: Problem[] = [];
  const warn = (message: string, hint: string) => problems.push(warning(place, `in "${name}", ${message}`, hint));
  const [links, rolls] = [counted(lost.links, "link"), lost.rolls.join(", ")];
  if (pictures > 0) warn(`${counted(pictures, "picture")} left out`, "a table holds only text");
  if (lost.links > 0) warn(`${links} to Foundry documents kept as names only`, "add what else you need");
  if (lost.rolls.length > 0) warn(`these rolls are kept as plain text: ${rolls}`, "write them as [2d6]");
  if (table.replacement === false)
    warn("drawing without replacement is not carried over", "a generator's step can be unique");
  return problems;
}

function tableOf(table: Json, find: PlaceFinder, problems: Problem[]): ImportedTable {
  const name = textIn(table.name);
  const origin =
    textIn(mapIn(mapIn(table._stats).exportSource).uuid) ?? textIn(mapIn(mapIn(table.flags).core).sourceId);
  const key = textIn(table._id) ?? (origin && lastStep(origin));
  const place = find(name, key);
  const lost = new Losses();
  const results = mapsIn(table.results);
  const ends = results.map(({ range }) => (Array.isArray(range) ? range.map(wholeIn) : []));
  // Until a table is "normalised", its ranges are unset and its weights are what count.
  const weighted = ends.every(([low, high]) => low == null || high == null);
  let total = 0;
  const rows = results.map((result, index): ImportedRow => {
    const [low = null, high = null] = weighted
      ? [total + 1, total + Math.max(1, wholeIn(result.weight) ?? 1)]
      : (ends[index] ?? []);
    total = high ?? total;
    return { range: rangeOf(low, high), parts: resultParts(result, lost), place };
  });
  const notes = unrolledText(partsOf(textIn(table.description) ?? "", lost));
  problems.push(...lossesOf(table, name ?? "the table", lost, place));
  const own = mapIn(mapIn(table.flags).sourcebook);
  const formula = weighted ? null : textIn(table.formula);
  return {
    ...bareTable(place),
    key,
    name,
    dice: formula && ourDice(formula),
    notes: notes || null,
    heading: textIn(own.heading),
    credit: creditSchema.safeParse(own.credit).data ?? null,
    rows,
  };
}

export function fromFoundry(sources: readonly Json[], find: PlaceFinder): Imported {
  const problems: Problem[] = [];
  return { tables: sources.map((table) => tableOf(table, find, problems)), problems };
}
