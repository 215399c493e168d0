// Reads a dice expression from the text that a user typed.
import { remembering } from "../memoize.ts";
import { counted, didYouMean, listed } from "../suggest.ts";
import { boundsOf, type Dice, firstRollBounds, namesIn, type Operator, type Pool } from "./expression.ts";

/** What is wrong with an expression, and where in its text, counting from 0. It never leaves `parseDice`. */
class DiceSyntaxError extends Error {
  readonly hint: string;
  readonly offset: number;
  constructor(offset: number, message: string, hint: string) {
    super(message);
    this.hint = hint;
    this.offset = offset;
  }
}

/** A position in the text of an expression. */
class Scanner {
  readonly text: string;
  readonly names: AllowedNames;
  offset = 0;
  /** How many dice have been read. */
  dice = 0;
  constructor(text: string, names: AllowedNames) {
    this.text = text;
    this.names = names;
  }

  /** Moves past any spaces and gives the text that is left. */
  rest(): string {
    const rest = this.text.slice(this.offset).trimStart();
    this.offset = this.text.length - rest.length;
    return rest;
  }

  /** Moves past `pattern`, which must be anchored with `^`, if it comes next. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest());
    this.offset += match?.[0].length ?? 0;
    return match;
  }
}

const MAX_SIDES = 1_000_000;

function readKeep(scanner: Scanner, count: number, start: number): Pool["keep"] {
  const match = scanner.take(/^k([hl]?)(\d*)/i);
  if (match === null) return null;
  const kept = Number(match[2] || 1);
  if (kept < 1 || kept > count) {
    const message = `cannot keep ${match[2]} of ${counted(count, "die", "dice")}`;
    throw new DiceSyntaxError(start, message, "keep at least one and no more than are rolled, as in 4d6kh3");
  }
  return { end: match[1]?.toLowerCase() === "l" ? "lowest" : "highest", count: kept };
}

function readAgain(scanner: Scanner): Pool["again"] {
  if (scanner.take(/^!?p(?![a-jl-wyz])/i)) return "penetrating";
  return scanner.take(/^!/) ? "exploding" : null;
}

/** Reads `2d6`, `d%`, `4dF`, `4d6kh3` or `d8!p`, if that is what comes next. */
function readPool(scanner: Scanner): Pool | null {
  const start = scanner.offset;
  const match = scanner.take(/^(\d*)\s*d(%|\d+|f(?:ate|udge)?(?![a-jl-wyz]))/i);
  if (match === null) return null;
  const count = Number(match[1] || 1);
  const fate = /^f/i.test(match[2] ?? "");
  const die = fate ? "F" : match[2] === "%" || match[2] === "00" ? "%" : String(Number(match[2]));
  const digits = die === "66" || die === "666" ? die.length : 1;
  const sides = fate ? 3 : digits > 1 ? 6 : Number(die.replace("%", "100"));
  const mistake = (message: string, hint: string): Error => new DiceSyntaxError(start, message, hint);
  if (count < 1) throw mistake(`"${match[0]}" rolls no dice`, "roll at least one, as in 1d6");
  if (sides < 1 || sides > MAX_SIDES)
    throw mistake(`a die cannot have ${match[2]} sides`, `a die has 1 to ${counted(MAX_SIDES, "side")}`);
  const before = readAgain(scanner);
  const keep = readKeep(scanner, count, start);
  const again = before ?? readAgain(scanner);
  if (again && sides === 1)
    throw mistake("a d1 always shows its top face, so it would be rolled for ever", "use a larger die");
  if (again && fate) throw mistake("a Fate die cannot be rolled again", "write it alone, as in 4dF");
  if (again && digits > 1)
    throw mistake(`a d${die} is read as digits, so it cannot be rolled again`, `write d${die} alone`);
  return { type: "pool", count, sides, digits, fate, again, keep, label: `${match[1] ? count : ""}d${die}` };
}

type Mistake = Pick<DiceSyntaxError, "message" | "hint" | "offset">;
type ParsedDice = { readonly ok: true; readonly dice: Dice } | ({ readonly ok: false } & Mistake);

/** The named values that an expression may use. */
export type AllowedNames = readonly string[] | "any";

const MAX_DICE = 1000;
const MAX_NESTING = 32;
const MAX_CHARACTERS = 1000;
/** Far enough below 2^53 that every total is a whole number, with room for dice that are rolled again. */
const MAX_TOTAL = 1e12;
const EXAMPLES = "write dice such as 2d6, 1d8+1, 3d6 x 10, 4d6kh3, 4dF or d%";
const WORD = /^\p{L}[\p{L}\d_]*(?:-(?!d[\d%])\p{L}[\p{L}\d_]*)*/u;

function unexpected(scanner: Scanner): Error {
  const rest = scanner.rest();
  const whole = scanner.text.trim();
  const mistake = (message: string, hint: string): Error => new DiceSyntaxError(scanner.offset, message, hint);
  if (whole === "") return mistake("there are no dice here", EXAMPLES);
  if (rest === "") return mistake(`"${whole}" stops short`, "end it with a number or dice, as in 2d6+1");
  if (rest.startsWith(")"))
    return mistake(`"${whole}" has a ")" out of place`, "pair the brackets, as in (2d6+1) x 10");
  if (/^[.,]\d/.test(rest)) {
    return mistake(`"${whole}" has a number that is not plain digits`, "write 1000 for 1,000, and /2 for a half");
  }
  if (/^d\b/i.test(rest)) return mistake(`"${whole}" does not say how many sides the die has`, EXAMPLES);
  return mistake(rest === whole ? `"${whole}" is not dice` : `cannot read "${rest}" in "${whole}"`, EXAMPLES);
}

function readName(scanner: Scanner): Dice {
  const { names } = scanner;
  const word = WORD.exec(scanner.rest().toLowerCase())?.[0];
  if (word === undefined || word === "d" || names.length === 0) throw unexpected(scanner);
  // `level-bonus` is one name if there is such a name, and otherwise a subtraction.
  const fits = names === "any" ? [word] : names.filter((name) => `${word}-`.startsWith(`${name}-`));
  const name = fits.sort((a, b) => b.length - a.length)[0];
  if (name === undefined) {
    const hint = didYouMean(word, names, `the values here are ${listed([...names], "and")}`);
    throw new DiceSyntaxError(scanner.offset, `"${word}" is not a value that these dice can use`, hint);
  }
  scanner.offset += name.length;
  return { type: "name", name };
}

function readOperand(scanner: Scanner, depth: number): Dice {
  scanner.rest();
  const start = scanner.offset;
  if (depth > MAX_NESTING) {
    throw new DiceSyntaxError(start, `the dice are nested more than ${MAX_NESTING} deep`, "use fewer brackets");
  }
  if (scanner.take(/^[-−–]/)) return { type: "negative", of: readOperand(scanner, depth + 1) };
  if (scanner.take(/^\(/)) {
    const inside = readSum(scanner, depth + 1);
    if (scanner.take(/^\)/)) return inside;
    if (scanner.rest() !== "") throw unexpected(scanner);
    throw new DiceSyntaxError(start, `"${scanner.text.trim()}" has a bracket that is never closed`, 'add a ")"');
  }
  const pool = readPool(scanner);
  if (pool !== null) {
    scanner.dice += pool.count * pool.digits;
    if (scanner.dice <= MAX_DICE) return pool;
    const message = `an expression may roll at most ${counted(MAX_DICE, "die", "dice")}`;
    throw new DiceSyntaxError(start, message, "roll fewer and multiply, as in 100d6 x 20");
  }
  const digits = scanner.take(/^\d+/);
  return digits === null ? readName(scanner) : { type: "number", value: Number(digits[0]) };
}

function checkDivisor(divisor: Dice, offset: number): void {
  const bounds = namesIn(divisor).length === 0 ? boundsOf(divisor) : null;
  if (bounds !== null && (bounds.low > 0 || bounds.high < 0)) return;
  const hint = "divide by a number, or by dice that are always above zero";
  throw new DiceSyntaxError(offset, "this could divide by zero", hint);
}

function readProduct(scanner: Scanner, depth: number): Dice {
  let left = readOperand(scanner, depth);
  for (let sign = scanner.take(/^[x×*/÷]/i); sign !== null; sign = scanner.take(/^[x×*/÷]/i)) {
    const operator: Operator = "/÷".includes(sign[0]) ? "/" : "×";
    const offset = scanner.offset - 1;
    const right = readOperand(scanner, depth);
    if (operator === "/") checkDivisor(right, offset);
    left = { type: "arithmetic", operator, left, right };
  }
  // "1/2 level" and "2 level" multiply. Halves are rounded down, so the name comes before the division.
  const isFraction = left.type === "arithmetic" && left.operator === "/" && left.left.type === "number";
  if (
    (left.type !== "number" && !isFraction) ||
    !(Array.isArray(scanner.names) && scanner.names.some((name) => scanner.rest().toLowerCase().startsWith(name)))
  )
    return left;
  const name = readOperand(scanner, depth);
  const times = (factor: Dice): Dice =>
    factor.type === "number" && factor.value === 1
      ? name
      : { type: "arithmetic", operator: "×", left: factor, right: name };
  return left.type === "arithmetic" ? { ...left, left: times(left.left) } : times(left);
}

function readSum(scanner: Scanner, depth: number): Dice {
  scanner.take(/^\+/);
  let left = readProduct(scanner, depth);
  for (let sign = scanner.take(/^[-+−–]/); sign !== null; sign = scanner.take(/^[-+−–]/)) {
    left = { type: "arithmetic", operator: sign[0] === "+" ? "+" : "-", left, right: readProduct(scanner, depth) };
  }
  return left;
}

/** A ceiling on the size of any step of the arithmetic. */
function magnitude(dice: Dice): number {
  if (dice.type === "pool") return firstRollBounds(dice).high;
  if (dice.type === "number") return Math.max(1, dice.value);
  if (dice.type === "name") return 1;
  if (dice.type === "negative") return magnitude(dice.of);
  const [left, right] = [magnitude(dice.left), magnitude(dice.right)];
  if (dice.operator === "/") return Math.max(left, right);
  return dice.operator === "×" ? left * right : left + right;
}

function readWhole(text: string, names: AllowedNames): Dice {
  if (text.length > MAX_CHARACTERS) {
    throw new DiceSyntaxError(0, `dice may be at most ${counted(MAX_CHARACTERS, "character")} long`, EXAMPLES);
  }
  const scanner = new Scanner(text, names);
  const dice = readSum(scanner, 0);
  if (scanner.rest() !== "") throw unexpected(scanner);
  if (magnitude(dice) <= MAX_TOTAL) return dice;
  throw new DiceSyntaxError(0, `"${text.trim()}" can total more than a million million`, "use smaller numbers");
}

/** Reads dice as a user typed them. */
export function parseDice(text: string, names: AllowedNames = []): ParsedDice {
  try {
    return { ok: true, dice: readWhole(text, names) };
  } catch (thrown) {
    if (!(thrown instanceof DiceSyntaxError)) throw thrown;
    return { ok: false, message: thrown.message, hint: thrown.hint, offset: thrown.offset };
  }
}

/** Reads dice that have been validated already, such as the value of a `dice` field. */
export const diceOf: (text: string) => Dice = remembering((text) => readWhole(text, "any"));
