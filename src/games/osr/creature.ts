import type * as z from "zod";
import { signed } from "../../base/dice/modifier.ts";
import { dice, fields, integerIn, mapOf, withDefault } from "../../content/schema/fields.ts";
import type { GameCreatures } from "../game.ts";
import { rulesOf } from "../rules.ts";
import { hitPointHarm } from "../stat.ts";
import { valueAt } from "./steps.ts";

const schema = fields({
  "hit-dice": withDefault(integerIn(1, 20), 1).describe("It attacks and saves as a character of this level."),
  "hit-points": integerIn(1, 999).describe("The hit points of a usual one."),
  "armour-class": integerIn(-10, 20).describe("Descending armour class. The ascending one is worked out."),
  move: integerIn(0, 9999).describe("Feet in a round."),
  morale: withDefault(integerIn(2, 12), 7).describe("It flees when 2d6 is over this."),
  attacks: withDefault(mapOf(dice), {}).describe("The damage of each attack, by its name."),
});

export const osrCreatures: GameCreatures<z.output<typeof schema>> = {
  schema,
  numbers(block, catalog) {
    const rules = rulesOf(catalog, "osr-characters");
    const { descending, ascending } = rulesOf(catalog, "osr-combat").unarmoured;
    const [level, armour] = [block["hit-dice"], block["armour-class"]];
    const toHit = signed(valueAt(rules["to-hit"], level));
    return {
      stats: [
        ["HP", block["hit-points"], "hit-points"],
        ["AC", `${armour} [${descending + ascending - armour}]`, "armour-class"],
        ["Save", valueAt(rules["saving-throw"], level), "hit-dice"],
        ["Move", block.move, "move"],
        ["Morale", block.morale, "morale"],
      ],
      attacks: Object.fromEntries(Object.entries(block.attacks).map(([name, damage]) => [name, `${toHit}, ${damage}`])),
      harm: hitPointHarm(block["hit-points"]),
    };
  },
};
