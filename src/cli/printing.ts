// What the commands that print load, once they are run. They share nearly all their code, and Node reads a few large
// files faster than many small ones.
export { printCalibration } from "../features/calibrate/calibrate.ts";
export { printCards } from "../features/cards/cards.ts";
export { characters, printCharacters, printReference } from "../features/characters/characters.ts";
export { printFigures } from "../features/figures/print.ts";
export { listGang, printGang } from "../features/gangs/gangs.ts";
export { printMap } from "../features/maps/print.ts";
export { listPassengers, printPassengers } from "../features/passengers/passengers.ts";
export { deckText } from "../features/passengers/text-form.ts";
export { shotClock } from "../features/shot-clock/print.ts";
export { listTown, printTown } from "../features/towns/towns.ts";
export { townAtEndOf } from "../features/trips/town.ts";
export { listTrip, printTrip } from "../features/trips/trips.ts";
export { printZine } from "../features/zine/print-zine.ts";
export { build, withOutsideFiles } from "../print/print.ts";
