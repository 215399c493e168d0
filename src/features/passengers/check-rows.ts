// Checks the further values of rows that mean something only to passengers: a look's portrait parts, and tones.
import { distinct, type Problem, warning } from "../../base/problem.ts";
import { didYouMean, listed } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { Dealer } from "../../content/tables/dealer.ts";
import { findTable } from "../../content/tables/open-table.ts";
import type { Table } from "../../content/tables/table.ts";
import { checkTraits } from "../../games/portraits/check.ts";
import { SLOTS } from "../../games/portraits/portrait.ts";
import { traitsOf } from "./outfit.ts";

const ROW_TONES = ["light", "plain", "grim"];

function checkLooks(catalog: Catalog, { entry, rows }: Table): Problem[] {
  return rows
    .filter(({ fields }) => SLOTS.some((slot) => slot in fields.values))
    .flatMap(({ fields, path }) =>
      checkTraits(traitsOf(fields.values), catalog, (slot) => catalog.locate(entry, [...path, slot])),
    );
}

/** A tone that is not one of ours would otherwise pass for plain without a word. */
function checkTones(catalog: Catalog, { entry, rows }: Table): Problem[] {
  return rows.flatMap(({ fields, path }) => {
    const tone = fields.values.tone?.find((word) => !ROW_TONES.includes(word) && !ROW_TONES.includes(slug(word)));
    if (tone === undefined) return [];
    const hint = didYouMean(tone, ROW_TONES, `write ${listed(ROW_TONES)}`);
    return [warning(catalog.locate(entry, [...path, "tone"]), `"${tone}" is not a tone, so this row is plain`, hint)];
  });
}

/** The table, and those to which its rows hand the whole roll. */
function withNested(catalog: Catalog, table: Table): Table[] {
  const nested = table.rows.flatMap(({ rollsOn }) => (rollsOn ? [findTable(catalog, rollsOn, table.entry)] : []));
  return [table, ...nested.flatMap((found) => (found.ok ? [found.value] : []))];
}

export function checkRows({ catalog, steps }: Dealer): Problem[] {
  const looks = steps.find(({ name }) => name === "look")?.table;
  const tables = steps.flatMap(({ table }) => (table ? withNested(catalog, table) : []));
  return distinct([...(looks ? checkLooks(catalog, looks) : []), ...tables.flatMap((one) => checkTones(catalog, one))]);
}
