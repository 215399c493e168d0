// What is told of a town, as the workbench shows and changes it.
import { mapValue, refuse } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import type { Path } from "../../content/catalog.ts";
import { UNWRITTEN } from "../outlines/lines.ts";
import { type Action, type Block, type Line, type Part, reroll } from "../outlines/outline.ts";
import { renamed } from "./change.ts";
import type { TownLines } from "./outline-lines.ts";
import { removeTownStreet } from "./remove.ts";
import { buildingsOf, findNamed, type Named, referenceTo, type Town } from "./town.ts";

export const YES_NO = [
  { id: "yes", name: "Yes" },
  { id: "no", name: "No" },
];

const SECRET = { isSecret: true };

/** A line that picks one of `among`, whichever of its names the file has. */
export function pickLine(
  { plain }: TownLines,
  label: string,
  path: Path,
  among: readonly Named[],
  none?: string,
): Line<Town> {
  const answers = [
    ...(none ? [{ id: "", name: none }] : []),
    ...among.map((one) => ({ id: referenceTo(one), name: one.name })),
  ];
  const line = plain(label, path, { answers });
  const picked = findNamed(among, line.text);
  return picked ? { ...line, text: referenceTo(picked) } : line;
}

function untitled(...lines: Line<Town>[]): Block<Town>[] {
  return [{ title: null, lines }];
}

function feudBlocks(lines: TownLines): Block<Town>[] {
  const { town, line, plain, texts, action } = lines;
  const sides = town.people.slice(0, 2).map(referenceTo);
  if (!town.feud)
    return [{ title: null, lines: [], actions: [action("Write a feud", ["feud"], { sides, about: UNWRITTEN })] }];
  const own = [
    plain("Title", ["feud", "title"]),
    ...town.feud.sides.map((_, at) => pickLine(lines, `Side ${at + 1}`, ["feud", "sides", at], town.people)),
    pickLine(lines, "In between", ["feud", "between"], town.people, "Nobody"),
    line("What is known", ["feud", "about"]),
    line("The truth", ["feud", "truth"], SECRET),
  ];
  return [
    { title: null, lines: own, actions: [action("Remove the feud", ["feud"], null)] },
    { title: "What happens next", lines: texts("Step", ["feud", "next"]) },
  ];
}

function newspaperBlocks(lines: TownLines): Block<Town>[] {
  const { town, line, plain, texts, blocks, action } = lines;
  const fresh = { name: "The {town} News" };
  if (!town.newspaper)
    return [{ title: null, lines: [], actions: [action("Write a newspaper", ["newspaper"], fresh)] }];
  const head = [
    line("Name", ["newspaper", "name"]),
    line("Motto", ["newspaper", "motto"]),
    plain("Issue", ["newspaper", "issue"]),
    plain("Date", ["newspaper", "date"]),
    pickLine(lines, "Editor", ["newspaper", "editor"], town.people, "Nobody"),
  ];
  return [
    { title: null, lines: head, actions: [action("Remove the newspaper", ["newspaper"], null)] },
    ...blocks("story", ["newspaper", "stories"], { headline: "Latest News", text: UNWRITTEN }, (path) => [
      line("Headline", [...path, "headline"]),
      line("Story", [...path, "text"]),
    ]),
    { title: "Local items", lines: texts("Item", ["newspaper", "items"]) },
    ...blocks("advertisement", ["newspaper", "advertisements"], { text: UNWRITTEN }, (path) => [
      pickLine(lines, "For", [...path, "for"], buildingsOf(town), "No building"),
      line("Headline", [...path, "headline"]),
      line("Words", [...path, "text"]),
    ]),
  ];
}

