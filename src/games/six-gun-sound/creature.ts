import type * as z from "zod";
import type { Catalog } from "../../content/catalog.ts";
import { fields, integerIn, mapOf, withDefault } from "../../content/schema/fields.ts";
import type { GameCreatures } from "../game.ts";
import { rulesOf } from "../rules.ts";
import type { Harm } from "../stat.ts";

const value = integerIn(1, 20);

const schema = fields({
  "weapon-skill": value.describe("Its Weapon Skill, for a brawl."),
  coolness: value.describe("Its Coolness."),
  constitution: value.describe("Its Constitution."),
  morale: value.describe("Its Morale."),
  move: integerIn(0, 99).describe("The inches of a normal move."),
  attacks: withDefault(mapOf(value), {}).describe("The Impact of each attack, by its name."),
});

/** The game has no hit points, so figures and animals are hurt by the same few steps. */
export function sixGunHarm(catalog: Catalog): Harm {
  return { track: null, states: rulesOf(catalog, "six-gun-sound-play").harm };
}

export const sixGunCreatures: GameCreatures<z.output<typeof schema>> = {
  schema,
  numbers: (block, catalog) => ({
    stats: [
      ["Skill", block["weapon-skill"], "weapon-skill"],
      ["Cool", block.coolness, "coolness"],
      ["Con", block.constitution, "constitution"],
      ["Morale", block.morale, "morale"],
      ["Move", block.move, "move"],
    ],
    attacks: Object.fromEntries(Object.entries(block.attacks).map(([name, impact]) => [name, `Impact ${impact}`])),
    harm: sixGunHarm(catalog),
  }),
};
