// Passengers and characters: deal, lock, reroll, add, remove, edit, save and print.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { freshSeed } from "../../../../base/dice/random.ts";
import type { PersonForm } from "../../../../games/characters/editable.ts";
import type { PeopleKind } from "../../../people.ts";
import { Button, UndoButtons } from "../../components/buttons.tsx";
import { bind, CheckField, NumberField, NumberInput } from "../../components/fields.tsx";
import { Fold, Heading } from "../../components/layout.tsx";
import { Problems } from "../../components/problems.tsx";
import { faultText } from "../../components/words.ts";
import { FileBar, fileNameOf } from "../../editing/file-bar.tsx";
import { LockList } from "../../editing/lock-list.tsx";
import { RerollButton } from "../../editing/reroll-button.tsx";
import { SkipToDownload } from "../../printing/preview.tsx";
import { linkTo } from "../../state/address.ts";
import { kept } from "../../state/kept.ts";
import { fileVersion, gameName, settings } from "../../state/project.ts";
import type { PageView } from "../view.ts";
import { DealControls, dealingChoices, MoreDealControls } from "./deal-controls.tsx";
import "./people.css";
import { isTicking, PeoplePreview, showPoster } from "./people-preview.tsx";
import { createEditSession, type DealStep, type EditSession } from "./people-session.ts";
import { createPeopleSteps, type PeopleSteps } from "./people-steps.ts";
import { Cameo, PersonSheet, tabOf } from "./person-sheet.tsx";

interface PeopleViewOptions {
  readonly kind: PeopleKind;
  readonly title: string;
  /** How many are dealt at first. */
  readonly count: number;
  /** A new file is named after it. */
  readonly stem: string;
}

type PeopleProps = PeopleViewOptions & { readonly session: EditSession; readonly steps: PeopleSteps };
type PersonProps = PeopleProps & { readonly people: readonly PersonForm[]; readonly person: PersonForm };

const MAX_DEALT = 1000;
const MAX_ADDED = 99;

const secretsOf = (kind: PeopleKind) => kept(`${kind}/secrets`, false);

/** Says when the people in hand are not of the page's game and year, and offers to take them there. */
function KeptNotice({ kind, session, steps }: PeopleProps): JSX.Element {
  const [{ game, year }, form] = [settings(), session.form.value];
  const [isOtherGame, isOtherYear] = [form?.game !== game, (form?.year ?? year) !== year];
  const changes = [kind === "passengers" && isOtherGame && gameName(game), isOtherYear && year].filter(Boolean);
  const isKept = form !== null && !session.draft.value?.deal && (isOtherGame || isOtherYear);
  return (
    <p class="kept-notice" role="status">
      {isKept && "People who are locked, edited or saved keep their game and year. “Deal afresh” uses the new ones. "}
      {isKept && changes.length > 0 && (
        <Button class="small" onClick={steps.move}>{`Change them to ${changes.join(", ")}`}</Button>
      )}
    </p>
  );
}

