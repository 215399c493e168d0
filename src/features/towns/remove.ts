// Takes a building, a person or a street out of a town, and leaves no text that points at nothing.
import { type Result, refuse, succeed, warning } from "../../base/problem.ts";
import { listed } from "../../base/suggest.ts";
import { slug } from "../../content/slug.ts";
import { mapTexts } from "../../content/yaml/map-texts.ts";
import { NameResolver } from "./names.ts";
import { buildingsOf, findNamed, type Named, type Resident, type Town, withBuildings } from "./town.ts";

/** `after` with the names of those who are gone written out, and a warning of where they still stand. */
function withNamesWrittenOut(before: Town, after: Town, gone: readonly Named[]): Result<Town> {
  const [names, places] = [new NameResolver(before, () => null), new Set<string>()];
  const isGone = (typed: string): boolean =>
    gone.some(({ name, id }) => [name, id ?? name].map(slug).includes(slug(typed)));
  const placeOf = ([key, at = 0, , index = 0]: readonly (string | number)[]): string => {
    if (key === "people") return `the notes on ${after.people[Number(at)]?.name}`;
    if (key === "streets") return `the notes on ${after.streets[Number(at)]?.buildings[Number(index)]?.name}`;
    return key === "reason" || key === "truth" ? "why the town is here" : `the ${key}`;
  };
  const town = mapTexts(after, (text, path) =>
    text.replace(/\{([^{}]+)\}/g, (braced, typed: string, at: number) => {
      if (!isGone(typed)) return braced;
      places.add(placeOf(path));
      const [lead = "", whole = ""] = [at, at + braced.length].map((end) => names.text(text.slice(0, end), path) ?? "");
      return whole.slice(lead.length);
    }),
  );
  const message = `${listed(
    gone.map(({ name }) => name),
    "and",
  )} ${gone.length > 1 ? "are" : "is"} still spoken of in ${listed([...places], "and")}`;
  return succeed(
    town,
    places.size > 0 ? [warning(null, message, "change or reroll those words, if that matters")] : [],
  );
}

function isInFeud({ feud, people }: Town, person: Resident): boolean {
  return [...(feud?.sides ?? []), feud?.between ?? null].some((party) => findNamed(people, party) === person);
}

function lessPerson(town: Town, person: Resident): Town {
  const isThem = (typed: string | null): boolean => findNamed(town.people, typed) === person;
  const people = town.people
    .filter((one) => one !== person)
    .map((one) => (one["tied-to"] === person.number ? { ...one, tie: null, "tied-to": null } : one));
  const newspaper =
    town.newspaper && isThem(town.newspaper.editor) ? { ...town.newspaper, editor: null } : town.newspaper;
  return { ...withBuildings(town, (one) => (isThem(one.keeper) ? { ...one, keeper: null } : one)), people, newspaper };
}

/** The town without the person of this number. Whatever they kept stands without a keeper. */
export function removeTownPerson(town: Town, number: number): Result<Town> {
  const person = town.people.find((one) => one.number === number);
  if (!person)
    return refuse(null, `nobody in ${town.name} is number ${number}`, "give the number of one of its people");
  if (isInFeud(town, person))
    return refuse(null, `${person.name} is a party to the feud`, "put someone else in the feud first, or reroll it");
  return withNamesWrittenOut(town, lessPerson(town, person), [person]);
}

/** The town without the building of this number, its advertisement and its keeper. One who is in the feud stays in town. */
export function removeTownBuilding(town: Town, key: number): Result<Town> {
  const all = buildingsOf(town);
  const building = all[key - 1];
  if (!building) return refuse(null, `${town.name} has no building ${key}`, `give a number up to ${all.length}`);
  if (all.length === 1) return refuse(null, "a town needs a building", "add another first");
  const keeper = findNamed(town.people, building.keeper);
  const keepsMore = all.some((one) => one !== building && findNamed(town.people, one.keeper) === keeper);
  const leaving = keeper && !keepsMore && !isInFeud(town, keeper) ? [keeper] : [];
  const newspaper = town.newspaper && {
    ...town.newspaper,
    advertisements: town.newspaper.advertisements.filter((one) => findNamed(all, one.for) !== building),
  };
  const razed = { ...withBuildings(town, (one, own) => (own === key ? null : one)), newspaper };
  return withNamesWrittenOut(town, leaving.reduce(lessPerson, razed), [building, ...leaving]);
}

/** The town without a street on which nothing stands. */
export function removeTownStreet(town: Town, index: number): Result<Town> {
  const street = town.streets[index];
  if (!street) throw new Error(`the town has no street ${index}`);
  if (street.buildings.length > 0)
    return refuse(null, `buildings stand on ${street.name}`, "move them to another street first, or remove them");
  return withNamesWrittenOut(town, { ...town, streets: town.streets.toSpliced(index, 1) }, [street]);
}
