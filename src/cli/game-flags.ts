// The flags and help that come from the games. The games are slow to load, so only a command that takes --game gets them.
import { type Command, Option as Flag } from "commander";

/** The flag of one of a game's choices. */
class ChoiceFlag extends Flag {}

/** The command that the words name, or whose help they ask for. */
function commandNamed(parent: Command, words: readonly string[]): Command {
  const [first, ...rest] = words[0] === "help" ? words.slice(1) : words;
  const child = parent.commands.find((command) => [command.name(), ...command.aliases()].includes(first ?? ""));
  return child ? commandNamed(child, rest) : parent;
}

/** Lists the games in the help of --game, and gives the `character` command a flag for each game's choices. */
export async function addGameFlags(program: Command, words: readonly string[]): Promise<void> {
  const command = commandNamed(program, words);
  const game = command.options.find(({ long }) => long === "--game");
  if (game === undefined) return;
  const { choiceHelps, describeGames } = await import("../games/registry.ts");
  game.description += `: ${describeGames()}`;
  if (command.name() !== "character") return;
  for (const [name, help] of choiceHelps()) command.addOption(new ChoiceFlag(`--${name} <${name}>`, help));
}

/** What was given for the games' choices, by their names. */
export function choicesGiven(command: Command): Record<string, string | undefined> {
  const flags = command.options.filter((flag) => flag instanceof ChoiceFlag);
  return Object.fromEntries(flags.map((flag) => [flag.name(), command.getOptionValue(flag.attributeName())]));
}
