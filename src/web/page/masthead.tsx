import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OPTIONS } from "../../print/recipe/options.ts";
import { NumberField, SelectField } from "./components/fields.tsx";
import { Engraving } from "./components/layout.tsx";
import { optionsOf, titled } from "./components/words.ts";
import { chooseSetting, gameName, lastOverview, overview, settings } from "./state/project.ts";

const [FIRST_YEAR, LAST_YEAR] = [1800, 1999];

/** The two go together in a print dialog, so they are one choice here. */
const SIDES = [
  { id: "duplex long", name: "Two, long-edge flip" },
  { id: "duplex short", name: "Two, short-edge flip" },
  ...optionsOf(OPTIONS.sides.type).filter(({ id }) => id !== "duplex"),
];

const INKS = optionsOf(OPTIONS.ink.type);

function chooseSides(value: string): void {
  const [sides, flip] = value.split(" ");
  chooseSetting("sides", sides);
  chooseSetting("flip", flip);
}

function Settings(): JSX.Element {
  const { game, year, paper, sides, flip, ink } = settings();
  const papers = [...new Set([...overview().papers, paper])].map((id) => ({ id, name: titled(id) }));
  const [isOpen, setIsOpen] = useState(false);
  return (
    <section class="controls settings" aria-label="For everything that is printed">
      {/* Only a phone shows this line, and folds the fields away under it. */}
      <button type="button" class="plain" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {`${gameName(game)}, ${year} · ${titled(paper)} paper`}
      </button>
      <SelectField label="Game" options={overview().games} value={game} onChange={(id) => chooseSetting("game", id)} />
      <NumberField
        label="Year"
        min={FIRST_YEAR}
        max={LAST_YEAR}
        value={year}
        onChange={(n) => chooseSetting("year", n)}
      />
      <SelectField label="Paper" options={papers} value={paper} onChange={(id) => chooseSetting("paper", id)} />
      <SelectField
        label="Sides"
        options={SIDES}
        value={sides === "duplex" ? `${sides} ${flip}` : sides}
        onChange={chooseSides}
      />
      <SelectField label="Ink" options={INKS} value={ink} onChange={(id) => chooseSetting("ink", id)} />
    </section>
  );
}

export function Masthead(): JSX.Element {
  return (
    <header class="masthead">
      <div class="nameplate">
        <Engraving src="art/scenes/stagecoach-team.svg" />
        <div>
          <p class="name">Sourcebook</p>
          <p class="motto">Job printing for the gaming table</p>
        </div>
      </div>
      {lastOverview.value && <Settings />}
    </header>
  );
}
