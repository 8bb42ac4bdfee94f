// Renju and set-up positions, on a phone.

import { PHONE, expect, test } from "./support/game.js";

test.use(PHONE);

/** Black is to move, and h8 would make two open threes. */
const BEFORE_H8 = "#moves=f8a15g8a13h10a11h9o1&rule=renju&board=15x15";

test("a forbidden point is marked, says why, and cannot be played", async ({ game }) => {
  await game.open(BEFORE_H8);
  await expect(game.cells("forbidden")).toHaveAccessibleName("h8, empty, forbidden");
  await game.cell("h8").tap({ force: true });
  await game.cell("h8").tap({ force: true });
  await expect(game.page.getByText("h8 is forbidden: it makes two open threes.").first()).toBeVisible();
  await expect(game.marks).toHaveCount(8);
  await game.expectAccessible();
  await game.expectToFit();
});

test("renju is chosen under Rules, and stays after a reload and in the link", async ({ game }) => {
  await game.open("#board=15x15");
  await game.page.locator("#rules").tap();
  await game.sheet.getByRole("combobox", { name: "Rule" }).selectOption("Renju");
  await game.expectAccessible();
  await game.close();
  await game.reload();
  await game.play("h8");
  await game.button("Share").tap();
  expect(await game.takeLink()).toContain("rule=renju");
});

test("a problem is set up with one tap a stone, survives a reload, and is analysed", async ({ game, page }) => {
  await game.open("#board=15x15");
  await game.choose("Open a game");
  await game.takeABreath();
  await game.button("Set up a position").tap();
  await game.play("f8 g8 h8 a1", "tap");
  await game.cell("a1").tap();
  await game.button("White").tap();
  await game.play("c3", "tap");
  await game.reload();
  await expect(game.marks).toHaveCount(4);
  await game.expectAccessible();
  await game.expectToFit();
  await game.button("Analyse").tap();
  await expect(page.locator(".best-moves li").first()).toContainText(/[ei]8.*wins/);
});

test.describe("without the worker", () => {
  test.use({ serviceWorkers: "block", allowedErrors: /Failed to load|worker/i });

  test("a record is refused with that cause, and opens once the worker comes", async ({ game, page, context }) => {
    await context.route("**/engine.js", (route) => route.abort());
    await game.open();
    await game.choose("Open a game");
    await page.getByRole("textbox", { name: "Moves" }).fill("h8 i9 h9");
    await game.button("Open").tap();
    await expect(game.alert).toContainText("did not load");
    await context.unrouteAll();
    await game.takeABreath();
    await game.button("Open").tap();
    await expect(game.marks).toHaveCount(3);
  });
});
