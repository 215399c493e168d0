import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { once } from "../../base/memoize.ts";
import { type Result, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { fields } from "../../content/schema/fields.ts";
import type { CommonFields } from "../characters/common-schema.ts";
import type { CharacterRequest, Person } from "../game.ts";
import { pickWeapon } from "../professions/profession.ts";
import { rulesOf } from "../rules.ts";
import { type Gunfighter, gunfighterFields } from "./schema.ts";
import { type AcesMode, byKey, DEFAULT_MODE, formatScore, POINT, ROLLED_ABILITIES } from "./terms.ts";

export type AcesChoices = { readonly mode?: AcesMode };

/** A die with a coin for its sign, so never 0. */
export function rollSigned(sides: number, random: Random): number {
  return random.between(1, sides) * random.pick([1, -1]);
}

/** Building Points are left unspent: what to buy is the player's choice. */
function rollAdvanced(person: Person, random: Random, catalog: Catalog): Partial<Gunfighter> {
  const rules = rulesOf(catalog, "aces-and-eights-advanced");
  const rollScore = (dice: Random): string =>
    formatScore(Math.max(0, roll(rules["ability-roll"], dice)) * POINT + dice.between(0, POINT - 1));
  const skills = person.profession?.fields["aces-and-eights"]?.skills ?? [];
  return {
    abilities: byKey(ROLLED_ABILITIES, (ability) => rollScore(random.fork(ability))),
    handedness: random.fork("hand").between(1, 100) <= rules["left-handed"] ? "left" : "right",
    skills: skills.map((name) => ({ name, cost: null, ability: null, mastery: null })),
  };
}

/** The armament die, rolled again for any kind of gun that the year does not have. */
function rollArmament(year: number, random: Random, catalog: Catalog): Partial<CommonFields> {
  const { armament } = rulesOf(catalog, "aces-and-eights-characters");
  const faces = armament.flatMap((kind, face) => pickWeapon(kind, null, year, random.fork(face), catalog));
  return faces.length === 0 ? {} : { weapons: [catalog.idOf(random.pick(faces).entry)] };
}

const gunfighter = once(() => fields(gunfighterFields));

export function rollGunfighter(
  person: Person,
  request: CharacterRequest<AcesChoices>,
  random: Random,
  catalog: Catalog,
): Result<Gunfighter & Partial<CommonFields>> {
  const { mode = DEFAULT_MODE } = request.choices;
  const rules = rulesOf(catalog, "aces-and-eights-characters");
  const signed = (step: string): number => rollSigned(rules["score-die"], random.fork(step));
  const rollsGun = mode === "basic" && request.role === "player" && request.weapons === undefined;
  return succeed({
    // Whatever is not rolled is as the schema reads it when it is left out.
    ...gunfighter().parse({}),
    ...(rollsGun ? rollArmament(request.year, random.fork("armament"), catalog) : {}),
    ...(mode === "basic"
      ? { speed: signed("speed"), accuracy: signed("accuracy") }
      : rollAdvanced(person, random, catalog)),
    mode,
    "hit-points": roll(rules["hit-points"], random.fork("hit-points")),
  });
}
