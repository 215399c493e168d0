import { error, type Place, type Problem } from "../../base/problem.ts";
import { closest, didYouMean } from "../../base/suggest.ts";
import type { AttributeType, Palette } from "./values.ts";
import { ATTRIBUTES, type AttributeName, type Props } from "./vocabulary.ts";

export interface Theme extends Palette {
  readonly styles: ReadonlyMap<string, Props>;
}

/** Attributes as they were typed, and where. */
export interface RawAttributes {
  readonly values: Readonly<Record<string, string>>;
  /** For messages: "<text>". */
  readonly owner: string;
  readonly allowed: readonly string[];
  placeOf(name: string): Place;
}

const SIDES = ["top", "right", "bottom", "left"];

/** Lays `upper` over `lower`. A shorthand such as `padding` overrides the single sides beneath it. */
export function overlay(lower: Props, upper: Props): Props {
  const merged: Record<string, unknown> = Object.assign({}, lower);
  for (const shorthand of ["padding", "margin", "border"]) {
    if (shorthand in upper)
      for (const side of SIDES) if (`${shorthand}-${side}` in merged) merged[`${shorthand}-${side}`] = undefined;
  }
  return Object.assign(merged, upper);
}

/** Reads attributes over the named styles that they list. An empty value counts as not given. */
export function readAttributes(raw: RawAttributes, theme: Theme, problems: Problem[]): Props {
  const own: Record<string, unknown> = {};
  let styled: Props = {};
  for (const [name, spaced] of Object.entries(raw.values)) {
    const typed = spaced.trim();
    const report = (message: string, hint: string): number => problems.push(error(raw.placeOf(name), message, hint));
    if (!raw.allowed.includes(name)) {
      report(`"${name}" is not an attribute of ${raw.owner}`, didYouMean(name, raw.allowed));
    } else if (name === "style") {
      for (const styleName of typed.match(/\S+/g) ?? []) {
        const style = theme.styles.get(styleName);
        if (style) styled = overlay(styled, style);
        else report(`the theme has no style "${styleName}"`, didYouMean(styleName, theme.styles.keys()));
      }
    } else if (typed !== "") {
      const type: AttributeType<unknown> = ATTRIBUTES[name as AttributeName][0];
      own[name] = type.read(typed, theme);
      if (own[name] !== undefined) continue;
      const near = closest(typed, type.choices?.(theme) ?? []);
      report(`${name} cannot be "${typed.slice(0, 60)}"`, near ? `did you mean "${near}"?` : `write ${type.expects}`);
    }
  }
  return overlay(styled, own);
}
