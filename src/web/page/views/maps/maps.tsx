// Battle maps from a plan, a town or a picture, and the figures that stand on them.
import type { JSX } from "preact";
import type { MapSources } from "../../../../features/maps/saved.ts";
import type { DocumentRequest } from "../../../command.ts";
import { Button } from "../../components/buttons.tsx";
import { bind, CheckField, SelectField, TextField } from "../../components/fields.tsx";
import { Heading } from "../../components/layout.tsx";
import { PictureField } from "../../components/picture-field.tsx";
import { Problems } from "../../components/problems.tsx";
import { PictureExports } from "../../printing/exports.tsx";
import { type DocumentState, orderOf } from "../../printing/order.ts";
import { Preview, SkipToDownload } from "../../printing/preview.tsx";
import { type PageRequest, usePrintJob } from "../../printing/print-job.ts";
import { PrintOptions } from "../../printing/print-options.tsx";
import { linkTo } from "../../state/address.ts";
import { patch } from "../../state/kept.ts";
import { useCall } from "../../state/use-call.ts";
import type { PageView } from "../view.ts";
import { bindChoice, CellsField, type ChoiceProps } from "./map-fields.tsx";
import {
  count,
  figure,
  kind,
  MAP_KINDS,
  type MapKind,
  only,
  people,
  plan,
  SAVED_KINDS,
  type Source,
  sourcesOf,
  stateOf,
  town,
} from "./map-state.ts";
import "./maps.css";
import type { ChoiceAnswer } from "../../../../games/choices.ts";
import { SavedMaps } from "./saved-maps.tsx";
import { WholeMap } from "./whole-map.tsx";

/** About four sheets across. */
const USUAL_WIDTH = "30in";

function PlanFields({ plans, ...props }: ChoiceProps & Pick<MapSources, "plans">): JSX.Element {
  const chosen = plans.find(({ id }) => id === plan.value);
  const options = chosen ? plans : [{ id: plan.value, name: plans.length > 0 ? "Choose one" : "" }, ...plans];
  return (
    <>
      <SelectField label="Plan" class="whole" options={options} help={chosen?.about} {...bind(plan)} />
      <CellsField {...props} hasScale={true} />
      <a class="whole" href={linkTo("homebrew", "plans")}>
        Make or change a plan of your own
      </a>
    </>
  );
}

function TownFields({
  source,
  places,
  ...props
}: ChoiceProps & { source?: Source; places: readonly ChoiceAnswer[] }): JSX.Element {
  const place = bindChoice(props, "place");
  function choose(id: string): void {
    town.value = id;
    patch(props.choices, { place: undefined });
  }
  if (!source)
    return (
      <p>
        There is no town yet. <a href={linkTo("towns")}>Roll one</a>, and come back.
      </p>
    );
  const value = places.some(({ id }) => id === place.value) ? place.value : (places[0]?.id ?? "");
  return (
    <>
      <SelectField label="Town" class="whole" options={sourcesOf(["towns"])} value={source.id} onChange={choose} />
      <SelectField label="Street or building" class="whole" options={places} {...place} value={value} />
      <CellsField {...props} hasScale={true} />
      <TextField label="Feet of street" class="half" placeholder="As usual" {...bindChoice(props, "length")} />
    </>
  );
}

function PictureFields(props: ChoiceProps): JSX.Element {
  const help = "On the table, such as 30in or 76cm. Allow an inch for each square across.";
  return (
    <>
      <PictureField label="Picture" class="whole" {...bindChoice(props, "picture")} />
      <TextField label="Width" class="half" placeholder={USUAL_WIDTH} help={help} {...bindChoice(props, "width")} />
      <CellsField {...props} hasScale={false} />
    </>
  );
}

function FigureFields(props: ChoiceProps): JSX.Element {
  const [sources, coach] = [sourcesOf(SAVED_KINDS), bindChoice(props, "coach")];
  const shapes = [
    { id: "standees", name: "Standees, to fold over" },
    { id: "counters", name: "Round counters" },
  ];
  function tick(id: string, isTicked: boolean): void {
    people.value = [...people.value.filter((other) => other !== id), ...(isTicked ? [id] : [])];
  }
  return (
    <>
      <SelectField label="Figures" class="whole" options={shapes} {...bind<string>(figure)} />
      <fieldset class="whose whole">
        <legend class="label">The people of</legend>
        {sources.map(({ id, name }) => (
          <CheckField key={id} label={name} value={people.value.includes(id)} onChange={(is) => tick(id, is)} />
        ))}
        {sources.length === 0 && (
          <p>
            Nobody yet. Roll up some <a href={linkTo("characters")}>characters</a> or{" "}
            <a href={linkTo("gangs")}>a gang</a>.
          </p>
        )}
      </fieldset>
      <TextField
        label="Only these"
        class="whole"
        placeholder="Everyone"
        help="Names or numbers, with commas between."
        fault={props.job.faultOf("only")}
        {...bind(only)}
      />
      <TextField
        label="How many"
        class="narrow"
        placeholder="All"
        fault={props.job.faultOf("count")}
        {...bind(count)}
      />
      <TextField label="Horses" class="narrow" placeholder="0" {...bindChoice(props, "horses")} />
      <CheckField
        label="The stagecoach"
        value={coach.value === "yes"}
        onChange={(is) => coach.onChange(is ? "yes" : "")}
      />
    </>
  );
}

