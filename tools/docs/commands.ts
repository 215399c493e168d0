import { memoize } from "../../src/base/memoize.ts";
import { capitalised } from "../../src/base/words.ts";
import { FLAG_ROWS } from "../../src/cli/flags.ts";
import type { Entry } from "../../src/content/catalog.ts";
import type { Project } from "../../src/content/project/open.ts";
import type { Document } from "../../src/print/recipe/recipe.ts";
import { fieldList } from "./field-lists.ts";
import type { Help, Item } from "./help.ts";
import { code, codes, contents, page, table } from "./markdown.ts";

/** An option that this many commands describe in the same words is described once. */
const SHARED_BY = 3;
const FEW_CHOICES = 2;
const UNGROUPED = "other";

function optionList(options: readonly Item[]): string {
  return fieldList(options.map(([flag, about]) => [code(flag), "", `${about}.`]));
}

function isAmong(option: Item, options: readonly Item[]): boolean {
  return options.some((other) => String(other) === String(option));
}

function sharedOptions(commands: readonly Help[]): Item[] {
  const all = commands.flatMap(({ options }) => options);
  const uses = (option: Item): number => all.filter((other) => String(other) === String(option)).length;
  const shared = new Map<string, Item>();
  for (const option of all) if (uses(option) >= SHARED_BY && !shared.has(option[0])) shared.set(option[0], option);
  return [...shared.values()];
}

function flagOf([term]: Item): string {
  return /--[\w-]+/.exec(term)?.[0] ?? term;
}

/** The shared options under the names of their groups. Those of no group come last. */
function groupsOf(shared: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const option of shared) {
    const row = FLAG_ROWS.find(([, { flag }]) => flag === option[0]);
    memoize(groups, row?.[1].group ?? UNGROUPED, (): Item[] => []).push(option);
  }
  return new Map([...groups].sort(([a], [b]) => Number(a === UNGROUPED) - Number(b === UNGROUPED)));
}

/** Names each group that a command takes whole, and then the other shared options that it does not describe itself. */
function sharedLine(options: readonly Item[], shared: readonly Item[]): string {
  const [whole, single] = [[] as string[], [] as string[]];
  for (const [name, members] of groupsOf(shared)) {
    if (name !== UNGROUPED && members.every((one) => options.map(flagOf).includes(flagOf(one)))) whole.push(name);
    else single.push(...members.filter((one) => isAmong(one, options)).map((one) => code(flagOf(one))));
  }
  return whole.length + single.length === 0 ? "" : `Shared options: ${[...whole, ...single].join(", ")}.`;
}

function section({ name, usage, about, options, examples }: Help, shared: readonly Item[]): string[] {
  return [
    `## ${name}`,
    `${code(usage.replace(" [options]", ""))}: ${about}. ${sharedLine(options, shared)}`.trim(),
    optionList(options.filter((option) => !isAmong(option, shared))),
    ["```sh", examples.find((line) => line !== `sourcebook ${name}`), "```"].join("\n"),
  ];
}

/** Documents with the same choices are variants of one another, and share the row of the plainest. */
function documents({ catalog }: Project): string {
  const families = new Map<string, Entry<Document>[]>();
  for (const entry of catalog.all("documents")) {
    const choices = Object.keys(entry.fields.with ?? {});
    memoize(families, choices.length > FEW_CHOICES ? String(choices) : entry.id, (): Entry<Document>[] => []).push(
      entry,
    );
  }
  const isPlain = ({ id, fields }: Entry<Document>): boolean => id === fields.each;
  const rows = [...families.values()].flatMap((family) => {
    const [first, ...others] = family.toSorted((one, other) => Number(isPlain(other)) - Number(isPlain(one)));
    if (!first) return [];
    const alike = others.length > 0 ? ` Related: ${codes(others.map(({ id }) => id))}.` : "";
    return [[code(first.id), (first.fields.about ?? first.name) + alike, codes(Object.keys(first.fields.with ?? {}))]];
  });
  return table(
    ["Document", "What it is", "Choices"],
    rows.toSorted(([one = ""], [other = ""]) => one.localeCompare(other, "en")),
  );
}

export function commandReference(helps: readonly Help[], bundled: Project): string {
  // The program itself and `export` only hold other commands.
  const commands = helps
    .filter(({ options, name }) => name !== "" && options.length > 0)
    .map((help) => ({ ...help, options: help.options.filter((option) => flagOf(option) !== "--project") }));
  const shared = sharedOptions(commands);
  return page("Commands", [
    `Every command takes \`--project <dir>\`, the project's folder if it is not this one. [Shared options](#shared-options) are
named by their groups. \`sourcebook help COMMAND\` has more examples.`,
    contents([...commands.map(({ name }) => name), "Shared options", "Bundled documents"]),
    ...commands.flatMap((command) => section(command, shared)),
    "## Shared options",
    ...[...groupsOf(shared)].flatMap(([name, members]) => [`**${capitalised(name)}**`, optionList(members)]),
    `For scripts: results go to standard output, and progress and problems to standard error. The exit status is 0 for
success, 1 for a problem in your files and 2 for a mistake in the command.`,
    "## Bundled documents",
    "`sourcebook build ID` prints one of these [documents](documents.md), and `--set CHOICE=VALUE` fills in its choices.\nRelated ones have the same choices, and `sourcebook list documents` describes them too.",
    documents(bundled),
  ]);
}
