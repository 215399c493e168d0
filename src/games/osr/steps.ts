import type * as z from "zod";
import { boundsOf } from "../../base/dice/expression.ts";
import { diceOf } from "../../base/dice/parse.ts";
import { complain, diceWith, either, mapOf } from "../../content/schema/fields.ts";

/** Formulas by the level, or the score, from which each holds. */
export type Steps = Readonly<Record<string, string>>;

const LAST_START = 99;

export function firstStep(steps: Steps): number {
  return Math.min(...Object.keys(steps).map(Number));
}

/** The formula that holds at a level. Below the first step, the first holds. */
export function stepAt(steps: Steps, level: number): string {
  for (let start = Math.min(level, LAST_START); start > 0; start--) {
    const formula = steps[start];
    if (formula !== undefined) return formula;
  }
  return steps[firstStep(steps)] as string;
}

/** The dice that hold at a level, such as "2d6", or null if it is a fixed number. */
export function diceAt(steps: Steps | null, level: number): string | null {
  const formula = steps && stepAt(steps, level);
  return formula && /d[\d%]/.test(formula) ? formula.replaceAll("level", String(level)) : null;
}

export function valueAt(steps: Steps, level: number): number {
  return boundsOf(diceOf(stepAt(steps, level)), { level }).low;
}

function stepsOf(formula: z.ZodType<string>): z.ZodType<Steps> {
  const stepped = mapOf(formula).transform((steps, context) => {
    const starts = Object.keys(steps);
    if (starts.length === 0) complain(context, "there are no steps", "write them such as { 1: 1, 5: 2 }");
    for (const start of starts.filter((key) => !/^[1-9]\d*$/.test(key) || Number(key) > LAST_START)) {
      complain(context, `"${start}" is not where a step starts`, "write only its first number, such as 5", [start]);
    }
    return steps;
  });
  const steady = formula.transform((only): Steps => ({ 1: only }));
  return either({ steady, stepped }, (value) => (typeof value === "object" ? "stepped" : "steady"));
}

const arithmetic: z.ZodType<string> = diceWith(["level"]).transform((formula, context) =>
  /d[\d%]/.test(formula)
    ? complain(context, `"${formula}" has dice where a fixed number is needed`, "write one such as 10 + level / 2")
    : formula,
);

/** A number or a formula of `level`, or a map of them by the level from which each holds. */
export const steps: z.ZodType<Steps> = stepsOf(arithmetic);

/** The same, with dice allowed. */
export const diceSteps: z.ZodType<Steps> = stepsOf(diceWith(["level"]));
