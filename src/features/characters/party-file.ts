// Changes to the text of a saved party. Its comments, and every value that is not changed, stay.

import * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import type { Place } from "../../base/problem.ts";
import { andThen, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import type { Catalog, Path } from "../../content/catalog.ts";
import { slug } from "../../content/slug.ts";
import { editYaml, type YamlEdit } from "../../content/yaml/edit.ts";
import { emptiedToNull } from "../../content/yaml/plain-data.ts";
import { readYaml } from "../../content/yaml/read.ts";
import { type NamedCharacter, partySchema } from "../../games/characters/character.ts";
import { DRAFT } from "../../games/characters/editable.ts";

export interface PartyMember extends NamedCharacter {
  readonly id: string;
  readonly tags: readonly string[];
  at(path: Path): Place;
}

const sharedFileSchema = z.preprocess(
  (value) => (isMap(value) && "characters" in value ? { characters: value.characters } : value),
  partySchema,
);

/** A file that `catalog` has read from content/ may hold other kinds of record too, which were checked then. So may a draft of one. */
export function readParty(text: string, file: string, catalog?: Catalog): Result<PartyMember[]> {
  const isContent = catalog?.all("characters").some(({ place }) => [place.file, `./${place.file}`].includes(file));
  const schema = isContent || file === DRAFT ? sharedFileSchema : partySchema;
  return mapValue(readYaml(schema, text, file, { noun: "character" }), ({ value, locate }) =>
    value.characters.map(({ name, id, tags, ...fields }, index) => ({
      name: String(name),
      id: slug(String(id ?? name)),
      tags: Array.isArray(tags) ? tags : [],
      fields,
      at: (path) => locate(["characters", index, ...path]),
    })),
  );
}

export function memberOf(party: readonly NamedCharacter[], number: number): Result<NamedCharacter> {
  const member = party[number - 1];
  const hint = party.length === 0 ? "roll a new party" : `its characters are numbered from 1 to ${party.length}`;
  return member ? succeed(member) : refuse(null, `the party has no character ${number}`, hint);
}

/** The text with some of one character's fields changed, and its comments kept. */
export function withChanges(
  text: string,
  changes: ReadonlyMap<number, Readonly<Record<string, unknown>>>,
): Result<string> {
  const edits = [...changes].flatMap(([number, fields]) =>
    Object.entries(fields).map(([key, value]): YamlEdit => ({ path: ["characters", number - 1, key], value })),
  );
  return withEdits(text, edits);
}

export function withEdits(text: string, edits: readonly YamlEdit[]): Result<string> {
  const edited = editYaml(text, edits);
  if (edited !== null) return succeed(edited);
  return refuse(null, "this party cannot be changed here", "write out its anchors (&) and aliases (*) in full");
}

/** A party's YAML with some fields of one character changed. They are given as a user would type them; "" empties one. */
export function editCharacter(
  text: string,
  number: number,
  changes: Readonly<Record<string, unknown>>,
): Result<string> {
  const member = andThen(readParty(text, DRAFT), (party) => memberOf(party, number));
  if (!member.ok) return member;
  const edited = withChanges(text, new Map([[number, emptiedToNull(changes)]]));
  return edited.ok ? andThen(readParty(edited.value, DRAFT), () => edited) : edited;
}
