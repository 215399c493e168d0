import { expect, test } from "vitest";
import { inBothShells } from "./browser.ts";

/** What shows that a view has finished drawing. Any other view is taken to have a preview. */
const SIGNS = {
  gallery: ".thumbnail img",
  packet: ".empty-packet",
  tables: ".chart",
  "shot-clock": ".chart",
  homebrew: ".records li",
  zines: ".thumbnail img",
  files: ".file-list",
  project: ".project",
};

/** In the page: what is chosen in each list that is too narrow for it. A copy with that one option shows what it needs. */
function cutOffChoices() {
  const lists = [...document.querySelectorAll("select")].filter((list) => list.checkVisibility());
  return lists.flatMap((list) => {
    const [copy, words] = [list.cloneNode(), list.selectedOptions[0]?.text ?? ""];
    copy.append(new Option(words));
    Object.assign(copy.style, { position: "absolute", width: "max-content", minWidth: "0", maxWidth: "none" });
    list.after(copy);
    const isCutOff = copy.offsetWidth > list.offsetWidth + 1;
    copy.remove();
    return isCutOff ? [words] : [];
  });
}

inBothShells((visit) => {
  test("every view fits a phone, a tablet and a laptop, and has no serious fault of accessibility", async () => {
    const { page, go, accessibilityFaults } = await visit("gallery");
    await page.locator(".tile").first().waitFor();
    const views = await page.locator("nav a").evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
    expect(views.length).toBeGreaterThanOrEqual(15);
    for (const view of [...views, "gallery/wanted-poster", "gallery/calibration"]) {
      await page.setViewportSize({ width: 1280, height: 800 });
      await go(view);
      await page.locator(`nav [aria-current][href="#${view.split("/")[0]}"]`).waitFor();
      await page
        .locator(SIGNS[view] ?? "[data-state=ready] .pages img")
        .first()
        .waitFor();
      for (const pager of await page.locator(".pager").all()) {
        const { y, height } = await pager.boundingBox();
        expect.soft(y + height, `the page controls of ${view}`).toBeLessThan(800);
      }
      const fold = (open) =>
        page.locator("details").evaluateAll((all, open) => all.map((one) => Object.assign(one, { open }).open), open);
      await fold(true);
      expect.soft(await accessibilityFaults(), view).toEqual([]);
      expect.soft(await page.evaluate(cutOffChoices), view).toEqual([]);
      for (const width of [820, 390]) {
        await page.setViewportSize({ width, height: 800 });
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(width);
      }
      await fold(false);
    }
    for (const [width, lines] of [
      [1280, 1],
      [820, 2],
      [390, 3],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      const tops = await page.locator(".view-bar a").evaluateAll((links) => links.map((link) => link.offsetTop));
      expect.soft(new Set(tops).size, `lines of views at ${width} px`).toBe(lines);
    }
    const title = await page.locator(".nameplate .name").boundingBox();
    expect(title.height).toBeLessThan(40);
  });
});
