// A saved party as the workbench shows and changes it.
import { seeded } from "../../base/dice/random.ts";
import { andThen, gather, mapValue, withWarnings } from "../../base/problem.ts";
import { deriveCharacter } from "../../games/characters/derive.ts";
import { DRAFT, type PeopleEditor } from "../../games/characters/editable.ts";
import { rollParty } from "../../games/characters/roll.ts";
import { advanceCharacters } from "./advance.ts";
import { characterForm } from "./form.ts";
import { addCharacters, removeCharacter, requestFrom, reviseCharacter } from "./members.ts";
import { memberOf, readParty, withEdits } from "./party-file.ts";
import { rerollCharacters } from "./reroll.ts";
import { charactersYaml } from "./written.ts";

export const partyEditor: PeopleEditor = {
  deal({ catalog }, { count, game, year, seed, choices }) {
    const party = andThen(requestFrom(year, choices), (request) =>
      rollParty(game, request, count, seeded(seed).fork("characters"), catalog),
    );
    return mapValue(party, (rolled) => charactersYaml(rolled, seed));
  },
  reroll: rerollCharacters,
  add: addCharacters,
  remove: (_project, text, number) => removeCharacter(text, number),
  advance: advanceCharacters,
  move: (_project, text, { year }) =>
    andThen(readParty(text, DRAFT), (party) =>
      withEdits(
        text,
        party.map((_, index) => ({ path: ["characters", index, "year"], value: year })),
      ),
    ),
  edit: reviseCharacter,
  view({ catalog }, text, file) {
    const party = readParty(text, file, catalog);
    if (!party.ok) return party;
    const first = memberOf(party.value, 1);
    if (!first.ok) return withWarnings(first, party);
    const { game, year } = first.value.fields;
    const forms = party.value.map((member, index) =>
      mapValue(deriveCharacter(member, catalog), (sheet) => characterForm(catalog, member, sheet, index + 1)),
    );
    return mapValue(withWarnings(gather(forms), party), (people) => ({ text, game, year, seed: null, people }));
  },
};
