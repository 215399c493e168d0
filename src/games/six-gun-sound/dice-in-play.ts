import type { Catalog } from "../../content/catalog.ts";
import { rulesOf } from "../rules.ts";
import type { DiceEffects, PlayRules } from "./schema.ts";

type RollRule = PlayRules["rolls"][string];

/** Extra dice for better and for worse cancel one for one, and what is left adds up. */
function diceFor(id: string, roll: RollRule, effects: readonly DiceEffects[]) {
  const count = (key: keyof DiceEffects): number => effects.filter((effect) => effect[key].includes(id)).length;
  if (count("passes") > 0) return { dice: `Pass ${roll.dice}`, keep: null, end: null, changed: true };
  const edge = count("better") - count("worse");
  const end = edge > 0 === (roll.good === "high") ? "highest" : "lowest";
  return {
    /** "3d6", or "Pass 2" where nothing is rolled. */
    dice: `${roll.dice + Math.abs(edge)}d${roll.sides}`,
    /** "lowest 2", or null if every die counts. */
    keep: edge === 0 ? null : roll.dice === 1 ? end : `${end} ${roll.dice}`,
    end: edge === 0 ? null : end,
    /** Whether it differs from the plain roll. */
    changed: edge !== 0,
  };
}

/** Every roll that a figure with these traits makes, in each condition. */
export function rollRows(play: PlayRules, traits: readonly DiceEffects[]) {
  return Object.entries(play.rolls).map(([id, roll]) => ({
    id,
    name: roll.name,
    with: roll.with,
    sober: diceFor(id, roll, traits),
    drunk: diceFor(id, roll, [...traits, play.drunk]),
    "hung-over": diceFor(id, roll, [...traits, play["hung-over"]]),
  }));
}

export type RollRow = ReturnType<typeof rollRows>[number];
export type DrinkTexts = Readonly<Record<"drunk" | "hung-over", string>>;

export function drinkOf(catalog: Catalog): DrinkTexts {
  const play = rulesOf(catalog, "six-gun-sound-play");
  return { drunk: play.drunk.text, "hung-over": play["hung-over"].text };
}
