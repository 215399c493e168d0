// Who is dealt: a deck's tone, route and the files that it is unlike, or a party's trade, class and the like.

import type { JSX } from "preact";
import type { DealingChoices } from "../../../../games/characters/editable.ts";
import type { PeopleKind } from "../../../people.ts";
import { ComboField } from "../../components/combobox.tsx";
import { SelectField, TextField } from "../../components/fields.tsx";
import { titled } from "../../components/words.ts";
import { Unlike, unlikeOf } from "../../editing/unlike.tsx";
import { CharacterChoices, forGame } from "../../printing/choices.tsx";
import type { Chosen } from "../../printing/order.ts";
import { kept, patch } from "../../state/kept.ts";
import { savedFiles, settings } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";

interface DealProps {
  readonly kind: PeopleKind;
  faultOf(field: string): string | undefined;
}

const ANYWHERE = { id: "anywhere", name: "Anywhere", note: "They share no route" };

/** The choices that belong to a game, and those that hold in every game. */
const gameChoices = (kind: PeopleKind) => kept<Chosen>(`${kind}/choices`, {});
const ownChoices = (kind: PeopleKind) => kept<Chosen>(`${kind}/who`, {});

export function dealingChoices(kind: PeopleKind): Required<DealingChoices> {
  const { weapon, "second-weapon": second, ...own } = ownChoices(kind).value;
  if (kind === "passengers") return { choices: own, unlike: unlikeOf(kind) };
  const weapons = [weapon, second].filter(Boolean).join();
  const { profession: _, ...ofGame } = forGame(gameChoices(kind).value, settings().game);
  return { choices: { ...ofGame, ...own, ...(weapons && { weapons }) }, unlike: [] };
}

function useChoices({ kind, faultOf }: DealProps) {
  const { game, year } = settings();
  const [offers, chosen] = [useCall("people-offers", { game, year }).value ?? {}, ownChoices(kind)];
  const field = (key: string) => ({
    label: titled(key),
    value: chosen.value[key] ?? "",
    fault: faultOf(key),
    onChange: (value: string) => patch(chosen, { [key]: value || undefined }),
  });
  return { offers, field };
}

function named(usual: string, ...ids: string[]) {
  return [{ id: "", name: usual }, ...ids.map((id) => ({ id, name: titled(id) }))];
}

export function DealControls(props: DealProps): JSX.Element {
  const [{ kind, faultOf }, { offers, field }] = [props, useChoices(props)];
  if (kind === "passengers") {
    const routes = [ANYWHERE, ...(offers.routes ?? [])];
    return (
      <>
        <SelectField {...field("tone")} options={named("Mixed", "light", "grim")} />
        <ComboField {...field("route")} class="combo" offers={routes} placeholder="Any of the year" />
      </>
    );
  }
  return (
    <>
      <ComboField {...field("profession")} class="combo" offers={offers.professions ?? []} placeholder="Any" />
      <CharacterChoices game={settings().game} chosen={gameChoices(kind)} faultOf={faultOf} omitted={["profession"]} />
    </>
  );
}

export function MoreDealControls(props: DealProps): JSX.Element {
  const { offers, field } = useChoices(props);
  if (props.kind === "characters") {
    const weapon = { class: "wide", offers: offers.weapons ?? [] };
    return (
      <div class="controls">
        <SelectField {...field("sex")} options={named("Either", "woman", "man")} label="Their sex" />
        <TextField {...field("age")} class="narrow" placeholder="Any" label="Their age" />
        <ComboField {...field("weapon")} {...weapon} placeholder="Their trade’s" label="Their weapon" />
        <ComboField {...field("second-weapon")} {...weapon} placeholder="None" />
      </div>
    );
  }
  const generators = offers.generators ?? [];
  return (
    <div class="controls">
      <Unlike
        kind={props.kind}
        label="Unlike the people in"
        files={savedFiles()}
        none="Once you have saved a deck, the next can avoid its names and secrets."
      />
      {(generators.length > 0 || field("generator").value !== "") && (
        <ComboField {...field("generator")} class="combo" offers={generators} placeholder="The usual one" />
      )}
    </div>
  );
}
