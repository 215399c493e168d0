import type { Command } from "commander";
import type { ExportOptions } from "../../features/export/records.ts";
import { type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { command, inProject, type ProjectFlags, say, sayPrinted, sayWritten } from "../shell.ts";

interface PictureFlags extends PrintFlags {
  readonly dpi?: string;
  readonly url?: string;
}

type RecordFlags = ProjectFlags & ExportOptions;

function withOutFlags(target: Command): Command {
  return withFlags(target, ["out", "force"]);
}

function withPictureFlags(target: Command, dpi: number): Command {
  withFlags(target, ["game flags", "records flags", "seed", "ink", "look", "size", "out", "force"]);
  return target.option("--dpi <number>", `pixels to an inch (default: ${dpi})`);
}

function addPng(parent: Command): void {
  const png = command(parent, "png <document...>", "make a picture of each card face or page", [
    "export png weapon-cards --game osr --only lasso whip",
    "export png characters -n 2 --dpi 150",
    "export png zine.md",
  ]);
  withFlags(withPictureFlags(png, 300), ["paper", "bleed"]).action(async (documents: string[], flags: PictureFlags) => {
    const { exportPng } = await import("../../index.ts");
    await inProject(
      flags,
      (project) => exportPng(project, documents, { ...recipeOptions(flags, project), dpi: flags.dpi }),
      sayPrinted,
    );
  });
}

function addTabletop(parent: Command): void {
  const tabletop = command(
    parent,
    "tabletop-simulator <deck...>",
    "make card sheets and a saved object for each deck",
    [
      "export tabletop-simulator passengers -n 6 --ink full",
      "export tabletop-simulator weapon-cards --tagged shotgun --url https://example.com/decks",
    ],
  );
  withPictureFlags(tabletop.alias("tts"), 200)
    .option("--url <folder>", "the web folder where you will put the sheets (default: read them from this computer)")
    .action(async (documents: string[], flags: PictureFlags) => {
      const { exportTabletopSimulator } = await import("../../index.ts");
      const { dpi, url } = flags;
      await inProject(
        flags,
        (project) => exportTabletopSimulator(project, documents, { ...recipeOptions(flags, project), dpi, url }),
        sayPrinted,
      );
    });
}

function addFoundry(parent: Command): void {
  const about = "make Foundry VTT tables. With no names, export your project's own, or all if it has none";
  withOutFlags(command(parent, "foundry [table...]", about, ["export foundry", "export foundry trail-weather"])).action(
    async (ids: string[], flags: RecordFlags) => {
      const { exportFoundry } = await import("../../index.ts");
      await inProject(
        flags,
        (project) => exportFoundry(project, ids, flags),
        (paths) => {
          sayWritten(paths);
          say("  In Foundry, make a table for each file, right-click it and choose Import Data.");
        },
      );
    },
  );
}

function addCsv(parent: Command): void {
  const about = "write the records that you name, or all of a kind, as a spreadsheet that sourcebook can read back";
  withOutFlags(command(parent, "csv <kind> [id...]", about, ["export csv weapons", "export csv tables"])).action(
    async (kind: string, ids: string[], flags: RecordFlags) => {
      const { exportCsv } = await import("../../index.ts");
      await inProject(flags, (project) => exportCsv(project, kind, ids, flags), sayWritten);
    },
  );
}

const EXAMPLES = `
Examples:
  sourcebook export png weapon-cards --only lasso whip --dpi 150
  sourcebook export tabletop-simulator passengers -n 6
  sourcebook export foundry
  sourcebook export csv weapons`;

export function addExport(program: Command): void {
  const parent = program
    .command("export")
    .description("write PNG pictures, a Tabletop Simulator deck, Foundry tables or CSV")
    .addHelpText("after", EXAMPLES);
  for (const add of [addPng, addTabletop, addFoundry, addCsv]) add(parent);
}
