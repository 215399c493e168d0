// Tonight's packet, which any view can add to, and the way back from a part to the view that made it.
import { batch } from "@preact/signals";
import { freshSeed } from "../../../base/dice/random.ts";
import type { PacketPart } from "../../../features/packets/part.ts";
import type { Packet } from "../../../features/packets/recipe.ts";
import { address, linkTo } from "./address.ts";
import { kept, keptUnder, replaceKeptUnder } from "./kept.ts";
import { chooseSetting, type PageSettings, settings } from "./project.ts";
import { undoable } from "./undoable.ts";

export interface GatheredPart extends PacketPart {
  readonly id: string;
}

export interface Tonight extends Packet {
  readonly parts: readonly GatheredPart[];
  /** The saved packet that it was opened from or last saved as. */
  readonly file: string | null;
}

/** A view as it stood. */
interface ViewState extends Partial<Pick<PageSettings, "game" | "year">> {
  readonly address: readonly string[];
  readonly values: Readonly<Record<string, unknown>>;
}

/** Where a part came from, and its recipe before anything was changed in the packet. */
export interface Origin extends ViewState, Pick<PacketPart, "recipe"> {}

/** A packet as it was saved or opened here. */
interface KnownPacket {
  readonly stamp: string;
  readonly ids: readonly string[];
  /** The packet as JSON, to tell whether it has changed since. */
  readonly as: string;
}

export const NO_PACKET: Tonight = { name: "Tonight", settings: {}, parts: [], file: null };

export const tonight = undoable<Tonight>("packet/tonight", NO_PACKET);
export const knownPackets = kept<Readonly<Record<string, KnownPacket>>>("packet/files", {});
/** By a part's id. */
export const origins = kept<Readonly<Record<string, Origin>>>("packet/origins", {});
/** The part that is being changed in its own view, and the work that was put aside there for it. */
export const changing = kept<{ id: string; origin: Origin; aside: ViewState } | null>("packet/changing", null);

/** A view's history, and the versions of its files, are no part of what it shows. */
const NOT_SHOWN = /\/(undo|redo|files)$/;

function prefixOf([view, key]: readonly string[]): string {
  return view === "gallery" ? `gallery/documents/${key}/` : `${view}/`;
}

function stateOf(at: readonly string[]): ViewState {
  const { game, year } = settings();
  return { address: at, values: keptUnder(prefixOf(at)), game, year };
}

function originAt(at: readonly string[], { recipe }: PacketPart): Origin {
  const state = stateOf(at);
  const shown = Object.entries(state.values).filter(([name]) => !NOT_SHOWN.test(name));
  return { ...state, values: Object.fromEntries(shown), recipe };
}

function restore({ address: at, values, game = settings().game, year = settings().year }: ViewState): void {
  replaceKeptUnder(prefixOf(at), values);
  chooseSetting("game", game);
  chooseSetting("year", year);
}

export function changeParts(label: string, parts: readonly GatheredPart[]): void {
  tonight.change(label, { ...tonight.state.value, parts });
}

/** Notes where a part came from, and forgets those that neither undo nor a saved packet can bring back. */
function remember(id: string, origin: Origin): void {
  const steps = [...tonight.earlier.value, ...tonight.later.value].map(({ value }) => value);
  const wanted = new Set([
    ...[tonight.state.value, ...steps].flatMap(({ parts }) => parts.map((part) => part.id)),
    ...Object.values(knownPackets.value).flatMap(({ ids }) => ids),
  ]);
  const left = Object.entries(origins.value).filter(([key]) => wanted.has(key));
  origins.value = { ...Object.fromEntries(left), [id]: origin };
}

export function withId(part: PacketPart): GatheredPart {
  return { ...part, id: `${Date.now()}-${freshSeed()}` };
}

/** Adds what the view at an address shows. */
export function addPart(part: PacketPart, at: readonly string[]): GatheredPart {
  const added = withId(part);
  changeParts("adding it", [...tonight.state.value.parts, added]);
  remember(added.id, originAt(at, part));
  return added;
}

/** Whether the view that is open is the one in which a part is being changed. */
export function isChangingHere(): boolean {
  return changing.value !== null && prefixOf(changing.value.origin.address) === prefixOf(address.value);
}

/** Whether the view has been worked in since the part was put into it. */
export function hasChanged(): boolean {
  const { origin } = changing.value ?? {};
  if (!origin) return false;
  const now = Object.entries(keptUnder(prefixOf(origin.address))).filter(([name]) => !NOT_SHOWN.test(name));
  return now.some(([name, value]) => JSON.stringify(value) !== JSON.stringify(origin.values[name]));
}

/** Gives the view back the work that was put aside. */
export function stopChanging(): void {
  batch(() => {
    if (changing.value) restore(changing.value.aside);
    changing.value = null;
  });
}

/** Puts a part's view back as it was when the part was added, and goes there. */
export function startChanging(id: string, origin: Origin): void {
  batch(() => {
    stopChanging();
    changing.value = { id, origin, aside: stateOf(origin.address) };
    restore(origin);
  });
  location.hash = linkTo(...origin.address);
}

/** What was set in the packet, such as the copies, stays unless the view has changed that too. */
function merged(first: PacketPart["recipe"], inPacket: PacketPart["recipe"], inView: PacketPart["recipe"]) {
  const isSame = (key: string): boolean => JSON.stringify(first[key]) === JSON.stringify(inView[key]);
  const keys = Object.keys({ ...inView, ...inPacket });
  // The view's own files come with it, so its `from` always holds if it has one.
  const isFromView = (key: string): boolean => !isSame(key) || (key === "from" && inView.from !== undefined);
  const pairs = keys.map((key) => [key, isFromView(key) ? inView[key] : inPacket[key]]);
  return first.print === inView.print ? Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) : inView;
}

/** Puts what the view shows in place of the part that is being changed, or at the end if that has been taken out. */
export function keepChanges(part: PacketPart, at: readonly string[]): void {
  if (changing.value === null) return;
  const [{ id, origin }, { parts }] = [changing.value, tonight.state.value];
  const old = parts.find((one) => one.id === id);
  const next = withId({ ...part, recipe: merged(origin.recipe, old?.recipe ?? origin.recipe, part.recipe) });
  changeParts("the change", old ? parts.map((one) => (one === old ? next : one)) : [...parts, next]);
  remember(next.id, originAt(at, part));
}
