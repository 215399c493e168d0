import type * as z from "zod";
import { signed } from "../../base/dice/modifier.ts";
import { dice, fields, integerIn, mapOf, withDefault } from "../../content/schema/fields.ts";
import type { GameCreatures } from "../game.ts";
import { hitPointHarm } from "../stat.ts";

const schema = fields({
  speed: withDefault(integerIn(-20, 20), 0).describe("Speed; low is good."),
  accuracy: withDefault(integerIn(-20, 20), 0).describe("Accuracy; high is good."),
  "hit-points": integerIn(1, 999).describe("The hit points of a usual one."),
  move: integerIn(0, 999).describe("Feet in a second, at its fastest."),
  attacks: withDefault(mapOf(dice), {}).describe("The damage of each attack, by its name."),
});

export const acesCreatures: GameCreatures<z.output<typeof schema>> = {
  schema,
  numbers: (block) => ({
    stats: [
      ["Speed", signed(block.speed), "speed"],
      ["Accuracy", signed(block.accuracy), "accuracy"],
      ["HP", block["hit-points"], "hit-points"],
      ["Ft/sec", block.move, "move"],
    ],
    attacks: block.attacks,
    harm: hitPointHarm(block["hit-points"]),
  }),
};
