import { type Command, Option } from "commander";
import type { PassengerOptions } from "../../features/passengers/passengers.ts";
import { CARD_FLAGS, howMany, numberList, type PrintFlags, printOptions, withFlags, withToneFlags } from "../flags.ts";
import { sayPrintedAndSaved, saySeed } from "../saving.ts";
import { command, inProject, say, sayJson } from "../shell.ts";

interface Flags
  extends PrintFlags,
    Pick<
      PassengerOptions,
      "reroll" | "add" | "save" | "generator" | "route" | "poker" | "gmCards" | "tone" | "unlike"
    > {
  readonly json?: boolean;
  readonly text?: boolean;
}

const [NARROWEST, WIDEST] = [40, 100];

function items(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...typed.split(",").flatMap((item) => item.trim() || [])];
}

async function run(flags: Flags): Promise<void> {
  const { listPassengers, printPassengers, deckText } = await import("../printing.ts");
  const { count, only, from, reroll, add, save, generator, route, poker, gmCards, tone, unlike } = flags;
  const options = {
    ...printOptions(flags),
    count,
    only,
    from,
    reroll,
    add,
    save,
    generator,
    route,
    poker,
    gmCards,
    tone,
    unlike,
  };
  if (!flags.json && !flags.text) {
    return inProject(flags, (project) => printPassengers(project, options), sayPrintedAndSaved("deck"));
  }
  return inProject(
    flags,
    (project) => listPassengers(project, options),
    (listed) => {
      if (flags.json) sayJson(listed.passengers);
      else say(deckText(listed.passengers, Math.max(NARROWEST, Math.min(WIDEST, process.stdout.columns ?? WIDEST))));
      saySeed("deck", listed.deck.seed, listed.saved);
    },
  );
}

export function addPassengers(program: Command): void {
  const passengers = command(program, "passengers", "deal a deck of stagecoach passengers, and the GM's roster", [
    "passengers -n 18 --year 1876 --game osr --save deck.yaml",
    "passengers --from deck.yaml --reroll 3,7 --only 3,7",
    "passengers --tone grim --unlike deck.yaml",
    "passengers -n 54 --poker",
    "passengers -n 4 --text",
  ])
    .option("-n, --count <number>", "how many passengers (default: 18)")
    .option("--save <file>", "keep the deck as YAML that you can edit")
    .option("--from <file>", "print a saved deck")
    .option("--reroll <numbers...>", "replace these passengers in the saved deck, such as 3,7", numberList)
    .option("--add <number>", "how many passengers to add to the saved deck", howMany)
    .option("--only <numbers...>", "print just these, by number or name: 3,7,19-27", items)
    .option(
      "--route <route>",
      'the stage line that they ride, from "sourcebook list routes". "anywhere" scatters them over the West',
    )
    .option("--gm-cards", "also print cards for the GM, with the secret on the back")
    .option("--poker", "put a playing card's index in the corners")
    .option("--generator <id>", "deal from a generator of your own")
    .addOption(new Option("--text", "show the deck here, secrets and all, and write no PDF").conflicts("json"))
    .option("--json", "print the passengers as JSON, and write no PDF");
  withFlags(withToneFlags(passengers), CARD_FLAGS).action(run);
}
