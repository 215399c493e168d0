import type { Command } from "commander";
import type { FigureOptions } from "../../features/figures/print.ts";
import { type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

type FigureFlags = Omit<PrintFlags, "from"> &
  Pick<FigureOptions, "counters" | "horses" | "coach"> & { from?: string[] };

export function addFigures(program: Command): void {
  const about = "print standees or counters of saved people, horses and the coach, to fit a map's cells";
  const examples = [
    "figures --from party.yaml",
    "figures --from deck.yaml gang.yaml --counters --horses 6",
    "figures --horses 4 --coach",
  ];
  withFlags(command(program, "figures", about, examples), ["only", "count", "copies", "game flags", "output flags"])
    .option(
      "--from <file...>",
      "saved parties, gangs, decks, trips or towns (default: the passengers that the seed deals)",
    )
    .option("--counters", "print round counters in place of fold-over standees")
    .option("--horses <number>", "how many horses to add")
    .option("--coach", "add the stagecoach")
    .action(async ({ from, counters, horses, coach, ...flags }: FigureFlags) => {
      const { printFigures } = await import("../printing.ts");
      await inProject(
        flags,
        (project) =>
          printFigures(project, {
            ...recipeOptions(flags),
            from,
            counters,
            horses,
            coach,
          }),
        sayPrinted,
      );
    });
}
