// The boxes, lists and choices in which a person's values are typed. What is typed is kept until it has been taken.
import type { JSX, TargetedKeyboardEvent } from "preact";
import type { PeopleOffers } from "../../../../features/people/offers.ts";
import type { Detail, DetailList, Details } from "../../../../games/details.ts";
import { Button, IconButton } from "../../components/buttons.tsx";
import { Combobox, offerCalled } from "../../components/combobox.tsx";
import { Field } from "../../components/fields.tsx";
import { PictureField } from "../../components/picture-field.tsx";
import type { Typing } from "../../editing/typing.ts";

/** Where one person's values are typed. */
export interface PersonInput {
  readonly typing: Typing;
  readonly offers: PeopleOffers;
  /** The name in `typing` of the value with this key. */
  idOf(key: string): string;
}

interface DetailProps {
  readonly input: PersonInput;
  readonly detail: Detail;
}

const PICTURE = "portrait/picture";

function enter({ typing, idOf }: PersonInput, key: string, words: string): Promise<void> {
  typing.type(idOf(key), words);
  return typing.commit(idOf(key));
}

/** After a numbered person or row has gone, drops the words waiting in it and moves those in the later ones up. */
export function renumberTyping(typing: Typing, start: string, removed: number): void {
  const waiting = typing.ids().flatMap((id) => {
    const [, number, rest] = (id.startsWith(start) && /^(\d+)(.*)$/.exec(id.slice(start.length))) || [];
    return Number(number) >= removed ? [{ id, number: Number(number), rest, words: typing.get(id)?.words ?? "" }] : [];
  });
  for (const { id } of waiting) typing.drop(id);
  for (const { number, rest, words } of waiting) {
    if (number === removed) continue;
    typing.type(`${start}${number - 1}${rest}`, words);
    void typing.commit(`${start}${number - 1}${rest}`);
  }
}

/** The control alone. `attributes` name it. */
export function DetailControl(props: DetailProps & { attributes: object; takesAnyWords?: boolean }): JSX.Element {
  const { input, detail, attributes, takesAnyWords } = props;
  const [{ typing }, { key, text, size, usual, answers, offers }] = [input, detail];
  const id = input.idOf(key);
  const shown = typing.get(id)?.words ?? text;
  const type = (words: string): void => (words === text ? typing.drop(id) : typing.type(id, words));
  const leave = (): unknown => typing.get(id)?.fault === undefined && typing.commit(id);
  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    if (event.key === "Escape") typing.drop(id);
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void typing.commit(id);
    // The next item of a list may be typed before this one has been taken.
    if (key.endsWith("/new")) event.currentTarget.select();
  }
  if (answers) {
    return (
      <select
        {...attributes}
        value={shown}
        onChange={({ currentTarget }) => enter(input, key, currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && typing.drop(id)}
      >
        {answers.map((answer) => (
          <option key={answer.id} value={answer.id}>
            {answer.name}
          </option>
        ))}
      </select>
    );
  }
  if (offers) {
    function onChoose(words: string, isLeaving: boolean): void {
      if (words !== (typing.get(id)?.words ?? text)) type(words);
      if (isLeaving) leave();
      else void typing.commit(id);
    }
    return (
      <Combobox
        {...{ attributes, takesAnyWords, onChoose }}
        text={shown}
        offers={input.offers[offers] ?? []}
        placeholder={usual}
        onType={type}
        onCancel={() => typing.drop(id)}
      />
    );
  }
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => type(currentTarget.value);
  const shared = { ...attributes, value: shown, placeholder: usual, onInput, onKeyDown, onBlur: leave };
  return size === "long" ? <textarea {...shared} rows={2} /> : <input type="text" autocomplete="off" {...shared} />;
}

/** Why the year does not allow what has been chosen. It stays chosen, since the GM may know better. */
export function yearNote({ input, detail: { offers, text } }: DetailProps): string | undefined {
  return offerCalled(input.offers[offers ?? ""] ?? [], text)?.unavailable;
}

export function refusalOf({ typing, idOf }: PersonInput, key: string): string | undefined {
  const fault = typing.get(idOf(key))?.fault;
  return fault && `Not taken. ${fault} Escape puts it back.`;
}

function DetailField({ input, detail }: DetailProps): JSX.Element {
  const { key, label, text, size = "words" } = detail;
  const fault = refusalOf(input, key);
  if (key === PICTURE) {
    const onChange = (file: string): unknown => enter(input, key, file);
    return <PictureField {...{ label, fault, onChange }} class="whole" none="The drawn portrait" value={text} />;
  }
  return (
    <Field {...{ label, fault }} class={`of-${size}`} help={yearNote({ input, detail })}>
      {(attributes) => <DetailControl {...{ input, detail, attributes }} />}
    </Field>
  );
}

function Rows({ input, list: { key, label, rows, add } }: { input: PersonInput; list: DetailList }): JSX.Element {
  const { typing, idOf } = input;
  async function remove(index: number, row: Element | null): Promise<void> {
    await typing.commitAll();
    await enter(input, `${key}/${index}`, "");
    if (typing.get(idOf(`${key}/${index}`))) return;
    renumberTyping(typing, `${idOf(key)}/`, index);
    if (row && !row.isConnected) document.getElementById(idOf(key))?.focus();
  }
  function rowOf(cells: readonly Detail[], index: number): JSX.Element {
    const rowKey = `${key}/${index}`;
    const [typed, isOneCell] = [typing.get(idOf(rowKey)), cells[0]?.key === rowKey];
    return (
      <li key={rowKey}>
        <div class={isOneCell ? "cells one" : "cells"}>
          {cells.map((detail) => (
            <DetailField key={detail.key} {...{ input, detail }} />
          ))}
          <IconButton
            icon="remove"
            label={`Remove ${cells[0]?.text || cells[0]?.label}`}
            disabled={typed?.words === "" && typed.fault === undefined}
            onClick={() => remove(index, document.activeElement)}
          />
        </div>
        {typed?.fault && !isOneCell && (
          <p class="fault" role="alert">
            Not removed. {typed.fault}{" "}
            <Button class="plain link" onClick={() => typing.drop(idOf(rowKey))}>
              Keep it
            </Button>
          </p>
        )}
      </li>
    );
  }
  return (
    <fieldset id={idOf(key)} class="rows" tabIndex={-1}>
      <legend>{label}</legend>
      {rows.length > 0 && <ul>{rows.map(rowOf)}</ul>}
      <div class={add.answers ? "adding" : "adding one"}>
        <DetailField input={input} detail={{ ...add, usual: `${add.label}${add.usual ? `: ${add.usual}` : "…"}` }} />
      </div>
    </fieldset>
  );
}

export function DetailFields({ input, details }: { input: PersonInput; details: Details }): JSX.Element {
  return (
    <div class="details">
      {details.map((one) =>
        "rows" in one ? (
          <Rows key={input.idOf(one.key)} input={input} list={one} />
        ) : (
          <DetailField key={input.idOf(one.key)} input={input} detail={one} />
        ),
      )}
    </div>
  );
}
