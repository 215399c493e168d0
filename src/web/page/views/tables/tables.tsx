import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem, Roll } from "../../../../index.ts";
import { call } from "../../backend/backend.ts";
import { Button } from "../../components/buttons.tsx";
import { bind, CheckField, NumberField, TextField } from "../../components/fields.tsx";
import { Fold, Heading } from "../../components/layout.tsx";
import { OddsChart } from "../../components/odds-chart.tsx";
import { Problems } from "../../components/problems.tsx";
import { faultText } from "../../components/words.ts";
import { ExportButtons, type ExportOffer, foundryOffer } from "../../printing/exports.tsx";
import { documentState } from "../../printing/order.ts";
import { linkTo } from "../../state/address.ts";
import { kept, patch } from "../../state/kept.ts";
import { bundled, overview, settings } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";
import { Done } from "../homebrew/done.tsx";
import { formLink, lastSaved, removeRecord } from "../homebrew/drafts.ts";
import type { PageView } from "../view.ts";
import { Outcome } from "./outcome.tsx";
import { rolledRow } from "./rolled-row.ts";
import { TableIndex } from "./table-index.tsx";
import "./tables.css";

const MAX_BARS = 400;
const MAX_MODIFIER = 99;
const MAX_ROLLS = 100;

/** The table, generator or dice in view, and what they last gave. */
const last = kept<{ what: string; rolls?: readonly Roll[]; seed?: string } | null>("tables/last", null);
const dice = kept("tables/dice", "");
const [count, isUnique, seed] = [kept("tables/count", 1), kept("tables/unique", false), kept("tables/seed", "")];
/** What is added to the roll, for each table or dice. */
const modifiers = kept<Readonly<Record<string, number>>>("tables/modifiers", {});

lastSaved.subscribe((saved) => {
  if (saved?.view === "tables") last.value = { what: saved.id };
});

function exportsOf(id: string): ExportOffer[] {
  return [
    foundryOffer("Foundry VTT", [id]),
    { label: "Spreadsheet (CSV)", request: () => ({ format: "csv", kind: "tables", ids: [id] }) },
  ];
}

function Tables(): JSX.Element {
  const [{ tables, generators }, year] = [overview(), String(settings().year)];
  const generatorOf = (wanted: string) => generators.find(({ id }) => id === wanted);
  const tableOf = (wanted: string) => (generatorOf(wanted) ? undefined : tables.find(({ id }) => id === wanted));
  const what = last.value?.what ?? (tables.find(({ pack }) => pack === null) ?? tables[0])?.id ?? "2d6";
  const [table, generator, rolls] = [tableOf(what), generatorOf(what), last.value?.rolls ?? []];
  const modifierOf = (wanted: string): number | undefined => new Map(Object.entries(modifiers.value)).get(wanted);
  const odds = useCall("odds", generator ? null : { what, year, modifier: modifierOf(what) });
  const bars = odds.isCurrent ? (odds.value ?? []) : [];
  const marked = rolls.map((rolled) => rolledRow(bars, rolled));
  const [refused, setRefused] = useState<{ what: string; problems: readonly Problem[] } | null>(null);
  const diceFault = refused?.what === dice.value.trim() ? faultText(refused.problems[0]) : undefined;

  const panel = useRef<HTMLDivElement>(null);

  async function rollOn(wanted: string): Promise<void> {
    const result = await call("roll", {
      ...{ what: wanted, year, modifier: modifierOf(wanted), count: count.value },
      unique: isUnique.value && tableOf(wanted) !== undefined,
      seed: seed.value.trim() || undefined,
    });
    setRefused(result.ok ? null : { what: wanted, problems: result.problems });
    if (result.ok) last.value = { what: wanted, ...result.value };
    else if (tableOf(wanted) ?? generatorOf(wanted)) last.value = { what: wanted };
    // On a phone the result is under the list, where it would change unseen.
    if (wanted !== what)
      requestAnimationFrame(() => panel.current?.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }));
  }
  function rollDice(event: Event): void {
    event.preventDefault();
    void rollOn(dice.value.trim() || "2d6+1");
  }
  function setModifier(modifier: number): void {
    patch(modifiers, { [what]: modifier || undefined });
    last.value = { what };
  }
  async function remove(): Promise<void> {
    if (await removeRecord("tables", what)) last.value = null;
  }
  const isCards = table?.isCards ?? false;
  const [first, again] = isCards
    ? [count.value > 1 ? "Draw cards" : "Draw a card", "Draw again"]
    : ["Roll on it", "Roll again"];
  const page = bundled("roll-table");
  const caption = bars.length > MAX_BARS ? `The odds of the first ${MAX_BARS} of ${bars.length}` : "The odds";
  return (
    <>
      <Heading title="Tables">Click a table to roll on it, or write any dice. The odds are exact.</Heading>
      <div class="tables">
        <div class="side">
          <form class="controls" onSubmit={rollDice}>
            <TextField label="Dice" class="wide" placeholder="2d6+1" fault={diceFault} {...bind(dice)} />
            <button type="submit">Roll</button>
          </form>
          <TableIndex chosen={what} onChoose={rollOn} />
          <a class="button" href={formLink("tables", null, "tables")}>
            Add a table of your own
          </a>
        </div>
        <div ref={panel} class="framed">
          <div class="controls title">
            <h2>{(table ?? generator)?.name ?? what}</h2>
            <NumberField label="How many" min={1} max={MAX_ROLLS} {...bind(count)} />
            {!isCards && !generator && (
              <NumberField
                label="Modifier"
                value={modifierOf(what) ?? 0}
                min={-MAX_MODIFIER}
                max={MAX_MODIFIER}
                onChange={setModifier}
              />
            )}
            <Button class="chief" onClick={() => rollOn(what)}>
              {rolls.length > 0 ? again : first}
            </Button>
          </div>
          {table && (
            <div class="controls table-tools">
              {table.modifier && <p class="aside">Add to the roll: {table.modifier}</p>}
              <a
                class="button small"
                href={linkTo("gallery", page.key)}
                onClick={() => patch(documentState("gallery", page).options, { only: [what] })}
              >
                Print it
              </a>
              <a class="button small" href={formLink("tables", what, "tables")}>
                Edit
              </a>
              {table.pack === null && (
                <Button class="small" onClick={remove}>
                  Delete
                </Button>
              )}
              {count.value > 1 && <CheckField label="No result twice" {...bind(isUnique)} />}
            </div>
          )}
          <Done kind="tables" />
          <Problems problems={refused && !diceFault ? refused.problems : generator ? [] : odds.problems} />
          <Outcome rolls={rolls} />
          {bars.length > 0 && (
            <OddsChart caption={caption} bars={bars.slice(0, MAX_BARS)} isMarked={(bar) => marked.includes(bar)} />
          )}
          <Fold name="tables/seed" summary="Roll the same again" mustOpen={seed.value.trim() !== ""}>
            <TextField
              label="Seed"
              placeholder="A new one each time"
              help={`The same seed gives the same rolls.${last.value?.seed ? ` That of the last roll was ${last.value.seed}.` : ""}`}
              {...bind(seed)}
            />
          </Fold>
          {table && (
            <Fold name="tables/exports" summary="Other formats">
              <ExportButtons key={what} offers={exportsOf(what)} />
            </Fold>
          )}
        </div>
      </div>
    </>
  );
}

export const tablesView: PageView = { id: "tables", title: "Tables", Component: Tables };
