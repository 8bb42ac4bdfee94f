// My games, Export and Import.

import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";

import { exportOf } from "./support/archive.js";
import { FRIENDS, Game, PHONE, X_WINS, expect, test } from "./support/game.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function exportFile(game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.button("Export").click()]);
  expect(download.suggestedFilename()).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.txt$/);
  return readFileSync(await download.path(), "utf8");
}

test("a game is listed, continued as one entry, reviewed, deleted and brought back", async ({ game, page }) => {
  await game.open(FRIENDS);
  await game.rename("X", "<i>Ann</i>");
  await game.play("a1 b1");
  await game.button("New game").click();
  await game.choose("My games");
  const today = await page.evaluate(() => new Date().toLocaleDateString("en", { dateStyle: "medium" }));
  await expect(game.kept).toHaveText([new RegExp(`Unfinished.*Tic-tac-toe.*<i>Ann</i>.*Player O.*${today}`)]);
  await game.expectAccessible();
  await game.kept.getByRole("button").first().click();
  await game.play("a2 b2 a3");
  await game.reload();
  await game.choose("My games");
  await expect(game.kept).toHaveText([/Ann.* won/]);

  await game.kept.getByRole("button", { name: "Delete" }).click();
  await expect(game.kept).toHaveCount(0);
  await expect(game.button("Undo delete")).toBeFocused();
  await page.keyboard.press("Escape");
  await game.choose("My games");
  await game.button("Undo delete").click();
  await game.kept.getByRole("button").first().click();
  await expect(game.moment).toContainText(/Move 2.*decided the game/);
});

test("a list that is open follows what a second tab plays and deletes", async ({ game, context }) => {
  await game.open(FRIENDS);
  await game.choose("My games");
  const other = await new Game(await context.newPage(), game.url).open();
  await other.play(X_WINS);
  await expect(game.kept).toHaveText([/Player X won/]);
  await other.choose("My games");
  await other.kept.getByRole("button", { name: "Delete" }).click();
  await expect(game.kept).toHaveCount(0);
});

test("two imports of 600 games are all listed, under the record and the rank's graph", async ({ game, page }) => {
  await game.open();
  await game.choose("My games");
  for (const first of [600, 0]) {
    await game.importFile(exportOf(600, first));
    await expect.poll(() => game.countStoredGames()).toBe(1_200 - first);
    await expect(page.getByText("Added games: 600,")).toBeVisible();
  }
  await expect(page.getByText("Won 400 · Drawn 400 · Lost 400")).toBeVisible();
  await expect(page.locator(".record path")).toBeVisible();
  await expect(game.button("Export")).toBeInViewport();
  const rows = page.locator(".rows li");
  await expect(async () => {
    await rows.last().scrollIntoViewIfNeeded();
    expect(await rows.count()).toBe(1_200);
  }).toPass({ intervals: [50] });
  await page.getByRole("combobox", { name: "Game" }).selectOption("Tic-tac-toe");
  await expect(rows).toHaveCount(0);
});

test("closing a review returns to the list, at the row that it was opened from", async ({ game, page }) => {
  await game.open();
  await game.choose("My games");
  await game.importFile(exportOf(40));
  const row = game.kept.nth(14).getByRole("button").first();
  await expect(page.getByText("Added games: 40,")).toBeVisible();
  for (const close of [() => game.button("Close review").click(), () => page.goBack()]) {
    await row.click();
    await expect(game.marks).not.toHaveCount(0);
    await close();
    await expect(row).toBeFocused();
    await expect(row).toBeInViewport();
  }
});

test("Export and Import move everything to another profile, once", async ({ game, browser, page }) => {
  await game.open();
  await game.playToTheEnd();
  await game.choose("Puzzles");
  await game.solveTheFirstPuzzle();
  await game.choose("Gomoku");
  await game.button("Games").click();
  await page.getByRole("checkbox", { name: "Two players" }).check();
  await game.button("Close").click();
  await game.play("a1 a15");
  await game.choose("My games");
  await expect(page.getByText("keys to your matches")).toBeVisible();
  const file = await exportFile(game);

  const other = await new Game(await browser.newPage(), game.url).open();
  await other.choose("My games");
  await other.importFile(`\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await expect(other.page.getByText("Added games: 2, matches: 0, solved puzzles: 1.")).toBeVisible();
  await expect(other.kept).toHaveText(await game.kept.allTextContents());
  const before = await stored(other.page);
  await other.importFile(file);
  await expect(other.page.getByText("Nothing was added")).toBeVisible();
  for (const [contents, cause] of [
    [file.slice(0, -40), "cut short"],
    [file.replace("a1a15", "a1a14"), "damaged"],
    [file.replace("version 4", "version 5"), "newer version"],
    [readFileSync("public/icons/icon-192.png"), "not an export"],
  ]) {
    await other.importFile(contents);
    await expect(other.alert).toContainText(cause);
  }
  const large = test.info().outputPath("large.txt");
  writeFileSync(large, file);
  truncateSync(large, 100_000_001);
  await other.page.getByLabel("Import").setInputFiles(large);
  await expect(other.alert).toContainText("over 100 MB");
  rmSync(large);
  expect(await stored(other.page)).toEqual(before);
  await other.page.close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the second tap of a double tap reaches nothing that the first uncovered", async ({ game, page }) => {
    await game.open(FRIENDS);
    for (const moves of ["a1", "b2", "c3"]) {
      await game.play(moves, "tap");
      await game.button("New game").tap();
    }
    await game.button("Games").tap();
    await game.doubleTap(page.getByRole("button", { name: /^Four in a row/ }));
    await expect(game.cells("empty")).toHaveCount(25);

    await game.choose("My games");
    await game.doubleTap(game.kept.first().getByRole("button", { name: "Delete" }));
    await expect(game.kept).toHaveCount(2);
    await game.button("Close").tap();

    await game.button("Settings").tap();
    await game.doubleTap(game.cell("a5"));
    await expect(page.locator(".sheet")).toBeHidden();
    await expect(game.marks).toHaveCount(0);
  });
});
