import { apply, type Dice, type NamedValues, namedValue, type Pool } from "./expression.ts";
import { diceOf } from "./parse.ts";
import type { Random } from "./random.ts";

function rollDie({ sides, digits, fate, again }: Pool, random: Random): number {
  if (fate) return random.between(-1, 1);
  let face = random.between(1, sides);
  let total = face;
  for (let digit = 1; digit < digits; digit++) total = total * 10 + random.between(1, sides);
  while (again !== null && face === sides) {
    face = random.between(1, sides);
    total += again === "penetrating" ? face - 1 : face;
  }
  return total;
}

function rollPool(pool: Pool, random: Random): number {
  const rolls: number[] = [];
  while (rolls.length < pool.count) rolls.push(rollDie(pool, random));
  const { keep } = pool;
  if (keep !== null) rolls.sort((a, b) => (keep.end === "highest" ? b - a : a - b));
  return rolls.slice(0, keep?.count).reduce((total, die) => total + die);
}

/** The total of one roll. Text must be the value of a `dice` field, or otherwise known to be good. */
export function roll(dice: Dice | string, random: Random, values: NamedValues = {}): number {
  if (typeof dice === "string") return roll(diceOf(dice), random, values);
  switch (dice.type) {
    case "pool":
      return rollPool(dice, random);
    case "number":
      return dice.value;
    case "name":
      return namedValue(values, dice.name);
    case "negative":
      return 0 - roll(dice.of, random, values);
    case "arithmetic":
      return apply(dice.operator, roll(dice.left, random, values), roll(dice.right, random, values));
  }
}
