// How the people in hand are printed.
import type { JSX } from "preact";
import type { Printable } from "../../../../features/project/overview.ts";
import type { PeopleForm } from "../../../../games/characters/editable.ts";
import { bind, SelectField } from "../../components/fields.tsx";
import { DocumentChoices } from "../../printing/choices.tsx";
import { PictureExports } from "../../printing/exports.tsx";
import { type DocumentState, documentState, orderOf } from "../../printing/order.ts";
import { Preview } from "../../printing/preview.tsx";
import { type PageRequest, usePrintJob } from "../../printing/print-job.ts";
import { PrintOptions } from "../../printing/print-options.tsx";
import { kept } from "../../state/kept.ts";
import { bundled, overview } from "../../state/project.ts";
import type { EditSession } from "./people-session.ts";
import type { PeopleSteps } from "./people-steps.ts";

interface PeoplePreviewProps {
  readonly session: EditSession;
  readonly steps: PeopleSteps;
  readonly people: PeopleForm;
  /** The person in view, for a document such as a poster that is of one. */
  readonly number: number;
  /** What the file would be called if it were saved now. */
  readonly file: string;
}

/** These say who is dealt, so they would print other people than those in the list. */
const FOR_DEALING = ["blank", "tone", "route", "profession", "sex"];
const POSTERS: Readonly<Record<string, string>> = { passengers: "wanted-poster", characters: "wanted-character" };

const printAsOf = (kind: string) => kept(`${kind}/print-as`, "");
const whoOf = (kind: string) => kept(`${kind}/print-who`, "");

export function isTicking(kind: string): boolean {
  return whoOf(kind).value === "ticked";
}

export function showPoster(kind: string): void {
  printAsOf(kind).value = bundled(POSTERS[kind] ?? "").key;
  whoOf(kind).value = "";
}

/** The numbers of those who are printed, or null for everyone. While nobody is ticked, it is the person in view. */
function printedOf({ count }: Printable, { session, steps, people, number }: PeoplePreviewProps): number[] | null {
  const [who, all] = [whoOf(session.kind).value, people.people.map((one) => one.number)];
  const ticked = who === "ticked" ? all.filter((one) => steps.ticked.value.includes(one)) : [];
  if (ticked.length > 0) return ticked;
  if (who === "everyone" && count === 1) return all;
  return who === "everyone" || (who === "" && count !== 1) ? null : [number];
}

/** A poster's words are each person's own, so the document's choices of them are left alone. */
function omittedFor({ key }: Printable, { session, people }: PeoplePreviewProps): string[] {
  const texts = people.people[0]?.sections.poster.map((one) => one.key.replace("poster/", "")) ?? [];
  return [...FOR_DEALING, ...(key === bundled(POSTERS[session.kind] ?? "").key ? ["name", ...texts] : [])];
}

/** The documents that can draw these people, the usual one first. */
function printablesFor(kind: string, { game }: PeopleForm): Printable[] {
  const isUsual = ({ key }: Printable): number => Number(key === kind || key.endsWith(`/${kind}`));
  return overview()
    .printables.filter((printable) => printable.each === kind && (printable.game ?? game) === game)
    .sort((a, b) => isUsual(b) - isUsual(a));
}

/** A fresh deal is printed from its seed and a saved one from its file, so that the command shown is whole. */
function requestFor(state: DocumentState, props: PeoplePreviewProps): PageRequest {
  const [{ printable }, { session, people, file }] = [state, props];
  const [{ deal = null, text } = {}, saved] = [session.draft.value ?? undefined, session.savedAs()];
  const [plain, omitted, only] = [orderOf(state), omittedFor(printable, props), printedOf(printable, props)];
  const chosen = Object.fromEntries(Object.entries(plain.with ?? {}).filter(([key]) => !omitted.includes(key)));
  const order = { ...plain, with: chosen, game: people.game, year: people.year?.toString() };
  // A flag gives a choice one value, so a deal that has a list among its choices is printed from its text.
  const isFlag = ([key, value]: [string, string]): boolean => key in printable.choices && !value.includes(",");
  if (deal && !only && printable.count === null && !deal.unlike?.length && Object.entries(deal.choices).every(isFlag)) {
    return { order: { ...order, count: String(deal.count), seed: deal.seed, with: { ...deal.choices, ...chosen } } };
  }
  const count = printable.count === null ? undefined : String(people.people.length);
  const who = only ? { only: only.map(String) } : { count };
  return {
    order: { ...order, ...who, seed: people.seed ?? order.seed, from: saved ?? file },
    draft: saved === null ? text : undefined,
  };
}

function WhoField({ printable, ...props }: PeoplePreviewProps & { printable: Printable }): JSX.Element {
  const { session, steps, people, number } = props;
  const [who, usual] = [whoOf(session.kind), printable.count === 1 ? "shown" : "everyone"];
  const isAnyTicked = people.people.some((one) => steps.ticked.value.includes(one.number));
  function onChange(next: string): void {
    if (next === "ticked" && !isAnyTicked) steps.ticked.value = [number];
    who.value = next === usual ? "" : next;
  }
  const options = [
    { id: "everyone", name: "Everyone" },
    { id: "ticked", name: "Those I tick" },
    { id: "shown", name: "The one shown" },
  ];
  const help = who.value === "ticked" && !isAnyTicked ? "Nobody is ticked yet." : undefined;
  return <SelectField label="Who is printed" {...{ options, onChange, help }} value={who.value || usual} />;
}

export function PeoplePreview(props: PeoplePreviewProps): JSX.Element | null {
  const { session, people } = props;
  const [printables, printAs] = [printablesFor(session.kind, people), printAsOf(session.kind)];
  const printable = printables.find(({ key }) => key === printAs.value) ?? printables[0];
  const state = printable && documentState(session.kind, printable);
  const job = usePrintJob(state ? requestFor(state, props) : null);
  if (!state) return null;
  const options = printables.map(({ key, name }) => ({ id: key, name }));
  return (
    <Preview job={job} waitFor={session.settled}>
      <div class="controls">
        <SelectField label="Print as" class="wide" options={options} {...bind(printAs)} value={state.printable.key} />
        <WhoField {...props} printable={state.printable} />
        <DocumentChoices state={state} job={job} omitted={omittedFor(state.printable, props)} />
      </div>
      <div class="folds">
        <PrintOptions state={state} job={job} omitted={["seed"]} />
        <PictureExports printable={state.printable} job={job} />
      </div>
    </Preview>
  );
}
