import type { Command } from "commander";
import { CARD_FLAGS, type PrintFlags, recipeOptions, withFlags } from "../flags.ts";
import { command, inProject, sayPrinted } from "../shell.ts";

export function addCards(program: Command): void {
  const cards = command(program, "cards [weapon...]", "print cards for the weapons that you name, or for all of them", [
    "cards --game osr --year 1876",
    'cards colt-1851-navy "Henry Rifle" bowie-knife --game aces-and-eights --copies 2',
    "cards --tagged shotgun homebrew --game gunslinger --paper a4 --sides fold",
  ]);
  withFlags(cards, [...CARD_FLAGS, "tagged", "copies"], {
    tagged: "add the weapons of a category or tag, such as revolver or homebrew",
  }).action(async (weapons: string[], flags: PrintFlags) => {
    const { printCards } = await import("../printing.ts");
    const only = weapons.length > 0 ? weapons : undefined;
    await inProject(flags, (project) => printCards(project, { ...recipeOptions(flags), only }), sayPrinted);
  });
}
