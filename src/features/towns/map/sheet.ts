// A map while it is being drawn. Lengths are points.
import type { Random } from "../../../base/dice/random.ts";
import { closed } from "../../../typeset/frame/geometry.ts";
import { type Line, type Spot, TakenGround } from "../layout/geometry.ts";
import { Labeller, rounded } from "./labels.ts";

/** The sorts of line, each of which the template draws in its own way. */
const LAYERS =
  `platted hachures claims boundary furrows fields water ripples banks wash sand streets trails openings fading
  ruts green bridges grade ties rails lots gardens fences stockade sheds porches planks shadows marks doors frame log brick
  stone adobe canvas ruin frame-hatching log-hatching brick-hatching stone-hatching adobe-hatching canvas-hatching
  ruin-hatching`.split(/\s+/);

const SYMBOLS = "tuft brush cactus stump pine tree grave steer tent pole well flag shaft stack cross".split(" ");

export class MapSheet {
  readonly lines: Record<string, string> = Object.fromEntries(LAYERS.map((layer) => [layer, ""]));
  readonly symbols: Record<string, { x: number; y: number }[]> = Object.fromEntries(SYMBOLS.map((name) => [name, []]));
  /** What no label may cover. */
  readonly solid = new TakenGround();
  /** Streets, water and track, which only their own labels may cover. */
  readonly ways = new TakenGround();
  /** Lots and the like, which labels may cover and scenery may not. */
  readonly used = new TakenGround();
  /** Every polygon given to `reserve`. */
  readonly reserved: Line[] = [];
  readonly labeller: Labeller;
  readonly size: Spot;
  /** Points to the foot. */
  readonly scale: number;
  readonly random: Random;

  constructor(size: Spot, scale: number, random: Random) {
    this.size = size;
    this.scale = scale;
    this.random = random;
    this.labeller = new Labeller(this.solid, size);
  }

  private isInSight(line: Line): boolean {
    const [width, height] = this.size;
    const beyond = [
      ([x]: Spot) => x < 0,
      ([x]: Spot) => x > width,
      ([, y]: Spot) => y < 0,
      ([, y]: Spot) => y > height,
    ];
    return !beyond.some((test) => line.every(test));
  }

  draw(layer: string, lines: readonly Line[], ending = ""): void {
    for (const line of lines)
      if (line.length > 1 && this.isInSight(line))
        this.lines[layer] += `M${line.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join(" ")}${ending}`;
  }

  /** Draws polygons, all turning one way, so that where two overlap their fill has no hole. */
  outline(layer: string, polygons: readonly Line[]): void {
    const area = (polygon: Line): number =>
      polygon.reduce((sum, [x, y], at) => {
        const [nextX, nextY] = closed(polygon)[at + 1] as Spot;
        return sum + x * nextY - nextX * y;
      }, 0);
    this.draw(
      layer,
      polygons.map((polygon) => (area(polygon) < 0 ? polygon.toReversed() : polygon)),
      "Z",
    );
  }

  mark(symbol: string, [x, y]: Spot): void {
    this.symbols[symbol]?.push({ x: rounded(x), y: rounded(y) });
  }

  reserve(ground: "solid" | "ways" | "used", polygons: readonly Line[]): void {
    const seen = polygons.filter((polygon) => this.isInSight(polygon));
    this[ground].take(seen);
    this.reserved.push(...seen);
  }

  /** Whether a convex polygon lies on the sheet, on ground that nothing uses. */
  isOpen(polygon: Line): boolean {
    return this.labeller.isOnMap(polygon) && [this.used, this.ways, this.solid].every((taken) => taken.isFree(polygon));
  }

  anywhere(): Spot {
    return [this.random.between(0, Math.floor(this.size[0])), this.random.between(0, Math.floor(this.size[1]))];
  }
}
