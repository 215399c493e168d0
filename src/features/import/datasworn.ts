// Datasworn oracles: a whole package, a collection or one table, in the forms of versions 0.0.x and 0.1.

import { isMap } from "../../base/is-map.ts";
import { type Place, type Problem, warning } from "../../base/problem.ts";
import { counted, listed } from "../../base/suggest.ts";
import type { Credit } from "../../content/catalog.ts";
import { MAX_NESTING } from "../../content/limits.ts";
import {
  bareTable,
  fromMarkdown,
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
  wholeIn,
} from "./imported.ts";

export function isDatasworn(value: Json): boolean {
  return ["datasworn_version", "oracles", "oracle_type", "rows", "contents"].some((key) => key in value);
}

const OTHER_CONTENT = [
  "moves",
  "assets",
  "npcs",
  "atlas",
  "truths",
  "rarities",
  "delve_sites",
  "site_domains",
  "site_themes",
];

/** Datasworn names a licence by its address. */
function licenceOf(url: string | null): string | null {
  if (/creativecommons\.org\/publicdomain\/zero/.test(url ?? "")) return "CC0 1.0";
  const [, terms, version] = /creativecommons\.org\/licenses\/([a-z-]+)\/(\d\.\d)/.exec(url ?? "") ?? [];
  return terms ? `CC ${terms.toUpperCase()} ${version}` : url;
}

function creditOf(source: Json, outer: Credit | null): Credit | null {
  if (!("title" in source || "authors" in source || "license" in source)) return outer;
  return {
    title: textIn(source.title),
    authors: mapsIn(source.authors).flatMap(({ name }) => textIn(name) ?? []),
    licence: licenceOf(textIn(source.license)),
    url: textIn(source.url),
  };
}

function nameInId(id: string): string {
  return id.slice(id.lastIndexOf("/") + 1).replaceAll("_", " ");
}

/** A row's words, with `{{text>id}}` as a roll. A row that rolls on other tables by itself ends with those rolls. */
function partsOf(row: Json, lost: Set<string>): ImportedPart[] {
  const template = mapIn(row.template);
  const columns = [["text", "result"], ["text2", "detail"], ["text3"]].flatMap(
    (keys) => keys.map((key) => textIn(template[key]) ?? textIn(row[key])).find(Boolean) ?? [],
  );
  const parts = partsBy(fromMarkdown(columns.join(": ")), /\{\{(?:text|result)[>:]([^{}]+)\}\}/g, ([, key = ""]) => {
    return { key, label: nameInId(key) };
  });
  if (row.icon !== undefined) lost.add("icons");
  if (row.suggestions !== undefined) lost.add("suggestions");
  if (row.embed_table !== undefined) lost.add("tables shown inside rows");
  if (parts.some((part) => typeof part !== "string")) return parts;
  const rolls = mapsIn(row.oracle_rolls).flatMap((roll): ImportedPart[] => {
    const key = textIn(roll.oracle);
    const times = wholeIn(roll.number_of_rolls) ?? 1;
    if (key !== null && roll.auto === true && roll.dice == null && times > 0 && times <= 10) {
      return Array.from({ length: times }, () => [", ", { key, label: nameInId(key) }]).flat();
    }
    lost.add('further rolls such as "roll twice", which stay as words');
    return [];
  });
  return rolls.length === 0 ? parts : [...parts, ": ", ...rolls.slice(1)];
}

function rowOf(row: Json, place: Place, lost: Set<string>): ImportedRow {
  const roll = isMap(row.roll) ? row.roll : row;
  const [low, high] = [wholeIn(roll.min), wholeIn(roll.max)];
  return { range: low === null || high === null ? null : { low, high }, parts: partsOf(row, lost), place };
}

export function fromDatasworn(sources: readonly Json[], find: PlaceFinder): Imported {
  const tables: ImportedTable[] = [];
  const problems: Problem[] = [];
  const visit = (node: Json, outer: Credit | null, groups: readonly string[]): void => {
    const credit = creditOf(mapIn(node._source ?? node.source), outer);
    const [key, name] = [textIn(node._id ?? node.id), textIn(node.name)];
    const place = find(key, name);
    if (groups.length > MAX_NESTING) {
      problems.push(warning(place, `what is nested more than ${MAX_NESTING} deep is left out`, "flatten it"));
      return;
    }
    const rows = node.rows ?? node.table;
    if (Array.isArray(rows)) {
      const lost = new Set(node.match === undefined ? [] : ["the rule for a match"]);
      const [fullName, summary] = [textIn(node.canonical_name) ?? name, textIn(node.summary)];
      const outerNames = groups.filter((group) => group !== "" && group !== fullName);
      tables.push({
        ...bareTable(place),
        key,
        name: fullName,
        group: outerNames.slice(-2).join(": ") || null,
        dice: textIn(node.dice) ?? "1d100",
        notes: summary && fromMarkdown(summary),
        credit,
        rows: mapsIn(rows).map((row) => rowOf(row, place, lost)),
      });
      if (textIn(node.description) !== null) lost.add("its long description");
      if (lost.size === 0) return;
      const message = `in "${name}", this is not carried over: ${listed([...lost], "and")}`;
      problems.push(warning(place, message, "add what you need by hand"));
    }
    for (const holder of [node.oracles, node.contents, node.collections]) {
      for (const child of Object.values(mapIn(holder)).filter(isMap)) visit(child, credit, [...groups, name ?? ""]);
    }
  };
  for (const source of sources) {
    visit(source, creditOf(source, null), []);
    const others = OTHER_CONTENT.flatMap((key) => {
      const count = Object.keys(mapIn(source[key])).length;
      return count === 0 ? [] : [`${key.replace("_", " ")} (${counted(count, "entry", "entries")})`];
    });
    if (others.length === 0) continue;
    problems.push(warning(find(), `left out: ${listed(others, "and")}`, "only oracles can be imported"));
  }
  return { tables, problems };
}
