import type { Place } from "../../base/problem.ts";

/** The attribute in which each tag carries the number of its origin through Handlebars and into the XML. */
export const ORIGIN_ATTRIBUTE = "_";

/** Where a tag was written. */
export interface TagOrigin {
  readonly place: Place;
  /** The line of Markdown for which its template was drawn. Problems of layout are placed there. */
  readonly usedAt?: Place;
  placeOfAttribute(name: string): Place;
}

/** Every tag of the templates and Markdown in use, by the number that is stamped on it. */
export type Origins = TagOrigin[];

/** Records an origin, and gives the attribute that refers to it. */
export function recordOrigin(origins: Origins, origin: TagOrigin): string {
  return ` ${ORIGIN_ATTRIBUTE}="${origins.push(origin) - 1}"`;
}

export function originAt(place: Place): TagOrigin {
  return { place, placeOfAttribute: () => place };
}

/** Markup whose tags are all noted as used at `place`, apart from those that have such a note already. */
export function usedAt(markup: string, place: Place, origins: Origins): string {
  return markup.replace(new RegExp(` ${ORIGIN_ATTRIBUTE}="(\\d+)"`, "g"), (whole, number) => {
    const origin = origins[Number(number)];
    return !origin || origin.usedAt ? whole : recordOrigin(origins, { usedAt: place, ...origin });
  });
}

const SPECIAL = /[&<>"']/;
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
};

export function escapeMarkup(text: string): string {
  return SPECIAL.test(text) ? text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character) : text;
}
