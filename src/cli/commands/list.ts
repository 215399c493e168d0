import type { Command } from "commander";
import { command, inRecords, type ProjectFlags, say, sayJson } from "../shell.ts";

interface Flags extends ProjectFlags {
  readonly json?: boolean;
}

/** Two columns. A name may hold line breaks, which would break them. */
function sayColumns(rows: readonly (readonly [string, string])[]): void {
  const width = Math.min(
    40,
    rows.reduce((widest, [left]) => Math.max(widest, left.length), 0),
  );
  if (rows.length > 0)
    say(rows.map(([left, right]) => `${left.padEnd(width)}  ${right.replace(/\s+/g, " ")}`).join("\n"));
}

export function addList(program: Command): void {
  command(
    program,
    "list [kind] [id...]",
    "list the kinds of record, the records of one kind, or everything in one record",
    ["list", "list weapons", "list weapons bowie-knife", "list tables --json"],
  )
    .option("--json", "print every field of each record as JSON")
    .action(async (kind: string | undefined, ids: string[], flags: Flags) => {
      const { listKinds, listRecords, readableRecords } = await import("../../features/project/list.ts");
      if (kind === undefined) {
        return inRecords(flags, listKinds, (kinds) =>
          flags.json ? sayJson(kinds) : sayColumns(kinds.map(({ name, records }) => [name, String(records)])),
        );
      }
      if (ids.length > 0 && !flags.json) {
        const { writeYaml } = await import("../../content/yaml/write.ts");
        return inRecords(
          flags,
          (project) => readableRecords(project, kind, ids),
          (records) => say(writeYaml(records).trimEnd()),
        );
      }
      return inRecords(
        flags,
        (project) => listRecords(project, kind, ids),
        (records) => {
          if (flags.json) sayJson(records);
          else
            sayColumns(
              records.map(({ id, name, about }) => [id, kind === "documents" && about ? String(about) : name]),
            );
        },
      );
    });
}
