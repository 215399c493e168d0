import type { Command } from "commander";
import { CARD_FLAGS, type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { onInterrupt } from "../interrupts.ts";
import { command, conclude, inProject, sayPrinted } from "../shell.ts";

function addFile(file: string, earlier: string | string[] | undefined): string | string[] {
  return earlier === undefined ? file : [earlier, file].flat();
}

async function watch(documents: readonly string[], flags: PrintFlags): Promise<void> {
  const { buildOnChange } = await import("../../index.ts");
  process.stderr.write("Building at each save. Ctrl-C stops.\n");
  const stop = new AbortController();
  // Between builds Ctrl-C is the usual way to finish. During one it ends the program at once.
  let release = (): void => {};
  const options = { ...recipeOptions(flags), signal: stop.signal, onStart: () => release() };
  await buildOnChange(flags.project, documents, options, (result) => {
    release = onInterrupt(() => stop.abort());
    process.stderr.write(`\n${new Date().toLocaleTimeString()}\n`);
    conclude(result, sayPrinted);
  });
}

export function addBuild(program: Command): void {
  const build = command(
    program,
    "build [document...]",
    "print the documents that you name. With no names, print your project's own, or the starter kit if it has none",
    [
      "build",
      "build starter-kit --paper a4 --game aces-and-eights",
      'build telegram --set "text=Stage robbed at dawn. Send help."',
      "build --watch",
    ],
  );
  withFlags(build, [...CARD_FLAGS, "only", "tagged", "count", "copies", "with", "fillable", "mirror", "creep"])
    .option("--from <file>", "print the people in this saved file. Repeat it for several files", addFile)
    .option("--watch", "build again whenever a file of the project is saved")
    .action(async (documents: string[], flags: PrintFlags & { watch?: boolean }) => {
      if (flags.watch) return watch(documents, flags);
      const { build, withOutsideFiles } = await import("../printing.ts");
      const isWhole = (flags.only ?? flags.tagged ?? flags.count ?? flags.from) === undefined;
      await inProject(
        flags,
        (project) => build(project, documents, withOutsideFiles(project, recipeOptions(flags))),
        sayPrinted,
        ({ openProject, openToPrint }) =>
          isWhole ? openToPrint(flags.project, documents) : openProject(flags.project),
      );
    });
}
