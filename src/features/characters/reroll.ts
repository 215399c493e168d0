import { freshSeed, type Random, seeded } from "../../base/dice/random.ts";
import { andThen, gather, mapValue, type Result, refuse, succeed, withWarnings } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import type { NamedCharacter } from "../../games/characters/character.ts";
import { commonFields } from "../../games/characters/common-schema.ts";
import { deriveCharacter } from "../../games/characters/derive.ts";
import { DRAFT, type RerollOptions } from "../../games/characters/editable.ts";
import { rollParty } from "../../games/characters/roll.ts";
import { upkeepFields } from "../../games/characters/upkeep-schema.ts";
import type { CharacterRequest } from "../../games/game.ts";
import { gameOf } from "../../games/registry.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import { memberOf, readParty, withChanges } from "./party-file.ts";

const MAX_TRIES = 12;

/** What must be set or taken out to turn `old` into `fresh`, among the keys that `isWanted`. */
function differences(
  old: NamedCharacter,
  fresh: NamedCharacter,
  isWanted: (key: string) => boolean,
): Record<string, unknown> {
  const was: Record<string, unknown> = { name: old.name, ...old.fields };
  const now: Record<string, unknown> = { name: fresh.name, ...fresh.fields };
  const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  const keys = Object.keys({ ...was, ...now }).filter(
    (key) => isWanted(key) && JSON.stringify(was[key] ?? null) !== JSON.stringify(now[key] ?? null),
  );
  return Object.fromEntries(keys.map((key) => [key, isEmpty(now[key]) ? null : now[key]]));
}

function choicesOf({ fields }: NamedCharacter, keys: readonly string[]): Record<string, string> {
  const classes = Object.entries(fields.classes ?? {});
  const several = classes.length > 0 && {
    class: classes.map(([id]) => id).join(),
    level: classes.map(([, level]) => level).join(),
  };
  const written: Record<string, unknown> = { ...fields, ...several };
  const known = keys.filter((key) => Object.hasOwn(gameOf(fields.game).choices, key) && written[key] != null);
  return Object.fromEntries(known.map((key) => [key, String(written[key])]));
}

/** Asks for someone like `old` in all that does not depend on `field`. With no field, only year, mode and level stay. */
function requestFor(old: NamedCharacter, field: string | null): CharacterRequest {
  const { year, sex, age, profession, weapons, level } = old.fields;
  const choices = { ...choicesOf(old, ["mode"]), ...(typeof level === "number" && { level: String(level) }) };
  const base = { role: "player", year: year ?? USUAL_YEAR, choices } as const;
  if (field === null) return base;
  const person = { ...base, sex: sex ?? undefined, age: field === "age" ? undefined : (age ?? undefined) };
  if (field === "profession") return person;
  return {
    ...person,
    profession: profession ?? undefined,
    weapons: field === "weapons" ? undefined : weapons,
    choices: choicesOf(old, ["mode", "class", "level", "type"]),
  };
}

function dependsOn(field: string, key: string): boolean {
  const isGameField = key !== "name" && ![commonFields, upkeepFields].some((shared) => Object.hasOwn(shared, key));
  if (field === "profession") return isGameField || ["profession", "weapons", "gear", "money"].includes(key);
  return field === "stats" ? isGameField : key === field;
}

/** Rolls until something changes, no other character has the name, and the rules allow the outcome. */
function rerolled(
  { catalog }: Project,
  old: NamedCharacter,
  field: string | null,
  names: Set<string>,
  random: Random,
): Result<Record<string, unknown>> {
  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    const rolled = rollParty(old.fields.game, requestFor(old, field), 1, random.fork(attempt), catalog);
    if (!rolled.ok) return rolled;
    const fresh = rolled.value[0] as NamedCharacter;
    const changes = differences(old, fresh, (key) => field === null || dependsOn(field, key));
    const taken = Object.keys(changes).map((key) => [key, fresh.fields[key]]);
    const outcome = { ...old, fields: { ...old.fields, ...Object.fromEntries(taken) } };
    const isNameTaken = "name" in changes && names.has(fresh.name);
    if (taken.length === 0 || isNameTaken || !deriveCharacter(outcome, catalog).ok) continue;
    names.add(fresh.name);
    return succeed(changes);
  }
  return refuse(
    null,
    `no other ${field ?? "character"} can be rolled for ${old.name}`,
    "write it in, or roll the profession",
  );
}

/**
 * A party's YAML with new characters in these places or, with `field`, with that field of theirs rolled again. `file` is
 * the text's name in problems.
 */
export function rerollCharacters(
  project: Project,
  text: string,
  { numbers, field, seed = freshSeed(), file = DRAFT }: RerollOptions & { readonly file?: string },
): Result<string> {
  const party = readParty(text, file, project.catalog);
  if (!party.ok) return party;
  const names = new Set(party.value.map(({ name }) => name));
  const changesTo = (number: number): Result<[number, Record<string, unknown>]> => {
    const old = memberOf(party.value, number);
    if (!old.ok) return old;
    // The stream depends on who is there now, so that the same seed does not bring back the character before.
    const random = seeded(String(seed)).fork(number, "instead of", old.value.name);
    return mapValue(rerolled(project, old.value, field ?? null, names, random), (changes) => [number, changes]);
  };
  const changes = withWarnings(gather([...new Set(numbers)].map(changesTo)), party);
  return andThen(changes, (all) => withChanges(text, new Map(all)));
}
