// An Aces & Eights character's numbers in a form. A change of mode rolls what the other mode needs.

import { mapValue, succeed } from "../../base/problem.ts";
import { labelOf } from "../../base/words.ts";
import { type Details, detailsOf, typedInto, wordAnswers } from "../details.ts";
import type { GameDetails } from "../game.ts";
import { USUAL_YEAR } from "../terms.ts";
import { ADVANCED_ONLY, modeOf } from "./modes.ts";
import { rollGunfighter } from "./roll.ts";
import type { Gunfighter } from "./schema.ts";
import { HANDEDNESS, MODES, parseScore, ROLLED_ABILITIES } from "./terms.ts";

function advancedDetails(fields: Gunfighter): Details {
  const { words, number, list } = detailsOf(fields);
  const answers = wordAnswers(ROLLED_ABILITIES);
  return [
    ...ROLLED_ABILITIES.map((ability) => number(`abilities/${ability}`)),
    number("reputation"),
    number("fame"),
    list("skills", { label: "Add a skill" }, (row) => [
      words(`${row}/name`, { label: "Skill" }),
      number(`${row}/mastery`),
      number(`${row}/cost`),
      words(`${row}/ability`, { answers: wordAnswers(ROLLED_ABILITIES, "None") }),
    ]),
    list("talents", { label: "Add a talent" }, (row) => [
      words(`${row}/name`, { label: "Talent" }),
      number(`${row}/cost`),
    ]),
    list("quirks", { label: "Add a quirk or flaw" }, (row) => [
      words(`${row}/name`, { label: "Quirk" }),
      number(`${row}/bonus`),
    ]),
    list(
      "trades",
      { label: "Raise one ability at another’s cost", answers: wordAnswers(ROLLED_ABILITIES, "") },
      (row) => [words(`${row}/raise`, { answers }), words(`${row}/lower`, { answers }), number(`${row}/points`)],
    ),
    ...ROLLED_ABILITIES.map((ability) => number(`fractions/${ability}`, { label: `BP on ${labelOf(ability)}` })),
    number("rerolls", { label: "Rerolls bought" }),
    number("awards", { label: "BP awarded" }),
    words("origin", { label: "Place of origin" }),
    words("handedness", { answers: wordAnswers(HANDEDNESS, "Not said") }),
    number("height"),
    number("weight"),
  ];
}

export const acesDetails: GameDetails<Gunfighter> = {
  numbers({ fields }) {
    const mode = modeOf(fields);
    const { words, number } = detailsOf({ ...fields, mode });
    return [
      words("mode", { answers: wordAnswers(MODES) }),
      number("speed"),
      number("accuracy"),
      number("hit-points"),
      ...(mode === "advanced" ? advancedDetails(fields) : []),
      words("epitaph", { size: "long" }),
    ];
  },
  change(person, value, random, catalog) {
    const [{ fields }, { path, typed }] = [person, value];
    if (path.join("/") === "trades/new" && typed !== "") {
      // The highest of the other abilities pays, until another is chosen.
      const scoreOf = (ability: (typeof ROLLED_ABILITIES)[number]): number =>
        parseScore(fields.abilities?.[ability] ?? "") ?? 0;
      const [lower] = ROLLED_ABILITIES.filter((one) => one !== typed).sort((a, b) => scoreOf(b) - scoreOf(a));
      return succeed({ trades: [...fields.trades, { raise: typed, lower }] });
    }
    const mode = path[0] === "mode" && MODES.find((one) => one === typed && one !== modeOf(fields));
    if (!mode) return succeed(typedInto(fields, value));
    const request = { role: "extra", year: fields.year ?? USUAL_YEAR, choices: { mode } } as const;
    return mapValue(rollGunfighter(person, request, random, catalog), (rolled) =>
      Object.fromEntries((["mode", "speed", "accuracy", ...ADVANCED_ONLY] as const).map((key) => [key, rolled[key]])),
    );
  },
};
