/** Edit distance in which swapping two neighbours counts as one edit. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (twoBack[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    twoBack = previous;
    previous = row;
  }
  return previous[b.length] ?? 0;
}

/** The candidate that `word` was most likely meant to be: a near spelling, else the shortest that contains it. */
export function closest(word: string, candidates: Iterable<string>): string | null {
  const typed = word.toLowerCase();
  let fewest = Math.min(6, Math.max(1, Math.round(typed.length / 3))) + 1;
  let nearest: string | null = null;
  let containing: string | null = null;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    if (typed.length > 2 && known.includes(typed) && known.length < (containing?.length ?? Infinity)) {
      containing = candidate;
    }
    if (Math.abs(known.length - typed.length) >= fewest) continue;
    const count = editDistance(typed, known);
    if (count < fewest) [nearest, fewest] = [candidate, count];
  }
  return nearest ?? containing;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: "or" | "and" = "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The first `most` of the items, and how many are left out: "a, b and 5 more". */
export function listedUpTo(most: number, items: readonly string[], conjunction: "or" | "and" = "or"): string {
  const more = items.length - most;
  return listed(more > 0 ? [...items.slice(0, most), `${more} more`] : items, conjunction);
}

const MAX_LISTED = 16;

/** The names that `word` may have been meant as: one if there is a clear favourite, several if they all contain it. */
export function suggestionsFor(word: string, choices: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const wordsOf = (choice: string): string[] => choice.toLowerCase().split(/[\s/-]/);
  const sharing = [...new Set(choices)].filter((choice) => wordsOf(choice).includes(typed));
  if (sharing.length > 1) return sharing;
  const near = closest(word, choices);
  if (near === null) return sharing;
  // A name that has the whole word in it is likelier than one several edits away.
  return sharing.length === 0 || editDistance(typed, near.toLowerCase()) <= 1 ? [near] : sharing;
}

/** A hint for an unknown name: the likely one, else `otherwise`, else the choices. */
export function didYouMean(word: string, candidates: Iterable<string>, otherwise?: string): string {
  const choices = [...new Set(candidates)];
  const likely = suggestionsFor(word, choices);
  if (likely.length === 0) return otherwise ?? chooseFrom(choices);
  return likely.length === 1 ? `did you mean "${likely[0]}"?` : chooseFrom(likely);
}

function chooseFrom(choices: readonly string[]): string {
  if (choices.length === 0) return "there are none to choose from here";
  return `choose from ${listedUpTo(MAX_LISTED, choices)}`;
}

/** "1 card", "1,200 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

/** The text as the end of a sentence. A name such as "Pike & Co." needs no second stop, and nor does a question. */
export function withFullStop(text: string): string {
  return /(^|[.!?…]["'’”]?)$/.test(text) ? text : `${text}.`;
}
