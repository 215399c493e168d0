import { parseDice } from "../../base/dice/parse.ts";
import type { Random } from "../../base/dice/random.ts";
import { roll } from "../../base/dice/roll.ts";
import { memoize, remembering } from "../../base/memoize.ts";
import { error, mapValue, type Result } from "../../base/problem.ts";
import type { Catalog, Entry } from "../catalog.ts";
import { slug } from "../slug.ts";
import { byWeight, type DrawContext, draw, drawEvenly, drawNew, type IsNew } from "./draw.ts";
import { Facts, plainValue, rowValue, type Value } from "./facts.ts";
import { nestedSourceRows, sourceRowOf, valuesOf } from "./final-rows.ts";
import { catchRollError, RollError } from "./roll-error.ts";
import { EARLIER, type GeneratorFields, type Item, namesDice } from "./schema.ts";
import { type Candidate, type GeneratorStep, stepsOf } from "./steps.ts";
import { UsageCounts } from "./usage.ts";

/** Picks in a step's place, where the choice needs rules that data cannot hold. */
export type Picker = (facts: Facts, random: Random) => Value;

/** Narrows what a step may pick, or adds tags to it. Without dice, it keeps whatever any dice could let through. */
export type Narrower = (candidates: Candidate[], facts: Facts, random: Random | null) => Candidate[];

export interface DealerOptions {
  readonly year: number | null;
  /** From 1 to 12, where it is known. */
  readonly month?: number;
  /** The country that the road runs through, where it is known. */
  readonly terrain?: string;
  /** By the kind that is picked. */
  readonly pickers?: ReadonlyMap<string, Picker>;
  readonly narrowers?: ReadonlyMap<string, Narrower>;
  /** What runs in place of a step, by the step's name. */
  readonly inPlaceOf?: ReadonlyMap<string, Picker>;
  /** Rows and records with these tags or tones do not come up. */
  readonly avoid?: readonly string[];
}

const namedDice = remembering(parseDice);

/** These two multiply to the limit on rolls for one result. */
const TRIES_FOR_AN_ITEM = 50;
const TRIES_FOR_A_STEP = 200;
/** After this many dead ends, tags rule nothing out, since a table may have no other rows to give. */
const TRIES_WITH_CLASHES = 25;

/** The group in which the picks of a kind are counted, whichever step makes them. No step has such a name. */
function picksOf(kind: string): string {
  return `pick ${kind}`;
}

/** For each tag, those that it rules out. A clash holds both ways. */
function clashesOf({ clashes }: GeneratorFields): Map<string, string[]> {
  const both = new Map<string, string[]>();
  for (const [tag, others] of Object.entries(clashes)) {
    for (const other of others) {
      memoize(both, slug(tag), () => []).push(slug(other));
      memoize(both, slug(other), () => []).push(slug(tag));
    }
  }
  return both;
}

/** Makes a generator's items one by one, and remembers what its unique steps have used. */
export class Dealer {
  readonly steps: readonly GeneratorStep[];
  readonly catalog: Catalog;
  private readonly entry: Entry<GeneratorFields>;
  private readonly options: DealerOptions;
  private readonly usage = new UsageCounts();
  private readonly clashes: Map<string, readonly string[]>;

  private constructor(catalog: Catalog, entry: Entry<GeneratorFields>, steps: GeneratorStep[], options: DealerOptions) {
    this.catalog = catalog;
    this.entry = entry;
    this.steps = steps;
    this.options = options;
    this.clashes = clashesOf(entry.fields);
  }

  static of(catalog: Catalog, entry: Entry<GeneratorFields>, options: DealerOptions): Result<Dealer> {
    return mapValue(stepsOf(catalog, entry), (steps) => new Dealer(catalog, entry, steps, options));
  }

  factsOf(item: Item): Facts {
    const facts = new Facts(this.options.year);
    if (this.options.month) facts.values.set("month", plainValue(this.options.month));
    if (this.options.terrain) facts.values.set("terrain", plainValue(this.options.terrain));
    for (const [name, value] of Object.entries(item)) facts.values.set(name, value);
    return facts;
  }

  /** The facts of an item, with the tags ruled out that clash with the steps before `step`. */
  factsAt(step: GeneratorStep, item: Item): Facts {
    const facts = this.factsOf(item);
    for (const { name } of this.steps.slice(0, this.steps.indexOf(step))) this.ruleOut(facts, item[name]);
    return facts;
  }

  private ruleOut({ ruledOut }: Facts, value: Value | undefined): void {
    for (const tag of value?.tags ?? []) {
      for (const other of memoize(this.clashes, tag, () => this.clashes.get(slug(tag)) ?? [])) ruledOut.add(other);
    }
  }

  /** One roll on a step's table, which does not count as a use. Null if there is no such step. */
  sample(name: string, item: Item, random: Random): Result<Value | null> {
    const table = this.steps.find((step) => step.name === name)?.table;
    const context = { catalog: this.catalog, facts: this.factsOf(item), random, usage: null };
    return catchRollError(() => (table ? draw(table, context).value : null));
  }

  /** Lets what has been restored so far come up again before anything that is dealt from now on. */
  discountUses(): void {
    this.usage.discount();
  }

  /** The item after `earlier`. Steps in `given` are not rolled. If the dice lead to a dead end, it starts again. */
  deal(random: Random, earlier: readonly Item[], given: Item = {}): Result<Item> {
    return catchRollError(() => {
      for (let tries = 1; ; tries++) {
        const undo = this.usage.checkpoint();
        try {
          const stream = tries === 1 ? random : random.fork("again", tries);
          return this.tryItem(stream, earlier, given, tries <= TRIES_WITH_CLASHES);
        } catch (thrown) {
          undo();
          if (!(thrown instanceof RollError && thrown.canRetry) || tries === TRIES_FOR_AN_ITEM) throw thrown;
        }
      }
    });
  }

