import type { Command } from "commander";
import type { TripOptions } from "../../features/trips/trips.ts";
import {
  CARD_FLAGS,
  howMany,
  numbersAndParts,
  type PrintFlags,
  printOptions,
  withFlags,
  withToneFlags,
} from "../flags.ts";
import { sayPrintedAndSaved, saySeed } from "../saving.ts";
import { command, inProject, sayJson } from "../shell.ts";

interface Flags
  extends PrintFlags,
    Pick<TripOptions, "route" | "plot" | "to" | "tone" | "unlike" | "reroll" | "add" | "save"> {
  readonly json?: boolean;
}

async function run(flags: Flags): Promise<void> {
  const { listTrip, printTrip } = await import("../printing.ts");
  const { count, from, route, plot, to, tone, unlike, reroll, add, save } = flags;
  const options = { ...printOptions(flags), count, from, route, plot, to, tone, unlike, reroll, add, save };
  if (flags.json) {
    return inProject(
      flags,
      (project) => listTrip(project, options),
      (listed) => {
        sayJson(listed.view);
        saySeed("trip", listed.trip.seed, listed.saved);
      },
    );
  }
  return inProject(flags, (project) => printTrip(project, options), sayPrintedAndSaved("trip"));
}

export function addTrip(program: Command): void {
  const trip = command(program, "trip", "roll an evening's play: a stage route, its people, a plot and its props", [
    "trip --year 1876 --game osr --save tonight.yaml",
    "trip --route deadwood --plot payroll -n 5",
    "trip --from tonight.yaml --reroll 3,opposition",
    "trip --tone grim --unlike tonight.yaml",
  ])
    .option("-n, --count <number>", "how many passengers (default: 6)")
    .option("--route <route>", 'the stage line, from "sourcebook list routes" (default: any that ran in the year)')
    .option("--plot <plot>", 'the plot, from "sourcebook list plots" (default: any that suits)')
    .option("--to <file>", "end in this saved town, with some of its people aboard")
    .option("--save <file>", "keep the trip as YAML that you can edit")
    .option("--from <file>", "print a saved trip")
    .option(
      "--reroll <parts...>",
      "what to roll again in the saved trip: passengers' numbers, plot, route, keepers, crew, opposition or legs",
      numbersAndParts,
    )
    .option("--add <number>", "how many passengers to add to the saved trip", howMany)
    .option("--json", "print the trip as JSON, secrets and all, and write no PDF");
  withFlags(withToneFlags(trip), CARD_FLAGS).action(run);
}
