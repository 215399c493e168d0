// What every command shares: its common flags, opening the project, and saying how things went.
// Nothing heavy is imported here, so that --help and the small commands start at once.
import { relative } from "node:path";
import type { Command } from "commander";
import { formatProblem } from "../base/format-problem.ts";
import { type Problem, type Result, withWarnings } from "../base/problem.ts";
import { commandLine } from "../base/shell-words.ts";
import { counted } from "../base/suggest.ts";
import type { Project } from "../content/project/open.ts";
import type { Printed, PrintedPart } from "../print/output/emit.ts";
import { holdInterrupts } from "./interrupts.ts";

export interface ProjectFlags {
  readonly project: string;
}

const MAX_SHOWN = 50;

/** Adds a command with `--project` and examples for its help. */
export function command(program: Command, usage: string, about: string, examples: readonly string[]): Command {
  return program
    .command(usage)
    .description(about)
    .option("--project <dir>", "the project's folder", ".")
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  sourcebook ${example}`).join("\n")}`);
}

export function say(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function sayJson(value: unknown): void {
  say(JSON.stringify(value, null, 2));
}

/** 1 for a problem in the content, 2 for a wrong call. */
export function statusOf(problems: readonly Problem[]): number {
  const errors = problems.filter(({ severity }) => severity === "error");
  return errors.length === 0 ? 0 : errors.some(({ file }) => file !== null) ? 1 : 2;
}

function sayProblems(problems: readonly Problem[]): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  for (const problem of problems.slice(0, MAX_SHOWN)) process.stderr.write(`${formatProblem(problem)}\n\n`);
  if (problems.length > MAX_SHOWN)
    process.stderr.write(
      `And ${counted(problems.length - MAX_SHOWN, "more problem")}: "sourcebook check --json" lists them all.\n`,
    );
}

/** Reports a result's problems, sets the exit status, and shows its value if it has one. */
export function conclude<T>(result: Result<T>, show: (value: T) => void): void {
  sayProblems(result.problems);
  process.exitCode = result.ok ? 0 : statusOf(result.problems) || 1;
  if (result.ok) show(result.value);
}

/** PowerShell turns `--only lasso,whip` into the one word "lasso whip". Says whether any list had such a word. */
function splitAtSpaces(flags: object): boolean {
  const lists = Object.values(flags).filter((value): value is unknown[] => Array.isArray(value));
  const spaced = lists.filter((list) => list.some((word) => typeof word === "string" && word.includes(" ")));
  for (const list of spaced) list.splice(0, list.length, ...list.flatMap((word) => String(word).trim().split(/\s+/)));
  return spaced.length > 0;
}

/** Opens the project, does the work in it and concludes. */
export async function inProject<T>(
  flags: ProjectFlags,
  work: (project: Project) => Result<T> | Promise<Result<T>>,
  show: (value: T) => void,
  open: (ways: typeof import("../features/open.ts")) => Promise<Result<Project>> = ({ openProject }) =>
    openProject(flags.project),
): Promise<void> {
  const { host, useHost } = await import("../host/host.ts");
  useHost({ ...host, holdInterrupts });
  const opened = await open(await import("../features/open.ts"));
  if (!opened.ok) return conclude(opened, show);
  let result = await work(opened.value);
  // A name may have a space in it, so a list is split at its spaces only once it has been refused as it is.
  if (statusOf(result.problems) === 2 && splitAtSpaces(flags)) {
    const again = await work(opened.value);
    if (again.ok) result = again;
  }
  conclude(withWarnings(result, opened), show);
}

/** The same for a command that prints no PDF, and so can start faster. */
export function inRecords<T>(...[flags, work, show]: Parameters<typeof inProject<T>>): Promise<void> {
  return inProject(flags, work, show, ({ openRecords }) => openRecords(flags.project));
}

/** A command as it is typed in this system's terminal. */
export function shownCommand(...words: string[]): string {
  return commandLine(words, process.platform === "win32" ? "powershell" : "posix");
}

/** A path as the user would type it from here. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") ? path : near || ".";
}

export function sayWritten(files: readonly string[]): void {
  for (const file of files) say(`Wrote ${shownPath(file)}`);
}

/** Parts that are printed alike share one line of settings. */
function sayPart(
  { title, firstPage, pages, holds, instructions }: PrintedPart,
  index: number,
  parts: readonly PrintedPart[],
): void {
  const [settings, ...advice] = instructions;
  if (settings !== undefined && settings !== parts[index - 1]?.instructions[0]) say(`  ${settings}`);
  say(
    `    ${pages === 1 ? `Page ${firstPage}` : `Pages ${firstPage}–${firstPage + pages - 1}`}: ${title}${holds ? ` (${holds})` : ""}`,
  );
  for (const line of advice) say(`      ${line}`);
}

/** Says what was written and which print settings to use. */
export function sayPrinted(files: readonly Printed[]): void {
  for (const { file, pages, seed, rolled, parts, files: inside } of files) {
    const [only] = parts.length === 1 ? parts : [];
    const extent = inside ? counted(inside.length, "file") : counted(pages, "page");
    say(
      `Wrote ${shownPath(file)}: ${only?.holds ? `${only.holds} ${inside ? "in" : "on"} ` : ""}${extent}${rolled ? `, seed ${seed}` : ""}.`,
    );
    if (only) for (const line of only.instructions) say(`  ${line}`);
    else parts.forEach(sayPart);
  }
}
