// What can be told from a person's name, by the tables that names are rolled from.
import { onceEach } from "../../base/memoize.ts";
import { withRenamed } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import type { Sex } from "../terms.ts";

/** The rows of every table whose id ends so. */
function namesIn(catalog: Catalog, ending: "-surnames" | "-women" | "-men"): string[] {
  return catalog
    .all("tables")
    .filter(({ id }) => id.endsWith(ending))
    .flatMap(({ fields }) => fields.rows.map(({ result }) => result));
}

const surnamesOf = onceEach((catalog: Catalog) => namesIn(catalog, "-surnames").sort((a, b) => b.length - a.length));

/** The longest surname in the tables of surnames that begins or ends the name, since some peoples put it first. */
export function surnameOf(catalog: Catalog, name: string): string {
  const known = surnamesOf(catalog);
  const [last, first] = [
    known.find((one) => name.endsWith(` ${one}`)),
    known.find((one) => name.startsWith(`${one} `)),
  ];
  // A given name of two words may end in what is also a surname.
  const found = name.split(" ").length > 2 ? (first ?? last) : (last ?? first);
  return found ?? name.split(" ").at(-1) ?? name;
}

/** Whether a name could be mistaken at the table for one of `taken`, by its surname or by its first word. */
export function isNameTaken(catalog: Catalog, name: string, taken: readonly string[]): boolean {
  const [first, surname] = [name.split(" ")[0], surnameOf(catalog, name)];
  return taken.some((other) => other.split(" ")[0] === first || surnameOf(catalog, other) === surname);
}

/** The name with another surname in the place of its own. */
export function withSurname(catalog: Catalog, name: string, surname: string): string {
  return withRenamed(name, surnameOf(catalog, name), surname);
}

/** The sex that a title or a given name points to, or null if no word of the name is in a table of women's or men's. */
export function sexOfName(catalog: Catalog, name: string): Sex | null {
  const words = slug(name).split("-");
  const has = (ending: "-surnames" | "-women" | "-men", among: readonly string[]): boolean =>
    namesIn(catalog, ending).some((known) => among.includes(slug(known)));
  const sexOf = (given: readonly string[]): Sex | null =>
    has("-women", given) ? "woman" : has("-men", given) ? "man" : null;
  // The last word may be the given name, as in Calamity Jane.
  const last = words.slice(-1);
  return sexOf(words.slice(0, -1)) ?? (words.length > 1 && has("-surnames", last) ? null : sexOf(last));
}
