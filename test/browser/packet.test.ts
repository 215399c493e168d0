import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPdf } from "../support/pdf.ts";
import { inBothShells } from "./browser.ts";
import { builtBy } from "./built.ts";

const DECK = readFileSync(new URL("../fixtures/format-1/saved/deck-osr.yaml", import.meta.url));
const SECRET = "cannot hit a barn";

async function add({ page, press }) {
  await press("Add to tonight’s packet");
  await page.getByText(/^Added\./).waitFor();
}

async function fileFor({ downloadBy }, audience) {
  const { name, bytes } = await downloadBy(`Download for ${audience}`);
  const pages = await readPdf(new Uint8Array(bytes));
  return { name, pages, text: pages.map(({ text }) => text).join(" ") };
}

/** Presses a button, and leaves for another view before the page can do anything about it. */
function pressAndLeave({ button }, name, view) {
  return button(name).evaluate((pressed, hash) => {
    pressed.click();
    location.hash = hash;
  }, view);
}

const partsOn = ({ page }) => page.locator(".part h3").allTextContents();

inBothShells((visit) => {
  test("a packet is gathered, arranged, saved, built by its command, opened again and deleted", async () => {
    const first = await visit("gallery/passengers", { "deck.yaml": DECK });
    await first.field("Paper").selectOption("a4");
    await first.field("Taken from").selectOption("deck.yaml");
    await add(first);
    await first.go("gallery/telegram");
    await first.field("Text").fill("Bridge out at Cutbank");
    await add(first);
    await first.write("deck.yaml", "passengers: []");
    await first.go("packet");
    await first.field("How many").fill("some");
    await first.page.locator(".part.refused", { hasText: '"some" is not a number' }).waitFor();
    expect(await first.button("Save").isDisabled()).toBe(true);
    await first.field("How many").fill("2");
    await first.field("Copies").last().fill("2");
    await first.press("Move Telegram up");
    await first.press("Take out Passengers");
    await first.page.reload();
    await first.press("Undo");
    await expect.poll(() => partsOn(first)).toEqual(["Telegram", "Passengers"]);
    await first.field("Name").fill("Telegram");
    await expect.poll(() => first.noteOf("Name")).toContain("already");
    await first.field("Name").fill("Cutbank crossing");

    const [players, gm] = [await fileFor(first, "the players"), await fileFor(first, "the GM")];
    expect([players.name, gm.name]).toEqual(["cutbank-crossing.pdf", "cutbank-crossing-gm.pdf"]);
    expect(players.text.match(/bridge out at cutbank/gi)).toHaveLength(2);
    expect(["Lucretia Redd", "Kwan Tai Loy", SECRET].map((words) => players.text.includes(words))).toEqual([
      true,
      false,
      false,
    ]);
    expect(gm.text).toContain(SECRET);
    // The guide, a sheet of two telegrams, and a sheet of cards with backs.
    expect(await first.page.locator(".packet-downloads").innerText()).toMatch(/3 sheets\s+2 one-sided, 1 two-sided/);
    await first.page.locator(".part-picture img").nth(1).waitFor();
    expect(await first.accessibilityFaults()).toEqual([]);
    await first.press("Save");
    await first.page.getByText("Saved in the project").waitFor();
    const [command, dir] = [await first.command(), await first.folder()];
    expect(command).toBe("sourcebook build cutbank-crossing");
    for (const { name, pages } of [players, gm]) expect(await builtBy(command, dir, name)).toEqual(pages);

    await first.press("New packet");
    await first.field("Paper").selectOption("letter");
    const next = await first.reopen();
    await next.press("Open Cutbank crossing");
    await next.page.getByText("Saved in the project").waitFor();
    expect((await fileFor(next, "the players")).pages).toEqual(players.pages);
    await next.press("Delete Cutbank crossing");
    await next.press("Delete");
    await next.page.getByText("Not saved yet").waitFor();
    expect(existsSync(join(await first.folder(), "content/packets/cutbank-crossing.yaml"))).toBe(false);
  });

  test("an empty project gathers a packet from every view that prints, and has it after the tab is closed", async () => {
    const first = await visit("");
    const { page, go, state } = first;
    await page.getByRole("link", { name: "Roll a stagecoach trip" }).click();
    for (const view of ["trips", "characters", "gangs", "towns", "maps", "weapons"]) {
      await go(view);
      await page.locator(`nav [aria-current][href="#${view}"]`).waitFor();
      if (view === "weapons") await first.press(/^More of Bowie/);
      await state("ready");
      await add(first);
    }
    for (const [view, link] of [
      ["tables", "Print it"],
      ["shot-clock", "Print the clock, on clear film"],
    ]) {
      await go(view);
      await page.getByRole("link", { name: link, exact: true }).click();
      await add(first);
    }
    await go("packet");
    await page.locator(".part").nth(7).waitFor();
    const names = await partsOn(first);

    const next = await first.reopen();
    await expect.poll(() => partsOn(next)).toEqual(names);
    const files = [await fileFor(next, "the players"), await fileFor(next, "the GM")];
    for (const words of ["Bowie", "Waybill", "Shot Clock"]) expect(files[0].text).toContain(words);
    await next.press("Save");
    await next.page.getByText("Saved in the project").waitFor();
    expect(await builtBy(await next.command(), await first.folder(), files[1].name)).toEqual(files[1].pages);
  });

  test("the browser asks before the tab is closed, for just as long as an addition is on its way", async () => {
    const { page, button, state } = await visit("gallery/telegram");
    await state("ready");
    const asksAfter = (isPressed) =>
      button("Add to tonight’s packet").evaluate((add, isPressed) => {
        if (isPressed) add.click();
        return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
      }, isPressed);
    expect([await asksAfter(false), await asksAfter(true)]).toEqual([false, true]);
    await page.getByText("Added. The packet has 1 part.").waitFor();
    expect(await asksAfter(false)).toBe(false);
  });

  test("a part is changed in the view that made it, and that view then gets its own work back", async () => {
    const bench = await visit("passengers");
    const { page, field, press, go, state } = bench;
    async function rename(name) {
      await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
      await page.keyboard.press("Enter");
      await page.locator(".work li", { hasText: name }).waitFor();
    }
    await state("ready");
    await rename("Widow Quill");
    await add(bench);
    await rename("Deacon Frost");
    await go("packet");
    await field("Copies").fill("2");
    await field("How many").fill("1");
    await press("Change Passengers");
    await page.locator(".work li", { hasText: "Widow Quill" }).waitFor();
    await rename("Widow Pike");
    await page.reload();
    await press("Leave it as it was");
    await press("Cancel");
    await press("Keep the changes");
    expect((await fileFor(bench, "the players")).text.match(/Widow \w+|Deacon Frost/g)).toEqual([
      "Widow Pike",
      "Widow Pike",
    ]);
    await go("passengers");
    await page.locator(".work li", { hasText: "Deacon Frost" }).waitFor();
  });

  test("a fight tracker takes the people of a part above it, wherever that is moved", async () => {
    const first = await visit("gallery/passengers", { "deck.yaml": DECK });
    const { page, field, press } = first;
    await first.field("Taken from").selectOption("deck.yaml");
    await add(first);
    await first.go("packet");
    async function addFromGallery(label) {
      await field("Add from the gallery").selectOption({ label });
      await press("Add it");
      await page.locator(".part:last-child h3", { hasText: label }).waitFor();
    }
    await addFromGallery("Fight tracker");
    await page.getByText("Take the people of a part above").click();
    await page.getByRole("checkbox", { name: "Passengers" }).check();
    await addFromGallery("Passengers");
    await field("How many").last().fill("1");
    await page.getByRole("button", { name: "Move Passengers up" }).last().click();
    await press("Move Passengers 2 up");
    await expect.poll(() => partsOn(first)).toEqual(["Passengers 2", "Passengers 1", "Fight tracker"]);
    await press("Move Fight tracker up");
    await page.locator(".part.refused", { hasText: "“Passengers 1”, which is not above it" }).waitFor();
    expect(await first.accessibilityFaults()).toEqual([]);

    const next = await first.reopen();
    await next.press("Undo");
    const { name, pages } = await fileFor(next, "the GM");
    const withHer = pages.filter(({ text }) => text.includes("Lucretia Redd"));
    // The deck's own roster, and the tracker.
    expect(withHer.map(({ text }) => text.includes(SECRET))).toEqual([true, false]);
    await next.press("Save");
    await next.page.getByText("Saved in the project").waitFor();
    expect(await builtBy(await next.command(), await first.folder(), name)).toEqual(pages);
  });

  test("what is added, downloaded or saved in a hurry is done after its view is left, and leads nobody back", async () => {
    const bench = await visit("gangs");
    const { page, field, go } = bench;
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("The Parson’s Flock");
    await pressAndLeave(bench, "Add to tonight’s packet", "gallery/wanted-poster");
    await field("Crime").waitFor();
    await field("Name").fill("Silas Crane");
    const downloaded = page.waitForEvent("download");
    await pressAndLeave(bench, "Download PDF", "homebrew/weapons/form");
    const [poster] = await readPdf(new Uint8Array(readFileSync(await (await downloaded).path())));
    expect(poster.text).toContain("SILAS CRANE");
    await field("Category").selectOption({ label: "Shotgun" });
    await field("Name").fill("The Sermon");
    await pressAndLeave(bench, "Save", "packet");
    await field("Add from the gallery").selectOption({ label: "Weapon cards" });
    await bench.press("Add it");
    await page.getByText("Only the weapons of a part above").click();
    await page.getByRole("checkbox", { name: "Gang", exact: true }).check();
    expect((await fileFor(bench, "the GM")).text).toContain("The Parson’s Flock");
    expect((await fileFor(bench, "the players")).text).not.toContain("The Sermon");
    await go("weapons");
    await bench.button("More of The Sermon").waitFor();
  });

  test("a packet that was written by hand opens, and its part is changed in the gallery", async () => {
    const parts = "      - { print: letter, with: { text: Dear Ma }, audience: gm }\n      - faro\n";
    const files = {
      "content/packets/old.yaml": `documents:\n  - name: Old\n    about: From May.\n    parts:\n${parts}`,
    };
    const bench = await visit("packet", files, 390);
    const { page, field, press, folder } = bench;
    await press("Open Old");
    await press("Change Letter");
    expect(await field("Text").inputValue()).toBe("Dear Ma");
    await field("Text").fill("Dear Pa");
    await press("Keep the changes");
    expect((await fileFor(bench, "the GM")).text).toContain("Dear Pa");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await press("Save");
    await page.getByText("Saved in the project").waitFor();
    expect(readFileSync(join(await folder(), "content/packets/old.yaml"), "utf8")).toMatch(/From May.*Dear Pa/s);
  });
});
