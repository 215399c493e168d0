import {
  andThen,
  error,
  fail,
  gather,
  type Problem,
  type Result,
  refuse,
  settle,
  succeed,
  warning,
} from "../../base/problem.ts";
import { counted, listed } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import type { Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import type { FigureFields, SixGunRules, ValueRoll } from "./schema.ts";
import {
  type FigureType,
  findType,
  type Trait,
  type TraitSide,
  type TraitsInEffect,
  traitsInEffect,
} from "./traits.ts";

/** A figure that the rules allow, with the records that it names. */
export interface LegalFigure extends TraitsInEffect {
  readonly type: FigureType;
}

function heldOn(side: TraitSide, person: Person<FigureFields>, catalog: Catalog): Result<Trait[]> {
  const key = `${side}s` as const;
  const seen = new Set<Trait>();
  const held = (name: string, index: number): Result<Trait> => {
    const at = person.at([key, index]);
    return andThen(catalog.find("traits", name, null, at), (trait) => {
      if (trait.fields.side !== side) {
        return refuse(at, `${trait.name} is not one of the ${key}`, `list it under ${trait.fields.side}s`);
      }
      if (seen.has(trait)) return refuse(at, `${trait.name} is listed twice`, "a figure has each trait only once");
      seen.add(trait);
      return succeed(trait);
    });
  };
  return gather(person.fields[key].map(held));
}

function extraRolls(traits: readonly Trait[]): number {
  return traits.reduce((sum, { fields }) => sum + fields["extra-rolls"], 0);
}

/** How many disadvantages have been rolled, how many the traits call for, and how many may be listed. */
export function disadvantagesDue(good: Trait[], bad: Trait[], figure: FigureFields, rules: SixGunRules) {
  const free = rules["free-advantages"];
  return {
    // A roll is lost only to a trait that is held already.
    rolled: bad.length + (bad.length > 0 ? (figure["lost-rolls"] ?? 0) : 0),
    owed: Math.max(0, good.length - extraRolls(good) - free) + extraRolls(bad),
    allowed: Math.max(0, rules["most-advantages"] - free) + extraRolls(bad),
  };
}

function countProblems(good: Trait[], bad: Trait[], person: Person<FigureFields>, rules: SixGunRules): Problem[] {
  const most = rules["most-advantages"];
  if (good.length - extraRolls(good) > most) {
    return [
      error(person.at(["advantages"]), `a figure may have at most ${counted(most, "advantage")}`, "take some out"),
    ];
  }
  const { rolled, owed, allowed } = disadvantagesDue(good, bad, person.fields, rules);
  if (rolled < owed) {
    const message = `these traits call for ${counted(owed, "disadvantage")}, and the figure has ${bad.length}`;
    const hint = "add what is missing, or write lost-rolls: 1 if the duplicate rule let it off one";
    return [error(person.at([extraRolls(bad) > 0 ? "disadvantages" : "advantages"]), message, hint)];
  }
  if (bad.length <= allowed) return [];
  const message = `this figure may list at most ${counted(allowed, "disadvantage")}`;
  const hint = extraRolls(bad) > 0 ? "take some out" : "take some out, or list the roll of 100 that gave the others";
  return [error(person.at(["disadvantages"]), message, hint)];
}

function valueProblems(person: Person<FigureFields>, rules: SixGunRules): Problem[] {
  const results = ({ faces, twice }: ValueRoll): number[] => [...faces, ...Object.values(twice)];
  const possible = {
    "weapon-skill": results(rules["weapon-skill"]),
    "weapon-skill-reroll": results(rules["weapon-skill"]),
    coolness: results(rules.coolness),
    morale: results(rules.morale),
    "constitution-roll": rules.constitution.faces.map((_, index) => index + 1),
  };
  return Object.entries(possible).flatMap(([key, values]) => {
    const value = person.fields[key as keyof typeof possible];
    if (value === null || values.includes(value)) return [];
    const choices = listed([...new Set(values)].sort((a, b) => a - b).map(String));
    return [
      error(person.at([key]), `${value} cannot be rolled for ${key}`, `write the roll before traits: ${choices}`),
    ];
  });
}

export function legalFigure(person: Person<FigureFields>, catalog: Catalog): Result<LegalFigure> {
  const rules = rulesOf(catalog, "six-gun-sound-characters");
  const typed = person.fields.type ?? person.profession?.fields["six-gun-sound"]?.type;
  const type = findType(catalog, typed, person.at(["type"]));
  const [good, bad] = [heldOn("advantage", person, catalog), heldOn("disadvantage", person, catalog)];
  const problems = [...type.problems, ...valueProblems(person, rules), ...good.problems, ...bad.problems];
  if (!type.ok || !good.ok || !bad.ok) return fail(problems);
  problems.push(...countProblems(good.value, bad.value, person, rules));
  const held = [...good.value, ...bad.value];
  if (person.fields["weapon-skill-reroll"] !== null && held.every(({ fields }) => fields["second-roll"] === null)) {
    const message = "none of this figure's traits rolls Weapon Skill again";
    problems.push(error(person.at(["weapon-skill-reroll"]), message, "take this line out"));
  }
  const standing = traitsInEffect(held, catalog);
  const rerolling = standing.active.find(({ fields }) => fields["second-roll"] !== null);
  if (rerolling !== undefined && person.fields["weapon-skill-reroll"] === null) {
    const message = `${rerolling.name} does nothing without a second roll of Weapon Skill`;
    problems.push(warning(person.at([`${rerolling.fields.side}s`]), message, "write that roll as weapon-skill-reroll"));
  }
  return settle({ type: type.value, ...standing }, problems);
}
