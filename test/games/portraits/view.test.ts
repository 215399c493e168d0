import { readFileSync } from "node:fs";
import { globSync } from "fast-glob";
import { describe, expect, it } from "vitest";
import { checkPortrait, checkTraits } from "../../../src/games/portraits/check.ts";
import { imageOf, portraitField, portraitView } from "../../../src/games/portraits/portrait.ts";
import { catalogOf, problemsOf } from "../../support/catalog.ts";

const catalog = catalogOf();
const view = (written: unknown) => portraitView(portraitField.parse(written), catalog);

describe("a written portrait", () => {
  it("is layered from the face up, however its words were typed", () => {
    expect(view({ Hat: "Top Hat", extras: "pipe", profile: "jovial", facing: "Left" })).toEqual({
      picture: null,
      layers: ["art/portraits/profile/jovial.svg", "art/portraits/extras/pipe.svg", "art/portraits/hat/top-hat.svg"],
      flipped: true,
      features: ["a round, cheerful face", "a pipe always in the mouth"],
      dress: ["a silk hat"],
    });
  });

  it("leaves out the hair that a bonnet covers", () => {
    expect(view({ profile: "pert", hair: "top-knot", hat: "sunbonnet" }).layers).toEqual([
      "art/portraits/profile/pert.svg",
      "art/portraits/hat/sunbonnet.svg",
    ]);
  });

  it("may be the user's own picture", () => {
    expect(view("art/Aunt May.png")).toEqual({
      picture: "art/Aunt May.png",
      layers: [],
      flipped: false,
      features: [],
      dress: [],
    });
  });

  it("is told of a misspelt word", () => {
    const written = portraitField.parse({ profile: "jovial", hat: "bowlar" });
    expect(checkPortrait(written, catalog, () => null)).toMatchObject([{ hint: 'did you mean "bowler"?' }]);
    expect(checkTraits({ whiskers: ["mustache"] }, catalog, () => null)).toMatchObject([
      { hint: 'did you mean "moustache"?' },
    ]);
  });
});

describe("portrait parts", () => {
  it("are the files of the art folder, no more and no fewer", () => {
    const drawn = catalog.all("portrait-parts").filter(({ fields }) => !fields.blank);
    expect(drawn.map(imageOf).sort()).toEqual(globSync("art/portraits/**", { cwd: "templates" }).sort());
  });

  it("are all named in the manual", () => {
    const listed = readFileSync("docs/reference/content-reference.md", "utf8").split(/[\s,|]+/);
    const words = catalog.all("portrait-parts").flatMap(({ id, tags, fields }) => (fields.blank ? [] : [id, ...tags]));
    expect(words.filter((word) => !listed.includes(word))).toEqual([]);
  });

  it("cannot hide what does not exist", () => {
    expect(problemsOf("portrait-parts:\n  - id: hood\n    slot: hat\n    hides: hare")).toMatchObject([{ line: 4 }]);
  });
});
