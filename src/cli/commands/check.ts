import type { Command } from "commander";
import { counted } from "../../base/suggest.ts";
import { command, conclude, type ProjectFlags, say, sayJson, statusOf } from "../shell.ts";

export function addCheck(program: Command): void {
  command(program, "check", "find every problem in the content and templates", ["check", "check --json"])
    .option("--json", "give the problems as JSON")
    .action(async (flags: ProjectFlags & { json?: boolean }) => {
      const { check } = await import("../../index.ts");
      const result = await check(flags.project);
      const { problems } = result;
      if (!flags.json)
        return conclude(result, () =>
          say(problems.length === 0 ? "No problems." : `No errors, and ${counted(problems.length, "warning")}.`),
        );
      sayJson({
        problems: problems.map(({ severity, file, line, column, message, hint }) => ({
          severity,
          file,
          line,
          column,
          message,
          hint,
        })),
      });
      process.exitCode = statusOf(problems);
    });
}
