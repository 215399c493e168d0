// The library: what a program needs to do all that the commands do. Open a project, then hand it to the rest.

export { formatProblem } from "./base/format-problem.ts";
export type { Place, Problem, Result } from "./base/problem.ts";
export type { Project } from "./content/project/open.ts";
export type { Typed, TypedMap } from "./content/yaml/typed.ts";
export { printCalibration } from "./features/calibrate/calibrate.ts";
export { type Calibration, readCalibration, saveCalibration } from "./features/calibrate/reading.ts";
export { printCards } from "./features/cards/cards.ts";
export { addWeapon, type ListedWeapon, listWeapons, type WeaponList } from "./features/cards/weapon-list.ts";
export { type AdvanceOptions, advanceCharacters } from "./features/characters/advance.ts";
export {
  type CharacterOptions,
  type Characters,
  characters as listCharacters,
  type PrintedCharacters,
  printCharacters,
  printReference,
} from "./features/characters/characters.ts";
export {
  type AddCharactersOptions,
  addCharacters,
  removeCharacter,
  reviseCharacter,
} from "./features/characters/members.ts";
export { editCharacter } from "./features/characters/party-file.ts";
export { rerollCharacters } from "./features/characters/reroll.ts";
export type { PictureOptions } from "./features/export/png.ts";
export { exportPng } from "./features/export/png.ts";
export { type ExportOptions, exportCsv, exportFoundry } from "./features/export/records.ts";
export { exportTabletop as exportTabletopSimulator, type TabletopOptions } from "./features/export/tabletop.ts";
export { type FigureOptions, printFigures } from "./features/figures/print.ts";
export {
  type AddMembersOptions,
  addGangMembers,
  editGang,
  type RerollGangOptions,
  removeGangMember,
  rerollGang,
} from "./features/gangs/change.ts";
export type { Gang, GangMember } from "./features/gangs/gang.ts";
export { type GangOptions, type KeptGang, listGang, printGang } from "./features/gangs/gangs.ts";
export type { GangView, MemberView } from "./features/gangs/view.ts";
export { listPrices, type Price } from "./features/goods/prices.ts";
export {
  type HomebrewKind,
  type HomebrewRecord,
  listHomebrew,
  listHomebrewKinds,
  type OpenRecord,
  type RecordList,
  readHomebrew,
} from "./features/homebrew/records.ts";
export { type RecordUses, removeHomebrew, usesOfHomebrew } from "./features/homebrew/remove.ts";
export { type HomebrewChange, type SavedRecord, saveHomebrew } from "./features/homebrew/save.ts";
export {
  type ImportReview,
  importSpreadsheet,
  reviewSpreadsheet,
  type SheetImport,
} from "./features/homebrew/spreadsheet.ts";
export { type ImportedTables, type ImportOptions, importTables } from "./features/import/import.ts";
export { type MapOptions, printMap } from "./features/maps/print.ts";
export type { Plan } from "./features/maps/schema.ts";
export { openProject } from "./features/open.ts";
export { type PacketPart, packetPart, previewPart } from "./features/packets/part.ts";
export type { Packet } from "./features/packets/recipe.ts";
export {
  deletePacket,
  type ListedPacket,
  listPackets,
  openPacket,
  type SavedPacket,
  type SavePacketOptions,
  savePacket,
} from "./features/packets/saved.ts";
export { type AddPassengersOptions, addPassengers } from "./features/passengers/deal.ts";
export type { Deck, Passenger, Tone } from "./features/passengers/deck.ts";
export { editPassenger } from "./features/passengers/deck-file.ts";
export { removePassenger } from "./features/passengers/edit.ts";
export { revisePassenger } from "./features/passengers/form.ts";
export {
  listPassengers,
  type PassengerOptions,
  printPassengers,
} from "./features/passengers/passengers.ts";
export { rerollPassengers } from "./features/passengers/reroll.ts";
export type { PassengerView } from "./features/passengers/view.ts";
export { check } from "./features/project/check.ts";
export { copyTemplates, type InitOptions, initProject, writeSchemas } from "./features/project/init.ts";
export { type ListedRecord, listKinds, listRecords } from "./features/project/list.ts";
export { describeProject, type ProjectOverview } from "./features/project/overview.ts";
export { type FileVersion, readUserFile, saveUserFile } from "./features/project/user-files.ts";
export { buildOnChange } from "./features/project/watch.ts";
export {
  type ListedZine,
  listZines,
  type NewZine,
  removeZine,
  renameZine,
  startZine,
} from "./features/project/zines.ts";
export type { Route, Stop } from "./features/routes/route.ts";
export { type ShotClockOptions, shotClock as printShotClock } from "./features/shot-clock/print.ts";
export {
  listTargets,
  type SeededShot,
  type ShootOptions,
  shoot,
  silhouette,
  type Targets,
} from "./features/shot-clock/shoot.ts";
export type { Silhouette } from "./features/shot-clock/silhouette.ts";
export type { Odds, Roll, RollOptions, Rolls } from "./features/tables/dice.ts";
export { odds, roll } from "./features/tables/roll.ts";
export {
  addTownBuildings,
  editTown,
  editTownBuilding,
  rerollTown,
  TOWN_PARTS,
  type TownRerollOptions,
} from "./features/towns/change.ts";
export { removeTownBuilding, removeTownPerson } from "./features/towns/remove.ts";
export type { Town } from "./features/towns/town.ts";
export { listTown, printTown, type TownOptions } from "./features/towns/towns.ts";
export type { TownView } from "./features/towns/view.ts";
export { changeTrip, removeTripPassenger, TRIP_PARTS, type TripChanges } from "./features/trips/change.ts";
export type { Plot } from "./features/trips/plot.ts";
export { townAtEndOf } from "./features/trips/town.ts";
export type { Trip } from "./features/trips/trip.ts";
export { editTrip } from "./features/trips/trip-file.ts";
export { type KeptTrip, listTrip, printTrip, type TripOptions } from "./features/trips/trips.ts";
export type { PlotView, TripView } from "./features/trips/view.ts";
export { printZine } from "./features/zine/print-zine.ts";
export type { CharacterSheet, Sheet } from "./games/characters/character.ts";
export type { RerollOptions } from "./games/characters/editable.ts";
export { GAME_IDS, type GameId } from "./games/registry.ts";
export type { Printed, PrintedPart, Progress, Rendered } from "./print/output/emit.ts";
export { type PreviewRange, previewPages } from "./print/preview.ts";
export { type BuildOptions, build, type PrintOptions, render } from "./print/print.ts";