function drawnFrom(order: DocumentRequest, sources: readonly Source[]): PageRequest {
  const drafts = sources.flatMap(({ file, draft }) => (draft === undefined ? [] : [[file, draft]]));
  const from = [...new Set(sources.map(({ file }) => file))];
  return { order: { ...order, from }, ...(drafts.length > 0 && { drafts: Object.fromEntries(drafts) }) };
}

/** The request, or what the user has yet to choose. A town and its people keep their own game and year. */
function requestFor(
  state: DocumentState,
  source: Source | undefined,
  places: readonly ChoiceAnswer[] | null,
): PageRequest | string {
  const { year: _, seed: __, ...order } = orderOf(state);
  const [{ game: ___, ...gameless }, choices] = [order, state.choices.value];
  if (kind.value === "plan") return { order: { ...order, only: [plan.value] } };
  if (kind.value === "picture") {
    if (!choices.picture) return "Choose a picture, and it is drawn here over as many sheets as it needs.";
    return { order: { ...gameless, with: { width: USUAL_WIDTH, ...order.with } } };
  }
  if (kind.value === "town") {
    if (!source || !places) return source ? "" : "A street of a town will be drawn here.";
    const { place, ...others } = order.with ?? {};
    return drawnFrom({ ...gameless, with: { ...others, ...(places.some(({ id }) => id === place) && { place }) } }, [
      source,
    ]);
  }
  const all = sourcesOf(SAVED_KINDS);
  const ticked = people.value.flatMap((id) => all.find((one) => one.id === id) ?? []);
  const names = only.value.split(",").flatMap((name) => name.trim() || []);
  const most = count.value.trim() === "" ? {} : { count: count.value.trim() };
  if (ticked.length > 0) return drawnFrom({ ...gameless, ...most, ...(names.length > 0 && { only: names }) }, ticked);
  if ("count" in most) return { order: { ...orderOf(state), ...most } };
  const hasAnimals = choices.coach === "yes" || (choices.horses ?? "0").trim() !== "0";
  return hasAnimals
    ? { order: gameless }
    : "Tick whose figures you want, or ask for so many strangers, for horses or for the coach.";
}

function Maps(): JSX.Element {
  const [listed, state] = [useCall("map-sources", {}), stateOf(kind.value)];
  const towns = sourcesOf(["towns"]);
  const source = towns.find(({ id }) => id === town.value) ?? towns[0];
  const asked = source && kind.value === "town" ? { file: source.file, draft: source.draft } : null;
  const places = useCall("town-places", asked);
  const request = requestFor(state, source, places.isCurrent ? places.value : null);
  const job = usePrintJob(typeof request === "string" ? null : request);
  const props = { choices: state.choices, job };
  const fields: Record<MapKind, JSX.Element> = {
    plan: <PlanFields {...props} plans={listed.value?.plans ?? []} />,
    town: <TownFields {...props} source={source} places={places.value ?? []} />,
    picture: <PictureFields {...props} />,
    figures: <FigureFields {...props} />,
  };
  return (
    <>
      <Heading title="Maps">Ground to fight over, an inch to the cell, and figures to stand on it.</Heading>
      <SkipToDownload />
      <div class="tabs map-kinds">
        {Object.entries(MAP_KINDS).map(([id, name]) => (
          <Button key={id} class="tab" pressed={id === kind.value} onClick={() => bind(kind).onChange(id as MapKind)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="printable maps">
        <div class="work stack">
          <div class="controls top-aligned" key={kind.value}>
            {fields[kind.value]}
          </div>
          {typeof request !== "string" && kind.value !== "figures" && (
            <WholeMap key={kind.value} request={request} job={job} />
          )}
          <div class="folds">
            <PrintOptions state={state} job={job} omitted={["seed", "tagged"]} />
            <PictureExports printable={state.printable} job={job} />
          </div>
          <SavedMaps saved={listed.value?.saved ?? []} job={job} />
        </div>
        {typeof request === "string" ? (
          <div class="no-map">
            <p>{request}</p>
            <Problems problems={asked ? places.problems : []} />
          </div>
        ) : (
          <Preview job={job} isSaved={!request.drafts} />
        )}
      </div>
    </>
  );
}

export const mapsView: PageView = { id: "maps", title: "Maps", Component: Maps };
