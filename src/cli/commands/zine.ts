import { dirname, relative } from "node:path";
import type { Command } from "commander";
import { type PrintFlags, printOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

export function addZine(program: Command): void {
  const zine = command(program, "zine <file>", "typeset a Markdown file as a zine", [
    "zine issue-1.md",
    "zine issue-1.md --for booklet --flip long",
    "zine pocket.md --for mini",
  ]);
  withFlags(zine, ["game flags", "output flags", "sides flags", "creep"], {
    for: "the edition to make: screen (default), booklet, mini, lulu, mixam or drivethru-rpg",
  })
    .option("--size <size>", "the size of a page, such as half-letter or a5 (default: as in the front matter)")
    .action(async (file: string, flags: PrintFlags & { size?: string }) => {
      const { printZine } = await import("../printing.ts");
      // A zine's pictures must lie in its project, so a file somewhere else brings its own folder along.
      const elsewhere = zine.getOptionValueSource("project") === "default" && relative(".", file).startsWith("..");
      const options = { ...printOptions(flags), size: flags.size };
      await inProject(
        elsewhere ? { project: dirname(file) } : flags,
        (project) => printZine(project, file, options),
        sayPrinted,
      );
    });
}
