// A zine for the screen, as a booklet or as a mini zine.

import { andThen, type Result, refuse, succeed, warning, withWarnings } from "../../base/problem.ts";
import { counted } from "../../base/suggest.ts";
import { paperOf } from "../../print/output/paper.ts";
import { type Output, outputOf, type Section } from "../../print/output/section.ts";
import type { PrintRun } from "../../print/recipe/job.ts";
import { type Job, jobOf, type OptionLayer } from "../../print/recipe/job.ts";
import { vendorOf } from "../../print/shops/shop.ts";
import { describeSize, INCH, MILLIMETRE, rounded, type Size } from "../../typeset/frame/units.ts";
import { resolutionOf } from "../../typeset/image/scale.ts";
import {
  bookletSheets,
  type LazyPage,
  MINI_PAGES,
  miniPanel,
  miniSheet,
  spreadFits,
} from "../../typeset/impose/booklet.ts";
import { PAPER_SIZES, turned } from "../../typeset/impose/sizes.ts";
import { type Book, detailsOf, layOutBook, madeAndPadded, type Zine } from "./book.ts";
import { readManuscript, warnIfEmpty } from "./manuscript.ts";
import { zineForShop } from "./shop.ts";

/** At 200 dpi a half-letter page is 1,700 pixels tall, which is more than most screens show. */
const ON_SCREEN = { tagged: true, facing: true, resolution: resolutionOf(200) };

const PAPER_THICKNESS = 0.1 * MILLIMETRE;
/** Pages that creep further than this lose their inner margin to the fold. */
const MAX_CREEP = INCH / 4;
const BOOKLET_PAPERS = [PAPER_SIZES.letter, PAPER_SIZES.a4, PAPER_SIZES.tabloid, PAPER_SIZES.a3];

function halfOf(paper: Size): Size {
  const { width, height } = turned(paper, "landscape");
  return describeSize(paper) === describeSize(PAPER_SIZES.a4) ? PAPER_SIZES.a5 : { width: width / 2, height };
}

/** The front matter overrides the document's recipe, and the options of the call override it. */
export function openZine(run: PrintRun, outer: Job): Result<Zine> {
  const read = readManuscript(run.project.files, outer.recipe.zine ?? "", outer.at("zine"));
  return andThen(andThen(read, warnIfEmpty), (manuscript) => {
    const { value, locate } = manuscript.matter;
    const { game, year, seed, ink, look } = value;
    const matter: OptionLayer = {
      name: "front-matter",
      values: { game, year, seed, ink, look, with: value.with },
      locate,
    };
    const layers = outer.layers.flatMap((layer) => (layer.name === "document" ? [layer, matter] : [layer]));
    const job = jobOf(run.project, outer.id, value.title || outer.title, layers, run.seed);
    const size = job.recipe.size ?? value.size ?? halfOf(paperOf(job));
    const wanted = job.recipe.for ?? "home";
    const mini = size === "mini" || wanted === "mini";
    const target = wanted === "home" ? (mini ? "mini" : "booklet") : wanted;
    return succeed({ job, manuscript, mini, target, trim: mini ? miniPanel(paperOf(job)) : size });
  });
}

/** The whole book, padded to `count` pages before its back cover. */
function paddedTo(count: number, { front, inside, back, padding }: Book): LazyPage[] {
  return [front, ...inside, ...Array.from({ length: count - inside.length - 2 }, () => padding), back];
}

type Edition = Pick<Section, "printing" | "advice" | "count" | "pages">;

function screen(book: Book): Result<Edition> {
  const made = book.inside.length + 2;
  function* pages(): Generator<ReturnType<LazyPage>> {
    for (const page of paddedTo(made, book)) yield page();
  }
  return succeed({ printing: null, advice: [madeAndPadded(made, made)], count: made, pages });
}

