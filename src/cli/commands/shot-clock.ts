import type { Command } from "commander";
import { type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

interface Flags extends PrintFlags {
  readonly clock?: string;
}

export function addShotClock(program: Command): void {
  const about = "print the Shot Clock overlays, and silhouettes to the same scale";
  const examples = ["shot-clock", "shot-clock --paper a4 --mirror", "shot-clock --only clock --copies 4"];
  withFlags(command(program, "shot-clock", about, examples), ["output flags", "only", "copies", "mirror", "margin"], {
    only: "which overlay to print: clock or shotgun (default: both)",
    copies: "how many times to print each overlay",
  })
    .option("--clock <id>", "use a clock of your own")
    .action(async (flags: Flags) => {
      const { shotClock } = await import("../printing.ts");
      await inProject(
        flags,
        (project) => shotClock(project, { ...recipeOptions(flags), clock: flags.clock }),
        sayPrinted,
      );
    });
}
