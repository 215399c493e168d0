import { counted } from "../../base/suggest.ts";
import type { Path } from "../../content/catalog.ts";
import { recordAnswers } from "../../games/choices.ts";
import { wordAnswers } from "../../games/details.ts";
import { UNWRITTEN } from "../outlines/lines.ts";
import { type Action, type Block, type Line, type Part, reroll } from "../outlines/outline.ts";
import type { TripLines } from "./outline-lines.ts";
import { KEEPERS, PROP_KINDS } from "./plot.ts";
import { namedPeople, type Trip } from "./trip.ts";
import { editTrip } from "./trip-file.ts";
import { dateOf } from "./words.ts";

function paperLines({ line, plain, trip, places }: TripLines, path: Path, at: number): Line<Trip>[] {
  const prop = trip.plot.props[at] as Trip["plot"]["props"][number];
  const usual = {
    telegram: ["place", "date", "to", "signed"],
    letter: ["place", "date", "to", "signed"],
    poster: ["heading", "to", "reward", "signed"],
    notice: ["heading", "signed"],
    clipping: ["heading"],
    ledger: ["heading"],
  }[prop.kind];
  const optional = (label: string, key: keyof typeof prop): Line<Trip>[] =>
    prop[key] !== null || usual.includes(key) ? [line(label, [...path, key])] : [];
  const rows = prop.rows.flatMap((_row, index) =>
    [
      line(`Entry ${index + 1}`, [...path, "rows", index, 0]),
      line(`Figure ${index + 1}`, [...path, "rows", index, 1]),
    ].map(
      (one, cell): Line<Trip> => ({
        ...one,
        // An emptied entry takes its figure with it, which would otherwise move into its place.
        set: (typed) => (typed === "" && cell === 0 ? editTrip(trip, [...path, "rows", index], "") : one.set(typed)),
      }),
    ),
  );
  return [
    line("Title", [...path, "title"]),
    plain("Kind", [...path, "kind"], { answers: wordAnswers(PROP_KINDS) }),
    plain("Turns up at", [...path, "at"], { answers: places }),
    ...[...optional("Headline", "heading"), ...optional("From", "place"), ...optional("Date", "date")],
    ...optional(prop.kind === "poster" ? "Wanted" : "To", "to"),
    ...rows,
    ...(prop.kind === "ledger" ? [line("New entry", [...path, "rows", prop.rows.length, 0])] : []),
    line("Words", [...path, "text"]),
    ...[...optional("Reward", "reward"), ...optional("Signed", "signed")],
    line("For the GM", [...path, "note"], { isSecret: true }),
  ];
}

function castBlocks({ trip, view, line, plain, wording }: TripLines): Block<Trip>[] {
  const people = namedPeople(trip);
  const blockOf = (list: "cast" | "others", id: string): Block<Trip> => {
    const [path, self] = [["plot", list, id], people.get(id)];
    const ties = [...view.plot.cast, ...view.plot.others].find(({ role }) => role === id)?.ties ?? [];
    const isNamedHere = list === "others" && !Object.hasOwn(KEEPERS, id);
    return {
      title: self?.name ?? id,
      lines: [
        ...(isNamedHere ? [plain("Name", [...path, "name"])] : []),
        plain("Part", [...path, "as"]),
        ...ties.map(({ role, name }) => plain(`To ${name}`, [...path, "ties", role])),
        // The secret of someone aboard is edited with the rest of that person.
        ...(list === "others" ? [line("Secret", [...path, "secret"], { wording: wording({ self }) })] : []),
      ],
    };
  };
  return (["cast", "others"] as const).flatMap((list) => Object.keys(trip.plot[list]).map((id) => blockOf(list, id)));
}

export function plotParts(lines: TripLines, heldBy: readonly string[], rollPlot: Action<Trip>["run"]): Part<Trip>[] {
  const { project, trip, view, line, plain, blocks, places, wording } = lines;
  const { plot } = trip;
  const at = (path: Path, label = "At"): Line<Trip> => plain(label, [...path, "at"], { answers: places });
  const told = { wording: wording({ introduces: true }) };
  const months = Array.from({ length: 12 }, (_, index) => ({
    id: String(index + 1),
    name: dateOf({ ...trip, month: index + 1, day: 1 }, 0, { month: "long" }),
  }));
  const plots = [{ id: "", name: "Any that suits" }, ...recordAnswers(project.catalog.builtIn, "plots", trip.year)];
  const part = (id: string, name: string, detail: string, own: Block<Trip>[]): Part<Trip> => ({
    ...{ id, group: "The plot", name, detail, lockedWith: "plot", blocks: own },
  });
  const opening = [
    line("Title", ["plot", "title"]),
    line("The truth", ["plot", "truth"], told),
    line("Read aloud", ["plot", "opening"], told),
    plain("Month", ["month"], { answers: months }),
    plain("Day", ["day"]),
  ];
  const scenes = blocks("scene", ["plot", "scenes"], { at: "night", title: "A new scene", text: UNWRITTEN }, (path) => [
    line("Title", [...path, "title"]),
    at(path),
    line("Read aloud", [...path, "read-aloud"]),
    line("What happens", [...path, "text"]),
    line("Unless", [...path, "unless"]),
  ]);
  const clues = blocks("clue", ["plot", "clues"], { at: "start", text: UNWRITTEN }, (path) => [
    at(path),
    line("Clue", [...path, "text"]),
  ]);
  const letter = { at: "start", kind: "letter", title: "A new paper", text: UNWRITTEN };
  const papers = blocks("paper", ["plot", "props"], letter, (path, index) => paperLines(lines, path, index));
  const endings = blocks("ending", ["plot", "endings"], { if: "Things go another way", text: UNWRITTEN }, (path) => [
    line("If", [...path, "if"]),
    line("Then", [...path, "text"]),
  ]);
  const cast = castBlocks(lines);
  return [
    {
      ...{ id: "plot", group: "The plot", name: view.plot.title, detail: "The truth and the opening", heldBy },
      about: "A new plot brings its own cast, opposition and scenes on the road. The other passengers stay.",
      actions: [reroll("Reroll the plot", rollPlot, { label: "New plot", answers: plots })],
      blocks: [{ title: null, lines: opening }],
    },
    part("cast", "Who is who", counted(cast.length, "part"), cast),
    part("scenes", "Scenes", counted(plot.scenes.length, "scene"), scenes),
    part("clues", "Clues", counted(plot.clues.length, "clue"), clues),
    part("papers", "Papers", `${plot.props.length} to hand out`, papers),
    part("endings", "Endings", counted(plot.endings.length, "ending"), endings),
  ];
}
