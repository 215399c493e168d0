import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** The layers, lowest first. A file may import from its own layer and from those before it. */
const LAYERS = ["base", "host", "content", "typeset", "games", "print", "features", "index.ts", "web", "cli"];

/** Lower layers that a layer must not know all the same. */
const NEVER = { typeset: ["content"], games: ["typeset"] };

/** The stages of typeset/ that each may import, besides frame. None calls a later stage. */
const STAGES = {
  frame: [],
  text: [],
  image: [],
  markup: [],
  template: ["markup"],
  layout: ["text", "image", "markup"],
  impose: [],
  pdf: ["image"],
};

/** Where Node may be used. */
const NODE = /^(host\/node\/|cli\/|web\/server\/|index\.ts$)/;

/** The one folder that may use each library. */
const SOLE_USER = {
  yaml: "content/",
  handlebars: "typeset/template/",
  fontkit: "typeset/text/",
  pdfkit: "typeset/pdf/",
  "@hyzyla/pdfium": "typeset/pdf/",
  "pure-rand": "base/dice/",
  chokidar: "host/node/",
  hono: "web/",
  commander: "cli/",
};

const files = readdirSync("src", { recursive: true })
  .map((file) => String(file).replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));

const IMPORT = /^(?:import|export)( type)?\b[^;"]*?from "([^"]+)"|import\("([^"]+)"\)/gm;

const imports = files.flatMap((file) =>
  [...readFileSync(`src/${file}`, "utf8").matchAll(IMPORT)].map(([, type, fixed, lazy]) => {
    const target = fixed ?? lazy;
    const to = target.startsWith(".") ? posix.join(posix.dirname(file), target) : null;
    return { file, target, to, onlyTypes: Boolean(type) };
  }),
);

const inside = imports.filter(({ to }) => files.includes(to));
const part = (file, depth = 0) => file.split("/")[depth];
const listed = (wrong) => wrong.map(({ file, target }) => `${file} imports ${target}`);

/** Every ring of links, found by a walk in depth. */
function cyclesIn(links) {
  const next = new Map();
  for (const [from, to] of links) next.set(from, [...(next.get(from) ?? []), to]);
  const [done, cycles] = [new Set(), []];
  function visit(node, path) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(" > "));
    else if (!done.has(node)) for (const to of next.get(node) ?? []) visit(to, [...path, node]);
    done.add(node);
  }
  for (const node of next.keys()) visit(node, []);
  return [...new Set(cycles)];
}

test("imports run one way through the layers", () => {
  expect(inside.length).toBeGreaterThan(500);
  expect(files.filter((file) => !LAYERS.includes(part(file)))).toEqual([]);
  const wrong = inside.filter(
    ({ file, to }) => LAYERS.indexOf(part(to)) > LAYERS.indexOf(part(file)) || NEVER[part(file)]?.includes(part(to)),
  );
  expect(listed(wrong)).toEqual([]);
});

test("no stage of typesetting calls a later one", () => {
  const wrong = inside.filter(
    ({ file, to }) =>
      part(file) === "typeset" &&
      part(to) === "typeset" &&
      ![part(file, 1), "frame", ...STAGES[part(file, 1)]].includes(part(to, 1)),
  );
  expect(listed(wrong)).toEqual([]);
});

test("a cycle is found where there is one", () => {
  expect(
    cyclesIn([
      ["a", "b"],
      ["b", "c"],
      ["c", "b"],
      ["a", "c"],
    ]),
  ).toEqual(["b > c > b"]);
});

test("no files import each other in a cycle, even for types", () => {
  expect(cyclesIn(inside.map(({ file, to }) => [file, to]))).toEqual([]);
});

test("no features depend on each other in a cycle", () => {
  const inFeature = (file) => part(file) === "features" && part(file, 2) !== undefined;
  const links = inside.filter(({ file, to }) => inFeature(file) && inFeature(to) && part(file, 1) !== part(to, 1));
  expect(cyclesIn(links.map(({ file, to }) => [part(file, 1), part(to, 1)]))).toEqual([]);
});

test("every feature.ts is in the registry", () => {
  const features = readdirSync("src/features").filter((name) => existsSync(`src/features/${name}/feature.ts`));
  const registered = inside.filter(
    ({ file, to }) => file === "features/registry.ts" && /^features.*feature.ts$/.test(to),
  );
  expect(registered.map(({ to }) => part(to, 1)).sort()).toEqual(features.sort());
});

test("the core does not use Node", () => {
  const wrong = imports.filter(
    ({ file, target, to }) => !NODE.test(file) && (isBuiltin(target) || to?.startsWith("host/node/")),
  );
  expect(listed(wrong)).toEqual([]);
  const globals = /\bBuffer\.|\bprocess\.[a-z]|\b__dirname\b/;
  expect(files.filter((file) => !NODE.test(file) && globals.test(readFileSync(`src/${file}`, "utf8")))).toEqual([]);
});

test("each library has one user", () => {
  const wrong = imports.filter(
    ({ file, target, onlyTypes }) =>
      !onlyTypes &&
      Object.entries(SOLE_USER).some(
        ([name, user]) => (target === name || target.startsWith(`${name}/`)) && !file.startsWith(user),
      ),
  );
  expect(listed(wrong)).toEqual([]);
});
