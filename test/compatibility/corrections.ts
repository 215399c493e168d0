// The fixtures are never written again, so a released result that was wrong is set right here, with its reason.

export interface Correction {
  /** What was wrong, and the rule or source that shows it. */
  why: string;
  /** The saved files that it bears on, such as /osr/, or the documents that print from no file. */
  files: RegExp;
  /** The values of `--json` that are others now, by the paths that the failing test shows. The keys must stay. */
  paths?: RegExp;
  /** The words, in small letters, that the pages printed from those files no longer have. */
  words?: string[];
}

const CORRECTIONS: Correction[] = [
  {
    why: "The classes are for adventurers. The last passenger is written without stats, and so is rolled as an ordinary person.",
    files: /deck-edited/,
    paths: /^\[6\]\.(?!number|name|sex|age|profession|portrait|look|manner|secret|purse|weapon$)/,
    words: ["cowboy", "parry", "dodge", "brawler"],
  },
  {
    why: "The Counts of a handgun left out its next shot.",
    files: /aces-and-eights/,
    paths: /^\[\d+\]\.fighting\.counts$/,
  },
  {
    why: "A comma in one of a stat block's notes made it read as two, so its numbers are in brackets.",
    files: /osr|deck/,
    paths: /stat-block\.notes\[\d+\]$/,
  },
  {
    why: "A document that rolls nothing shows no seed.",
    files: /horse-cards/,
    words: ["seed"],
  },
  {
    why: 'Lines that each begin with a roll or a label, as "1 - Snakes" and "**Age:** 40" do, were run into one paragraph, in which no row could be found. They stay apart, and no word is lost.',
    files: /zine/,
  },
];

export function correctionsFor(file: string): Correction[] {
  return CORRECTIONS.filter(({ files }) => files.test(file));
}