function priceBlocks({ town, plain, write }: TownLines): Block<Town>[] {
  const add: Line<Town> = {
    ...{
      key: "new price",
      label: "New price",
      text: "",
      note: "Write the article, a colon and its price. Empty a price to take it out.",
    },
    set(typed) {
      const [, item, price] = /^(.+?)\s*:\s*(.+)$/.exec(typed) ?? [];
      return item
        ? write(["prices", item], price)
        : refuse(null, "this has no colon", "write it as in Hot bath: 50 cents");
    },
  };
  return untitled(...Object.keys(town.prices).map((item) => plain(item, ["prices", item])), add);
}

function streetBlocks({ town, nameLine, plain, action }: TownLines): Block<Town>[] {
  const { streets } = town;
  const empty = streets.flatMap(({ name, buildings }, at): Action<Town>[] =>
    buildings.length > 0
      ? []
      : [
          {
            key: `remove street ${at}`,
            label: `Remove ${name}`,
            does: "change",
            run: () => removeTownStreet(town, at),
          },
        ],
  );
  return [
    {
      title: null,
      lines: [
        ...streets.map((street, at) => nameLine(`Street ${at + 1}`, ["streets", at], street)),
        plain("North", ["north"], { note: "Degrees clockwise from the top of the map." }),
      ],
      actions: [
        action("Add a street", ["streets", streets.length], { name: `Street ${streets.length + 1}` }),
        ...empty,
      ],
    },
  ];
}

export function storyParts(lines: TownLines, kind: string): Part<Town>[] {
  const { town, view, line, plain, texts, blocks, rolling, write } = lines;
  const part = (id: string, name: string, detail: string, own: Block<Town>[], what = id): Part<Town> => ({
    ...{ id, group: "The town", name, detail, blocks: own },
    actions: [reroll(`Reroll the ${what}`, rolling(id))],
  });
  const name: Line<Town> = {
    ...plain("Name", ["name"]),
    set: (typed) => mapValue(write(["name"], typed), (now) => renamed(now, town.name, now.name)),
  };
  const places = ["Population", "Water", "Railroad", "Graveyard", "Camp"].map((label) =>
    plain(label, [label.toLowerCase()]),
  );
  const rumors = blocks("rumor", ["rumors"], { says: UNWRITTEN }, (path) => [
    line("They say", [...path, "says"]),
    plain("Is it true?", [...path, "is-true"], { ...SECRET, answers: YES_NO }),
    line("The truth", [...path, "truth"], SECRET),
  ]);
  return [
    part("name", town.name, kind, [
      ...untitled(name, ...places),
      { title: "Where the roads lead", lines: texts("Road", ["roads"], { wording: null }) },
      { title: "Mines", lines: texts("Mine", ["claims"], { wording: null }) },
    ]),
    part("map", "Streets", counted(town.streets.length, "street"), streetBlocks(lines), "street plan"),
    part(
      "reason",
      "Why it is here",
      "And the truth of it",
      untitled(line("What is known", ["reason"]), line("The truth", ["truth"], SECRET)),
    ),
    part("law", "The law", counted(town.law?.ordinances.length ?? 0, "ordinance"), [
      ...untitled(line("What is known", ["law", "about"]), line("The truth", ["law", "truth"], SECRET)),
      { title: "Ordinances", lines: texts("Ordinance", ["law", "ordinances"]) },
    ]),
    {
      ...part("feud", "The feud", town.feud ? (town.feud.title ?? "") : "None", feudBlocks(lines)),
      about: "The rumors and the newspaper tell of the feud, so a new one rolls them again too.",
      heldBy: ["rumors", "newspaper"],
    },
    part("rumors", "Rumors", counted(town.rumors.length, "rumor"), rumors),
    {
      ...part("prices", "Prices", counted(view.prices.length, "article"), priceBlocks(lines)),
      about: "Prices are not rolled. They follow from the year, the kind of town and what its shops sell.",
      actions: [reroll("Work out the prices again", rolling("prices"))],
    },
    part("newspaper", "Newspaper", view.newspaper?.name ?? "None", newspaperBlocks(lines)),
  ];
}
