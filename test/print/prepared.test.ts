import { expect, test } from "vitest";
import { filesOf } from "../../src/content/project/files.ts";
import { host } from "../../src/host/host.ts";
import { parsedAs, preparedFiles } from "../../src/print/render/prepared.ts";
import { parsePath, rectPath, transformPath } from "../../src/typeset/frame/path.ts";
import { asTextPath, decimal } from "../../src/typeset/frame/segments.ts";

const files = filesOf(host.packageDir);

test.each([
  ["hbs", "passengers/entry.hbs"],
  ["svg", "art/ornaments/star.svg"],
  ["yaml", "theme.yaml"],
])("a prepared %s file holds all that parsing it gives", (ending, path) => {
  const file = files.template(path);
  const prepared = Object.values(preparedFiles({ ...files, templates: () => new Map([[path, file]]) }));
  expect(prepared.map((text) => JSON.parse(text))).toEqual([parsedAs(ending, files.text(file).value, file)]);
});

test("a bundled file that has changed is parsed again", () => {
  const widthOf = (width) =>
    parsedAs("svg", `<svg viewBox="0 0 ${width} 1"/>`, "sourcebook:templates/a.svg").value.viewBox.width;
  expect([1, 2, 1].map(widthOf)).toEqual([1, 2, 1]);
});

test("thousandths are written as JavaScript writes their fraction", () => {
  const counts = [0, -0, 1, -1, 10, -500, 999, 1000, -1000, 1001, 612_340, -792_005];
  expect(counts.map(decimal)).toEqual(counts.map((count) => String(count / 1000)));
});

test("a path that is kept as text can still be moved", () => {
  const path = parsePath("M1 -2.5L3 4C1 2 3 4 5 6Z").concat(rectPath({ x: 1, y: 2, width: 3, height: 4 }));
  const matrix = [2, 0, 0, 2, 1, 1];
  expect(transformPath(asTextPath(path), matrix)).toEqual(transformPath(path, matrix));
});
