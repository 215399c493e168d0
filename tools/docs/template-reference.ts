import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "yaml";
import { capitalised } from "../../src/base/words.ts";
import { reprintHelpers } from "../../src/features/zine/reprints.ts";
import { listFiles } from "../../src/host/disk.ts";
import { PACKAGE_ROOT } from "../../src/host/node/package-root.ts";
import { BUNDLED_FONTS } from "../../src/print/render/font-files.ts";
import { recordHelpers } from "../../src/print/render/record-helpers.ts";
import { type ThemeFile, themeSchema } from "../../src/print/render/theme-schema.ts";
import { ATTRIBUTES, ELEMENTS, GROUPS } from "../../src/typeset/markup/vocabulary.ts";
import { STANDARD_HELPERS } from "../../src/typeset/template/helpers.ts";
import { fieldList, type Row } from "./field-lists.ts";
import { code, codes, contents, page, table } from "./markdown.ts";

type Attributes = Readonly<Record<string, readonly [type: { readonly expects: string }, about: string]>>;

const HOLDS = { root: "", box: "boxes", inline: "text", "table-row": "`tr`", cell: "`td`", shape: "shapes" };
const STANDS = { root: "root", box: "box", inline: "in text", "table-row": "row", cell: "cell", shape: "shape" };

/** Nearly every box takes these, so its row names the pair once. */
const USUAL_GROUPS = ["text", "box"];

function elements(): string {
  const rows = Object.entries(ELEMENTS).map(([tag, { is, holds, groups, own = [], needs = [], about }]) => {
    const isUsual = USUAL_GROUPS.every((usual) => groups.some((group) => group === usual));
    const attributes = [
      ...(isUsual ? ["usual"] : []),
      ...groups.filter((group) => !(isUsual && USUAL_GROUPS.includes(group))),
      ...[...new Set([...needs, ...own])].map((name) => (needs.includes(name) ? `**${code(name)}**` : code(name))),
    ];
    const stands = is.map((standing) => STANDS[standing]).join(", ");
    const held = holds.map((standing) => HOLDS[standing]).join(", ");
    return [
      `${code(tag)} (${[stands, held && `holds ${held}`].filter(Boolean).join("; ")})`,
      attributes.join(", "),
      about,
    ];
  });
  return table(["Element", "Attributes", "Meaning"], rows);
}

/** Short names for the types that many attributes take, by how their descriptions begin. */
const TYPE_NAMES: Readonly<Record<string, string>> = {
  "a length such as 9pt, 0.25in": "length",
  "a length such as 9pt or -": "offset",
  "a length such as 9pt, or a share such as 50%": "size",
  "one to four lengths": "sides",
  "a width, then a style": "rule",
  "a colour of the theme": "colour",
  "a whole number from 1": "count",
  "a number, 0 or more": "amount",
};

function typeName(expects: string): string {
  return Object.entries(TYPE_NAMES).find(([start]) => expects.startsWith(start))?.[1] ?? expects;
}

function attributeList(attributes: Attributes): string {
  const rows = Object.entries(attributes).map(
    ([name, [{ expects }, about]]): Row => [code(name), expects === "text" ? "" : typeName(expects), about],
  );
  return fieldList(rows);
}

function attributes(): string[] {
  const grouped = Object.values(GROUPS).flatMap(Object.keys);
  const others = Object.fromEntries(Object.entries(ATTRIBUTES).filter(([name]) => !grouped.includes(name)));
  const types = new Set(Object.values(ATTRIBUTES).map(([{ expects }]) => expects));
  return [
    table(
      ["Type", "What to write"],
      [...types].filter((type) => typeName(type) !== type).map((type) => [typeName(type), type]),
    ),
    ...Object.entries({ ...GROUPS, other: others }).flatMap(([group, members]) => [
      `### ${capitalised(group)} attributes`,
      attributeList(members),
    ]),
  ];
}

function helpers(): string {
  // They are only described here, never run, so they need no document.
  const nothing = undefined as never;
  const all = { ...STANDARD_HELPERS, ...recordHelpers(nothing, nothing), ...reprintHelpers(nothing, nothing) };
  return table(
    ["Helper", "Gives"],
    Object.values(all).map(({ usage, about }) => [code(usage), about]),
  );
}

function theme({ fonts, colours, styles }: ThemeFile): string {
  return [
    `- Fonts: ${codes(Object.keys(fonts))}.`,
    `- Colours: ${codes(Object.keys(colours))}.`,
    `- Styles: ${codes(Object.keys(styles))}.`,
    `- Bundled font files that a theme may name: ${codes(Object.keys(BUNDLED_FONTS))}.`,
  ].join("\n");
}

/** Pictures that are drawn as parts of something else, and are seldom of use alone. */
const PIECES = /\/(?:portraits|looks|things|routes|silhouettes|figures)\//;

function pictures(paths: readonly string[]): string {
  const folders = new Map<string, string[]>();
  for (const path of paths.filter((each) => each.endsWith(".svg")).sort()) {
    const folder = `${posix.dirname(path)}/`;
    folders.set(folder, [...(folders.get(folder) ?? []), posix.basename(path, ".svg")]);
  }
  const rows = [...folders].map(([folder, names]) => [`[${folder}](../../${folder})`, names.join(", ")]);
  return table(["Folder", "Pictures"], rows.sort());
}

export function templateReference(): string {
  const files = listFiles(PACKAGE_ROOT, "templates");
  const bundled = parse(readFileSync(join(PACKAGE_ROOT, "templates/theme.yaml"), "utf8"));
  return page("Template reference", [
    "This is all that a [template](templates.md) may name. Ours are in [templates/](../../templates/).",
    contents(["Elements", "Attributes", "Helpers", "Theme", "Bundled pictures"]),
    "## Elements",
    `Every element takes \`style\`. "Usual" means the [text](#text-attributes) and [box](#box-attributes) attributes, and the other
plain words name groups of attributes too. A **bold** attribute is required.`,
    elements(),
    "## Attributes",
    `Their names are those of CSS where the meaning is the same. Text and paint attributes are inherited by everything inside.
A paint attribute's numbers are in the drawing's own units.`,
    ...attributes(),
    "## Helpers",
    "Write `{{add a 1}}`, or `(add a 1)` inside another. A value in `[brackets]` may be left out, and `…` takes more.",
    helpers(),
    "## Theme",
    "The bundled [theme.yaml](../../templates/theme.yaml) gives these names their values.",
    theme(themeSchema.parse(bundled)),
    "## Bundled pictures",
    "Name one by its path below `templates/`, as in `art/scenes/mesa.svg`. Other folders hold the pieces of portraits, maps and targets.",
    pictures(files.filter((path) => !PIECES.test(path))),
  ]);
}
