import type * as z from "zod";
import type { Problem } from "../../base/problem.ts";
import type { Catalog, Credit, Entry, Path } from "../catalog.ts";
import { slug } from "../slug.ts";
import { fields, listOf, optional, scalar, text, Unreadable, withDefault } from "./fields.ts";

const words: z.ZodType<string> = scalar((typed) => typed || new Unreadable("this is empty", "give it a value"));

const id: z.ZodType<string> = scalar(
  (typed) => slug(typed) || new Unreadable(`"${typed}" cannot be an id`, "use letters, digits and hyphens"),
);

export const CREDIT_KEYS = {
  title: optional(text).describe("The work that the material comes from."),
  authors: withDefault(listOf(text), []).describe("Who made it."),
  licence: optional(text).describe("The terms on which it may be reused, such as CC BY 4.0."),
  url: optional(text).describe("Where to find it."),
};

export const creditSchema: z.ZodType<Credit> = fields(CREDIT_KEYS);

/** The fields that a record of any kind may have. */
const HEAD_FIELDS = {
  id: optional(id).describe("How other records and commands refer to it. By default, made from the name."),
  name: optional(words).describe("The name as it is printed."),
  tags: optional(
    listOf(text).transform((tags) =>
      [...new Set(tags.flatMap((tag) => tag.split(/[,;\n]/).map(slug)))].filter(Boolean),
    ),
  ).describe("Words by which to select it."),
  credit: optional(creditSchema).describe("Who made it, if not the makers of its file or pack."),
  extends: optional(words).describe("The record to change or, with a new name, to start from."),
  replaces: optional(words).describe("The record whose place this one takes."),
};

export const HEAD_KEYS: readonly string[] = Object.keys(HEAD_FIELDS);
export const headSchema = fields(HEAD_FIELDS);
export type Head = z.output<typeof headSchema>;

export const packSchema: z.ZodType<{ credit: Credit | null }> = fields({
  credit: optional(creditSchema).describe("The credit of every record in this folder and those below it."),
});

/**
 * What `inner` leaves out comes from `outer`. A credit with its own title and authors is of another work and inherits
 * nothing, so that borrowed material never takes on the licence of the pack that it lies in.
 */
export function inheritCredit(outer: Credit | null, inner: Credit | null): Credit | null {
  if (outer === null || inner === null) return inner ?? outer;
  if (inner.title !== null && inner.authors.length > 0) return inner;
  return {
    title: inner.title ?? outer.title,
    authors: inner.authors.length > 0 ? inner.authors : outer.authors,
    licence: inner.licence ?? outer.licence,
    url: inner.url ?? outer.url,
  };
}

/** A field that names another record. */
export interface Reference {
  readonly kind: string;
  readonly id: string;
  readonly path: Path;
}

/** How one kind of record is validated. */
export interface Kind<T = unknown> {
  /** The key that lists these records in a file: "weapons". */
  readonly name: string;
  /** For messages: "weapon". */
  readonly singular: string;
  /**
   * The fields other than id, name, tags, credit, extends and replaces, which every record has.
   * `byId` gives each record of the kind a schema of its own.
   */
  readonly schema: z.ZodType<T> | { readonly byId: Readonly<Record<string, z.ZodType>> };
  /** The fields of a kind that a project has declared. Its records, such as counters, need no names. */
  readonly ownFields?: readonly string[];
  /** One `basis` covers the numbers inside its groups of fields too, and names each by its path: `osr.move`. */
  readonly basisByPath?: boolean;
  references?(fields: T): readonly Reference[];
  /** Checks that need the whole record or the rest of the catalog. It runs once the references are known to hold. */
  check?(entry: Entry<T>, catalog: Catalog): readonly Problem[];
}
