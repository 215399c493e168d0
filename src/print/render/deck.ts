// Draws a job's cards, each when it is asked for.
import { once } from "../../base/memoize.ts";
import { error, fail, gather, type Result, succeed } from "../../base/problem.ts";
import { type Frame, visitItems } from "../../typeset/frame/frame.ts";
import { atOrigin, outset } from "../../typeset/frame/geometry.ts";
import { rounded, type Size } from "../../typeset/frame/units.ts";
import type { CardFaces, DeckFaces } from "../../typeset/impose/cards.ts";
import { drawContinued, drawFace } from "../../typeset/layout/face.ts";
import { type Element, rewrite, textOf } from "../../typeset/markup/element.ts";
import type { Markup } from "../../typeset/markup/trace.ts";
import { CarriedText, type Template } from "../../typeset/template/templates.ts";
import type { Subject } from "../recipe/job.ts";
import { PLAIN_CARD, withSummary } from "../recipe/plain-card.ts";
import { MAX_CARDS, tooManyCards } from "../recipe/recipe.ts";
import type { RenderContext } from "./context.ts";

/** One printed copy of a subject. `number` counts subjects from 1. */
export interface Copy {
  readonly subject: Subject;
  readonly number: number;
}

export interface DrawnDeck extends DeckFaces {
  readonly copies: readonly Copy[];
  readonly size: Size;
  readonly bleed: number;
  /** Whether any card has a back. */
  readonly backed: boolean;
}

interface DrawnSide {
  readonly frame: Frame | null;
  /** The text that the front passes to the back. */
  readonly rest: CarriedText | null;
  readonly stamped?: boolean;
}

/** Enough for copies that follow each other and for a few common backs, and no more, so that memory stays flat. */
const MAX_RECENT = 16;
const NO_FACE: DrawnSide = { frame: null, rest: null };

/** A face that has come up again is written to the file once, unless it has links or fields, which belong to a page. */
function stamped(face: DrawnSide, bleed: number): DrawnSide {
  const { frame } = face;
  let plain = true;
  visitItems(frame?.items ?? [], ({ kind }) => {
    plain &&= kind !== "field" && kind !== "link" && kind !== "anchor";
  });
  const items =
    frame && plain ? [{ kind: "stamp", bounds: outset(atOrigin(frame), bleed), items: frame.items } as const] : null;
  return { ...face, stamped: true, frame: frame && items ? { ...frame, items } : frame };
}

function alwaysShows(card: Element, text: string): boolean {
  return textOf(rewrite(card, (element) => (element.props.optional === undefined ? element : null))).includes(text);
}

/** The size of a face or page as templates see it, in points. */
export function sizeData({ width, height }: Size): Record<string, number> {
  return { width: rounded(width), height: rounded(height) };
}

export function copiesOf(context: RenderContext, subjects: readonly Subject[]): Result<Copy[]> {
  const times = (subject: Subject): number => (subject.copies ?? 1) * (context.job.recipe.copies ?? 1);
  const total = subjects.reduce((sum, subject) => sum + times(subject), 0);
  if (total > MAX_CARDS) return fail([tooManyCards(context.job.title, total, context.job.at("copies"))]);
  return succeed(
    subjects.flatMap((subject, index) =>
      Array.from({ length: times(subject) }, () => ({ subject, number: index + 1 })),
    ),
  );
}

function deckOf(
  context: RenderContext,
  cards: readonly Copy[],
  [front, back]: readonly Template[],
  size: Size,
  bleed: number,
): DrawnDeck {
  /** The latest last. A list, since a map that is forever added to and deleted from keeps old faces in memory for long. */
  const recent: { readonly xml: string; readonly side: DrawnSide }[] = [];
  const total = cards.at(-1)?.number ?? 0;
  const shape = sizeData(size);

  function draw(markup: Markup, template: Template, subject: Subject, carried: CarriedText | null): DrawnSide {
    const [card] = context.roots(markup, template, "card", subject) ?? [];
    if (carried !== null && !(card && alwaysShows(card, carried.text))) {
      const problem = error(
        template.start,
        "the text goes on from the front, and this back does not show it",
        "shorten the text, or put {{@continued}} on the back, outside anything optional",
      );
      context.report([{ ...problem, text: carried.text, field: carried.trace }], subject);
    }
    if (!card) return NO_FACE;
    const whole = drawFace(card, size, bleed, context.resources);
    const cut =
      template === front && back && whole.problems.some(({ tooTall }) => tooTall)
        ? drawContinued(card, size, bleed, context.resources)
        : null;
    context.report((cut ?? whole).problems, subject);
    return { frame: (cut ?? whole).frame, rest: cut && new CarriedText(cut.rest.text, cut.rest.markup, cut.trace) };
  }

  function face(template: Template, index: number, continued: CarriedText | null): DrawnSide {
    const { subject, number } = cards[index] as Copy;
    const markup = context.render(template, subject, { number, total, size: shape, continued });
    if (markup === null) return NO_FACE;
    const at = recent.findIndex(({ xml }) => xml === markup.xml);
    const last = at < 0 ? undefined : recent.splice(at, 1)[0]?.side;
    const known = continued === null ? last : undefined;
    const made = known ? (known.stamped ? known : stamped(known, bleed)) : draw(markup, template, subject, continued);
    if (recent.push({ xml: markup.xml, side: made }) > MAX_RECENT) recent.shift();
    return made;
  }

  function card(index: number): CardFaces {
    const { frame, rest } = face(front as Template, index, null);
    const drawBack = once(() => (back ? face(back, index, rest).frame : null));
    return {
      front: frame ?? { ...size, items: [] },
      get back() {
        return drawBack();
      },
    };
  }

  const backed = back !== undefined && cards.some((_, index) => card(index).back !== null);
  return { count: cards.length, copies: cards, size, bleed, backed, card };
}

/** A template drawn as one card by itself, outside any deck. Null if it has a problem or comes out empty. */
export function drawCard(
  context: RenderContext,
  template: Template,
  subject: Subject,
  size: Size,
  bleed: number,
): Frame | null {
  const markup = context.render(template, subject, { size: sizeData(size) });
  const [card] = (markup === null ? null : context.roots(markup, template, "card", subject)) ?? [];
  const drawn = card && drawFace(card, size, bleed, context.resources);
  context.report(drawn?.problems ?? [], subject);
  return drawn?.frame ?? null;
}

export function drawDeck(
  context: RenderContext,
  subjects: readonly Subject[],
  size: Size,
  bleed: number,
  withBacks: boolean,
): Result<DrawnDeck> {
  const { recipe, at } = context.job;
  const keys = withBacks && recipe.back !== null ? (["front", "back"] as const) : (["front"] as const);
  const templates = gather(keys.map((key) => context.templates.named(recipe[key] ?? "", at(key))));
  if (!templates.ok) return templates;
  const drawn = recipe.front === PLAIN_CARD ? subjects.map((subject) => withSummary(context.job, subject)) : subjects;
  const copies = copiesOf(context, drawn);
  return copies.ok ? succeed(deckOf(context, copies.value, templates.value, size, bleed), templates.problems) : copies;
}
