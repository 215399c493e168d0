// Trips, gangs and towns: roll, lock, reroll, edit, save and print.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { freshSeed } from "../../../../base/dice/random.ts";
import { isLockable, unlockedOf } from "../../../../features/outlines/outline.ts";
import type { OutlineForm } from "../../../../features/outlines/steps.ts";
import type { RolledKind } from "../../../rolled.ts";
import { Button, UndoButtons } from "../../components/buttons.tsx";
import { bind } from "../../components/fields.tsx";
import { Heading } from "../../components/layout.tsx";
import { Problems } from "../../components/problems.tsx";
import { faultText } from "../../components/words.ts";
import { FileBar, fileNameOf } from "../../editing/file-bar.tsx";
import { type LockItem, LockList } from "../../editing/lock-list.tsx";
import { RerollButton } from "../../editing/reroll-button.tsx";
import type { Chosen } from "../../printing/order.ts";
import { SkipToDownload } from "../../printing/preview.tsx";
import { kept } from "../../state/kept.ts";
import { fileVersion, gameName, settings } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";
import { Cameo } from "../people/person-sheet.tsx";
import type { PageView } from "../view.ts";
import { Actions, PartSheet } from "./part-sheet.tsx";
import { inForce, RollChoices } from "./roll-choices.tsx";
import "./rolled.css";
import { RolledPreview } from "./rolled-preview.tsx";
import { createRolledSession, type RolledSession, type RollStep } from "./rolled-session.ts";

interface RolledProps {
  readonly session: RolledSession;
  readonly title: string;
  /** What one is called. A new file is named after it. */
  readonly noun: string;
  readonly lead: string;
}

const TYPING_PAUSE_MS = 200;

function itemsOf({ parts }: OutlineForm, locked: readonly string[], refused: readonly string[]): LockItem<string>[] {
  const unlocked = unlockedOf(parts, locked);
  return parts.map((part) => {
    const { id, name, detail, group, person } = part;
    const isHeld = isLockable(part) && !locked.includes(id) && !unlocked.includes(id);
    const holder = isHeld && parts.find((one) => locked.includes(one.id) && part.heldBy?.includes(one.id));
    return {
      ...{ id, name, group, isFixed: !isLockable(part) },
      detail: holder ? `Stays while “${holder.name}” is locked` : detail,
      picture: person && <Cameo person={person.form} />,
      isRefused: refused.some((one) => one.startsWith(`${id}/`)),
    };
  });
}

/** Only the list is moved, where `scrollIntoView` would move the whole page too. */
function scrollToChosen(list?: Element | null): void {
  const [frame, row] = [list, list?.querySelector("[aria-current]")].map((one) => one?.getBoundingClientRect());
  if (list && frame && row && (row.top < frame.top || row.bottom > frame.bottom))
    list.scrollTop += row.top - frame.top - frame.height / 3;
}

function Parts({ session, form }: { session: RolledSession; form: OutlineForm }): JSX.Element | null {
  const [{ typing }, chosen] = [session, session.chosen()];
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (form.shown) chosen.value = form.shown;
  }, [form]);
  const part = form.parts.find(({ id }) => id === chosen.value) ?? form.parts[0];
  const [locked, refused] = [session.draft.value?.locked ?? [], typing.ids().filter((id) => typing.get(id)?.fault)];
  useEffect(() => scrollToChosen(list.current?.querySelector(".roster")), [part?.id]);
  function discard(): void {
    for (const id of refused) typing.drop(id);
    session.problems.value = [];
  }
  if (!part) return null;
  return (
    <div class="people outline">
      <div class="outline-list stack" ref={list}>
        <Actions session={session} part="" actions={form.actions} />
        <LockList
          label="Parts"
          items={itemsOf(form, locked, refused)}
          chosen={part.id}
          locked={locked}
          onChoose={bind(chosen).onChange}
          onLock={session.setLocked}
        />
        {refused.length > 0 && (
          <Button class="small" onClick={discard}>
            Discard the refused words
          </Button>
        )}
      </div>
      <PartSheet session={session} form={form} part={part} />
    </div>
  );
}

function Rolled({ session, title, noun, lead }: RolledProps): JSX.Element {
  const [{ kind }, { game, year }] = [session, settings()];
  const [chosen, offered] = [kept<Chosen>(`${kind}/choices`, {}), useCall("roll-choices", { kind, game, year })];
  const [draft, form, problems] = [session.draft.value, session.form.value, session.problems.value];
  const [{ choices, unlike }, typedSeed] = [
    inForce(kind, offered.value ?? [], chosen.value),
    chosen.value.seed?.trim(),
  ];
  const wanted = { do: "roll", game, year, choices, unlike } as const;
  const rollWith = (seed: string | null): RollStep => ({ ...wanted, seed: typedSeed || (seed ?? freshSeed()) });
  const isFormBehind = draft?.text !== form?.text;
  useEffect(() => {
    if (!offered.isCurrent) return;
    const timer = setTimeout(() => session.follow(rollWith), draft ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [JSON.stringify(wanted), typedSeed, offered.isCurrent, fileVersion.value]);
  useEffect(() => void (isFormBehind && session.refresh()), [isFormBehind]);

  const atChoice = problems.filter(({ option }) => option && option in choices);
  const faultOf = (key: string): string | undefined => faultText(atChoice.find(({ option }) => option === key));
  const isAllLocked = unlockedOf(form?.parts ?? [], draft?.locked ?? []).length === 0;
  const about = [gameName(form?.game), form?.year].filter(Boolean).join(", ");
  const isOwn = draft !== null && draft.deal === null;
  const differs = form && (form.game !== game || form.year !== year || Object.keys(choices).length > 0);
  return (
    <div class="beside">
      <div class="work">
        <Heading title={title}>{lead}</Heading>
        <SkipToDownload />
        <FileBar session={session} stem={noun} about={about && `${about}.`} />
        <RollChoices choices={offered.value ?? []} {...{ kind, chosen, faultOf }} />
        <div class="controls dealing">
          <Button onClick={() => session.deal(rollWith(null))} disabled={!offered.isCurrent}>
            Roll afresh
          </Button>
          <RerollButton onClick={session.reroll} isAllLocked={isAllLocked} allLockedHint="Everything is locked" />
          <UndoButtons of={session.history} />
          <p class="aside wide" role="status">
            {isOwn && differs && `The game, year and choices above are for the next ${noun} that you roll afresh.`}
          </p>
        </div>
        <Problems problems={[...problems.filter((one) => !atChoice.includes(one)), ...(form?.warnings ?? [])]} />
        {form && <Parts session={session} form={form} />}
      </div>
      {form && <RolledPreview session={session} form={form} file={fileNameOf(session, noun)} />}
    </div>
  );
}

function rolledView(kind: RolledKind, words: Omit<RolledProps, "session">): PageView {
  const session = createRolledSession(kind);
  return { id: kind, title: words.title, Component: () => <Rolled {...words} session={session} /> };
}

const HOW = "Lock what you like and reroll the rest. Click any words to change them.";

export const tripsView = rolledView("trips", {
  title: "Trips",
  noun: "trip",
  lead: `An evening on the stage road. ${HOW}`,
});
export const gangsView = rolledView("gangs", {
  title: "Gangs",
  noun: "gang",
  lead: `Outlaws, a posse or soldiers. ${HOW}`,
});
export const townsView = rolledView("towns", {
  title: "Towns",
  noun: "town",
  lead: `A map, its people and their secrets. ${HOW}`,
});
