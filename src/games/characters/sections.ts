// The parts of a person's form that passengers and characters share, and what typing into one of them changes.

import { type Random, seeded } from "../../base/dice/random.ts";
import { andThen, mapValue, type Result, succeed } from "../../base/problem.ts";
import { labelOf } from "../../base/words.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { TypedValue } from "../details.ts";
import { type Changes, type Detail, type Details, detailsOf, typedInto, within, wordAnswers } from "../details.ts";
import type { Person } from "../game.ts";
import { choosePortrait } from "../portraits/choose.ts";
import { type Cameo, FACINGS, NONE, type PortraitSlot, partsIn, SLOTS } from "../portraits/portrait.ts";
import { gameOf } from "../registry.ts";
import { USUAL_YEAR } from "../terms.ts";
import type { Character } from "./character.ts";
import { POSTER_TEXTS } from "./common-schema.ts";
import { personOf } from "./derive.ts";
import { type Upkeep, upkeepIn } from "./upkeep-schema.ts";

export type Sections = Readonly<Record<"numbers" | "belongings" | "portrait" | "poster", Details>>;

/** The keys of a game's own fields start with this, as they lie under it in a saved deck. */
export const STATS = "stats";
/** The path of the user's own picture. Emptying it brings back a drawn portrait. */
const PICTURE = "picture";
/** The age at which someone of no stated age is drawn and rolled. */
export const DEFAULT_AGE = 35;

const LONG_POSTER_TEXTS: readonly string[] = ["crime", "description"];
const UNROLLED: Readonly<Record<string, string>> = {
  heading: "WANTED",
  alias: "None",
  description: "From their looks",
};

function upkeepDetails(upkeep: Upkeep, catalog: Catalog): Details {
  const { words, number, list } = detailsOf(upkeep);
  const mount = upkeep.horse && catalog.builtIn.find("creatures", upkeep.horse.kind);
  return [
    words("armour"),
    words("horse/kind", { label: "Horse", offers: "mounts", usual: "None", text: mount?.ok ? mount.value.name : "" }),
    ...(mount ? [words("horse/name", { label: "Horse’s name" }), words("horse/coat", { label: "Horse’s coat" })] : []),
    list("wounds", { label: "Add a wound", usual: "words, or the points lost" }, (row) => [
      words(`${row}/note`, { label: "Wound" }),
      words(`${row}/location`, { label: "Where" }),
      number(`${row}/damage`),
    ]),
  ];
}

/** A part of a portrait that has only an id, such as `riding-hat`, is shown as "Riding hat". */
export function partName({ id, name }: { readonly id: string; readonly name: string }): string {
  return name === id ? labelOf(id) : name;
}

function portraitDetails({ portrait }: Character, catalog: Catalog): Details {
  const own = { key: PICTURE, label: "Your own picture", text: typeof portrait === "string" ? portrait : "" };
  if (portrait === null || typeof portrait === "string") return [own];
  const { words, list } = detailsOf(portrait);
  const part = (key: string, slot: PortraitSlot, id: string): Detail => {
    const found = partsIn(catalog, slot).findLast((one) => one.id === id);
    return words(key, {
      label: labelOf(slot),
      offers: slot,
      usual: "None",
      text: id === NONE ? "" : partName(found ?? { id, name: id }),
    });
  };
  return [
    own,
    ...SLOTS.flatMap((slot) => (slot === "extras" ? [] : part(slot, slot, portrait[slot]))),
    words("facing", { answers: wordAnswers(FACINGS) }),
    list("extras", { label: "Add a pipe, a scar or the like", offers: "extras" }, (row, index) => [
      part(row, "extras", portrait.extras[index] ?? NONE),
    ]),
  ];
}

function posterDetails({ poster }: Character): Details {
  const { words } = detailsOf(poster ?? {});
  return POSTER_TEXTS.map((key) =>
    words(key, { usual: UNROLLED[key] ?? "Rolled", ...(LONG_POSTER_TEXTS.includes(key) && { size: "long" }) }),
  );
}

function lookedUp(character: Character, catalog: Catalog): Result<Person> {
  return personOf(character, () => null, catalog);
}

/** The sections of a character who has been checked. */
export function sectionsOf(character: Character, catalog: Catalog): Sections {
  const { details } = gameOf(character.game);
  const found = lookedUp(character, catalog);
  if (!found.ok) throw new Error("the character of a form was not checked");
  const own = details.belongings?.(found.value, catalog) ?? [];
  const common = upkeepDetails(upkeepIn(character), catalog);
  return {
    numbers: within(STATS, details.numbers(found.value, catalog)),
    belongings: within(STATS, [...own, ...common.filter(({ key }) => own.every((one) => one.key !== key))]),
    portrait: within("portrait", portraitDetails(character, catalog)),
    poster: within("poster", posterDetails(character)),
  };
}

function cameoFor({ fields, profession }: Person, random: Random, catalog: Catalog): Cameo {
  const { sex, age, year } = fields;
  const sitter = { sex: sex ?? random.pick(["woman", "man"] as const), age: age ?? DEFAULT_AGE, profession };
  return choosePortrait({ ...sitter, year: year ?? USUAL_YEAR }, random, catalog);
}

function portraitChanges(person: Person, { path, typed }: TypedValue, random: Random, catalog: Catalog): Changes {
  const { portrait } = person.fields;
  const cameo = portrait !== null && typeof portrait === "object" ? portrait : cameoFor(person, random, catalog);
  if (path[1] === PICTURE) return { portrait: typed || cameo };
  const part = catalog
    .all("portrait-parts")
    .findLast((one) => [one.name, partName(one)].includes(typed) && one.fields.slot === path[1]);
  return typedInto({ portrait: cameo }, { path, typed: part?.id ?? typed });
}

/**
 * The keys of a character that change when words are typed into a field, with all that follows from them by its game's
 * rules. They are yet to be checked. The same words typed for the same character give the same rolls.
 */
export function changesFrom(character: Character, field: string, typed: string, catalog: Catalog): Result<Changes> {
  const steps = field.split("/");
  const value = { path: steps[0] === STATS ? steps.slice(1) : steps, typed };
  const random = seeded(JSON.stringify(character)).fork(field, typed);
  if (field === `${STATS}/horse/kind` && typed === "") return succeed({ horse: null });
  const { change } = gameOf(character.game).details;
  if (steps[0] === "portrait" && steps.length > 1) {
    return mapValue(lookedUp(character, catalog), (person) => portraitChanges(person, value, random, catalog));
  }
  if (change === undefined) return succeed(typedInto(character, value));
  return andThen(lookedUp(character, catalog), (person) => change(person, value, random, catalog));
}
