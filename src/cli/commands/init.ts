import { resolve } from "node:path";
import type { Command } from "commander";
import type { InitOptions } from "../../features/project/init.ts";
import { command, conclude, type ProjectFlags, say, sayWritten, shownPath } from "../shell.ts";

interface Flags extends ProjectFlags, InitOptions {
  readonly template?: readonly string[];
  readonly schemas?: boolean;
}

export function addInit(program: Command): void {
  command(program, "init [dir]", "start a small working project", [
    "init my-game",
    "init my-zine --zine",
    "init my-game --template weapons/card-front theme.yaml",
    "init my-game --schemas",
  ])
    .option("--zine", "start a zine, or add one to the project that is there")
    .option("--template <name...>", "only copy these bundled templates into the project, to change them")
    .option("--schemas", "only renew the files from which a text editor suggests fields")
    .option("--force", "overwrite files of the same names")
    .action(async (given: string | undefined, flags: Flags) => {
      const { copyTemplates, initProject, writeSchemas } = await import("../../index.ts");
      const dir = given ?? flags.project;
      if (flags.template) return conclude(await copyTemplates(dir, flags.template, flags.force), sayWritten);
      if (flags.schemas) return conclude(await writeSchemas(dir), sayWritten);
      conclude(await initProject(dir, flags), (files) => {
        sayWritten(files);
        say(
          `\nIn ${shownPath(resolve(dir))}, run "sourcebook build" to print it, or "sourcebook serve" to work in the browser.`,
        );
      });
    });
}
