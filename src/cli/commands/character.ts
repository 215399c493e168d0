import type { Command } from "commander";
import type { Project } from "../../content/project/open.ts";
import type { CharacterOptions, Characters } from "../../features/characters/characters.ts";
import type { CharacterSheet } from "../../games/characters/character.ts";
import { CARD_FLAGS, numberList, type PrintFlags, printOptions, withFlags } from "../flags.ts";
import { choicesGiven } from "../game-flags.ts";
import { command, inProject, say, sayJson, sayPrinted, shownCommand, shownPath } from "../shell.ts";

interface Flags
  extends PrintFlags,
    Pick<
      CharacterOptions,
      "blank" | "profession" | "sex" | "age" | "weapons" | "layout" | "save" | "reroll" | "advance"
    > {
  readonly json?: boolean;
}

function optionsOf(names: readonly string[], flags: Flags, character: Command, project: Project): CharacterOptions {
  const { count, copies, tagged, blank, profession, sex, age, weapons, layout, save, reroll, advance } = flags;
  return {
    ...printOptions(flags),
    ...{ count, copies, tagged, blank, profession, sex, age, weapons, layout, save, reroll, advance },
    only: names.length === 0 ? undefined : names,
    from: flags.from && project.files.allowExternalPath(flags.from),
    choices: choicesGiven(character),
  };
}

function savedLine({ saved }: Characters): string[] {
  return saved === null
    ? []
    : [`Saved ${shownPath(saved)}. Print it again with: ${shownCommand("character", "--from", shownPath(saved))}`];
}

function advancedLine({ name, "stat-block": { heading }, fight: { track } }: CharacterSheet): string {
  return `${name} is now ${heading}${track ? `, with ${track.boxes} ${track.label}` : ""}.`;
}

export function addCharacter(program: Command): void {
  const character = command(
    program,
    "character [name...]",
    "print character sheets, either rolled, blank or written by you",
    [
      "character --game osr -n 4 --save content/party.yaml",
      "character --game osr --class gunslinger --level 6 --mode spaghetti",
      "character --game aces-and-eights --blank --fillable",
      "character --game six-gun-sound -n 9 --layout cards",
      "character --from content/party.yaml",
      "character --from content/party.yaml --reroll 2",
      "character --from content/party.yaml --advance",
    ],
  );
  character
    .option("-n, --count <number>", "how many to roll (default: 1)")
    .option("--blank", "print empty sheets to fill in by hand")
    .option("--profession <profession>", "give them this profession")
    .option("--sex <sex>", "woman or man")
    .option("--age <years>", "give them this age")
    .option("--weapons <id...>", "give them these weapons")
    .option("--from <file>", "print the characters in this file")
    .option("--tagged <tag...>", "print the characters that you wrote with one of these tags")
    .option("--save <file>", "write the rolled characters as YAML")
    .option("--reroll <numbers...>", "replace these characters in the saved file, such as 2,4", numberList)
    .option("--advance", "raise the characters in the saved file by a level. --class chooses the class")
    .option("--layout <layout>", "print them as a sheet each, as cards or as a roster")
    .option("--json", "print their numbers and write no PDF");
  withFlags(character, [...CARD_FLAGS, "copies", "fillable"]).action(async (names: string[], flags: Flags) => {
    const { characters, printCharacters } = await import("../printing.ts");
    if (flags.json) {
      return inProject(
        flags,
        (project) => characters(project, optionsOf(names, flags, character, project)),
        (made) => {
          sayJson(made.sheets);
          for (const line of [`Seed ${made.seed}.`, ...savedLine(made)]) process.stderr.write(`${line}\n`);
        },
      );
    }
    return inProject(
      flags,
      (project) => printCharacters(project, optionsOf(names, flags, character, project)),
      (made) => {
        sayPrinted(made.files);
        for (const sheet of flags.advance ? made.sheets : []) say(advancedLine(sheet as CharacterSheet));
        for (const line of savedLine(made)) say(line);
      },
    );
  });
}
