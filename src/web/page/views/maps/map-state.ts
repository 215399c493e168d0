// What is chosen in the view of maps, and the saved or unsaved files that it can draw on.
import type { MapRecipe } from "../../../../features/maps/saved.ts";
import { callName, OPTION_ROWS } from "../../../../print/recipe/options.ts";
import type { DocumentRequest } from "../../../command.ts";
import { titled } from "../../components/words.ts";
import { inHand } from "../../editing/in-hand.ts";
import { type Chosen, type DocumentState, documentState } from "../../printing/order.ts";
import { kept } from "../../state/kept.ts";
import { bundled, overview } from "../../state/project.ts";

export const MAP_KINDS = {
  plan: "A plan",
  town: "A town’s street",
  picture: "Your own picture",
  figures: "Standees and counters",
};

export type MapKind = keyof typeof MAP_KINDS;

export const kind = kept<MapKind>("maps/kind", "plan");
export const plan = kept("maps/plan", "saloon");
export const town = kept("maps/town", "");
export const people = kept<readonly string[]>("maps/people", []);
/** The names or numbers of the figures to print, as they were typed. */
export const only = kept("maps/only", "");
/** How many figures, as it was typed. With nobody ticked, so many passengers are dealt. */
export const count = kept("maps/count", "");
export const figure = kept<"standees" | "counters">("maps/figure", "standees");

/** Each kind of map has its own choices, since one would refuse those of another. */
export function stateOf(wanted: MapKind): DocumentState {
  if (wanted !== "figures") return documentState(`maps/${wanted}`, bundled("map"));
  return { ...documentState("maps/figures", bundled("standees")), printable: bundled(figure.value) };
}

export interface Source {
  readonly id: string;
  readonly name: string;
  /** The file that holds it, or that would if it were saved. */
  readonly file: string;
  /** Its text, while no file holds that. */
  readonly draft?: string;
}

const NOUNS = { passengers: "deck", characters: "party", trips: "trip", gangs: "gang", towns: "town" };
export type SavedKind = keyof typeof NOUNS;
export const SAVED_KINDS = Object.keys(NOUNS) as SavedKind[];

/** What is in hand in the views of these kinds, and then their saved files. */
export function sourcesOf(kinds: readonly SavedKind[]): Source[] {
  const current = kinds.flatMap((one): Source[] => {
    const held = inHand(one, NOUNS[one]);
    return held ? [{ id: one, name: `The ${NOUNS[one]} in ${titled(one)}`, ...held }] : [];
  });
  const files = kinds.flatMap((one) => overview().saved[one]).map((file) => ({ id: file, name: file, file }));
  return [...current, ...files];
}

/** These are set at the top of the page for every view, or by this one. */
const NOT_SAVED = ["document", "from", "only", "with", "paper", "sides", "flip", "ink", "margin", "backOffset"];

export function recipeFor(order: DocumentRequest): MapRecipe {
  const own = OPTION_ROWS.flatMap(([key]) => {
    const value = order[callName(key)];
    return value === undefined || NOT_SAVED.includes(callName(key)) ? [] : [[key, String(value)]];
  });
  const [from, chosen] = [order.from, order.only].map((names) => names && [names].flat().map(String));
  const choices = Object.keys(order.with ?? {}).length > 0 ? { with: order.with as Chosen } : {};
  return {
    extends: order.document,
    ...(from && { from }),
    ...(chosen && { only: chosen }),
    ...choices,
    ...Object.fromEntries(own),
  };
}

/** Sets every control as it was when the map was saved. */
export function restore({
  extends: document,
  from = [],
  only: chosen = [],
  with: choices = {},
  count: most = "",
  ...own
}: MapRecipe): void {
  const [shape] = /(standees|counters)$/.exec(document) ?? [];
  kind.value = shape ? "figures" : from.length > 0 ? "town" : "picture" in choices ? "picture" : "plan";
  if (shape) [figure.value, people.value, only.value] = [shape as typeof figure.value, from, chosen.join(", ")];
  else if (kind.value === "town") town.value = from[0] ?? "";
  else if (kind.value === "plan") plan.value = chosen[0] ?? "";
  if (shape) count.value = String(most);
  const options = OPTION_ROWS.flatMap(([key, { type }]) => {
    if (own[key] === undefined) return [];
    return [[callName(key), type === "yes-no" ? /^(true|yes)$/i.test(String(own[key])) : own[key]]];
  });
  const state = stateOf(kind.value);
  state.choices.value = choices;
  state.options.value = Object.fromEntries(options);
}
