import type { Command } from "commander";
import { type PrintFlags, printOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

export function addReference(program: Command): void {
  const reference = command(program, "reference", "print the GM's reference pages for a game", [
    "reference --game osr --year 1876",
    "reference --game gunslinger --paper a4",
  ]);
  withFlags(reference, ["game flags", "output flags"]).action(async (flags: PrintFlags) => {
    const { printReference } = await import("../printing.ts");
    await inProject(flags, (project) => printReference(project, printOptions(flags)), sayPrinted);
  });
}
