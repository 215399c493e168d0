// Hints for someone who has a form or a spreadsheet in front of them, and no YAML or command line.
import type { Problem } from "../../base/problem.ts";

/** The hint of a problem with a form's field, or with rows that were pasted into one. */
export function formHint({ code, values = {}, hint }: Problem): string {
  switch (code) {
    case "dice-do-not-fit-list":
      return "leave Dice empty to have the die worked out, or give each row its range";
    case "needs-dice":
      return values.dice ? `under Dice, write ${values.dice}` : hint;
    case "row-cannot-be-rolled":
      return values.dice
        ? `${values.dice} gives ${values.totals}: change the range or the dice, or name what is added under Modifier`
        : hint;
    case "dice-guessed":
      return "change Dice if that is wrong";
    case "no-numbers":
      return "fill them in, or go back to the list and copy one that is like it";
    case "unknown-record":
      return values.unlistedKind ? "check its spelling" : hint;
    case "unknown-format":
      return values.advice ?? hint;
    default:
      return hint;
  }
}

/** What a record in a spreadsheet lacks is a cell, not a key. */
export function sheetHint({ code, values, hint }: Problem): string {
  return code === "missing-field" && values?.field ? `fill it in, in a column headed "${values.field}"` : hint;
}
