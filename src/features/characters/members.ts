// Adds to a saved party, takes from it and changes one of it. Its comments, and every value that is not changed, stay.
import { freshSeed, seeded } from "../../base/dice/random.ts";
import { andThen, mapValue, type Result, refuse } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { fields, integerIn, listOf, oneOf, optional, text as words } from "../../content/schema/fields.ts";
import { validateOptions } from "../../content/schema/validate.ts";
import { withoutEmpties } from "../../content/yaml/write.ts";
import type { NamedCharacter } from "../../games/characters/character.ts";
import { DRAFT } from "../../games/characters/editable.ts";
import { rollParty } from "../../games/characters/roll.ts";
import type { Choices } from "../../games/choices.ts";
import type { CharacterRequest } from "../../games/game.ts";
import { SEXES, USUAL_YEAR } from "../../games/terms.ts";
import { characterChanges } from "./form.ts";
import { editCharacter, memberOf, readParty, withEdits } from "./party-file.ts";
import { savedCharacter } from "./written.ts";

export interface AddCharactersOptions {
  readonly count: number;
  readonly seed?: number | string;
  /** `profession`, `sex`, `age`, `weapons` with commas, and the game's own choices, as they would be typed. */
  readonly choices?: Choices;
}

const personal = fields({
  sex: optional(oneOf(SEXES)),
  age: optional(integerIn(1, 120)),
  weapons: optional(listOf(words)),
});

export function requestFrom(
  year: number,
  { profession, sex, age, weapons, ...choices }: Choices,
): Result<CharacterRequest> {
  const given = validateOptions(personal, { sex, age, weapons: weapons?.split(",") });
  return mapValue(given, (own) => ({
    ...({ role: "player", year, profession, choices } as const),
    ...{ sex: own.sex ?? undefined, age: own.age ?? undefined, weapons: own.weapons ?? undefined },
  }));
}

/** They are of the first character's game and year and, unless another is chosen, its mode. */
function newcomers(catalog: Catalog, party: readonly NamedCharacter[], options: AddCharactersOptions) {
  const { count, seed = freshSeed(), choices = {} } = options;
  return andThen(memberOf(party, 1), ({ fields: { game, year, mode } }) =>
    andThen(requestFrom(year ?? USUAL_YEAR, { ...(typeof mode === "string" && { mode }), ...choices }), (request) => {
      // A rolled party has no name twice, so one this large has enough names that are not taken.
      const rolled = rollParty(game, request, count + party.length, seeded(String(seed)).fork("added"), catalog);
      const taken = new Set(party.map(({ name }) => name));
      return mapValue(rolled, (all) => all.filter(({ name }) => !taken.has(name)).slice(0, count));
    }),
  );
}

/** A party's YAML with more characters after its last. */
export function addCharacters({ catalog }: Project, text: string, options: AddCharactersOptions): Result<string> {
  if (!Number.isInteger(options.count) || options.count < 1) {
    return refuse(null, `${options.count} characters cannot be added`, "ask for a whole number, 1 or more");
  }
  return andThen(readParty(text, DRAFT), (party) =>
    andThen(newcomers(catalog, party, options), (added) =>
      withEdits(
        text,
        added.map((one, index) => ({ path: ["characters", party.length + index], value: savedCharacter(one) })),
      ),
    ),
  );
}

/** A party's YAML without the character in this place, counted from 1. */
export function removeCharacter(text: string, number: number): Result<string> {
  return andThen(readParty(text, DRAFT), (party) =>
    andThen(memberOf(party, number), ({ name }) =>
      party.length > 1
        ? withEdits(text, [{ path: ["characters", number - 1], value: null }])
        : refuse(null, `${name} is the last of the party`, "add someone else first"),
    ),
  );
}

/** A party's YAML with one value typed in, such as `stats/classes/0/level`, and with whatever follows from it. */
export function reviseCharacter(
  { catalog }: Project,
  text: string,
  number: number,
  field: string,
  typed: string,
): Result<string> {
  const member = andThen(readParty(text, DRAFT), (party) => memberOf(party, number));
  const changes = andThen(member, (one) => characterChanges(catalog, one, field, typed));
  return andThen(changes, (all) => {
    const written = withoutEmpties(all);
    return editCharacter(text, number, Object.fromEntries(Object.keys(all).map((key) => [key, written[key] ?? null])));
  });
}
