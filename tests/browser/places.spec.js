// The places and their lists, by the keyboard alone and with axe. A match has its own in matches.spec.js.

import { expect, test } from "./support/game.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("a game of gomoku is won, reviewed, studied and found in My games", async ({ game, page }) => {
      await game.open("#moves=h8a1i8a3j8a5k8a7&board=15x15");
      await game.tabTo(/^h8, /);
      for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
      await expect(game.status).toContainText("Black wins");
      await game.expectAccessible();

      await game.pressByKeyboard("Review");
      await expect(game.moment).toContainText("Move");
      await game.pressByKeyboard("Analyse");
      await game.tabTo(/^[a-o]\d+, /);
      for (const key of ["End", "Enter"]) await page.keyboard.press(key);
      await expect(page.getByRole("list", { name: "Best moves" }).getByRole("listitem")).toHaveCount(3);
      await game.expectAccessible();
      await game.pressByKeyboard("Back to the game");
      await game.pressByKeyboard("Close review");

      await game.pressByKeyboard("Games");
      await game.pressByKeyboard(/^My games/);
      await game.expectAccessible();
      await game.pressByKeyboard(/Black won/);
      await expect(game.moment).toContainText("Move");
    });

    test("a record is typed in, and a puzzle is picked and answered", async ({ game, page }) => {
      await game.open();
      await game.pressByKeyboard("Games");
      await game.pressByKeyboard(/^Open a game/);
      await game.expectAccessible();
      await game.tabTo("Moves");
      await page.keyboard.type("h8 i9 h9");
      await game.pressByKeyboard("Open");
      await expect(game.marks).toHaveCount(3);
      await game.pressByKeyboard("Close review");

      await game.pressByKeyboard("Games");
      await game.pressByKeyboard(/^Puzzles/);
      await game.pressByKeyboard("All puzzles");
      await game.expectAccessible();
      // Backwards to the last group, which is opened and closed; then round to the first.
      await game.tabTo("Close");
      await page.keyboard.press("Shift+Tab");
      await expect(page.locator("summary").last()).toBeFocused();
      await page.keyboard.press("Enter");
      await expect(page.locator("details[open] button").first()).toBeVisible();
      for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
      await expect(game.button("Close")).toBeFocused();
      for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
      await game.pressByKeyboard("Puzzle 1");
      await game.pressByKeyboard("Show me");
      await game.expectAccessible();
      await game.pressByKeyboard("Back to my game");
      await expect(game.status).toContainText("Your turn");
    });
  });
}