function booklet(book: Book, { job, manuscript }: Zine): Result<Edition> {
  const { recipe } = job;
  const { trim } = book;
  const spread = { width: 2 * trim.width, height: trim.height };
  const smallest = BOOKLET_PAPERS.map((paper) => turned(paper, "landscape"))
    .filter((paper) => spreadFits(trim, paper))
    .toSorted((a, b) => a.width * a.height - b.width * b.height)[0];
  const sheet = recipe.paper ? turned(recipe.paper, "landscape") : (smallest ?? spread);
  if (!spreadFits(trim, sheet)) {
    return refuse(
      job.at("paper"),
      `two pages side by side need ${describeSize(spread)}, and the paper is ${describeSize(sheet)}`,
      "use larger paper, or a smaller size in the front matter; nothing is scaled to fit",
    );
  }
  if (recipe.sides === "fold")
    return refuse(job.at("sides"), "a booklet is printed on both sides", "choose duplex or manual");
  const made = book.inside.length + 2;
  const pages = paddedTo(Math.ceil(made / 4) * 4, book);
  const manual = recipe.sides === "manual" || recipe.sides === "fronts";
  const binding = {
    sheet,
    trim,
    flip: recipe.flip ?? "short",
    manual,
    creep: recipe.creep ?? PAPER_THICKNESS,
    backOffset: recipe["back-offset"] ?? { x: 0, y: 0 },
  };
  const crept = Math.abs(binding.creep) * (pages.length / 4 - 1);
  const tooFar = warning(
    recipe.creep === null ? { file: manuscript.file, line: 1, column: 1 } : job.at("creep"),
    `creep moves the innermost pages by ${rounded(crept / MILLIMETRE, 1)} mm, and what passes the fold is cut off`,
    "give the thickness of one sheet, such as --creep 0.1mm, or bind a thick zine in several parts",
  );
  return succeed(
    {
      printing: { stock: "paper", sheet, flip: binding.flip, byHand: manual },
      advice: [
        madeAndPadded(made, pages.length),
        `Keep the ${counted(pages.length / 4, "sheet")} in order, fold down the middle and staple the fold.`,
      ],
      count: pages.length / 2,
      pages: () => bookletSheets(pages, binding),
    },
    crept > MAX_CREEP ? [tooFar] : [],
  );
}

function mini(book: Book, { job, manuscript }: Zine): Result<Edition> {
  const made = book.inside.length + 2;
  if (made > MINI_PAGES) {
    const message = `a mini zine has ${MINI_PAGES} pages, covers included, and this one comes to ${made}`;
    return refuse({ file: manuscript.file, line: 1, column: 1 }, message, "cut the text, or make it a booklet");
  }
  const paper = paperOf(job);
  return succeed({
    printing: { stock: "paper", sheet: turned(paper, "landscape"), flip: null },
    advice: [
      madeAndPadded(made, MINI_PAGES),
      "Crease it into eighths, cut along the dashed line, fold it lengthways and push the ends together.",
    ],
    count: 1,
    pages: () => [miniSheet(paddedTo(MINI_PAGES, book), paper)],
  });
}

const EDITIONS: Readonly<Record<string, (book: Book, zine: Zine) => Result<Edition>>> = { screen, booklet, mini };

export function zineOutputs(run: PrintRun, zine: Zine): Result<Output[]> {
  const { job, manuscript, target, trim } = zine;
  const edition = Object.hasOwn(EDITIONS, target) ? EDITIONS[target] : undefined;
  if (!edition)
    return andThen(vendorOf(job, "zines", Object.keys(EDITIONS)), (vendor) => zineForShop(run, zine, vendor));
  const book = layOutBook(run, job, manuscript, { trim, bleed: 0, mini: zine.mini });
  if (!book.ok) return book;
  const made = edition(book.value, zine);
  if (!made.ok) return withWarnings(made, book);
  const details = { ...detailsOf(book.value), ...(target === "screen" && ON_SCREEN) };
  const section = { ...made.value, title: book.value.title, audience: "players", holds: null } as const;
  return withWarnings(succeed([outputOf(job.id, job.seed, details, [section])]), book, made);
}
