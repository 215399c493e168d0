// What the silhouette templates are given. Lengths are points, at the clock's scale.
import { formatPercent } from "../../base/dice/fraction.ts";
import { gather, mapValue } from "../../base/problem.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import { type Clock, roundedPoint } from "./clock.ts";
import { type HitLocation, LOCATION_TYPES, locationNamed, type Silhouette } from "./silhouette.ts";
import { chanceOfStriking, pointsPerInch, possibleHits, toHitOdds } from "./strike.ts";

export type SilhouetteView = Extract<ReturnType<typeof silhouetteView>, { ok: true }>["value"];

/** From the end of a line to the edge of its label, and to the middle of a label above or below. */
const GAP = { beside: 2.5, beyond: 6.5 };

/** A label continues its line: beside the end of a flat one, above or below the end of a steep one. */
function labelOf(aim: Point, leader: Point | null): Point & { align: "left" | "center" | "right" } {
  if (leader === null) return { x: aim.x, y: aim.y + GAP.beside + GAP.beyond, align: "center" };
  const [across, down] = [leader.x - aim.x, leader.y - aim.y];
  if (Math.abs(down) > Math.abs(across))
    return { x: leader.x, y: leader.y + Math.sign(down) * GAP.beyond, align: "center" };
  return { x: leader.x + Math.sign(across) * GAP.beside, y: leader.y, align: across < 0 ? "right" : "left" };
}

function locationView({ name, type, outline, aim, label }: HitLocation, factor: number) {
  const onPaper = ({ x, y }: Point): Point => roundedPoint({ x: x * factor, y: y * factor });
  const pointText = ({ x, y }: Point): string => `${x} ${y}`;
  const path = outline.map((polygon) => `M${polygon.map(onPaper).map(pointText).join(" ")}Z`).join("");
  // The line from the aim point ends here, if there is one.
  const leader = label && onPaper(label);
  return { name, type, path, aim: onPaper(aim), leader, label: labelOf(onPaper(aim), leader) };
}

export function silhouetteView(clock: Clock, silhouette: Silhouette, modifiers: readonly number[]) {
  const { id, name, notes, image, locations } = silhouette;
  const factor = pointsPerInch(clock);
  const aimed = locationNamed(silhouette, silhouette.aim);
  if (aimed === null) throw new Error(`the aim of ${id} was not validated`);
  return mapValue(gather(modifiers.map((modifier) => toHitOdds(clock, modifier))), (columns) => {
    const hits = possibleHits({ clock, silhouette, aim: aimed.aim, pattern: null });
    // For each type of location in the picture, its chance of being struck at each modifier.
    const odds = LOCATION_TYPES.filter((type) => locations.some((location) => location.type === type)).map((type) => ({
      type,
      chances: columns.map((column) =>
        formatPercent(chanceOfStriking(hits, column, (location) => location.type === type)),
      ),
    }));
    const size = { scale: clock.scale, width: silhouette.width * factor, height: silhouette.height * factor };
    const views = locations.map((location) => locationView(location, factor));
    return { id, name, notes, image, ...size, locations: views, aim: aimed.name, modifiers, odds };
  });
}
