// Show me, and the review's graph.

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
      await expect(game.status).toContainText("Black would win");
      await expect(game.cell("e8")).toHaveAccessibleName("e8, X, winning line, move 1, black");
      await expect(game.cells("move")).toHaveCount(5);
      await game.expectToFit();
      await game.expectAccessible();
      await press(game.button("Done"));
      await expect(game.marks).toHaveCount(10);
      await game.expectScore(0, 0);
    });

    test("a review's graph is spoken, and its claim is played out", async ({ game, page }) => {
      await game.open("#moves=a1b2c3a3c1b1c2&board=3x3");
      await press(game.button("Review"));
      const story = "After moves 1 to 3: even. After moves 4 to 7: X has a forced win.";
      await expect(page.getByText(story)).toBeAttached();
      await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "After move 3: even");
      await game.expectToFit();
      await game.expectAccessible();
      await press(game.button("Show me"));
      await expect(game.status).toContainText("X would win");
      await expect(game.cell("a3")).toHaveAccessibleName("a3, O, move 1");
      await press(game.button("Close review"));
      await expect(game.marks).toHaveCount(7);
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
