// Puts a deck's faces on sheets, a sheet at a time.
import { type Frame, type FrameItem, group, type Page } from "../frame/frame.ts";
import { about, atOrigin, centreOf, compose, outset, type Point, type Rect, translation } from "../frame/geometry.ts";
import { rectPath } from "../frame/path.ts";
import { type Flip, flipsVertically, type Grid } from "./grid.ts";
import { cutMarks, foldMark } from "./marks.ts";

export type SidesMode = "duplex" | "fronts" | "fold" | "manual";

export interface CardFaces {
  readonly front: Frame;
  /** It may be drawn only when it is first read, so that a preview of the fronts need not wait for it. */
  readonly back: Frame | null;
}

/** Cards are drawn when they are asked for, and not kept. */
export interface DeckFaces {
  readonly count: number;
  card(index: number): CardFaces;
}

export interface Imposition {
  readonly grid: Grid;
  readonly sides: SidesMode;
  readonly flip: Flip;
  readonly bleed: number;
  readonly margin: number;
  /** The printer's error, right and down as seen on the back. */
  readonly backOffset: Point;
  readonly marks: boolean;
  /** What is printed in the margin of each front, by the sheet's index. */
  note(sheet: number): readonly FrameItem[];
}

/** A face at its place, cut off at the edge of its bleed so that it never runs on to a neighbour. */
export function placeFace(face: Frame, at: Point, bleed: number, upsideDown = false): FrameItem {
  const moved = translation(at.x, at.y);
  const matrix = upsideDown ? compose(moved, about(centreOf(atOrigin(face)), [-1, 0, 0, -1, 0, 0])) : moved;
  return { clip: rectPath(outset(atOrigin(face), bleed)), ...group(matrix, face.items) };
}

/** A face on a page of its own, with its bleed around it. */
export function facePage(face: Frame, bleed: number): Page {
  const items = [placeFace(face, { x: bleed, y: bleed }, bleed)];
  return { width: face.width + 2 * bleed, height: face.height + 2 * bleed, bleed, items };
}

export function sheetCount(cards: number, grid: Grid): number {
  return Math.ceil(cards / grid.slots.length);
}

export function* cardSheets(deck: DeckFaces, imposition: Imposition): Generator<Page> {
  const { grid, sides, flip, bleed, margin, backOffset } = imposition;
  const { sheet, slots } = grid;
  const sheets = sheetCount(deck.count, grid);

  const cardsOn = (index: number): { slot: Rect; card: CardFaces }[] =>
    slots
      .slice(0, deck.count - index * slots.length)
      .map((slot, at) => ({ slot, card: deck.card(index * slots.length + at) }));

  // Positions are mirrored, never artwork. Folding a sheet across its middle turns it over vertically.
  const vertically = sides === "fold" || flipsVertically(sheet, flip);
  const behind = ({ x, y, width, height }: Rect): Point =>
    vertically ? { x, y: sheet.height - y - height } : { x: sheet.width - x - width, y };
  const backsOf = (cards: ReturnType<typeof cardsOn>): FrameItem[] =>
    cards.flatMap(({ card: { back }, slot }) => (back ? [placeFace(back, behind(slot), bleed, vertically)] : []));

  const backSide = (cards: ReturnType<typeof cardsOn>): Page => ({
    items: [group(translation(backOffset.x, backOffset.y), backsOf(cards))],
    ...sheet,
  });

  const allMarks = cutMarks(slots, bleed);
  for (let index = 0; index < sheets; index++) {
    const cards = cardsOn(index);
    const items = cards.map(({ card, slot }) => placeFace(card.front, slot, bleed));
    if (sides === "fold")
      items.push(...backsOf(cards), foldMark(margin, sheet.height / 2, sheet.width - margin, sheet.height / 2));
    if (imposition.marks)
      items.push(cards.length === slots.length ? allMarks : cutMarks(slots.slice(0, cards.length), bleed));
    yield { items: [...items, ...imposition.note(index)], ...sheet };
    if (sides === "duplex") yield backSide(cards);
  }
  for (let index = 0; sides === "manual" && index < sheets; index++) yield backSide(cardsOn(index));
}
