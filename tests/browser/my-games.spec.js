// My games, Export and Import.

import { readFileSync } from "node:fs";

import { archiveOf } from "./support/archive.js";
import { FRIENDS, Game, PHONE, X_WINS, expect, test } from "./support/game.js";

const GAMES = "tictactoe:/games/ttt/:3:games";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const importFile = (game, contents) =>
  game.page.getByLabel("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });

async function exportFile(game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.button("Export").click()]);
  expect(download.suggestedFilename()).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.txt$/);
  return readFileSync(await download.path(), "utf8");
}

test("a game is listed, continued as one entry, reviewed, deleted and brought back", async ({ game, page }) => {
  await game.open(FRIENDS);
  await game.name("X").fill("<i>Ann</i>");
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
  await expect(game.kept).toHaveText([/Ann.* wins/]);

  await game.kept.getByRole("button", { name: "Delete" }).click();
  await expect(game.kept).toHaveCount(0);
  await expect(game.button("Undo delete")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.kept.getByRole("button").first().click();
  await expect(game.status).toContainText("Move 2, b1, decided the game");
});

test("a second tab's game appears in a list that is open", async ({ game, context }) => {
  await game.open(FRIENDS);
  await game.choose("My games");
  const other = await new Game(await context.newPage(), game.url).open();
  await other.play(X_WINS);
  await expect(game.kept).toHaveCount(1);
});

test("a thousand games all come to be listed, under the record and the rank's graph", async ({ game, page }) => {
  await game.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAMES, archiveOf(1_000)]);
  await game.choose("My games");
  await expect(page.getByText("Won 334 · Drawn 333 · Lost 333")).toBeVisible();
  await expect(page.locator(".record path")).toBeVisible();
  await expect(page.getByText("holds 1,000 games")).toBeVisible();
  await expect(page.locator(".rows li")).toHaveCount(1_000);
  await page.locator(".rows li > :first-child").last().click();
  await expect(game.marks).toHaveCount(100);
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
  await importFile(other, `\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await expect(other.page.getByText("Added games: 1, matches: 0, solved puzzles: 1.")).toBeVisible();
  await expect(other.kept).toHaveText(await game.kept.allTextContents());
  const before = await stored(other.page);
  expect(before).toEqual(await stored(page));
  await importFile(other, file);
  await expect(other.page.getByText("Nothing was added")).toBeVisible();
  for (const [contents, cause] of [
    [file.slice(0, -40), "cut short"],
    [file.replace("a1a15", "a1a14"), "damaged"],
    [file.replace("version 3", "version 4"), "newer version"],
    [readFileSync("public/icons/icon-192.png"), "not an export"],
    [file + "\n".repeat(10_500_000), "over 10 MB"],
  ]) {
    await importFile(other, contents);
    await expect(other.alert).toContainText(cause);
  }
  expect(await stored(other.page)).toEqual(before);
  await other.page.close();
});

test("with storage full, old games make way for the one in play, and the page says so", async ({ game, page }) => {
  await game.open("#board=9x9");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAMES, archiveOf(10)]);
  await game.fillTheStorage();
  await game.play("e5 d4");
  await expect(game.alert).toContainText("storage is full");
  await game.reload();
  await expect(game.marks).toHaveCount(2);
  await game.choose("My games");
  await expect(game.kept).toHaveCount(9);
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
