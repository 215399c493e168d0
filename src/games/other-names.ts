import { slug } from "../content/slug.ts";

/** The one of a record's `also-called` names that was typed, in any case and spacing. */
export function otherName(record: { fields: { "also-called": readonly string[] } }, typed: string): string | undefined {
  const wanted = slug(typed);
  return record.fields["also-called"].find((name) => slug(name) === wanted);
}
