import { closest } from "../../base/suggest.ts";
import { HEAD_KEYS, type Kind } from "../../content/schema/record.ts";
import { SYNONYMS } from "../../content/schema/validate.ts";
import { columnOf } from "../../content/sheets/columns.ts";
import { headerOf } from "../../content/sheets/records.ts";
import { HEADER_ROWS, type SheetCell, type SheetRow } from "../../content/sheets/sheet.ts";
import { keyForm, slug } from "../../content/slug.ts";
import type { GroupShape } from "./shape.ts";

/** A field that a column may hold. */
export interface ColumnField {
  readonly id: string;
  readonly name: string;
}

export function fieldsIn({ fields }: GroupShape): readonly ColumnField[] {
  return fields.flatMap(({ key, label, shape }) =>
    shape.is === "group"
      ? shape.fields.map((inner) => ({ id: `${key}.${inner.key}`, name: `${inner.label} (${label})` }))
      : [{ id: key, name: label }],
  );
}

/** The field that a heading means: itself if the loader knows it, and nothing if there is no telling. */
export function guessField(cell: SheetCell, fields: readonly ColumnField[], kind: Kind, game = ""): string {
  const { path, isRemark } = columnOf(cell);
  if (isRemark) return "";
  // A unit or a currency may follow in brackets.
  const form = keyForm(cell.text.replace(/\(.*\)\s*$/, ""));
  const named = (wanted: string): string | undefined =>
    fields.find(({ id, name }) => keyForm(id) === wanted || keyForm(name) === wanted)?.id;
  const isKnown = [...HEAD_KEYS, ...fields.map(({ id }) => id.replace(/\..*/, ""))].some(
    (key) => keyForm(key) === keyForm(String(path[0])),
  );
  const others: Record<string, string> = {
    ...SYNONYMS,
    [keyForm(kind.singular)]: "name",
    item: "name",
    qty: "copies",
    quantity: "copies",
    count: "copies",
  };
  const synonym = Object.hasOwn(others, form) ? named(others[form] ?? "") : undefined;
  const misspelt =
    form.length > 4
      ? closest(
          slug(cell.text),
          fields.map(({ id }) => id),
        )
      : null;
  return named(form) ?? (isKnown ? cell.text : null) ?? synonym ?? named(keyForm(game) + form) ?? misspelt ?? "";
}

export function headerIn(rows: readonly SheetRow[], kind: Kind): SheetRow | undefined {
  const widest = rows.slice(0, HEADER_ROWS).toSorted((a, b) => b.cells.length - a.cells.length)[0];
  const isWords = ({ cells }: SheetRow): boolean =>
    cells.length > 1 && cells.every(({ text }) => /^[\p{L}#]/u.test(text));
  return (
    headerOf(rows, kind) ??
    rows.slice(0, HEADER_ROWS).find((row) => isWords(row) && row.cells.length >= (widest?.cells.length ?? 0) - 1)
  );
}
