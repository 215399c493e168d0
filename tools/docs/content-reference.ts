import type { z } from "zod";
import type { Project } from "../../src/content/project/open.ts";
import { type JsonSchema, jsonSchemaOf } from "../../src/content/schema/json-schema.ts";
import { ownKindSchema } from "../../src/content/schema/own-kinds.ts";
import { headSchema } from "../../src/content/schema/record.ts";
import { BUILT_IN_KINDS } from "../../src/features/registry.ts";
import { frontMatterSchema } from "../../src/features/zine/manuscript.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { OPTION_ROWS, SHARED_KEYS } from "../../src/print/recipe/options.ts";
import { settingsSchema } from "../../src/print/recipe/recipe-schema.ts";
import { themeSchema } from "../../src/print/render/theme-schema.ts";
import { type Described, fieldList, rowsOf, shapesOf } from "./field-lists.ts";
import { code, codes, contents, page, table } from "./markdown.ts";

type Sections = readonly (readonly [heading: string, schema: z.ZodType])[];

const KEY = `An indented field goes inside the one above it or, if that is a list or a map, inside each of its entries. A **bold** field
is required, unless the record \`extends\` one that has it. Unless it says otherwise, a number is whole and a yes or no is no. A block of
game numbers may also have a [\`basis\`](files.md#estimates-and-credit).`;

/** The page that explains each section, with examples. */
const GUIDES: Readonly<Record<string, readonly string[]>> = {
  "weapons.md": ["weapons", "categories", "creatures", "goods"],
  "characters.md": ["professions", "characters", "portrait-parts", "gang-kinds"],
  "games.md": ["classes", "traits"],
  "passengers.md": ["closed-trades"],
  "tables.md": ["tables", "generators"],
  "trips-and-towns.md": ["routes", "plots", "town-trades"],
  "shot-clock.md": ["clocks", "silhouettes"],
  "maps.md": ["plans"],
  "documents.md": ["documents"],
  "print-shops.md": ["vendors"],
  "files.md": ["Every record", "kinds"],
  "templates.md": ["theme.yaml"],
  "zines.md": ["Front matter"],
};

/** These sections take some of the commands' options. */
const WITH_OPTIONS = ["sourcebook.yaml", "documents", "Front matter"];

/** The options that are written in a file as they are on the command line, where the page of commands explains them. */
const LIKE_FLAGS = OPTION_ROWS.flatMap(([key, { flag = "" }]) =>
  flag.includes(`--${key} <`) && key !== "from" ? [key] : [],
);

function only(shape: JsonSchema, keep: (key: string) => boolean): JsonSchema {
  return {
    ...shape,
    properties: Object.fromEntries(Object.entries(shape.properties ?? {}).filter(([key]) => keep(key))),
  };
}

/** A schema with a shape for each game: the fields that all have, then each game's own. */
function byGame(shapes: readonly JsonSchema[], heading: string, described: Described): string[] {
  if (shapes.length !== GAME_IDS.length) throw new Error(`the shapes of ${heading} are not one for each game`);
  const isCommon = (key: string): boolean =>
    new Set(shapes.map(({ properties }) => JSON.stringify(properties?.[key]))).size === 1;
  return [
    fieldList(rowsOf(only(shapes[0] ?? {}, isCommon), heading, described)),
    ...shapes.flatMap((shape, index) => [
      `With ${code(`game: ${GAME_IDS[index]}`)}:`,
      fieldList(
        rowsOf(
          only(shape, (key) => !isCommon(key)),
          heading,
          described,
        ),
      ),
    ]),
  ];
}

function fieldsOf(heading: string, schema: z.ZodType, described: Described): string[] {
  const [shape = {}, ...others] = shapesOf(jsonSchemaOf(schema));
  if (others.length > 0) return byGame([shape, ...others], heading, described);
  if (!WITH_OPTIONS.includes(heading)) return [fieldList(rowsOf(shape, heading, described))];
  const isOption = (key: string): boolean => LIKE_FLAGS.some((option) => option === key);
  // A document takes every setting, and so does each of its parts.
  const isSetting = (key: string): boolean => heading === "documents" && SHARED_KEYS.some((setting) => setting === key);
  const options = Object.keys(shape.properties ?? {}).filter((key) => isOption(key) && !isSetting(key));
  const isSaidElsewhere = (key: string): boolean => isOption(key) || isSetting(key);
  const rows = rowsOf(shape, heading, described);
  const settings = heading === "documents" ? "every [setting](#sourcebookyaml) but `credit`, and " : "";
  return [
    fieldList(rows.filter(([name]) => !isSaidElsewhere(name.replaceAll("`", "")))),
    `It also takes ${settings}these [options of the commands](commands.md): ${codes(options)}.`,
  ];
}

function blocksOf(sections: Sections, more: Readonly<Record<string, string>> = {}): string[] {
  const described: Described = new Map();
  const blocks = sections.flatMap(([heading, schema]) => {
    const guide = Object.keys(GUIDES).find((path) => GUIDES[path]?.includes(heading));
    return [
      `## ${heading}`,
      guide ? `[Examples](${guide})` : "",
      ...fieldsOf(heading, schema, described),
      more[heading] ?? "",
    ];
  });
  return [contents(sections.map(([heading]) => heading)), ...blocks];
}

function portraitParts({ catalog }: Project): string {
  const drawn = catalog.all("portrait-parts").filter(({ fields }) => !fields.blank);
  const rows = [...new Set(drawn.map(({ fields }) => fields.slot))].map((slot) => {
    const parts = drawn.filter(({ fields }) => fields.slot === slot);
    const families = new Set(parts.flatMap(({ tags }) => tags).sort());
    return [code(slot), parts.map(({ id }) => id).join(", "), [...families].join(", ")];
  });
  return table(["Slot", "Bundled parts", "Families"], rows);
}

export function contentReference(bundled: Project): string {
  const kinds: Sections = BUILT_IN_KINDS.flatMap(({ name, schema }) => ("byId" in schema ? [] : [[name, schema]]));
  return page("Content reference", [
    `This page lists every field that you can write in a [content file](files.md), your settings, a theme or a zine's front
matter. The games' \`rules\` have [a page of their own](rules-reference.md).`,
    KEY,
    ...blocksOf(
      [
        ["Every record", headSchema],
        ["sourcebook.yaml", settingsSchema],
        ...kinds.toSorted(([one], [other]) => Number(other === "weapons") - Number(one === "weapons")),
        ["kinds", ownKindSchema],
        ["theme.yaml", themeSchema],
        ["Front matter", frontMatterSchema],
      ],
      { "portrait-parts": portraitParts(bundled) },
    ),
  ]);
}

export function rulesReference(): string {
  const rules: Sections = BUILT_IN_KINDS.flatMap(({ schema }) => ("byId" in schema ? Object.entries(schema.byId) : []));
  return page("Rules reference", [
    `These are the fields of each game's \`rules\` records, listed as in the [content reference](content-reference.md).
\`sourcebook list rules ID\` shows their values, and [The four games](games.md#changing-the-rules) how to change them.`,
    ...blocksOf(rules.toSorted(([one], [other]) => one.localeCompare(other, "en"))),
  ]);
}
