// How the trip, gang or town in hand is printed.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { OutlineForm } from "../../../../features/outlines/steps.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import { bind, SelectField } from "../../components/fields.tsx";
import { Fold } from "../../components/layout.tsx";
import { type ExportOffer, PictureExports } from "../../printing/exports.tsx";
import { documentState, orderOf } from "../../printing/order.ts";
import { Preview } from "../../printing/preview.tsx";
import { usePrintJob } from "../../printing/print-job.ts";
import { PrintOptions } from "../../printing/print-options.tsx";
import { kept } from "../../state/kept.ts";
import { bundled, overview } from "../../state/project.ts";
import { CellsField } from "../maps/map-fields.tsx";
import type { RolledSession } from "./rolled-session.ts";

interface PreviewProps {
  readonly session: RolledSession;
  readonly form: OutlineForm;
  /** What the file would be called if it were saved now. */
  readonly file: string;
}

/** These draw the people of any saved file, so a choice of who is printed means something to them. */
const OF_PEOPLE = ["townsfolk", "people", "figures"];

/** The documents that can draw it, with its own first. */
function printablesFor(kind: string): Printable[] {
  const sources = [kind, ...OF_PEOPLE.filter((each) => each !== "townsfolk" || kind === "towns")];
  // This one rolls gangs of its own, by their kinds.
  const rollsItsOwn = bundled("hold-up-gangs");
  const all = overview()
    .printables.filter((one) => one !== rollsItsOwn)
    .toSorted((a, b) => Number(a.isOwn) - Number(b.isOwn));
  const usual = bundled(kind.slice(0, -1));
  return [...new Set([usual, ...sources.flatMap((source) => all.filter(({ each }) => each === source))])];
}

export function RolledPreview({ session, form, file }: PreviewProps): JSX.Element | null {
  const { kind, draft } = session;
  const [printAs, otherGame] = [kept(`${kind}/print-as`, ""), kept(`${kind}/print-game`, "")];
  const [printables, who] = [printablesFor(kind), kept(`${kind}/print-who`, "")];
  const printable = printables.find(({ key }) => key === printAs.value) ?? printables[0];
  const [state, saved] = [printable && documentState(kind, printable), session.savedAs()];
  const game = overview().games.find(({ id }) => id === otherGame.value)?.id ?? form.game;
  const isOfPeople = OF_PEOPLE.includes(printable?.each ?? "");
  const people = form.parts.flatMap(({ id, person }) => (person ? { id, name: person.form.name } : []));
  const picked = people.find(({ id }) => isOfPeople && id === who.value);
  const asked = { game, year: String(form.year), seed: form.seed, from: saved ?? file, only: picked && [picked.name] };
  const job = usePrintJob(
    state ? { order: { ...orderOf(state), ...asked }, draft: saved === null ? draft.value?.text : undefined } : null,
  );
  // A packet starts with the printer's instructions, and the map after them says more of what was rolled.
  // An effect would come too late, once the first page had been asked for.
  useMemo(() => {
    if (printable?.form === "packet") job.place.value = { file: 0, page: 2 };
  }, [job]);
  const json: ExportOffer = {
    label: "JSON",
    advice: "It holds the secrets too.",
    async request() {
      await job.settled(session.settled());
      const request = job.request();
      return request && { ...request, format: "json", kind };
    },
  };
  if (!state) return null;
  const games = overview().games.map(({ id, name }) => ({ id: id === form.game ? "" : id, name }));
  return (
    <Preview job={job} waitFor={session.settled}>
      <div class="controls">
        <SelectField
          label="Print as"
          class="half"
          options={printables.map(({ key, name }) => ({ id: key, name }))}
          {...bind(printAs)}
          value={state.printable.key}
        />
        {isOfPeople && (
          <SelectField
            label="Who is printed"
            class="half"
            options={[{ id: "", name: "Everyone" }, ...people]}
            {...bind(who)}
            value={picked?.id ?? ""}
          />
        )}
        <SelectField
          label="With numbers for"
          class="uncut"
          options={games}
          {...bind(otherGame)}
          value={game === form.game ? "" : game}
        />
      </div>
      <div class="folds">
        <PrintOptions state={state} job={job} omitted={["seed"]} />
        {"cells" in state.printable.choices && state.printable.form === "packet" && (
          <Fold name="trips/ground" summary="Plan of the ground" mustOpen={Boolean(job.faultOf("with.scale"))}>
            <div class="controls top-aligned">
              <CellsField choices={state.choices} job={job} hasScale={true} />
            </div>
          </Fold>
        )}
        <PictureExports printable={state.printable} job={job} more={[json]} />
      </div>
    </Preview>
  );
}
