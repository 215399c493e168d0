// The keys of the front matter that change how a zine looks, and what its theme and templates make of them.
import type * as z from "zod";
import { isMap } from "../../base/is-map.ts";
import { type Result, refuse, succeed } from "../../base/problem.ts";
import type { Path } from "../../content/catalog.ts";
import type { Files } from "../../content/project/files.ts";
import {
  complain,
  either,
  fields,
  oneOf,
  optional,
  scalar,
  Unreadable,
  withDefault,
  yesNo,
} from "../../content/schema/fields.ts";
import type { Located } from "../../content/yaml/read.ts";
import { length, SHARED } from "../../print/recipe/recipe-schema.ts";
import { cutsOfFamily } from "../../print/render/font-files.ts";
import { coloursSchema, type Family, familySchema, type ThemeFile } from "../../print/render/theme-schema.ts";
import { describeSize, INCH, parseLength, type Size, sum } from "../../typeset/frame/units.ts";
import { FONT_STYLES } from "../../typeset/text/fonts.ts";

const fontSize = scalar((typed) => {
  const decimal = typed.replace(",", ".");
  const points = parseLength(decimal) ?? parseLength(`${decimal}pt`) ?? 0;
  return points >= 7 && points <= 36
    ? points
    : new Unreadable(`"${typed}" is not a size of type from 7pt to 36pt`, "write one such as 10pt");
}).meta({ title: "length" });

const lineHeight = scalar((typed) => {
  const times = Number(typed.replace(",", "."));
  return times >= 1 && times <= 3
    ? times
    : new Unreadable(`"${typed}" is not a number from 1 to 3`, "write a multiple of the size of the type, such as 1.4");
}).meta({ title: "number" });

const MIN_MARGIN = INCH / 8;

const margin = length.superRefine((points, context) => {
  if (points < MIN_MARGIN) complain(context, "a margin this narrow would be cut off", "write 0.125in or more");
});

const eachMargin = fields({
  top: optional(margin).describe("Above the running head."),
  bottom: optional(margin).describe("At the foot of the page."),
  inside: optional(margin).describe("At the spine."),
  outside: optional(margin).describe("Away from the spine."),
});

const margins = either(
  { all: margin.transform((all) => ({ top: all, bottom: all, inside: all, outside: all })), each: eachMargin },
  (value) => (isMap(value) ? "each" : "all"),
);

const openings = fields({
  start: withDefault(oneOf(["new-page", "right", "left", "same-page"]), "new-page").describe("Where a chapter starts."),
  numbers: optional(yesNo).describe("Whether chapters are numbered. The look decides unless set."),
  ornament: withDefault(yesNo, true).describe("The ornament or rule that goes with the title."),
  align: optional(oneOf(["left", "center", "right"], { centre: "center" })).describe("Where the title lies."),
  size: optional(length).describe("The size of the title's type."),
  drop: optional(length).describe("Empty space above the title."),
});

const tagLine = scalar((typed) => yesNo.safeParse(typed).data ?? typed).meta({ title: "text" });

export const DESIGN_FIELDS = {
  look: SHARED.look,
  font: optional(familySchema).describe("The font of all the type, in every weight: a file or a bundled font."),
  "heading-font": optional(familySchema).describe("The font of titles and headings."),
  "font-size": optional(fontSize).describe("The size of the text, such as 10pt."),
  "line-height": optional(lineHeight).describe("From line to line, as a multiple of the size of the text."),
  margins: optional(margins).describe("One length for all four, or top, bottom, inside and outside."),
  colours: optional(coloursSchema).describe("Colours of the theme by name, such as accent."),
  colors: optional(coloursSchema).describe("Another spelling of colours."),
  "chapter-openings": optional(openings).describe("How chapters open."),
  "cover-text": withDefault(yesNo, true).describe("With no, the front cover is its picture alone."),
  "stock-pictures": withDefault(yesNo, true).describe(
    "With no, our pictures are left off the covers, contents, credits and added pages.",
  ),
  memoranda: withDefault(yesNo, true).describe("With no, the pages that a binding needs are left blank."),
  "tag-line": withDefault(tagLine, true).describe(
    'With no, "An unofficial aid to play" is left out. Text replaces it.',
  ),
};