  /** Counts an item that was made before, from its text alone, as dealt. Its rows' further values are put back. */
  restore(item: Item): Result<Item> {
    return catchRollError(() => {
      const facts = this.factsOf(item);
      const restored = { ...item };
      for (const { name, fields, table } of this.steps) {
        const value = item[name];
        if (value === undefined || value.text === "") continue;
        const source = table && sourceRowOf(this.catalog, table, value.text, facts);
        if (source) restored[name] = rowValue(value.text, valuesOf(source));
        if (fields.unique === "no") continue;
        this.usage.mark(value.text, name);
        if (fields.pick !== null) this.usage.mark(String(value.id), picksOf(fields.pick));
        for (const { key } of source ? [source, ...nestedSourceRows(this.catalog, source, value.text)] : [])
          this.usage.mark(key);
      }
      return restored;
    });
  }

  /** The item, with the tags and further values of each plain text that is exactly a row of its step's table. */
  withRows(item: Item): Item {
    const known = { ...item };
    for (const { name, table } of this.steps) {
      const value = item[name];
      const row = value?.tags.length === 0 && table?.rows.find(({ fields }) => fields.result === value.text);
      if (row) known[name] = rowValue(row.fields.result, row.fields.values);
    }
    return known;
  }

  private tryItem(random: Random, earlier: readonly Item[], given: Item, heedsTags: boolean): Item {
    const facts = this.factsOf(given);
    if (heedsTags) {
      for (const tag of this.options.avoid ?? []) facts.ruledOut.add(tag);
      for (const value of Object.values(given)) this.ruleOut(facts, value);
    }
    for (const step of this.steps) {
      if (facts.values.has(step.name)) {
        if (step.fields.unique === "yes") this.usage.mark(String(given[step.name]?.text), step.name);
        continue;
      }
      const usage = step.fields.unique === "no" ? null : this.usage;
      const context = { catalog: this.catalog, facts, random: random.fork(step.name), usage };
      const value = this.runs(step, context) ? this.run(step, context, earlier) : null;
      if (value) usage?.mark(value.text, step.name);
      facts.values.set(step.name, value ?? draw(step.otherwise, { ...context, usage: null }).value);
      if (heedsTags) this.ruleOut(facts, facts.values.get(step.name));
    }
    const item: Record<string, Value> = {};
    for (const { name } of this.steps) item[name] = facts.get(name) ?? plainValue("");
    return item;
  }

  private runs({ conditions, fields: { chance } }: GeneratorStep, { facts, random }: DrawContext): boolean {
    if (!facts.allow(conditions)) return false;
    if (chance === null) return true;
    const percent = typeof chance === "number" ? chance : Number.parseFloat(facts.get(chance)?.text ?? "");
    return random.fork("chance").between(1, 100) <= percent;
  }

  /** Null where there is no earlier item to pick, or no dice to roll. */
  private run(step: GeneratorStep, context: DrawContext, earlier: readonly Item[]): Value | null {
    const { table, fields } = step;
    const isNew: IsNew = (text) => this.usage.uses(text, step.name) === 0;
    const standIn = this.options.inPlaceOf?.get(step.name);
    if (standIn) return standIn(context.facts, context.random);
    if (table === null) return this.pick(step, context, earlier, isNew);
    if (namesDice(fields.roll)) {
      const named = namedDice(draw(table, context).value.text);
      return named.ok ? plainValue(roll(named.dice, context.random)) : null;
    }
    if (fields.unique === "no") return draw(table, context).value;
    if (fields.unique === "if-possible") return drawEvenly(table, context, isNew).value;
    const drawn = drawNew(table, context, isNew, TRIES_FOR_A_STEP);
    if (drawn === null) throw this.runOut(step, earlier);
    return drawn.value;
  }

  candidatesFor(step: GeneratorStep, facts: Facts, earlier: readonly Item[], random: Random | null): Candidate[] {
    const suited = step.candidates(facts, earlier);
    const narrowed = this.options.narrowers?.get(step.fields.pick ?? "")?.(suited, facts, random) ?? suited;
    return narrowed.filter(({ value }) => facts.allowTags(value.tags));
  }

  private pick(step: GeneratorStep, context: DrawContext, earlier: readonly Item[], isNew: IsNew): Value | null {
    const { pick: kind, unique } = step.fields;
    const picker = this.options.pickers?.get(kind ?? "");
    if (picker) return picker(context.facts, context.random);
    const all = this.candidatesFor(step, context.facts, earlier, context.random);
    const fresh = unique === "yes" ? all.filter(({ value }) => isNew(value.text)) : all;
    if (fresh.length > 0) {
      const group = picksOf(kind ?? "");
      const { key, value } = byWeight(context.usage?.leastUsed(fresh, group) ?? fresh, context.random);
      context.usage?.mark(key, group);
      return value;
    }
    if (kind === EARLIER) return null;
    if (all.length > 0) throw this.runOut(step, earlier);
    const hint = 'loosen its "where", or add a record that fits the year, age and sex';
    throw this.deadEnd(step.name, `none of the ${kind} suits the step "${step.name}"`, hint);
  }

  private runOut(step: GeneratorStep, earlier: readonly Item[]): RollError {
    const message = `the unique step "${step.name}" ran out of different results after ${earlier.length}`;
    return this.deadEnd(step.name, message, "ask for fewer, add rows, or write unique: if-possible");
  }

  /** The error of a step that has nothing to give. */
  deadEnd(name: string, message: string, hint: string): RollError {
    return new RollError([error(this.catalog.locate(this.entry, ["steps", name]), message, hint)], true);
  }
}