/** Words whose field has gone, as after an undo, would stop a save with nothing on the page to mend. */
function StrayWords({ session: { typing }, people }: PersonProps): JSX.Element | null {
  const strays = typing.ids().filter((id) => {
    const person = people.find(({ number }) => id.startsWith(`${number}/`));
    return typing.get(id)?.fault && (!person || tabOf(person, id.replace(/^\d+\//, "")) === null);
  });
  if (strays.length === 0) return null;
  return (
    <p class="kept-notice" role="alert">
      {`These words were typed for something that is no longer there: ${strays.map((id) => `“${typing.get(id)?.words}”`).join(", ")}. `}
      <Button class="small" onClick={() => strays.map(typing.drop)}>
        Discard them
      </Button>
    </p>
  );
}

function Company({ kind, stem, session, steps, people, person }: PersonProps): JSX.Element {
  const [{ typing }, { ticked }, added] = [session, steps, kept(`${kind}/added`, 1)];
  const refused = typing.ids().filter((id) => typing.get(id)?.fault);
  const items = people.map((one) => ({
    ...{ id: one.number, name: one.name, detail: `${one.number}. ${one.profession ?? ""}` },
    picture: <Cameo person={one} />,
    isRefused: refused.some((id) => id.startsWith(`${one.number}/`)),
  }));
  return (
    <div class="company">
      <div class="add-people">
        <NumberInput aria-label="How many to add" min={1} max={MAX_ADDED} {...bind(added)} />
        <Button onClick={() => steps.add(added.value)}>{`Add to the ${stem}`}</Button>
      </div>
      <LockList
        label="Roster"
        items={items}
        chosen={person.number}
        locked={session.draft.value?.locked ?? []}
        onChoose={bind(steps.chosen).onChange}
        onLock={session.setLocked}
        ticks={isTicking(kind) ? { label: "Print", ...bind(ticked) } : undefined}
      />
    </div>
  );
}

function Person({ kind, stem, session, steps, people, person }: PersonProps): JSX.Element {
  const small = (label: string, onClick: () => unknown): JSX.Element => (
    <Button class="small" onClick={onClick}>
      {label}
    </Button>
  );
  const party = people.filter(({ canAdvance }) => canAdvance);
  const actions = {
    numbers: person.canAdvance && (
      <>
        {small("Advance a level", () => steps.advance([person]))}
        {party.length > 1 && small("Advance the whole party", () => steps.advance(party))}
      </>
    ),
    belongings: kind === "characters" && small("Reroll weapons", () => steps.rerollField(person, "weapons")),
    poster: small("Show the poster", () => showPoster(kind)),
  };
  return (
    <PersonSheet
      {...{ person, people, actions }}
      typing={session.typing}
      areSecretsShown={secretsOf(kind).value}
      onRoll={(field) => steps.rerollField(person, field)}
    >
      {people.length > 1 && small(`Remove from the ${stem}`, () => steps.remove(person))}
    </PersonSheet>
  );
}

function People(props: PeopleProps): JSX.Element {
  const { session, steps, kind, title, stem } = props;
  const count = kept(`${kind}/count`, props.count);
  const [{ game, year }, draft, form] = [settings(), session.draft.value, session.form.value];
  const wanted = { do: "deal", count: count.value, game, year, ...dealingChoices(kind) } as const;
  const dealWith = (seed: string | null): DealStep => ({
    ...wanted,
    unlike: [...wanted.unlike],
    seed: seed ?? freshSeed(),
  });
  const isFormBehind = draft?.text !== form?.text;
  useEffect(() => void session.follow(dealWith), [JSON.stringify(wanted), fileVersion.value]);
  useEffect(() => void (isFormBehind && session.refresh()), [isFormBehind]);

  const people = form?.people ?? [];
  const person = people.find(({ number }) => number === steps.chosen.value) ?? people[0];
  const about = [gameName(form?.game), form?.year].filter(Boolean).join(", ");
  const areAllLocked = steps.unlocked().length === 0;
  const faultOf = (field: string): string | undefined =>
    faultText(session.problems.value.find((one) => one.option === field));
  return (
    <div class="beside">
      <div class="work">
        <Heading title={title}>
          Lock those you like and reroll the rest. Click any words to change them, or a die to roll them again.
        </Heading>
        <SkipToDownload />
        <FileBar session={session} stem={stem} about={about && `${about}.`} />
        <div class="controls dealing">
          <NumberField label="How many" min={1} max={MAX_DEALT} {...bind(count)} />
          <DealControls kind={kind} faultOf={faultOf} />
          <div class="controls deal-buttons">
            <Button onClick={() => session.deal(dealWith(null))}>Deal afresh</Button>
            <RerollButton onClick={steps.reroll} isAllLocked={areAllLocked} allLockedHint="Everyone is locked" />
            <UndoButtons of={session.history} />
          </div>
        </div>
        <div class="under-dealing">
          <Fold name={`${kind}/who`} summary="More about who is dealt" mustOpen={faultOf("age") !== undefined}>
            <MoreDealControls kind={kind} faultOf={faultOf} />
          </Fold>
          {kind === "passengers" && <CheckField label="Show secrets" {...bind(secretsOf(kind))} />}
        </div>
        <KeptNotice {...props} />
        <Problems problems={session.problems.value} />
        {draft && !form && session.problems.value.length > 0 && (
          <p class="kept-notice">
            {`Your ${stem} is still kept, and is shown once this is mended. Bring back what is missing in `}
            <a href={linkTo("homebrew")}>Homebrew</a>, or save it and change its words in{" "}
            <a href={linkTo("files")}>Files</a>.
          </p>
        )}
        {person && (
          <>
            <StrayWords {...props} {...{ people, person }} />
            <div class="people">
              <Company {...props} {...{ people, person }} />
              <Person {...props} {...{ people, person }} />
            </div>
          </>
        )}
      </div>
      {form && person && (
        <PeoplePreview {...{ session, steps }} people={form} number={person.number} file={fileNameOf(session, stem)} />
      )}
    </div>
  );
}

function peopleView(options: PeopleViewOptions): PageView {
  const session = createEditSession(options.kind);
  const steps = createPeopleSteps(options.kind, session);
  return { id: options.kind, title: options.title, Component: () => <People {...options} {...{ session, steps }} /> };
}

export const passengersView = peopleView({ kind: "passengers", title: "Passengers", count: 18, stem: "deck" });
export const charactersView = peopleView({ kind: "characters", title: "Characters", count: 4, stem: "party" });
