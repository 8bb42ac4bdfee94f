// What must not happen by itself, and the ways out of a sheet.

import { FRIENDS, PHONE, X_WINS, expect, test } from "./support/game.js";

test("after Undo and Redo nothing moves until Continue, even across a reload", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await game.open("#moves=j10k11&o=medium&board=19x19");
  await game.play("k9");
  await game.button("Restart").click();
  await game.play("c3");
  await page.clock.runFor(500);
  await expect(game.marks).toHaveCount(2);
  for (const _ of [1, 2]) await page.keyboard.press("Control+z");
  await game.reload();
  await page.clock.runFor(5_000);
  await expect(game.cell("k9")).toHaveAccessibleName("k9, X, last move, black");
  for (const _ of [1, 2]) await page.keyboard.press("Control+Shift+Z");
  await expect(game.cell("c3")).toHaveAccessibleName("c3, X, black");

  for (const _ of [1, 2]) await game.button("Undo").click();
  await game.button("Continue").press("Enter");
  await page.clock.runFor(500);
  await expect(game.marks).toHaveCount(4);
  await expect(page.locator(":focus")).toHaveAccessibleName(/^[a-s]\d+, /);
});

test("Ctrl+Z in a name field leaves the game alone", async ({ game }) => {
  await game.open(FRIENDS);
  await game.play("b2");
  await game.openCard("X");
  await game.sheet.getByRole("textbox").press("Control+z");
  await game.close();
  await game.play("a1");
  await expect(game.marks).toHaveCount(2);
});

test("a level that the arrow keys pass over does not move", async ({ game, page }) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.openCard("X");
  await game.playedBy.press("ArrowDown");
  await expect(game.playedBy).not.toHaveValue("Human");
  await page.clock.runFor(5_000);
  await expect(game.marks).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(async () => {
    await page.clock.runFor(500);
    expect(await game.marks.count()).toBe(1);
  }).toPass();
});

test("the pause waits behind a sheet", async ({ game, page }) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.settle();
  await game.button("Share").click();
  await page.clock.runFor(10_000);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/moves=a1b1a2b2a3&/);
  await page.keyboard.press("Escape");
  await page.clock.runFor(3_100);
  await expect(game.marks).toHaveCount(0);
});

test("Back closes a sheet, and leaves the page only when none is open", async ({ game, page }) => {
  const sheet = page.getByRole("dialog", { name: "Settings" });
  await game.open();
  await game.button("Settings").click();
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expect(game.board).toBeVisible();

  for (const _ of [1, 2]) {
    await game.button("Settings").click();
    await game.button("Close").click();
  }
  await page.evaluate(() => setTimeout(() => history.back()));
  await expect(page).toHaveURL("about:blank");
});

test("Back leaves a sheet, then a review or a puzzle, and only then the site", async ({ game, page }) => {
  await game.open("#moves=a1b2&board=3x3");
  for (const [enter, sign] of [
    [() => game.button("Review").click(), game.button("Close review")],
    [() => game.choose("Puzzles"), game.button("Next puzzle")],
  ]) {
    await enter();
    await game.reload();
    await game.button("Share").click();
    await page.goBack();
    await expect(page.locator(".sheet")).toBeHidden();
    await expect(sign).toBeVisible();
    await page.goBack();
    await expect(game.button("Undo")).toBeVisible();
    await expect(game.marks).toHaveCount(2);
  }
  await page.evaluate(() => setTimeout(() => history.back()));
  await expect(page).toHaveURL("about:blank");
});

test("Tab stays in an open sheet, Ctrl+Y redoes, and Enter ends a name", async ({ game, page }) => {
  await game.open(FRIENDS);
  await game.button("Settings").press("Enter");
  await expect(page.locator(".sheet")).toBeFocused();
  for (const key of ["Shift+Tab", ...Array(7).fill("Tab"), ...Array(7).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    await expect(page.locator(".sheet :focus")).toHaveCount(1);
  }
  await page.keyboard.press("Escape");
  await game.play("b2");
  await page.keyboard.press("Control+z");
  await expect(game.marks).toHaveCount(0);
  await page.keyboard.press("Control+y");
  await game.openCard("O");
  await game.sheet.getByRole("textbox").fill("Bob");
  await page.keyboard.press("Enter");
  await expect(game.card("O").getByRole("button")).toBeFocused();
  await expect(game.status).toContainText("Bob to move");
});

test("the custom fields follow the board", async ({ game, page }) => {
  await game.open("#board=7x6");
  await game.open("#board=8x4");
  await game.choose("Custom");
  await expect(page.getByLabel("Columns")).toHaveValue("8");
  await page.keyboard.press("Control+z");
  await expect(page.getByLabel("Columns")).toHaveValue("7");
  await expect(page.getByLabel("Rows")).toHaveValue("6");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap outside a sheet only closes it", async ({ game, page }) => {
    await game.open(FRIENDS);
    for (const outside of [game.cell("a3"), game.card("O"), page.getByRole("heading", { level: 1 })]) {
      await game.button("Settings").tap();
      await outside.tap({ force: true });
      await expect(game.sheet).toBeHidden();
    }
    await expect(game.marks).toHaveCount(0);
  });
});
