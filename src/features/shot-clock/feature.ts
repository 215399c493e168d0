import { error, type Problem } from "../../base/problem.ts";
import { didYouMean, listed } from "../../base/suggest.ts";
import type { Catalog, Entry, Path } from "../../content/catalog.ts";
import type { Reference } from "../../content/schema/record.ts";
import { SUITS } from "../../games/playing-cards.ts";
import type { Feature } from "../../print/feature.ts";
import { INCH } from "../../typeset/frame/units.ts";
import { type Clock, radiusOf } from "./clock.ts";
import { MIN_RADIUS, NUMBER_RADIUS } from "./overlay-view.ts";
import { clockSchema, silhouetteSchema } from "./schema.ts";
import { isInPicture, locationAt, locationNamed, type SilhouetteFields, silhouetteOf } from "./silhouette.ts";
import { overlaySubjects, silhouetteSubjects } from "./source.ts";
import { highestRoll } from "./strike.ts";

type Complain = (path: Path, message: string, hint: string) => void;

/** A kind's check, from a function that complains of each fault at its path in the record. */
function checkWith<Fields>(check: (entry: Entry<Fields>, complain: Complain) => void) {
  return (entry: Entry<Fields>, catalog: Catalog): Problem[] => {
    const problems: Problem[] = [];
    check(entry, (path, message, hint) => problems.push(error(catalog.locate(entry, path), message, hint)));
    return problems;
  };
}

function checkClock({ fields: clock }: Entry<Clock>, complain: Complain): void {
  if (clock.suits.length !== SUITS.length || SUITS.some((suit) => !clock.suits.includes(suit))) {
    complain(["suits"], "a clock needs each suit once", `list ${listed(SUITS, "and")}, in any order`);
  }
  // Numbers on neighbouring rings may share a quarter of their clear space before their digits meet.
  const least = Math.max(MIN_RADIUS, 1.5 * NUMBER_RADIUS * clock.rings);
  if (radiusOf(clock.size) < least) {
    const hint = `make the size at least ${Math.ceil((200 * least) / INCH) / 100}in`;
    complain(["size"], `the labels of ${clock.rings} rings cannot be read on a clock ${clock.size} wide`, hint);
  }
  if (clock["bonus-die"] !== null && !Number.isFinite(highestRoll(clock))) {
    complain(["roll"], `${clock.roll} has no highest roll to add the bonus die to`, "use plain dice such as d20");
  }
  for (const key of ["patterns", "far"] as const) {
    for (const range of Object.keys(clock.shotgun?.[key] ?? {}).filter((typed) => !/^[1-9]\d*$/.test(typed)))
      complain(["shotgun", key, range], `"${range}" is not a range`, "write whole feet with no unit, such as 30");
  }
}

function checkSilhouette(entry: Entry<SilhouetteFields>, complain: Complain): void {
  const silhouette = silhouetteOf(entry);
  const { locations, width, height } = silhouette;
  if (locationNamed(silhouette, silhouette.aim) === null) {
    const names = locations.map(({ name }) => name);
    complain(["aim"], `"${silhouette.aim}" is not one of the locations`, didYouMean(silhouette.aim, names));
  }
  for (const location of locations) {
    const { name, aim, label, outline } = location;
    const namesake = locationNamed(silhouette, name);
    if (namesake !== location) {
      const hint = `spell it "${namesake?.name}" to change that one`;
      complain(["locations", name], `"${name}" is already a location`, hint);
      continue;
    }
    for (const [key, points] of Object.entries({ outline: outline.flat(), label: label ? [label] : [] })) {
      if (points.every((point) => isInPicture(silhouette, point))) continue;
      const hint = `keep it within the width of ${width} and the height of ${height}`;
      complain(["locations", name, key], `the ${key} of "${name}" leaves the picture`, hint);
    }
    const found = locationAt(silhouette, aim);
    if (found !== location) {
      const message = `the aim point of "${name}" is on ${found ? `"${found.name}"` : "nothing"}`;
      complain(["locations", name, "aim"], message, "move it to a part of the outline that no later location covers");
    }
  }
}

function woundTables({ locations }: SilhouetteFields): Reference[] {
  return Object.entries(locations).flatMap(([name, { wounds }]) =>
    wounds === null ? [] : [{ kind: "tables", id: wounds, path: ["locations", name, "wounds"] }],
  );
}

export const shotClock: Feature = {
  kinds: [
    { name: "clocks", singular: "clock", schema: clockSchema, check: checkWith(checkClock) },
    {
      name: "silhouettes",
      singular: "silhouette",
      schema: silhouetteSchema,
      references: woundTables,
      check: checkWith(checkSilhouette),
    },
  ],
  sources: { overlays: { subjects: overlaySubjects }, silhouettes: { subjects: silhouetteSubjects } },
};
