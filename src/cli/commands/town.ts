import { type Command, Option } from "commander";
import { andThen, mapValue, type Result, succeed, withWarnings } from "../../base/problem.ts";
import type { Project } from "../../content/project/open.ts";
import type { TownOptions } from "../../features/towns/towns.ts";
import { type PrintFlags, printOptions, splitIds, withFlags, withToneFlags } from "../flags.ts";
import { sayPrintedAndSaved, saySeed } from "../saving.ts";
import { command, inProject, sayJson } from "../shell.ts";

interface Flags extends PrintFlags, Pick<TownOptions, "kind" | "size" | "name" | "tone" | "unlike" | "save"> {
  readonly reroll?: string[];
  readonly add?: string[];
  readonly trip?: string;
  readonly json?: boolean;
}

/** The options of the call. With --trip, the town is rolled here, since the trip decides most of it. */
async function optionsOf(project: Project, flags: Flags): Promise<Result<TownOptions>> {
  const { kind, size, name, tone, unlike, from, save } = flags;
  const options = { ...printOptions(flags), save, reroll: splitIds(flags.reroll), add: splitIds(flags.add) };
  if (flags.trip === undefined) return succeed({ ...options, kind, size, name, tone, unlike, from });
  const { listTrip, townAtEndOf } = await import("../printing.ts");
  const listed = await listTrip(project, { from: flags.trip, year: options.year });
  const town = andThen(listed, ({ trip }) =>
    townAtEndOf(project, trip, { kind, size, seed: options.seed?.toString() }),
  );
  return mapValue(town, (rolled) => ({ ...options, town: rolled }));
}

async function run(flags: Flags): Promise<void> {
  const { listTown, printTown } = await import("../printing.ts");
  const doing =
    <T>(work: (project: Project, options: TownOptions) => Promise<Result<T>>) =>
    async (project: Project): Promise<Result<T>> => {
      const options = await optionsOf(project, flags);
      return options.ok ? withWarnings(await work(project, options.value), options) : options;
    };
  if (flags.json) {
    return inProject(flags, doing(listTown), (listed) => {
      sayJson(listed.view);
      saySeed("town", listed.town.seed, listed.saved);
    });
  }
  return inProject(flags, doing(printTown), sayPrintedAndSaved("town"));
}

export function addTown(program: Command): void {
  const town = command(program, "town", "roll a town: its map, people, newspaper and secrets", [
    "town --kind mining --size camp --year 1876 --save town.yaml",
    "town --from town.yaml",
    "town --from town.yaml --reroll feud --add bank",
  ])
    .option("--kind <kind>", "cattle, mining, railhead, fort, plaza or dying (default: rolled)")
    .option("--size <size>", "station, camp, town or boom (default: rolled)")
    .option("--name <name>", "what the town is called (default: rolled)")
    .addOption(
      new Option("--trip <file>", "roll the town that this saved trip ends in, with its people").conflicts([
        "from",
        "name",
        "tone",
        "unlike",
      ]),
    )
    .option("--save <file>", "keep the town as YAML that you can edit")
    .option("--from <file>", "print a town that was saved, or written by hand")
    .option(
      "--reroll <parts...>",
      "what to roll again in the saved town: name, map, keepers, reason, law, feud, rumors, prices, newspaper, or a building's number for a new keeper",
    )
    .option("--add <trades...>", "add a building of each of these trades to the saved town, such as bank")
    .option("--json", "print the town as JSON, and write no PDF");
  withFlags(withToneFlags(town), ["game flags", "output flags", "sides flags"]).action(run);
}
