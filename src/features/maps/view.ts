// A plan as its template sees it: paths and places in points on the paper.
import { seeded } from "../../base/dice/random.ts";
import type { Point } from "../../typeset/frame/geometry.ts";
import { INCH, rounded, type Size } from "../../typeset/frame/units.ts";
import { cellPath } from "./cells.ts";
import { labelsOf } from "./labels.ts";
import type { PlacedThing, PlanLayout } from "./layout.ts";
import { hatch, joined, type Line, type Projection, projectionOf, type Span, step } from "./lines.ts";
import { type Furnishing, type GroundScale, WALL_KINDS } from "./schema.ts";
import { floorTexture, type Texture, terrainTexture, wallTexture } from "./textures.ts";
import { outlineOf, type PlacedOpening, spanOf, uncovered, WALL_THICKNESS, type WallKind } from "./walls.ts";

/** SVG path data for each pen; empty where it draws nothing. */
type TextureView = Readonly<Record<keyof Texture | "is", string>>;

interface ThingView extends Size {
  readonly art: string;
  readonly transform: string;
  readonly flat: boolean;
}

interface OpeningView {
  readonly is: string;
  readonly transform: string;
  readonly width: number;
  readonly thickness: number;
}

export interface PlanView extends Size, GroundScale {
  readonly grid: string;
  readonly terrain: readonly TextureView[];
  readonly floors: readonly TextureView[];
  readonly walls: readonly (TextureView & { path: string; thickness: number; solid: boolean })[];
  readonly doors: readonly OpeningView[];
  readonly windows: readonly OpeningView[];
  readonly shadows: string;
  readonly things: readonly ThingView[];
  readonly cover: readonly (Point & { is: string })[];
  readonly labels: readonly (Point & { text: string; width: number })[];
}

/** Walls thinner than this, in feet, are bars and rails that can be seen through. */
const SOLID = 0.5;
/** The light is from the north-west. */
const SHADOW_HEADING = Math.PI / 4;

export function sizeOnPaper({ bounds }: PlanLayout, feet: number): Size {
  return { width: rounded((bounds.width / feet) * INCH), height: rounded((bounds.height / feet) * INCH) };
}

function textureView(is: string, texture: Texture, { path }: Projection): TextureView {
  const { outline = [], bold = [], fine = [], dots = [], posts = [] } = texture;
  const spots = (points: Line): string => path(points.map((point) => [point]));
  return {
    is,
    outline: outline.length > 0 ? `${path([outline])}Z` : "",
    bold: path(bold),
    fine: path(fine),
    dots: spots(dots),
    posts: spots(posts),
  };
}

/** The stretches of one kind of wall that are drawn: each once, and stopping short of its openings by its pen's cap. */
function drawnSpans({ walls, doors, windows }: PlanLayout, is: WallKind): Span[] {
  const gaps = [...doors, ...windows].map((opening) => spanOf(opening, WALL_THICKNESS[is] / 2));
  return walls.flatMap((wall, index) =>
    wall.is === is ? uncovered(wall.span, [...walls.slice(0, index).map(({ span }) => span), ...gaps]) : [],
  );
}

function shadowOf({ furnishing, at, heading, width, height, outline }: PlacedThing, scale: number): Span[] {
  if (furnishing.shadow === null) return [];
  const round = Array.from({ length: 20 }, (_, index) => (index * Math.PI) / 10).map((turn) =>
    step(at, heading, (Math.cos(turn) * width) / 2.1, (Math.sin(turn) * height) / 2.1),
  );
  const reach = furnishing.cover === "full" ? 0.6 : furnishing.cover === "low" ? 0.4 : 0.25;
  const cast = (furnishing.shadow === "round" ? round : outline).map((point) => step(point, SHADOW_HEADING, reach));
  return hatch(cast, -SHADOW_HEADING, 1.7 / scale);
}

function thingViews(things: readonly PlacedThing[], { frame, scale }: Projection): ThingView[] {
  const drawn = new Map<Furnishing, number>();
  return things.flatMap(({ furnishing, at, heading, width, height }) => {
    const { size, art, flat, repeats } = furnishing;
    const count = repeats ? Math.max(1, Math.round(width / size.width)) : 1;
    const stretch = `scale(${rounded(width / count / size.width, 4)} ${rounded(height / size.height, 4)})`;
    return Array.from({ length: count }, (_, piece) => {
      const number = drawn.get(furnishing) ?? 0;
      drawn.set(furnishing, number + 1);
      const corner = step(at, heading, width * (piece / count - 0.5), -height / 2);
      const transform = `${frame(corner, heading)} ${stretch}`;
      return {
        flat,
        transform,
        art: art[number % art.length] ?? "",
        width: size.width * scale,
        height: size.height * scale,
      };
    });
  });
}

/** The same plan always has the same marks, whatever the seed, so that a spoilt sheet can be printed again. */
export function planView(layout: PlanLayout, { cells, feet }: GroundScale): PlanView {
  const { plan, bounds, things } = layout;
  const size = sizeOnPaper(layout, feet);
  const projection = projectionOf(bounds, INCH / feet);
  const { scale, place, path, frame } = projection;
  const random = seeded("plan");
  const thicknessOf = (is: WallKind): number => rounded(WALL_THICKNESS[is] * scale);
  const openingView = ({ is, at, heading, width, wall }: PlacedOpening): OpeningView => ({
    is,
    transform: frame(at, heading),
    width: rounded(width * scale),
    thickness: thicknessOf(wall),
  });
  return {
    ...size,
    cells,
    feet,
    grid: cellPath(cells, size),
    terrain: plan.terrain.map((one, index) =>
      textureView(one.is, terrainTexture(one, bounds, random.fork("terrain", index)), projection),
    ),
    floors: plan.rooms.flatMap((room, index) =>
      room.floor === "none"
        ? []
        : [textureView(room.floor, floorTexture(room.floor, outlineOf(room), random.fork("floor", index)), projection)],
    ),
    // The heaviest come last, and so lie on top where two kinds meet.
    walls: WALL_KINDS.toReversed().flatMap((is) => {
      const spans = drawnSpans(layout, is);
      const texture = textureView(is, wallTexture(is, spans, 1 / scale, random.fork(is)), projection);
      return spans.length === 0
        ? []
        : [{ ...texture, path: path(joined(spans)), thickness: thicknessOf(is), solid: WALL_THICKNESS[is] >= SOLID }];
    }),
    doors: layout.doors.map(openingView),
    windows: layout.windows.map(openingView),
    shadows: path(things.flatMap((thing) => shadowOf(thing, scale))),
    things: thingViews(things, projection),
    cover: things.flatMap(({ furnishing: { cover }, at }) => (cover ? [{ is: cover, ...place(at) }] : [])),
    labels: labelsOf(layout, scale).map(({ text, at, width }) => ({
      text,
      ...place(at),
      width: rounded(width * scale),
    })),
  };
}
