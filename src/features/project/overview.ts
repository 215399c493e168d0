// What a project can print, and what the page's controls start at.

import { type Problem, type Result, succeed } from "../../base/problem.ts";
import type { Entry } from "../../content/catalog.ts";
import type { Project } from "../../content/project/open.ts";
import { areCards, CARDS } from "../../content/values/cards.ts";
import type { ChoiceSummary } from "../../games/choices.ts";
import { recordAnswers, summariseChoices } from "../../games/choices.ts";
import { DEFAULT_GAME, GAMES, type GameId } from "../../games/registry.ts";
import { hasTopKey } from "../../games/saved-file.ts";
import { USUAL_YEAR } from "../../games/terms.ts";
import { host } from "../../host/host.ts";
import { basename, within } from "../../host/paths.ts";
import { walkProject } from "../../host/watch-folder.ts";
import type { OptionValue } from "../../print/recipe/options.ts";
import type { Document } from "../../print/recipe/recipe.ts";
import { describeSize } from "../../typeset/frame/units.ts";
import { PAPER_SIZES } from "../../typeset/impose/sizes.ts";
import { IN_ZINES_FOLDER, readManuscript, ZINE_DOCUMENT } from "../zine/manuscript.ts";

export interface Printable {
  /** Unique in the gallery: the document's id, or a zine's file. */
  readonly key: string;
  readonly document: string;
  readonly name: string;
  readonly about: string | null;
  readonly isOwn: boolean;
  readonly form: "packet" | "cards" | "pages" | "zine";
  /** What it draws, unless it names its own records or file. */
  readonly each: string | null;
  readonly count: number | null;
  readonly isForGm: boolean;
  /** Whether another seed gives other people or things. */
  readonly isRolled: boolean;
  /** A zine that is folded from one sheet. */
  readonly isMini: boolean;
  /** What stops a zine's Markdown from being read. */
  readonly problems: readonly Problem[];
  /** A Markdown file that no document names. */
  readonly zine: string | null;
  /** What it sets for itself, which the page's settings leave alone. */
  readonly game: GameId | null;
  readonly year: number | null;
  readonly seed: string | null;
  readonly for: string | null;
  /** Its `with`, as one would type it. */
  readonly choices: Readonly<Record<string, string>>;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ProjectOverview {
  readonly name: string;
  readonly defaults: {
    readonly game: GameId;
    readonly year: number;
    readonly paper: string;
    readonly sides: OptionValue<"sides">;
    readonly flip: OptionValue<"flip">;
    readonly ink: OptionValue<"ink">;
  };
  readonly papers: readonly string[];
  /** Each with what can be chosen for its characters, by name. */
  readonly games: readonly (Named & { readonly id: GameId; readonly choices: Record<string, ChoiceSummary> })[];
  readonly printables: readonly Printable[];
  readonly shops: readonly (Named & { readonly prints: "cards" | "zines" })[];
  readonly kinds: readonly string[];
  /** One that is not for play only feeds a generator, a handout or another table. */
  readonly tables: readonly (Named & {
    readonly pack: string | null;
    readonly isForPlay: boolean;
    readonly isCards: boolean;
    readonly modifier: string | null;
  })[];
  /** The project's own generators, and the bundled ones that have a result of their own to read out. */
  readonly generators: readonly Named[];
  /** The YAML files that hold a deck, a party, a trip, a gang or a town. */
  readonly saved: Readonly<Record<"passengers" | "characters" | "trips" | "gangs" | "towns", readonly string[]>>;
}

/** These are drawn from the rules, the same with every seed. */
const NOT_ROLLED = ["references", "overlays"];
/** Front matter, even if its fence or its first key is mistyped. */
const ZINE_OPENING = /^\s*(?:-{2,}[^\S\n]*\n\s*[\w-]+ ?[\w-]*[:= ]|(?:[-+–—]+\s*)?title ?[:=])/i;

function printableOf({ catalog, settings }: Project, entry: Entry<Document>): Printable {
  const { about, parts, zine, front, each, from, only, count, audience, game, year, seed } = entry.fields;
  const choices = Object.entries(entry.fields.with ?? {}).filter(([, value]) =>
    [value].flat().every((one) => one === null || typeof one !== "object"),
  );
  return {
    ...{ about, count, game, year },
    seed: seed ?? settings.seed ?? null,
    key: catalog.idOf(entry),
    document: catalog.idOf(entry),
    name: entry.name,
    isOwn: entry.pack === null,
    form: parts ? "packet" : zine !== null ? "zine" : front !== null ? "cards" : "pages",
    each: (from ?? only) === null ? each : null,
    isForGm: audience === "gm",
    isRolled:
      (parts?.some((part) => part.seed === null) ?? zine !== null) ||
      (each !== null && ![...catalog.kinds, ...NOT_ROLLED].includes(each)),
    isMini: false,
    problems: [],
    zine: null,
    for: entry.fields.for,
    choices: Object.fromEntries(choices.map(([key, value]) => [key, [value ?? ""].flat().join(", ")])),
  };
}

/** A zine with what its front matter says of it. */
function withFrontMatter({ files }: Project, printable: Printable, file: string): Printable {
  const read = readManuscript(files, file, null);
  if (!read.ok) return { ...printable, problems: read.problems };
  const { title, size, game, year, seed } = read.value.matter.value;
  return {
    ...printable,
    name: (printable.zine && title) ?? printable.name,
    isMini: size === "mini",
    problems: read.problems,
    game: game ?? printable.game,
    year: year ?? printable.year,
    seed: seed ?? printable.seed,
  };
}

function documentOf(project: Project, entry: Entry<Document>): Printable {
  const [printable, { zine }] = [printableOf(project, entry), entry.fields];
  return zine === null ? printable : withFrontMatter(project, printable, zine);
}

function gamesOf({ catalog }: Project): ProjectOverview["games"] {
  const profession: ChoiceSummary = {
    label: "Profession",
    help: "a trade for every character",
    type: "word",
    answers: recordAnswers(catalog, "professions"),
    range: null,
  };
  return GAMES.map(({ id, name, choices }) => ({
    id,
    name,
    choices: { profession, ...summariseChoices(choices, catalog) },
  }));
}

/** Those that some document prints are for rolling at the table, and come before those that only feed a generator. */
function tablesOf({ catalog }: Project): ProjectOverview["tables"] {
  const printed = catalog.all("documents").flatMap(({ fields }) => (fields.each === "tables" && fields.only) || []);
  const rank = ({ id }: Entry<unknown>): number => (printed.includes(id) ? printed.indexOf(id) : printed.length);
  return catalog
    .all("tables")
    .toSorted((a, b) => rank(a) - rank(b))
    .map((entry) => {
      const { rows, roll, modifier } = entry.fields;
      const isCards = roll === CARDS || areCards(rows.flatMap(({ range }) => range ?? []));
      const isForPlay = entry.pack === null || printed.includes(entry.id);
      return { id: catalog.idOf(entry), name: entry.name, pack: entry.pack, isForPlay, isCards, modifier };
    });
}

/** As in `roll`, a table hides a generator of its name, unless only the generator is the project's own. */
function generatorsOf({ catalog }: Project): Named[] {
  const all = catalog.all("generators");
  // One that only varies another for a trip or the like has the other's result.
  const isFirst = (entry: (typeof all)[number]): boolean =>
    entry === all.find(({ fields }) => fields.result !== null && fields.result === entry.fields.result);
  return all.flatMap((entry) => {
    const id = catalog.idOf(entry);
    const table = catalog.find("tables", id);
    const isListed = entry.pack === null ? !(table.ok && table.value.pack === null) : !table.ok && isFirst(entry);
    return isListed ? { id, name: entry.name } : [];
  });
}

function paperOf({ settings: { paper } }: Project): string {
  const size = describeSize(paper ?? PAPER_SIZES.letter);
  return Object.entries(PAPER_SIZES).find(([, known]) => describeSize(known) === size)?.[0] ?? size;
}

export function describeProject(project: Project): Result<ProjectOverview> {
  const { dir, catalog, settings, files } = project;
  // In the package itself, content/ and test/ are not the user's.
  const paths = walkProject(dir)
    .flatMap((path) => within(dir, path) ?? [])
    .filter((file) => dir !== host.packageDir || !file.includes("/"))
    .sort();
  const holding = (ending: RegExp, sign: RegExp): string[] =>
    paths.filter((file) => ending.test(file) && sign.test(files.source(file) ?? ""));
  const savedWith = (key: string): string[] =>
    paths.filter((file) => /\.ya?ml$/i.test(file) && hasTopKey(files.source(file) ?? "", key));
  const trips = savedWith("plot");
  const documents = catalog.all("documents").filter(({ pack, id }) => `${pack}/${id}` !== ZINE_DOCUMENT);
  const zines = [...new Set([...holding(/\.md$/i, ZINE_OPENING), ...holding(IN_ZINES_FOLDER, /^/)])]
    .filter((file) => documents.every(({ fields }) => fields.zine !== file))
    .flatMap((file): Printable[] => {
      const zine = catalog.find("documents", ZINE_DOCUMENT);
      const own = { key: file, name: file, zine: file, about: `A zine, typeset from ${file}.`, isOwn: true };
      return zine.ok ? [withFrontMatter(project, { ...printableOf(project, zine.value), ...own }, file)] : [];
    });
  return succeed({
    name: settings.name ?? basename(dir),
    defaults: {
      game: settings.game ?? DEFAULT_GAME,
      year: settings.year ?? USUAL_YEAR,
      paper: paperOf(project),
      sides: settings.sides ?? "duplex",
      flip: settings.flip ?? "long",
      ink: settings.ink ?? "low",
    },
    papers: [...new Set([...Object.keys(PAPER_SIZES), paperOf(project)])],
    games: gamesOf(project),
    printables: [...documents.map((entry) => documentOf(project, entry)), ...zines],
    shops: catalog
      .all("vendors")
      .map((entry) => ({ id: catalog.idOf(entry), name: entry.name, prints: entry.fields.prints })),
    kinds: catalog.kinds,
    tables: tablesOf(project),
    generators: generatorsOf(project),
    saved: {
      // A trip lists its passengers too.
      passengers: savedWith("passengers").filter((file) => !trips.includes(file)),
      characters: savedWith("characters"),
      trips,
      gangs: savedWith("members"),
      towns: savedWith("streets"),
    },
  });
}
