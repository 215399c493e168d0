// The flags of the print options, made from their rows, and the options that those flags stand for.
import { type Command, Option as Flag, InvalidArgumentError } from "commander";
import type { Project } from "../content/project/open.ts";
import type { Progress } from "../print/output/emit.ts";
import type { BuildOptions } from "../print/print.ts";
import { callName, type FlagGroup, OPTION_ROWS, type Option, type OptionKey } from "../print/recipe/options.ts";
import type { ProjectFlags } from "./shell.ts";

export interface PrintFlags extends ProjectFlags, Omit<BuildOptions, "size" | "with"> {}

/** Where the files go. These belong to a call, and never to a recipe. */
const FILE_FLAGS = {
  out: { flag: "--out <dir>", help: "The folder to write in (default: the project's out folder).", group: "output" },
  force: { flag: "--force", help: "Overwrite files that you wrote or edited.", group: "output" },
} as const;

type FlagName = OptionKey | keyof typeof FILE_FLAGS;

export const FLAG_ROWS = [...OPTION_ROWS, ...Object.entries(FILE_FLAGS)] as readonly (readonly [
  FlagName,
  Partial<Option>,
])[];

const PROGRESS_AFTER_MS = 500;

function addSetting(typed: string, earlier: object | undefined): object {
  const [key = "", ...value] = typed.split("=");
  return { ...earlier, [key.trim()]: value.length > 0 ? value.join("=") : "yes" };
}

/** Adds the flags of some options, named one by one or by group. `helps` says more exactly what one does in this command. */
export function withFlags(
  target: Command,
  names: readonly (FlagName | `${FlagGroup} flags`)[],
  helps: Partial<Record<FlagName, string>> = {},
): Command {
  for (const name of names)
    for (const [key, { flag, group, type, help = "" }] of FLAG_ROWS) {
      if (flag === undefined || (key !== name && `${group} flags` !== name)) continue;
      const option = new Flag(
        flag,
        helps[key] ?? help.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, ""),
      );
      target.addOption(type === "values" ? option.argParser(addSetting) : option);
    }
  return target;
}

/** What every command that prints cards takes. */
export const CARD_FLAGS = ["game flags", "output flags", "sides flags", "cards flags"] as const;

function progressMeter(): (progress: Progress) => void {
  let next = performance.now() + PROGRESS_AFTER_MS;
  return ({ file, pages, total }) => {
    if (performance.now() < next) return;
    next = performance.now() + PROGRESS_AFTER_MS / 4;
    process.stderr.write(`\r\x1b[K${file}: page ${pages}${total === null ? "" : ` of ${total}`}`);
  };
}

export function howMany(typed: string): number {
  if (!/^0*[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("Write a whole number such as 9.");
  return Number(typed);
}

/** Reads a flag's value such as "3,7,10-12". PowerShell turns its commas into spaces. */
export function numberList(typed: string, earlier: readonly number[] = []): number[] {
  const more = typed
    .replace(/\s*-\s*/g, "-")
    .trim()
    .split(/\s*,\s*|\s+/)
    .flatMap((item) => {
      const [, low, high = low] = /^\s*(\d{1,6})(?:-(\d{1,6}))?\s*$/.exec(item) ?? [];
      if (!(Number(low) <= Number(high))) throw new InvalidArgumentError("Write numbers, such as 3,7,10-12.");
      return Array.from({ length: Number(high) - Number(low) + 1 }, (_, index) => Number(low) + index);
    });
  return [...earlier, ...more];
}

/** Reads a flag's value such as "2,4-5,wants". */
export function numbersAndParts(typed: string, earlier: readonly (number | string)[] = []): (number | string)[] {
  const numbers = typed.replace(/\p{L}+/gu, " ").replace(/^[\s,]+|[\s,]+$|(?<=,)[\s,]+/g, "");
  return [...earlier, ...(numbers === "" ? [] : numberList(numbers)), ...(typed.match(/\p{L}+/gu) ?? [])];
}

/** Ids may be given with spaces or with commas between them. A name with a comma in it stays whole. */
export function splitIds(words: readonly string[] | undefined): string[] | undefined {
  return words?.flatMap((word) => (/^[\w,/-]+$/.test(word) ? word.split(",").filter((id) => id !== "") : word));
}

function optionsIn(flags: PrintFlags, wanted: (group?: FlagGroup) => boolean): BuildOptions {
  const given = FLAG_ROWS.flatMap(([key, { flag, group, type }]) => {
    if (flag === undefined || !wanted(group)) return [];
    const option = new Flag(flag);
    const value = flags[option.attributeName() as keyof PrintFlags];
    // A flag such as --no-marks reads as true when it is not given, which must not overrule a recipe.
    if (option.negate && value === true) return [];
    return [[callName(key), type === "list" ? splitIds(value as string[] | undefined) : value]];
  });
  return Object.fromEntries(given);
}

/** The options of every flag but those that choose records, with progress on a terminal. */
export function printOptions(flags: PrintFlags): BuildOptions {
  return {
    ...optionsIn(flags, (group) => group !== "records"),
    onProgress: process.stderr.isTTY ? progressMeter() : undefined,
  };
}

/** The same with the flags that choose records. With a project, `--from` may name a file outside it. */
export function recipeOptions(flags: PrintFlags, project?: Project): BuildOptions {
  const from = flags.from && project ? project.files.allowExternalPath(flags.from) : flags.from;
  return { ...printOptions(flags), ...optionsIn(flags, (group) => group === "records"), from };
}

/** Adds the flags of every command that deals people. */
export function withToneFlags(command: Command): Command {
  return command
    .option("--tone <tone>", "the mood of the stories: light, grim or mixed (default: mixed)")
    .option("--unlike <files...>", "avoid the names and stories that these saved files have used");
}
