import type * as z from "zod";
import { signed } from "../../base/dice/modifier.ts";
import { fields, integerIn, mapOf, text, withDefault } from "../../content/schema/fields.ts";
import type { GameCreatures } from "../game.ts";
import type { Harm } from "../stat.ts";

const schema = fields({
  endurance: integerIn(1, 999).describe("Its endurance."),
  brawling: withDefault(integerIn(-9, 9), 0).describe("Its brawling skill."),
  move: integerIn(0, 99).describe("Hexes in a turn, at its fastest."),
  attacks: withDefault(mapOf(text), {}).describe("The wound that each attack gives, by its name."),
});

export function enduranceHarm(endurance: number): Harm {
  return { track: { label: "End", boxes: endurance, lost: 0 }, states: [] };
}

export const gunslingerCreatures: GameCreatures<z.output<typeof schema>> = {
  schema,
  numbers: (block) => ({
    stats: [
      ["End", block.endurance, "endurance"],
      ["BR", signed(block.brawling), "brawling"],
      ["Hexes", block.move, "move"],
    ],
    attacks: block.attacks,
    harm: enduranceHarm(block.endurance),
  }),
};
