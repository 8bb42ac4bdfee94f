// Saves of the earlier releases, and an update from one build to another.

import { readFileSync } from "node:fs";

import { FRIENDS, X_WINS, expect, test } from "./support/game.js";
import { OTHER_RELEASE } from "./support/programs.js";

test.use({ serviceWorkers: "block" });

// Each release's own page was played like this: Zoë beat Bob on 3×3, and then lost. On 15×15
// she left Easy after two moves each. In the next game on 3×3 she played b2, he a1, and that was undone.
for (const [release, key] of [
  ["1.0", "tictactoe:/games/ttt/"],
  ["1.1", "tictactoe:/games/ttt/:2"],
]) {
  test(`the save that release ${release} wrote opens whole`, async ({ game, page }) => {
    await game.store({ [key]: readFileSync(`tests/data/saved-by-${release}.txt`, "utf8") });
    await game.open();
    await game.reload();
    await expect(game.marks).toHaveAccessibleName(/^b2, /);
    await expect(game.name("X")).toHaveText("Zoë");
    await expect(game.name("O")).toHaveText("Bob");
    await game.expectScore(1, 1);
    await game.button("Redo").click();
    await expect(game.marks).toHaveCount(2);
    await game.choose("My games");
    await expect(game.kept).toHaveCount(4);
    for (const hasText of [/Unfinished.*Gomoku.*No date/, /Unfinished.*Tic-tac-toe/, /Bob.* won.*No date/, /Zoë.* won.*No date/]) {
      await expect(game.kept.filter({ hasText })).toHaveCount(1);
    }
    await page.keyboard.press("Escape");
    await game.choose("Gomoku");
    await expect(game.marks).toHaveCount(4);
    await expect(game.name("O")).toHaveText("Easy");
    await expect(game.alert).toHaveCount(0);
  });
}

test.describe("installed", () => {
  // Offline, the browser's own check for a new release fails, as it must.
  test.use({ serviceWorkers: "allow", allowedErrors: /fetching the script|Failed to load|ERR_INTERNET/ });

  test("another build, played offline, updates to this one and loses nothing", async ({ game, context, server }) => {
    server.mounts["/games/ttt/"] = OTHER_RELEASE;
    await game.open(FRIENDS);
    await game.expectToBeInstalled();
    await context.setOffline(true);
    await game.reload();
    await game.rename("X", "Zoë");
    await game.play(X_WINS);
    await game.button("New game").click();
    await game.play("c3");
    await game.choose("Puzzles");
    await game.solveTheFirstPuzzle();
    await game.button("Back to my game").click();

    server.mounts["/games/ttt/"] = "dist";
    await context.setOffline(false);
    await game.reload();
    await game.takeUpdate();
    server.stop();
    await game.reload();
    await expect(game.marks).toHaveAccessibleName(/^c3, O/);
    await expect(game.name("X")).toHaveText("Zoë");
    await game.expectScore(1, 0);
    await game.choose("My games");
    await expect(game.kept.filter({ hasText: /Zoë.* won/ })).toHaveCount(1);
    await game.button("Close").click();
    await game.choose("Puzzles");
    await game.expectSolved(1);
    await expect(game.alert).toHaveCount(0);
  });
});
