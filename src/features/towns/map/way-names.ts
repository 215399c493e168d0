// Letters the streets, the roads, the water and the track.

import { closed, segmentsOf } from "../../../typeset/frame/geometry.ts";
import {
  across,
  direction,
  distance,
  isInside,
  type Line,
  lengthOf,
  middleOf,
  moved,
  rectangle,
  type Spot,
  type Station,
  stationAt,
} from "../layout/geometry.ts";
import type { LaidStreet, Layout } from "../layout/layout.ts";
import { type LabelStyle, letteringsOf, STYLES } from "./labels.ts";
import type { MapSheet } from "./sheet.ts";
import { stationsOn } from "./ways.ts";

function nearestFirst(stations: readonly Station[], to: Spot): Station[] {
  return stations.toSorted((a, b) => distance(a.at, to) - distance(b.at, to));
}

function nameSquare(sheet: MapSheet, { outline }: LaidStreet, name: string, isParade: boolean): void {
  const centre = middleOf(outline);
  const green = outline.map((corner) => middleOf([corner, corner, corner, centre]));
  const reach = Math.min(...segmentsOf(closed(green)).map((edge) => distance(middleOf(edge), centre)));
  const sign = moved(centre, [0, -1], Math.min(reach * 0.45, 18));
  sheet.outline("green", [green]);
  sheet.mark(isParade ? "flag" : "well", sign);
  sheet.reserve("solid", [rectangle(sign[0] - 4, sign[1] - 10, sign[0] + 9, sign[1] + 5)]);
  const stations = [6, 10, 14].map((down): Station => ({ at: moved(centre, [0, down]), along: [1, 0] }));
  [STYLES.street, STYLES.lane].some((style) =>
    letteringsOf(name.toUpperCase(), style).some((lettering) =>
      sheet.labeller.put(lettering, stations, (box) =>
        box.every((corner) => isInside(corner, style === STYLES.street ? green : outline)),
      ),
    ),
  );
  for (const corner of isParade ? [] : green)
    if (sheet.solid.isFree(rectangle(corner[0] - 5, corner[1] - 5, corner[0] + 5, corner[1] + 5)))
      sheet.mark("tree", corner);
}

/** Letters each street along its middle, clear of the crossings if it can be, and in smaller letters if it must. */
export function nameStreets(sheet: MapSheet, { streets, plan }: Layout, names: readonly string[]): void {
  for (const [index, name] of names.entries()) {
    const street = streets[index] as LaidStreet;
    const { line, outline, width } = street;
    if (!line) {
      nameSquare(sheet, street, name, plan === "parade");
      continue;
    }
    const others = streets.filter((other) => other !== street);
    const isOwn = (box: Line): boolean => box.every((corner) => isInside(corner, outline));
    const isApart = (box: Line): boolean =>
      [...box, middleOf(box)].every((at) => others.every((other) => !isInside(at, other.outline)));
    const [spaced] = letteringsOf(name.toUpperCase(), STYLES.street);
    const [plain] = letteringsOf(name.toUpperCase(), STYLES.lane);
    const [small] = letteringsOf(name, { ...STYLES.lane, spacing: 0 });
    const tries = [
      ...(width > 18 ? [spaced, plain] : [plain]).map((lettering) => ({
        lettering,
        allows: (box: Line) => isOwn(box) && isApart(box),
      })),
      { lettering: plain, allows: isOwn },
      { lettering: small, allows: isOwn },
      { lettering: small, allows: () => true },
    ];
    tries.some(({ lettering, allows }) => {
      const chords = Array.from({ length: Math.ceil(lengthOf(line) / 5) }, (_, step): Station => {
        const [from, at, to] = [-0.5, 0, 0.5].map(
          (share) => stationAt(line, step * 5 + share * lettering.width).at,
        ) as [Spot, Spot, Spot];
        return { at: middleOf([from, at, at, to]), along: direction(from, to) };
      });
      return sheet.labeller.put(lettering, nearestFirst(chords, stationAt(line, lengthOf(line) / 2).at), allows);
    });
  }
}

/** Letters a name beside a line, on open ground, as near to a point as it can. */
export function nameBeside(
  sheet: MapSheet,
  line: Line,
  width: number,
  name: string,
  style: LabelStyle,
  near: Spot,
): boolean {
  const [lettering] = letteringsOf(name, style);
  const stations = [2, 6, 11].flatMap((gap) =>
    nearestFirst(stationsOn(sheet, line, 8), near).flatMap(({ at, along }) =>
      [1, -1].map((hand) => ({ at: moved(at, across(along, hand), width / 2 + gap + lettering.height / 2), along })),
    ),
  );
  return sheet.labeller.put(lettering, stations, (box) => sheet.isOpen(box));
}
