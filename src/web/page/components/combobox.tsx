// A box to type in, over a list that narrows as one types. It finds things by their other names too.
import "./combobox.css";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../../games/details.ts";
import { Field, type FieldProps } from "./fields.tsx";
import { matchesSearch } from "./words.ts";

interface ComboboxProps {
  readonly text: string;
  readonly offers: readonly Offer[];
  /** Words that are in no list may be taken as they are. */
  readonly takesAnyWords?: boolean;
  readonly placeholder?: string;
  /** For the input, such as its id or its `aria-label`. */
  readonly attributes: object;
  onType(words: string): void;
  /** Called with an offer's name, or with the words as they stand when Enter is pressed or the focus leaves. */
  onChoose(words: string, isLeaving: boolean): void;
  /** Escape was pressed with the list closed. */
  onCancel(): void;
}

const BY_LETTERS = new Intl.Collator("en", { sensitivity: "base" });

/** The offer that these words are the name, another name or the id of. */
export function offerCalled(offers: readonly Offer[], words: string): Offer | undefined {
  const isSame = (name: string): boolean => BY_LETTERS.compare(name, words.trim()) === 0;
  return offers.find(({ id, name }) => [id, name].some(isSame)) ?? offers.find(({ also }) => also?.some(isSame));
}

/** What can be had comes first. Within that come the very name, names that begin so, and then the rest. */
function found(offers: readonly Offer[], search: string): Offer[] {
  const exact = offerCalled(offers, search);
  const begins = ({ name }: Offer): boolean => name.toLowerCase().startsWith(search.trim().toLowerCase());
  const rank = (offer: Offer): number => (offer === exact ? 0 : (offer.unavailable ? 3 : 1) + (begins(offer) ? 0 : 1));
  return offers
    .filter((offer) => offer === exact || matchesSearch([offer.name, ...(offer.also ?? [])].join(" "), search))
    .sort((a, b) => rank(a) - rank(b));
}

export function Combobox(props: ComboboxProps): JSX.Element {
  const { text, offers, takesAnyWords, placeholder, attributes, onType, onChoose, onCancel } = props;
  const [id, list] = [useId(), useRef<HTMLDivElement>(null)];
  /** Null while the list is closed. `at` is the row that Enter would choose. */
  const [open, setOpen] = useState<{ search: string; at: number } | null>(null);
  function rowsFor(search: string): Offer[] {
    const isNew = takesAnyWords && search.trim() !== "" && !offerCalled(offers, search);
    return [
      ...found(offers, search),
      ...(isNew ? [{ id: "", name: search, note: "Use these words as they are" }] : []),
    ];
  }
  const rows = open ? rowsFor(open.search) : [];
  const active = rows[open?.at ?? -1];
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [open]);

  const browse = (): void => setOpen({ search: "", at: rowsFor("").findIndex(({ name }) => name === text) });
  function choose(offer: Offer | undefined, input?: HTMLInputElement): void {
    if (offer?.unavailable) return;
    setOpen(null);
    onChoose(offer?.name ?? text, false);
    // Whatever is typed next is a new search.
    if (input) requestAnimationFrame(() => input === document.activeElement && input.select());
  }
  function onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    setOpen({ search: value, at: value.trim() === "" ? -1 : 0 });
    onType(value);
  }
  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const { key, isComposing, currentTarget } = event;
    if (isComposing || !["ArrowDown", "ArrowUp", "Enter", "Escape"].includes(key)) return;
    event.preventDefault();
    if (key === "Enter") choose(active, currentTarget);
    else if (key === "Escape" && open) setOpen(null);
    else if (key === "Escape") onCancel();
    else if (!open) browse();
    else setOpen({ ...open, at: Math.max(0, Math.min(rows.length - 1, open.at + (key === "ArrowDown" ? 1 : -1))) });
  }
  function onBlur(): void {
    // A search that was left half typed means the row that it had found, unless any words will do.
    const meant = open?.search && !takesAnyWords && !active?.unavailable ? active : undefined;
    setOpen(null);
    onChoose(meant?.name ?? text, true);
  }
  function rowOf(offer: Offer, index: number): JSX.Element {
    const { name, also = [], note, unavailable } = offer;
    const search = open?.search ?? "";
    const nickname = matchesSearch(name, search) ? undefined : also.find((one) => matchesSearch(one, search));
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are the input's, which keeps the focus
      <div
        key={offer.id}
        id={`${id}-${index}`}
        role="option"
        tabIndex={-1}
        aria-selected={offer === active}
        aria-disabled={unavailable !== undefined}
        onClick={() => choose(offer)}
      >
        <strong>{name}</strong>
        {nickname && <em> “{nickname}”</em>}
        <small>{unavailable ?? note}</small>
      </div>
    );
  }
  return (
    <div class="combobox">
      <input
        type="text"
        role="combobox"
        {...{ ...attributes, placeholder, onInput, onKeyDown, onBlur }}
        value={text}
        autocomplete="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={rows.length > 0}
        aria-controls={id}
        aria-activedescendant={active && `${id}-${open?.at}`}
        onClick={({ currentTarget }) => {
          if (open) return;
          browse();
          currentTarget.select();
        }}
      />
      <div
        ref={list}
        id={id}
        class="offers"
        role="listbox"
        aria-label="Choices"
        tabIndex={-1}
        hidden={rows.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {rows.map(rowOf)}
      </div>
      <div role="status">{open && rows.length === 0 && <p class="offers">Nothing in the list is called that.</p>}</div>
    </div>
  );
}

interface ComboFieldProps extends FieldProps<string> {
  readonly offers: readonly Offer[];
  /** What leaving it empty means, such as "Any". */
  readonly placeholder?: string;
}

/** A labelled combobox whose value is an offer's id, or else the words that were typed. It changes when one is chosen. */
export function ComboField({ value, onChange, offers, placeholder, fault, ...frame }: ComboFieldProps): JSX.Element {
  const [search, setSearch] = useState<string | null>(null);
  const chosen = offerCalled(offers, value);
  function onChoose(words: string): void {
    setSearch(null);
    const next = offerCalled(offers, words)?.id ?? words.trim();
    if (next !== value) onChange(next);
  }
  return (
    <Field {...frame} fault={chosen?.unavailable ?? fault}>
      {(attributes) => (
        <Combobox
          {...{ attributes, offers, placeholder, onChoose }}
          text={search ?? chosen?.name ?? value}
          onType={setSearch}
          onCancel={() => setSearch(null)}
        />
      )}
    </Field>
  );
}
