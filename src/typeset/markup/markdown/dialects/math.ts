// Formulas in TeX, set as a line of ordinary text. That is enough for the sums of a game's rules.

import { capitalised } from "../../../../base/words.ts";
import { type Draft, type Found, masked, rewrite, unmasked } from "./draft.ts";

const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega";
const SIGNS: ReadonlyMap<string, string> = new Map([
  ...GREEK.split(" ").flatMap((name, index): [string, string][] => {
    const letter = String.fromCharCode("α".charCodeAt(0) + index);
    return [
      [name, letter],
      [capitalised(name), letter.toUpperCase()],
    ];
  }),
  ...Object.entries({
    ...{ times: "×", cdot: "·", div: "÷", pm: "±", le: "≤", leq: "≤", ge: "≥", geq: "≥", ne: "≠", neq: "≠" },
    ...{ lt: "<", gt: ">", approx: "≈", sim: "~", infty: "∞", sum: "∑", prod: "∏", sqrt: "√", circ: "°" },
    ...{ to: "→", rightarrow: "→", leftarrow: "←", dots: "…", ldots: "…", cdots: "…", quad: " ", qquad: " " },
    ...{ lfloor: "floor(", rfloor: ")", lceil: "ceil(", rceil: ")", min: "min", max: "max", log: "log" },
  }),
]);
const STYLE = /\\(?:(?:begin|end)\{\w+\*?\}|(?:text\w*|math\w+|operatorname|displaystyle|left|right|[bB]igg?)\b)/g;
const DICE = /^\d*d\d+(?: ?[-+] ?[\dd]+)*$/;
const MAX_NESTING = 4;

function grouped(part: string): string {
  return /^[\p{L}\d.]+$/u.test(part.trim()) ? part.trim() : `(${part.trim()})`;
}

function asText(tex: string, { warn }: Found): string {
  let text = unmasked(tex)
    .replace(STYLE, "")
    .replace(/\\[,;:! \\]|&/g, " ");
  for (let depth = 0; depth < MAX_NESTING; depth++)
    text = text
      .replace(/([_^])(?:\{([^{}]*)\}|(\w))/g, (_, mark, group, one) => {
        const tag = mark === "^" ? "sup" : "sub";
        return `<${tag}>${group ?? one}</${tag}>`;
      })
      .replace(/\\sqrt\{([^{}]*)\}/g, (_, under) => `√${grouped(under)}`)
      .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, above, below) => `${grouped(above)}/${grouped(below)}`)
      .replace(/(?<![_^}]|\\[a-z]+)\{([^{}]*)\}/g, "$1");
  const words = text.replace(/\\([a-z]+)/gi, (_, name: string) => {
    if (!SIGNS.has(name)) warn("a formula is printed as a line of plain text", "check it, or put in a picture of it");
    return SIGNS.get(name) ?? `${name} `;
  });
  return masked(words.replace(/[{}]/g, "").replace(/\s+/g, " ").replaceAll("*", "×").trim());
}

/** Dollars are money far more often than they mark a formula, so one must have some of TeX's own marks in it, or be dice. */
export function fromMath(draft: Draft): void {
  rewrite(
    draft,
    /(?<!\$)\$\$([^$]{1,2000})\$\$(?!\$)|(?<![$\w])\$(?!\s)([^$\n]{1,300})(?<!\s)\$(?![$\d])/g,
    (found) => {
      const [whole = "", display = "", inline = ""] = found.groups;
      const isFormula =
        DICE.test(inline) || /\\[a-z]{2}|[\w)}]\^[\w{]|_\{|^[a-z](?:_\w)?$|^[a-z]\w* ?=/i.test(display || inline);
      const standsAlone = display !== "" && found.before().trim() === "" && found.after().trim() === "";
      return (isFormula || standsAlone) && !/\n\s*\n/.test(display) ? asText(display || inline, found) : whole;
    },
  );
}
