import type { Command } from "commander";
import { counted } from "../../base/suggest.ts";
import type { ImportedTables, ImportOptions } from "../../features/import/import.ts";
import { command, inProject, type ProjectFlags, say, shownPath } from "../shell.ts";

type Flags = ProjectFlags & Omit<ImportOptions, "contents">;

const MAX_NAMED = 20;

async function pasted(): Promise<Uint8Array> {
  const { MAX_FILE_BYTES } = await import("../../content/limits.ts");
  const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
  if (process.stdin.isTTY) process.stderr.write(`Paste the table, then press ${end} on a line of its own.\n`);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin) {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(pieces);
}

function sayImported({ path, tables }: ImportedTables): void {
  say(`Wrote ${shownPath(path)}: ${counted(tables.length, "table")}.`);
  for (const { id, rows } of tables.slice(0, MAX_NAMED)) say(`  ${id} (${counted(rows, "row")})`);
  if (tables.length > MAX_NAMED) say(`  and ${tables.length - MAX_NAMED} more`);
}

export function addImport(program: Command): void {
  command(
    program,
    "import [file]",
    "add tables to your project from pasted text, Markdown, an Obsidian note, CSV, Foundry or Datasworn",
    ['import --name "Saloon trouble"', "import rumours.txt --roll 2d6", "import fvtt-RollTable-bandits.json"],
  )
    .option("--name <name>", "the table's name, if the source has none")
    .option("--roll <dice>", "the table's dice, if the source has none")
    .option("--save <file>", "the file to write (default: in content/, named after the table)")
    .option("--out <dir>", "the folder to write in (default: the project's content folder)")
    .option("--force", "overwrite the file if it exists")
    .action(async (file: string | undefined, flags: Flags) => {
      const { importTables } = await import("../../index.ts");
      const { name, roll, save, out, force } = flags;
      const path = file === "-" ? undefined : file;
      await inProject(
        flags,
        async (project) => {
          const contents = path === undefined ? await pasted() : undefined;
          return importTables(project, path ?? "pasted", { contents, name, roll, save, out, force });
        },
        sayImported,
      );
    });
}
