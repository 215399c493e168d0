// What a template can see at one point: the values of the blocks around it, their `@` values and their partials.
import { isMap } from "../../base/is-map.ts";
import { error, type Place, type Problem } from "../../base/problem.ts";
import { closest, didYouMean } from "../../base/suggest.ts";

/** The `@` values, with those of the blocks around. */
export interface DataFrame extends Record<string, unknown> {
  readonly _parent?: DataFrame;
}

/** `this`, and what each `../` leads to. */
export interface Contexts {
  readonly value: unknown;
  readonly outer: Contexts | null;
}

/** What `{{> name}}` draws: a template, an inline partial or a partial's block. */
export type Drawable = (context: unknown, data: DataFrame, inline: InlinePartials) => string;
export type InlinePartials = Readonly<Record<string, Drawable>>;

export interface Scope {
  readonly contexts: Contexts;
  readonly data: DataFrame;
  /** The values of the names in `as |…|`, outermost first. */
  readonly locals: readonly unknown[];
  readonly inline: InlinePartials;
}

/** The `this` of a partial that is given `name=value` settings. A record is too large to copy for each such partial. */
export class WithSettings {
  readonly base: unknown;
  readonly settings: object;
  /** The two as one map, once a template has asked for that. */
  whole?: object;

  constructor(base: unknown, settings: object) {
    this.base = base;
    this.settings = settings;
  }
}

function whole(value: unknown): unknown {
  if (!(value instanceof WithSettings)) return value;
  value.whole ??= Object.assign({}, whole(value.base), value.settings);
  return value.whole;
}

/** The map in which to look for a name. For `this` itself, or a name that is wrongly missing, that is the whole of it. */
function holderOf(context: WithSettings, { parts, optional }: NameSite): unknown {
  const name = parts[0];
  if (name === undefined) return whole(context);
  let at: unknown = context;
  for (; at instanceof WithSettings; at = at.base) if (Object.hasOwn(at.settings, name)) return at.settings;
  return isMap(at) && (optional || Object.hasOwn(at, name)) ? at : whole(context);
}

/** As in Handlebars, a block that keeps the same `this` needs no `../`. */
export function entering(outer: Contexts | null, value: unknown): Contexts {
  if (outer === null) return { value, outer };
  const isSame =
    outer.value === value || (outer.value instanceof WithSettings && outer.value.whole === (value ?? null));
  return isSame ? outer : { value, outer };
}

export interface NameSite {
  place(): Place;
  readonly parts: readonly string[];
  readonly isData: boolean;
  readonly optional: boolean;
}

function unknownName(site: NameSite, part: string, holder: unknown, data: DataFrame): Problem {
  const prefix = site.isData && part === site.parts[0] ? "@" : "";
  const known =
    typeof holder === "object" && holder !== null ? Object.keys(holder).filter((key) => !key.startsWith("_")) : [];
  const outside = closest(part, known) === null && part === site.parts[0] && Object.hasOwn(data.root ?? {}, part);
  const spelt = known.map((key) => prefix + key);
  const hint = outside ? `inside #each and #with, write @root.${part} or ../${part}` : didYouMean(prefix + part, spelt);
  return error(site.place(), `there is no "${prefix}${part}" here`, hint);
}

/** The value of a name, from `start` on. A field that exists but is empty is null; one that does not exist is a problem. */
export function lookUp(site: NameSite, start: unknown, data: DataFrame, problems: Problem[]): unknown {
  let value = start instanceof WithSettings ? holderOf(start, site) : start;
  for (let index = 0; index < site.parts.length; index++) {
    const part = site.parts[index] as string;
    if (value === null || value === undefined) return null;
    if (!Object.hasOwn(value, part)) {
      const pastTheEnd = Array.isArray(value) && /^\d+$/.test(part);
      if (!site.optional && !pastTheEnd) problems.push(unknownName(site, part, value, data));
      return null;
    }
    value = (value as Record<string, unknown>)[part];
  }
  return value;
}
