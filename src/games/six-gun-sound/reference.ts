import { formatDice } from "../../base/dice/expression.ts";
import { andThen, gather, succeed } from "../../base/problem.ts";
import type { Catalog } from "../../content/catalog.ts";
import { basisOf } from "../../content/values/basis.ts";
import { formatRange } from "../../content/values/range.ts";
import { rulesOf } from "../rules.ts";
import { isEstimate } from "../weapons/layers.ts";
import { drinkOf, rollRows } from "./dice-in-play.ts";
import type { ValueRoll } from "./schema.ts";
import { areOpposed, figureTypes, type TraitTable, traitTable } from "./traits.ts";

function faceRows({ faces, twice }: ValueRoll) {
  return faces.map((value, index) => ({ face: index + 1, value, twice: twice[index + 1] ?? null }));
}

function typesByConstitution(catalog: Catalog) {
  const types = figureTypes(catalog);
  return [...new Set(types.map(({ constitution }) => constitution))]
    .sort((a, b) => a - b)
    .map((modifier) => ({
      modifier,
      names: types.filter(({ constitution }) => constitution === modifier).map(({ name }) => name),
    }));
}

function tableView({ dice, notes, rows }: TraitTable, other: TraitTable, catalog: Catalog) {
  return {
    roll: formatDice(dice),
    notes,
    rows: rows.map(({ range, trait }) => ({
      range: formatRange(range).replace("-", "–"),
      name: trait.name,
      text: trait.fields.text,
      ruling: basisOf(trait.fields.basis, "text") === "ruling",
      cancels: other.rows.find((row) => areOpposed(trait, row.trait, catalog))?.trait.name ?? null,
    })),
  };
}

export function sixGunReference(catalog: Catalog) {
  const [rules, play] = [rulesOf(catalog, "six-gun-sound-characters"), rulesOf(catalog, "six-gun-sound-play")];
  const { base, faces, woman } = rules.constitution;
  return andThen(gather([traitTable(catalog, "advantage"), traitTable(catalog, "disadvantage")]), (tables) => {
    const [good, bad] = tables as [TraitTable, TraitTable];
    return succeed({
      "weapon-skill": faceRows(rules["weapon-skill"]),
      coolness: faceRows(rules.coolness),
      morale: faceRows(rules.morale),
      constitution: { base, faces, woman: rules["sex-modifier"] ? woman : null, types: typesByConstitution(catalog) },
      /** The source's modifier for women, where our ruling leaves it out. */
      "woman-unused": rules["sex-modifier"] ? null : woman,
      "least-value": rules["least-value"],
      "free-advantages": rules["free-advantages"],
      "most-advantages": rules["most-advantages"],
      "duplicate-rerolls": rules["duplicate-rerolls"],
      move: rules.move,
      "second-pistol": rules["second-pistol"],
      estimated: { move: isEstimate(rules, "move") },
      advantages: tableView(good, bad, catalog),
      disadvantages: tableView(bad, good, catalog),
      rolls: rollRows(play, []),
      drink: drinkOf(catalog),
      horses: play.horses,
      notes: play.notes,
    });
  });
}
