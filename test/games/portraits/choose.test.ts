import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seeded } from "../../../src/base/dice/random.ts";
import { inRange } from "../../../src/content/values/range.ts";
import { checkPortrait } from "../../../src/games/portraits/check.ts";
import {
  choosePortrait,
  difference,
  PLAINLY_DIFFERENT,
  type PortraitSubject,
} from "../../../src/games/portraits/choose.ts";
import { type Cameo, imageOf, portraitView, SLOTS, wordsIn } from "../../../src/games/portraits/portrait.ts";
import { catalogOf } from "../../support/catalog.ts";

const catalog = catalogOf();
const parts = catalog.all("portrait-parts").filter((part) => !part.fields.blank);
const professions = catalog.all("professions");
const sitters = fc.record({
  sex: fc.constantFrom("woman" as const, "man" as const),
  age: fc.integer({ min: 14, max: 99 }),
  year: fc.integer({ min: 1830, max: 1899 }),
  profession: fc.constantFrom(null, ...professions),
});
const man: PortraitSubject = { sex: "man", age: 40, year: 1876, profession: null };

const partsOf = (cameo: Cameo) => parts.filter((part) => wordsIn(cameo, part.fields.slot).includes(part.id));

describe("choosePortrait", () => {
  it("gives everyone a face, hair and a collar that suit their sex, age and year", () => {
    fc.assert(
      fc.property(sitters, fc.string(), (sitter, seed) => {
        const cameo = choosePortrait(sitter, seeded(seed), catalog);
        expect(checkPortrait(cameo, catalog, () => null)).toEqual([]);
        expect([cameo.profile, cameo.hair, cameo.collar]).not.toContain("none");
        for (const { fields } of partsOf(cameo)) {
          expect(fields.sex ?? sitter.sex).toBe(sitter.sex);
          if (fields.ages) expect(inRange(fields.ages, sitter.age)).toBe(true);
          if (fields.years) expect(inRange(fields.years, sitter.year)).toBe(true);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it("draws whatever part or family the text names, on anyone", () => {
    const asked = parts.flatMap((part) => [part.id, ...part.tags].map((word) => ({ slot: part.fields.slot, word })));
    fc.assert(
      fc.property(sitters, fc.constantFrom(...asked), fc.string(), (sitter, { slot, word }, seed) => {
        const cameo = choosePortrait({ ...sitter, traits: { [slot]: [word] } }, seeded(seed), catalog);
        const part = partsOf(cameo).find(({ fields }) => fields.slot === slot);
        expect(part && [part.id, ...part.tags]).toContain(word);
        expect(portraitView(cameo, catalog).layers).toContain(part && imageOf(part));
      }),
      { seed: 2, numRuns: 600 },
    );
  });

  it("understands none and any", () => {
    for (const seed of "abcdefghij") {
      const cameo = choosePortrait({ ...man, traits: { hat: ["none"], whiskers: ["any"] } }, seeded(seed), catalog);
      expect(cameo.hat).toBe("none");
      expect(cameo.whiskers).not.toBe("none");
    }
  });

  it("leaves a slot empty when the text says none, even one that is otherwise always filled", () => {
    expect(choosePortrait({ ...man, traits: { hair: ["none"] } }, seeded("1"), catalog).hair).toBe("none");
  });

  it("deals 54 people of whom no two look alike", () => {
    for (const seed of "abcdefgh") {
      const dealt: Cameo[] = [];
      for (const [index, sitter] of fc.sample(sitters, { seed: seed.charCodeAt(0), numRuns: 54 }).entries()) {
        const cameo = choosePortrait({ ...sitter, profession: null }, seeded(seed).fork(index), catalog, dealt);
        for (const other of dealt) expect(difference(cameo, other)).toBeGreaterThanOrEqual(PLAINLY_DIFFERENT);
        dealt.push(cameo);
      }
    }
  });

  it("keeps a nun in her veil, however many nuns there are", () => {
    const nun: PortraitSubject = { ...man, sex: "woman", profession: { id: "nun", tags: ["clergy"] } };
    const dealt: Cameo[] = [];
    for (const seed of "abcdefghij") dealt.push(choosePortrait(nun, seeded(seed), catalog, dealt));
    expect(dealt).toMatchObject(Array(10).fill({ hat: "nun-veil", collar: "nun-habit" }));
  });

  it("weighs a user's part by profession, the id before the tags", () => {
    const own = catalogOf(`portrait-parts:
      - { id: fez, slot: hat, weight: 0, professions: { stage: 10000, actor: 0 } }`);
    const hats = (id: string) =>
      [..."abcde"].map(
        (seed) => choosePortrait({ ...man, profession: { id, tags: ["stage"] } }, seeded(seed), own).hat,
      );
    expect(hats("musician")).toContain("fez");
    expect(hats("actor")).not.toContain("fez");
  });

  it("has bundled weights only for professions and tags that exist, and parts for every slot", () => {
    const known = professions.flatMap(({ id, tags }) => [id, ...tags]);
    const named = catalog
      .all("portrait-parts")
      .flatMap(({ fields }) => [...Object.keys(fields.professions), ...fields.always]);
    expect(named.filter((word) => !known.includes(word))).toEqual([]);
    expect(new Set(parts.map(({ fields }) => fields.slot))).toEqual(new Set(SLOTS));
  });
});
