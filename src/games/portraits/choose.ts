import type { Random } from "../../base/dice/random.ts";
import { memoize, onceEach } from "../../base/memoize.ts";
import type { Catalog } from "../../content/catalog.ts";
import { inRange } from "../../content/values/range.ts";
import { preferring } from "../professions/profession.ts";
import type { Sex } from "../terms.ts";
import {
  type Cameo,
  FACINGS,
  matchesWord,
  NONE,
  namesPart,
  type Portrait,
  type PortraitPart,
  type PortraitSlot,
  type PortraitTraits,
  partsIn,
} from "./portrait.ts";

/** Two cameos this far apart differ in at least two things, one of which shows in the outline. */
export const PLAINLY_DIFFERENT = 6;

/** How unlike two cameos look at arm's length, where the outline counts for more than the engraving. */
export function difference(one: Cameo, other: Cameo): number {
  const bareheaded = one.hat === NONE && other.hat === NONE;
  return (
    (one.hat === other.hat ? 0 : 4) +
    (one.whiskers === other.whiskers ? 0 : 3) +
    (one.hair === other.hair ? 0 : bareheaded ? 3 : 2) +
    (one.collar === other.collar ? 0 : 2) +
    (one.profile === other.profile ? 0 : 1) +
    (one.spectacles === other.spectacles ? 0 : 1) +
    (one.extras[0] === other.extras[0] ? 0 : 1) +
    (one.facing === other.facing ? 0 : 1)
  );
}

/** Whom a cameo shows. Origin is left out on purpose: it never decides a face. */
export interface PortraitSubject {
  readonly sex: Sex;
  readonly age: number;
  readonly year: number;
  readonly profession: { readonly id: string; readonly tags: readonly string[] } | null;
  readonly traits?: PortraitTraits | null;
}

interface WeightedPart {
  readonly part: PortraitPart;
  readonly weight: number;
  /** Whether the sitter's trade always wears it. */
  readonly isUniform: boolean;
}

/** The hat comes first, so that its weights hold and the hair is chosen to go under it. */
const CHOOSING_ORDER: readonly PortraitSlot[] = [
  "hat",
  "profile",
  "collar",
  "hair",
  "whiskers",
  "spectacles",
  "extras",
];
const MAX_TRIES = 60;
/** A new cameo is compared with this many earlier ones, a poker deck with jokers, so that a large deck stays fast. */
const MAX_COMPARED = 54;

type Trade = PortraitSubject["profession"];

function weighted(part: PortraitPart, trade: Trade): WeightedPart {
  const { professions, weight, always } = part.fields;
  if (!trade) return { part, weight, isUniform: false };
  const isNamed = (word: string): boolean => Object.hasOwn(professions, word);
  const words = isNamed(trade.id) ? [trade.id] : trade.tags.filter(isNamed);
  return {
    part,
    weight: words.length > 0 ? Math.max(...words.map((word) => professions[word] ?? 0)) : weight,
    isUniform: always.some((word) => word === trade.id || trade.tags.includes(word)),
  };
}

/** Each slot's parts, as they weigh for a trade. A large deck has each trade many times over. */
const wardrobesOf = onceEach((catalog: Catalog) => {
  const known = new Map<Trade, ReadonlyMap<PortraitSlot, readonly WeightedPart[]>>();
  const wardrobe = (trade: Trade) =>
    new Map(CHOOSING_ORDER.map((slot) => [slot, partsIn(catalog, slot).map((part) => weighted(part, trade))]));
  return (trade: Trade) => memoize(known, trade, wardrobe);
});

/** The parts that may fill a slot. What the text asks for is drawn even if it would not otherwise suit. */
function choicesFor(slot: PortraitSlot, subject: PortraitSubject, catalog: Catalog): readonly WeightedPart[] {
  const all = wardrobesOf(catalog)(subject.profession).get(slot) ?? [];
  const tests: ((choice: WeightedPart) => boolean)[] = [
    ({ part }) => (part.fields.sex ?? subject.sex) === subject.sex,
    ({ part }) => part.fields.ages === null || inRange(part.fields.ages, subject.age),
    ({ part }) => part.fields.years === null || inRange(part.fields.years, subject.year),
    ({ isUniform }) => isUniform,
    ({ weight }) => weight > 0,
  ];
  const words = subject.traits?.[slot] ?? [];
  const asked = words.length > 0 ? all.filter(({ part }) => words.some((word) => matchesWord(part, word))) : all;
  return tests.reduce<readonly WeightedPart[]>(preferring, asked);
}

function pickByWeight(choices: readonly WeightedPart[], random: Random): PortraitPart | undefined {
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0) return choices.length > 0 ? random.pick(choices).part : undefined;
  let roll = random.between(1, total);
  return choices.find(({ weight }) => {
    roll -= weight;
    return roll <= 0;
  })?.part;
}

/** Whether one part has no place beside another. */
function shuns(part: PortraitPart, other: PortraitPart): boolean {
  return namesPart(part.fields.avoids, other) || namesPart(part.fields.hides, other);
}

function compose(slots: readonly (readonly WeightedPart[])[], random: Random): Cameo {
  const worn: PortraitPart[] = [];
  const fits = ({ part }: WeightedPart): boolean => !worn.some((other) => shuns(part, other) || shuns(other, part));
  for (const choices of slots) {
    const part = pickByWeight(preferring(choices, fits), random);
    if (part && !part.fields.blank) worn.push(part);
  }
  const word = (slot: PortraitSlot): string => worn.find((part) => part.fields.slot === slot)?.id ?? NONE;
  return {
    profile: word("profile"),
    hair: word("hair"),
    whiskers: word("whiskers"),
    hat: word("hat"),
    collar: word("collar"),
    spectacles: word("spectacles"),
    extras: word("extras") === NONE ? [] : [word("extras")],
    facing: random.pick(FACINGS),
  };
}

/** A cameo that suits the subject and, so far as the traits allow, looks like none of the portraits already dealt. */
export function choosePortrait(
  subject: PortraitSubject,
  random: Random,
  catalog: Catalog,
  dealt: readonly Portrait[] = [],
): Cameo {
  const isFixed = (slot: PortraitSlot): number => (subject.traits?.[slot]?.length ? 1 : 0);
  const slots = CHOOSING_ORDER.toSorted((one, other) => isFixed(other) - isFixed(one)).map((slot) =>
    choicesFor(slot, subject, catalog),
  );
  const others = dealt.slice(-MAX_COMPARED).filter((portrait) => typeof portrait !== "string");
  const attempt = (): { cameo: Cameo; distance: number } => {
    const cameo = compose(slots, random);
    return { cameo, distance: Math.min(...others.map((other) => difference(cameo, other))) };
  };
  let best = attempt();
  for (let tries = 1; tries < MAX_TRIES && best.distance < PLAINLY_DIFFERENT; tries++) {
    const next = attempt();
    if (next.distance > best.distance) best = next;
  }
  return best.cameo;
}
