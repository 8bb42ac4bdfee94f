// Show me, and a review's moments, exercise and graph.

import { PHONE, expect, test } from "./support/game.js";

for (const [input, options, press] of [
  ["touch at 320 px", { ...PHONE, viewport: { width: 320, height: 568 } }, (it) => it.tap()],
  ["keyboard", {}, (it) => it.press("Enter")],
]) {
  test.describe(`by ${input}`, () => {
    test.use(options);

    test("Show me plays out a hint's win, numbered, and changes nothing", async ({
      game,
      page,
    }) => {
      await game.open("#moves=b8a8c8o1d8o3e7o5e6o10&board=15x15");
      await press(game.button("Hint"));
      const reason = page.getByText("e8 makes a double threat (the four from b8 to e8 and");
      await expect(reason).toBeInViewport({ ratio: 0.99 });
      await press(game.button("Show me"));
      await press(game.button("Pause"));
      // A touch becomes a click a moment later, which must come before the breath.
      await expect(game.button("Resume")).toBeVisible();
      await game.takeABreath();
      await press(game.button("Resume"));
      await expect(game.status).toContainText("Black would win");
      await press(game.button("Step back"));
      await expect(game.cells("move")).toHaveCount(4);
      await page.keyboard.press("ArrowRight");
      await expect(game.cell("e8")).toHaveAccessibleName("e8, X, winning line, move 1, black");
      await expect(game.cells("move")).toHaveCount(5);
      await game.expectToFit();
      await game.expectAccessible();
      await press(game.button("Done"));
      await expect(game.marks).toHaveCount(10);
      await game.expectScore(0, 0);
    });

    test("a review opens on a moment, where a better move is found at the second try", async ({ game, page }) => {
      await game.open("#moves=a1b2c3a3c1b1c2&board=3x3");
      await press(game.button("Review"));
      await expect(game.moment).toContainText(/The game turned here\s*Move 4 .*decided the game/);
      const story = "After moves 1 to 3: even. After moves 4 to 7: X has a forced win.";
      await expect(page.getByText(story)).toBeAttached();
      await game.expectToFit();
      await game.expectAccessible();
      const box = await game.board.boundingBox();

      await press(game.button("Find a better move"));
      await expect(page.getByRole("slider")).toBeHidden();
      await press(game.cell("c1"));
      await expect(game.status).toContainText("Not that way");
      await game.reload();
      await press(game.button("Show why"));
      await expect(game.status).toContainText("X would win");
      await press(game.button("Done"));
      await press(game.button("Try again"));
      await press(game.cell("b1"));
      await expect(game.status).toContainText("Solved");
      await game.expectAccessible();

      await press(game.button("Next moment"));
      await expect(game.moment).toContainText(/Well played\s*Move 5/);
      expect(await game.board.boundingBox()).toEqual(box);
      await press(game.button("Analyse"));
      await press(game.button("Play from here"));
      await expect(game.marks).toHaveCount(4);
      await press(game.cell("c1"));
      await expect(game.cell("c1")).toHaveAccessibleName("c1, X, last move");
    });
  });
}

test("a tap on the graph goes to that move, and the arrow keys go on from it", async ({
  game,
  page,
}) => {
  await game.open("#moves=a1b2c3a3c1b1c2&board=3x3");
  await game.button("Review").click();
  const graph = page.getByRole("slider", { name: "Who stood better" });
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 5) / 7, y: height / 4 } });
  await expect(game.marks).toHaveCount(5);
  await graph.press("ArrowLeft");
  await expect(graph).toHaveAttribute("aria-valuetext", "After move 4: X has a forced win");
});
