import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sourcebook } from "../support/print.ts";
import { inBothShells } from "./browser.ts";

const HORSES = `kinds:
  - name: horses
    fields: { pace: integer, vices: optional list of text }
horses:
  - name: Biscuit # the mayor's
    pace: 12
`;

inBothShells((visit) => {
  test("a table is pasted, mended at its row, saved, printed, deleted and brought back", async () => {
    const { page, field, press, noteOf, download, go, accessibilityFaults } = await visit("tables");
    const follow = (name: string) => page.getByRole("link", { name, exact: true }).click();
    await follow("Add a table of your own");
    await field("Name").fill("At the ford");
    await press("Paste rows…");
    await field("Pasted rows").fill("2-5 High water\n6-8 A drowned steer\n10-12 Easy crossing");
    await press("Save");
    await page.getByText("The pasted rows are not in the table yet").waitFor();
    await press("Use these rows");
    await expect.poll(() => field("Roll 3").inputValue()).toBe("10-12");
    await page.reload();
    await expect.poll(() => noteOf("Result 3")).toContain("No row covers 9 on 2d6");
    expect(await accessibilityFaults()).toEqual([]);
    await field("Roll 3").fill("9-12");
    await page.getByAltText("Its page").waitFor();
    await press("Save");
    await page.getByText("At the ford is saved").waitFor();
    await field("Modifier").fill("20");
    await press("Roll on it");
    await page.locator(".marked", { hasText: "Easy crossing" }).waitFor();
    await follow("Print it");
    expect((await download()).text).toContain("A drowned steer");

    await go("tables");
    await press("Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await page.getByText("At the ford is deleted.").waitFor();
    await go("homebrew/tables");
    await page.reload();
    await page.getByText("Lately deleted (1)").click();
    await press("Bring back At the ford");
    await field("Edit At the ford").click();
    await expect.poll(() => field("Roll 3").inputValue()).toBe("9-12");
  });

  test("several rolls, a seed and a generator give what the command line gives", async () => {
    const { page, field, press, folder, accessibilityFaults } = await visit("tables");
    const results = () => page.locator(".several p").evaluateAll((all) => all.map((one) => one.firstChild.textContent));
    const dir = await folder();
    const rolled = (...words: string[]) =>
      JSON.parse(sourcebook(dir, "roll", ...words, "-n", "4", "--seed", "7", "--year", "1870", "--json").stdout).map(
        ({ result }) => result,
      );
    await field("Year").fill("1870");
    await page.setViewportSize({ width: 390, height: 800 });
    await field("How many").fill("4");
    await field("No result twice").check();
    await page.getByText("Roll the same again").click();
    await field("Seed").fill("7");
    await field("Find a table").fill("luggage");
    await press("Passenger luggage");
    await expect.poll(results).toEqual(rolled("passenger-luggage", "--unique"));
    await field("Find a table").fill("");
    await press("Person");
    const people = rolled("person");
    await expect.poll(results).toEqual(people);
    await page.reload();
    await expect.poll(results).toEqual(people);
    expect(await accessibilityFaults()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a creature and an article are made, changed and printed", async () => {
    const { page, field, press, go, download } = await visit("homebrew/creatures/form");
    await field("Name").fill("Red Ghost");
    await field("Hit dice").fill("3");
    await page.getByText(/once the form has what it needs.*There is nothing under Armour class yet/).waitFor();
    await field("Hit points").first().fill("15");
    await field("Armour class").fill("7");
    await field("Move").first().fill("60");
    await press("Save");
    await field("Edit Red Ghost").click();
    await field("Habits").fill("Tramples tents.");
    await press("Save");
    await page.locator(".onward").first().click();
    expect((await download()).text).toContain("Tramples tents.");

    await go("homebrew/goods/form");
    await field("Name").fill("Rain stick");
    await field("Price").fill("35 cents");
    await press("Save");
    await page.locator(".onward").first().click();
    expect((await download()).text).toMatch(/Rain stick[^$¢]*35/);
  });

  test("a record of the project's own kind is changed in its file, and more come in from a spreadsheet", async () => {
    const { page, field, press, folder } = await visit("homebrew/horses", { "content/horses.yaml": HORSES });
    await field("Edit Biscuit").click();
    await field("Vices").fill("Bites");
    await press("Add a vice");
    await page.keyboard.type("Bolts");
    await press("Move vice 2 up");
    await press("Remove vice 1");
    await page.reload();
    await press("Undo");
    await press("Save");
    await page.getByText("Biscuit is saved").waitFor();
    expect(readFileSync(join(await folder(), "content/horses.yaml"), "utf8")).toBe(
      `${HORSES}    vices: [Bolts, Bites]\n`,
    );

    await page.getByRole("link", { name: "Import a spreadsheet" }).click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose a file…")]);
    const buffer = Buffer.from("Horse;Speed\nDusty;14\nSenator;none\n");
    await chooser.setFiles({ name: "Remuda.csv", mimeType: "text/csv", buffer });
    await field("Speed").selectOption("Pace");
    await page.reload();
    await page.locator(".incoming li", { hasText: "Row 3" }).getByText("is not a whole number").waitFor();
    await press("Import 1 horse");
    await field("Edit Dusty").waitFor();
    expect(await page.locator(".records strong").allTextContents()).toEqual(["Biscuit", "Dusty"]);
  });
});
