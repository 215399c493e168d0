import type { Command } from "commander";
import type { MapOptions } from "../../features/maps/print.ts";
import { type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

type MapFlags = PrintFlags & Pick<MapOptions, "cells" | "scale" | "width" | "length">;

export function addMap(program: Command): void {
  const about = "print a battle map at table scale, from a plan, a picture or a saved town";
  const examples = [
    "map saloon",
    "map hold-up-bend --cells hex --paper a4",
    "map canyon.png --width 30in",
    "map saloon --from town.yaml",
    "list plans",
  ];
  withFlags(
    command(program, "map [plan-or-picture]", about, examples)
      .option("--cells <shape>", "one-inch cells: square, hex or none (default: the game's own, and none on a picture)")
      .option("--scale <feet>", "how many feet an inch stands for, from 1 to 20 (default: 5, or 6 in Gunslinger)")
      .option("--width <length>", "how wide to print a picture, such as 30in")
      .option("--length <feet>", "how much of a town's street to show (default: 145, or 95 round a building)"),
    ["from", "game", "output flags", "copies", "orientation", "margin", "overlap", "tiles", "marks"],
    {
      from: "map part of this saved town. Name a street, or give a building's name, number or trade",
      game: "the game whose cells and ground scale are used",
      orientation: "portrait or landscape (default: whichever takes fewer sheets)",
    },
  ).action(async (name: string | undefined, flags: MapFlags, self: Command) => {
    if (name === undefined && flags.from === undefined)
      self.error(
        'error: name a plan or a picture, as in "sourcebook map saloon"; "sourcebook list plans" shows the plans',
      );
    const { printMap } = await import("../printing.ts");
    const { cells, scale, width, length } = flags;
    await inProject(
      flags,
      (project) =>
        printMap(project, name ?? null, {
          ...recipeOptions(flags),
          cells,
          scale,
          width,
          length,
        }),
      sayPrinted,
    );
  });
}
