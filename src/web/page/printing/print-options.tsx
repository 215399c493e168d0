// A control for each row of print/recipe/options.ts that bears on a document. A new row needs nothing here.

import type { JSX } from "preact";
import type { Named, Printable } from "../../../features/project/overview.ts";
import { callName, OPTION_ROWS, type Option } from "../../../print/recipe/options.ts";
import { CARD_SIZES, PAPER_SIZES } from "../../../typeset/impose/sizes.ts";
import { CheckField, SelectField, TextField } from "../components/fields.tsx";
import { Fold } from "../components/layout.tsx";
import { optionsOf } from "../components/words.ts";
import { linkTo } from "../state/address.ts";
import { kept, patch } from "../state/kept.ts";
import { bundled, chosenSettings, overview, printerOptions } from "../state/project.ts";
import { type DocumentState, usualEdition, usualSeed } from "./order.ts";
import type { PrintJob } from "./print-job.ts";
import { SizeField } from "./size-field.tsx";

/** These are set at the top of the page, or by the view. */
const ELSEWHERE = ["game", "year", "paper", "sides", "flip", "ink", "only", "from", "count", "with"];
/** These are true of the user's printer, so they hold for every document. */
const OF_THE_PRINTER = ["margin", "back-offset"];

const NOT_FOR: Readonly<Record<Printable["form"], readonly string[]>> = {
  cards: ["creep", "fillable"],
  pages: ["creep", "grid", "bleed", "marks"],
  packet: ["creep", "grid", "orientation", "mirror", "tagged", "copies"],
  zine: ["for", "grid", "orientation", "mirror", "tagged", "copies", "fillable", "marks", "margin", "bleed"],
};

/** The options that are most often wanted, in the order in which they lead. */
const FIRST = ["for", "size", "look", "bleed", "copies", "orientation", "grid"];

function rankOf([key]: readonly [string, Option]): number {
  return FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length;
}

const EXAMPLES: Readonly<Record<string, string>> = {
  length: "such as 0.125in",
  offset: "as 1mm,-2mm",
  grid: "such as 3x3",
};

function offeredOptions({ form, each }: Printable, omitted: readonly string[] = []): (readonly [string, Option])[] {
  const hasTags = each !== null && overview().kinds.includes(each);
  const unwanted = [...ELSEWHERE, ...NOT_FOR[form], ...omitted, ...(hasTags ? [] : ["tagged"])];
  return OPTION_ROWS.filter(([key, { label, flag }]) => label && flag && !unwanted.includes(key));
}

/** What a document can be made for: the user's own printer, a screen, or a print shop. */
export function targetsOf(printable: Printable): Named[] {
  const shops = (prints: string): Named[] =>
    overview().shops.flatMap((shop) =>
      shop.prints === prints ? { id: shop.id, name: `${shop.name} (print shop)` } : [],
    );
  const screen = { id: "screen", name: "For the screen" };
  const mini = { id: "mini", name: "A mini zine, folded from one sheet" };
  if (printable.isMini) return [screen, mini];
  if (printable.form === "zine") return [screen, { id: "booklet", name: "A folded booklet" }, mini, ...shops("zines")];
  return [{ id: "home", name: "My own printer" }, screen, ...(printable.form === "cards" ? shops("cards") : [])];
}

interface OptionProps {
  readonly state: DocumentState;
  readonly job: PrintJob;
}

export function TargetField({ state: { printable, options }, job }: OptionProps): JSX.Element {
  const isZine = printable.form === "zine";
  const usual = isZine ? usualEdition(printable) : (printable.for ?? "home");
  return (
    <SelectField
      label={isZine ? "Edition" : "Made for"}
      class="whole"
      options={targetsOf(printable)}
      value={options.value.for ?? usual}
      fault={job.faultOf("for")}
      onChange={(id) => patch(options, { for: id === usual ? undefined : id })}
    />
  );
}

function OptionField({ name, row, state, job }: OptionProps & { name: string; row: Option }): JSX.Element {
  if (name === "for") return <TargetField state={state} job={job} />;
  const { type, label = name, help, flag } = row;
  const values = OF_THE_PRINTER.includes(name) ? printerOptions : state.options;
  const value: unknown = values.value[callName(name)];
  const set = (next: unknown): void => patch(values, { [callName(name)]: next === "" ? undefined : next });
  const frame = { label, title: help, fault: job.faultOf(name) };
  if (type === "yes-no") {
    const usual = flag?.startsWith("--no-") ?? false;
    return <CheckField {...frame} value={Boolean(value ?? usual)} onChange={(is) => set(is === usual ? "" : is)} />;
  }
  if (typeof type !== "string") {
    const options = optionsOf({ "": "As usual", ...type });
    return <SelectField {...frame} class="half" options={options} value={String(value ?? "")} onChange={set} />;
  }
  if (type === "size") {
    const [words, sizes] = ["cards", "packet"].includes(state.printable.form)
      ? ["Card size", CARD_SIZES]
      : ["Page size", PAPER_SIZES];
    return <SizeField {...frame} label={words} sizes={sizes} value={String(value ?? "")} onChange={set} />;
  }
  const isList = type === "list";
  const example = EXAMPLES[type] ?? "As usual";
  return (
    <TextField
      {...frame}
      class="half"
      value={Array.isArray(value) ? value.join(",") : String(value ?? "")}
      placeholder={type === "seed" ? (state.printable.seed ?? usualSeed()) : example}
      help={name === "back-offset" && <a href={linkTo("gallery", bundled("calibration").key)}>Measure your printer</a>}
      onChange={(typed) => set(isList && typed !== "" ? typed.split(",") : typed)}
    />
  );
}

/** The top of the page offers only the papers that have names. */
function OwnPaper({ job }: { job: PrintJob }): JSX.Element {
  const { paper = "" } = chosenSettings.value;
  const typed = kept("own-paper", "");
  const isOwn = paper !== "" && paper === typed.value.trim();
  function type(words: string): void {
    typed.value = words;
    patch(chosenSettings, { paper: words.trim() || undefined });
  }
  return (
    <TextField
      label="Other paper"
      class="half"
      title="A size of paper that is not in the list at the top of the page. It holds for everything."
      placeholder="such as 9x12in"
      value={isOwn ? typed.value : ""}
      fault={isOwn ? job.faultOf("paper") : undefined}
      onChange={type}
    />
  );
}

/** `omitted` names options that the view sets by itself. */
export function PrintOptions({ state, job, omitted }: OptionProps & { omitted?: readonly string[] }): JSX.Element {
  const rows = offeredOptions(state.printable, omitted).toSorted((a, b) => rankOf(a) - rankOf(b));
  const given = { ...printerOptions.value, ...state.options.value };
  const changed = rows.filter(([key]) => key !== "seed" && callName(key) in given).map(([, { label }]) => label);
  const summary = `Print options${changed.length > 0 ? `: ${changed.join(", ").toLowerCase()}` : ""}`;
  const fieldsOf = (isTicked: boolean): JSX.Element[] =>
    rows
      .filter(([, { type }]) => (type === "yes-no") === isTicked)
      .map(([name, row]) => <OptionField key={name} {...{ name, row, state, job }} />);
  return (
    <Fold name="print-options" summary={summary} mustOpen={[...rows, ["paper"]].some(([key]) => job.faultOf(key))}>
      <div class="controls top-aligned">
        {fieldsOf(false)}
        <OwnPaper job={job} />
      </div>
      <div class="switches">{fieldsOf(true)}</div>
    </Fold>
  );
}
