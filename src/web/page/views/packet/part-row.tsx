import type { JSX } from "preact";
import { counted } from "../../../../base/suggest.ts";
import type { Printable } from "../../../../features/project/overview.ts";
import type { Problem } from "../../../../index.ts";
import { Button, IconButton } from "../../components/buttons.tsx";
import { CheckField, NumberField, TextField } from "../../components/fields.tsx";
import { faultText, titled } from "../../components/words.ts";
import { mayStopChanging } from "../../printing/add-to-packet.tsx";
import { isCounted, usualCount } from "../../printing/order.ts";
import { linkTo } from "../../state/address.ts";
import { changeParts, changing, type GatheredPart, startChanging, tonight } from "../../state/packet.ts";
import { gameName } from "../../state/project.ts";
import { useCall } from "../../state/use-call.ts";
import { namesIn, withTwinsNumbered } from "./drawn-from.ts";
import { missingSource, PeopleFrom } from "./people-from.tsx";
import { nameOf, originOf, printableOf, wholePacket } from "./tonight.ts";

const MAX_COPIES = 99;
const MAX_QUOTED = 50;
const TYPING_PAUSE_MS = 200;

/** What tells it from another part of the same document. */
function detailOf({ recipe }: GatheredPart, printable?: Printable): string {
  const game = printable?.each && gameName(recipe.game);
  const only = [...new Set([recipe.only ?? []].flat().map(String))];
  const isNamed = only.length <= 3 && only.every((one) => !/^\d+$/.test(one));
  const words = Object.entries(recipe.with ?? {}).flatMap(([key, value]) => {
    const text = String(value ?? "").replace(/\s+/g, " ");
    if (text === "" || text === "no") return [];
    return text === "yes" ? titled(key) : `“${text.slice(0, MAX_QUOTED)}${text.length > MAX_QUOTED ? "…" : ""}”`;
  });
  const picked = isNamed ? only.map((id) => titled(id.replace(/^.*\//, ""))) : [`${only.length} chosen`];
  const rolledFor = game && [game, recipe.year].filter(Boolean).join(", ");
  return [...picked, ...words.slice(0, 2), rolledFor].filter(Boolean).join(" · ") || (printable?.about ?? "");
}

/** A part is drawn by itself, so rolled people stand in for those of other parts. */
function Picture({ part }: { part: GatheredPart }): JSX.Element {
  const { files } = part;
  const recipe = namesIn(part).length > 0 ? { ...part.recipe, from: undefined, only: undefined } : part.recipe;
  const { paper, ink } = wholePacket().settings;
  const { value } = useCall("packet-picture", { recipe: { paper, ink, ...recipe }, files }, TYPING_PAUSE_MS);
  return <div class="part-picture">{value?.[0] && <img src={value[0]} alt="" />}</div>;
}

interface PartProps {
  readonly part: GatheredPart;
  readonly index: number;
  readonly problem?: Problem;
}

export function PartRow({ part, index, problem }: PartProps): JSX.Element {
  const [{ parts }, printable, name, origin] = [tonight.state.value, printableOf(part), nameOf(part), originOf(part)];
  const { count, copies, from, only, audience } = part.recipe;

  function set(label: string, key: string, value: string | undefined): void {
    const pairs = Object.entries({ ...part.recipe, [key]: value }).filter(([, one]) => one !== undefined);
    changeParts(label, parts.with(index, { ...part, recipe: Object.fromEntries(pairs) }));
  }
  /** The parts, named so that none loses track of whom it takes its people from. */
  function steady(): readonly GatheredPart[] {
    return parts.some((one) => namesIn(one).length > 0) ? withTwinsNumbered(parts, nameOf) : parts;
  }
  function moveTo(place: number, button: string): void {
    const all = steady();
    changeParts(`moving “${name}”`, all.toSpliced(index, 1).toSpliced(place, 0, all[index] ?? part));
    // A browser takes the focus from an element that is moved.
    setTimeout(() => document.querySelector<HTMLElement>(`.parts > :nth-child(${place + 1}) .${button}`)?.focus());
  }
  function remove(): void {
    changeParts(`taking out “${name}”`, steady().toSpliced(index, 1));
    document.querySelector<HTMLElement>(".packet .undo button")?.focus();
  }
  async function change(): Promise<void> {
    if (changing.value?.id === part.id) location.hash = linkTo(...changing.value.origin.address);
    else if (origin && (await mayStopChanging())) startChanging(part.id, origin);
  }

  const isPacket = printable?.form === "packet";
  const hasCount = printable && isCounted(printable) && only === undefined && !(isPacket && from !== undefined);
  return (
    <li class={problem ? "part refused" : "part"} aria-label={name}>
      <Picture part={part} />
      <div class="part-name">
        <h3>{name}</h3>
        <small>{detailOf(part, printable)}</small>
      </div>
      <div class="part-actions">
        <IconButton
          icon="previous"
          class="plain up"
          label={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => moveTo(index - 1, "up")}
        />
        <IconButton
          icon="next"
          class="plain down"
          label={`Move ${name} down`}
          disabled={index === parts.length - 1}
          onClick={() => moveTo(index + 1, "down")}
        />
        <IconButton icon="remove" label={`Take out ${name}`} onClick={remove} />
      </div>
      <div class="controls">
        {hasCount && (
          <TextField
            label="How many"
            class="narrow"
            placeholder={usualCount(printable, from !== undefined)}
            value={String(count ?? "")}
            onChange={(typed) => set("the count", "count", typed.trim() || undefined)}
          />
        )}
        {!isPacket && (
          <NumberField
            label="Copies"
            min={1}
            max={MAX_COPIES}
            value={Number(copies ?? 1)}
            onChange={(next) => set(counted(next, "copy", "copies"), "copies", String(next))}
          />
        )}
        {printable?.isForGm ? (
          <p class="check remark">For the GM only</p>
        ) : (
          <CheckField
            label="For the GM only"
            title="Puts all of this part into the GM’s file."
            value={audience === "gm"}
            onChange={(is) => set("who it is for", "audience", is ? "gm" : undefined)}
          />
        )}
        {origin && (
          <Button class="change" label={`Change ${name}`} onClick={change}>
            {changing.value?.id === part.id ? "Go on changing" : "Change"}
          </Button>
        )}
      </div>
      <PeopleFrom {...{ part, index }} />
      <p class="fault" role="status">
        {problem && (missingSource(part, parts.slice(0, index)) ?? faultText(problem))}
      </p>
    </li>
  );
}
