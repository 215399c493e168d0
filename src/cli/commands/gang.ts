import type { Command } from "commander";
import type { GangOptions } from "../../features/gangs/gangs.ts";
import { howMany, numbersAndParts, type PrintFlags, printOptions, withFlags } from "../flags.ts";
import { sayPrintedAndSaved, saySeed } from "../saving.ts";
import { command, inProject, sayJson } from "../shell.ts";

interface Flags extends PrintFlags, Pick<GangOptions, "kind" | "level" | "mode" | "reroll" | "add" | "save"> {
  readonly json?: boolean;
}

async function run(flags: Flags): Promise<void> {
  const { listGang, printGang } = await import("../printing.ts");
  const { count, from, kind, level, mode, reroll, add, save } = flags;
  const options = { ...printOptions(flags), count, from, kind, level, mode, reroll, add, save };
  if (flags.json) {
    return inProject(
      flags,
      (project) => listGang(project, options),
      (listed) => {
        sayJson(listed.view);
        saySeed("gang", listed.gang.seed, listed.saved);
      },
    );
  }
  return inProject(flags, (project) => printGang(project, options), sayPrintedAndSaved("gang"));
}

export function addGang(program: Command): void {
  const gang = command(program, "gang", "roll outlaws, a posse, soldiers or rustlers, on one page for the GM", [
    "gang --game osr --level 2 --save gang.yaml",
    "gang --kind posse -n 8 --game six-gun-sound",
    "gang --from gang.yaml --reroll 3,wants --add 2",
  ])
    .option("-n, --count <number>", "how many to roll, counting the leader (default: 6, or what suits the kind)")
    .option("--kind <kind>", 'outlaws, posse, soldiers, rustlers, or another from "sourcebook list gang-kinds"')
    .option(
      "--level <level>",
      "the members' level; the leader's is one higher. In a game without levels, how many times each is rolled, keeping the best",
    )
    .option("--mode <mode>", "the game's mode, such as spaghetti")
    .option("--save <file>", "keep the gang as YAML that you can edit")
    .option("--from <file>", "print a saved gang")
    .option(
      "--reroll <parts...>",
      "what to roll again in the saved gang: members' numbers, name, wants, tactics, runs or morale",
      numbersAndParts,
    )
    .option("--add <number>", "how many members to add to the saved gang", howMany)
    .option("--json", "print the gang as JSON, and write no PDF");
  withFlags(gang, ["game flags", "output flags", "sides flags", "fillable"]).action(run);
}
