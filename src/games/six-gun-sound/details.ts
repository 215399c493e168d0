// A Six Gun Sound figure's type, rolls and traits in a form. A trait that calls for further rolls gets them.

import type { Random } from "../../base/dice/random.ts";
import { gather, mapValue, type Result, refuse, succeed } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Catalog } from "../../content/catalog.ts";
import { type Changes, detailsOf, type Offer, typedInto, wordAnswers } from "../details.ts";
import type { GameDetails, Person } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { disadvantagesDue } from "./legal.ts";
import { rollTraits, rollValue } from "./roll.ts";
import type { FigureFields } from "./schema.ts";
import { DRINK_CONDITIONS } from "./schema.ts";
import { figureTypes, findType, type Trait, type TraitSide, traitsInEffect, traitTable } from "./traits.ts";

const MAX_ROLLS = 50;

/** The traits with the disadvantages that they call for rolled, and the second Weapon Skill that some need. */
function balanced(figure: FigureFields, good: Trait[], held: Trait[], random: Random, catalog: Catalog) {
  const rules = rulesOf(catalog, "six-gun-sound-characters");
  return mapValue(traitTable(catalog, "disadvantage"), (table): Changes => {
    const bad = [...held];
    const due = (): ReturnType<typeof disadvantagesDue> => disadvantagesDue(good, bad, figure, rules);
    for (let attempt = 0; attempt < MAX_ROLLS && due().rolled < due().owed; attempt++) {
      const [trait] = rollTraits(table, 1, 0, random.fork(attempt)).traits;
      if (trait && !bad.includes(trait)) bad.push(trait);
    }
    const rerolls = traitsInEffect([...good, ...bad], catalog).active.some(({ fields }) => fields["second-roll"]);
    return {
      disadvantages: bad.map(({ name }) => name),
      "weapon-skill-reroll": rerolls
        ? (figure["weapon-skill-reroll"] ?? rollValue(rules["weapon-skill"], random.fork("reroll")))
        : null,
    };
  });
}

function traitChanges(figure: FigureFields, plain: Changes, isRemoval: boolean, random: Random, catalog: Catalog) {
  const traitsOf = (key: "advantages" | "disadvantages"): Result<Trait[]> => {
    const names = key in plain ? [plain[key] ?? []].flat().map(String) : figure[key];
    return gather(names.map((name) => catalog.find("traits", name)));
  };
  const both = gather([traitsOf("advantages"), traitsOf("disadvantages")]);
  if (!both.ok) return both;
  const [good = [], bad = []] = both.value;
  const { allowed, owed, rolled } = disadvantagesDue(good, bad, figure, rulesOf(catalog, "six-gun-sound-characters"));
  if (isRemoval && rolled < owed) {
    const hint = "choose another in its place, or take out an advantage first";
    return refuse(null, `these traits call for ${counted(owed, "disadvantage")}`, hint);
  }
  const names = { advantages: good.map(({ name }) => name) };
  const more = balanced(figure, good, isRemoval ? bad.slice(0, allowed) : bad, random, catalog);
  return mapValue(more, (changes) => ({ ...names, ...changes }));
}

function typeOf({ fields, profession }: Person<FigureFields>, catalog: Catalog): string {
  const found = findType(catalog, fields.type ?? profession?.fields["six-gun-sound"]?.type, null);
  return found.ok ? found.value.id : "";
}

export const sixGunDetails: GameDetails<FigureFields> = {
  numbers(person, catalog) {
    const { fields } = person;
    const { words, number, list } = detailsOf({ ...fields, type: typeOf(person, catalog) });
    const traits = (side: TraitSide, label: string) =>
      list(`${side}s`, { label: `Add ${label}`, offers: `${side}s` }, (row) => [
        words(row, { label: side === "advantage" ? "Advantage" : "Disadvantage", offers: `${side}s` }),
      ]);
    return [
      number("weapon-skill"),
      ...(fields["weapon-skill-reroll"] === null ? [] : [number("weapon-skill-reroll", { label: "Its second roll" })]),
      number("coolness"),
      number("morale"),
      number("constitution-roll", { label: "Constitution die" }),
      words("type", { answers: figureTypes(catalog).map(({ id, name }) => ({ id, name })) }),
      words("condition", { answers: wordAnswers(DRINK_CONDITIONS, "Not said") }),
      traits("advantage", "an advantage"),
      traits("disadvantage", "a disadvantage"),
      number("lost-rolls", { label: "Rolls let off", usual: "0" }),
    ];
  },
  offers(catalog) {
    const on = (side: TraitSide): Offer[] =>
      catalog
        .all("traits")
        .flatMap(({ id, name, fields }) => (fields.side === side ? { id, name, note: fields.text } : []));
    return { advantages: on("advantage"), disadvantages: on("disadvantage") };
  },
  change({ fields }, value, random, catalog) {
    const plain = typedInto(fields, value);
    if (!("advantages" in plain || "disadvantages" in plain)) return succeed(plain);
    return traitChanges(fields, plain, value.typed === "", random, catalog);
  },
};