type DesignMatter = z.output<z.ZodObject<typeof DESIGN_FIELDS>>;

/** Each alignment of text, as an alignment of boxes. */
const SIDES = { left: "start", center: "center", right: "end" };

/** What a zine's templates read as `@design`. Lengths are in points, and null leaves the choice to the template. */
export function designOf(matter: DesignMatter & { readonly title: string | null; readonly cover: string | null }) {
  const opening = matter["chapter-openings"] ?? openings.parse({});
  const line = matter["tag-line"];
  return {
    "font-size": matter["font-size"],
    "line-height": matter["line-height"],
    margins: matter.margins ?? eachMargin.parse({}),
    openings: { ...opening, side: opening.align && SIDES[opening.align] },
    "cover-text": matter["cover-text"] && !(matter.title === "" && matter.cover),
    "stock-pictures": matter["stock-pictures"],
    memoranda: matter.memoranda,
    "tag-line": line === true,
    "own-tag-line": typeof line === "string" ? line : null,
  };
}

/** A side that the front matter leaves out has about this margin. */
const USUAL_MARGIN = INCH / 2;
const MIN_TEXT_AREA = 1.25 * INCH;

/** Margins that leave no room would otherwise be reported as every paragraph not fitting. */
export function checkMargins({ value: { margins: given }, locate }: Located<DesignMatter>, trim: Size): Result<null> {
  const isRoomy = (whole: number, ...sides: (number | null)[]): boolean =>
    whole - sum(sides.map((side) => side ?? USUAL_MARGIN)) >= MIN_TEXT_AREA;
  if (!given || (isRoomy(trim.width, given.inside, given.outside) && isRoomy(trim.height, given.top, given.bottom)))
    return succeed(null);
  const message = `these margins leave no room for text on a page of ${describeSize(trim)}`;
  return refuse(locate(["margins"]), message, "write narrower ones, such as 0.6in");
}

const REGULAR_FILE = /(?:([-_ ])Regular)?(\.[ot]tf)$/i;
const FILE_ENDINGS = { bold: "Bold", italic: "Italic", "bold-italic": "BoldItalic" } as const;

/** A font with the cuts that were not named: those of a bundled family, or files such as Lora-Bold.ttf beside Lora-Regular.ttf. */
function withEveryCut(family: Family, files: Files, find: (path: string) => string): Family {
  const whole = { ...family };
  const bundled = cutsOfFamily(family.regular);
  for (const style of FONT_STYLES) {
    const named = family[style];
    if (named !== null) whole[style] = named.includes(".") ? find(named) : (cutsOfFamily(named)?.[style] ?? named);
    else if (bundled) Object.assign(whole, { [style]: bundled[style] ?? null });
    else if (style !== "regular") {
      const near = whole.regular.replace(REGULAR_FILE, (_, gap = "-", type) => gap + FILE_ENDINGS[style] + type);
      if (near !== whole.regular && (files.exists(near) || files.template(near))) whole[style] = near;
    }
  }
  return whole;
}

/** The fonts and colours of the front matter, as a theme to lay over the others. `find` names a file beside the zine. */
export function themeOf(
  { value, locate }: Located<DesignMatter>,
  files: Files,
  find: (path: string) => string,
): Located<ThemeFile> {
  const headingKey = value["heading-font"] ? "heading-font" : "font";
  const text = value.font && withEveryCut(value.font, files, find);
  const heading = value["heading-font"] && withEveryCut(value["heading-font"], files, find);
  const display = heading ? { ...heading, "stand-in": "heavy" } : text && { ...text, boldOf: "text" };
  const keyOf = ([group, name = ""]: Path): Path => {
    if (group === "fonts") return [name === "text" ? "font" : headingKey];
    return [Object.hasOwn(value.colours ?? {}, name) ? "colours" : "colors", name];
  };
  return {
    value: {
      fonts: { ...(text && { text }), ...(display && { display }) },
      colours: { ...value.colors, ...value.colours },
      lines: null,
      styles: {},
    },
    locate: (path, part) => locate([...keyOf(path), ...path.slice(2)], part),
  };
}
