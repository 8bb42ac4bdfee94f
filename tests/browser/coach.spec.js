// Show me, the review's graph, and puzzles.

import { readFileSync } from "node:fs";

import { PHONE, expect, test } from "./support/game.js";

const OWN_GAME = "#moves=b2a1&board=3x3";
const PUZZLES = readFileSync("public/app/puzzles.txt", "utf8")
  .trim()
  .split("\n")
  .map((line, index) => ({
    index,
    board: line.match(/board=(\S+)/)[1],
    solution: line.split(" ")[1].match(/[a-z]\d+/g),
  }));

const firstPuzzle = (board, moves) =>
  PUZZLES.find((each) => each.board === board && each.solution.length === 2 * moves - 1);

async function openPuzzle(game, { index }) {
  await game.choose("Puzzles");
  await expect(game.status).toContainText("Win in");
  await game.page.getByRole("combobox", { name: "Puzzle" }).selectOption({ index });
}

async function expectOwnGame(game) {
  await expect(game.marks).toHaveCount(2);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, O, last move");
  await game.expectScore(0, 0);
}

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

    test("a puzzle is failed, tried again and solved, and the own game waits", async ({
      game,
      page,
    }) => {
      const puzzle = firstPuzzle("5x5", 2);
      await game.open(OWN_GAME);
      await openPuzzle(game, puzzle);
      await expect(game.status).toContainText("Win in 2 moves");
      const [first, reply, last] = puzzle.solution;
      await press(game.cell(last));
      await expect(page.getByText(new RegExp(`answers ${last} with [a-e]\\d`))).toBeVisible();
      await game.expectToFit();
      await game.expectAccessible();
      await press(game.button("Try again"));
      await press(game.cell(first));
      await expect(game.status).toContainText("Win in 1 move");
      const isLastFree = (await game.cell(last).getAttribute("aria-label")).includes("empty");
      await press(game.cell(isLastFree ? last : reply));
      await expect(game.status).toContainText("Solved");
      await expect(page.getByText(`1 of ${PUZZLES.length} solved`)).toBeVisible();
      await press(game.button("Back to my game"));
      await expectOwnGame(game);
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

test("in a puzzle, Show me gives up, and a reload keeps the place and the progress", async ({
  game,
  page,
}) => {
  const puzzle = firstPuzzle("15x15", 3);
  await game.open(OWN_GAME);
  await openPuzzle(game, PUZZLES[0]);
  await game.play(PUZZLES[0].solution[0]);
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption({ index: puzzle.index });
  await game.button("Show me").click();
  await expect(game.status).toContainText(`would win at ${puzzle.solution[4]}`);
  await game.reload();
  await expect(game.status).toContainText("Win in 3 moves");
  await expect(page.getByText(`1 of ${PUZZLES.length} solved`)).toBeVisible();
  await game.play(puzzle.solution[0]);
  await expect(game.status).toContainText("Win in 2 moves");
  await game.button("Back to my game").click();
  await expectOwnGame(game);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's puzzle changes at the player's own midnight", async ({ game, page }) => {
    const puzzleAt = async (time) => {
      await page.clock.setFixedTime(new Date(`${time}+13:00`));
      await openPuzzle(game, PUZZLES[0]);
      await game.button("Today's puzzle").click();
      return page.getByRole("combobox", { name: "Puzzle" }).inputValue();
    };
    await game.open();
    const morning = await puzzleAt("2027-01-05T00:01");
    expect(await puzzleAt("2027-01-05T23:59")).toBe(morning);
    expect(await puzzleAt("2027-01-06T00:01")).not.toBe(morning);
  });
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block", allowedErrors: /Failed to load/ });

  test("the puzzles load on demand, and a failure can be tried again", async ({ game, page }) => {
    let requests = 0;
    await page.route("**/puzzles.txt", (route) =>
      ++requests === 1 ? route.fulfill({ status: 503 }) : route.continue(),
    );
    await game.open(OWN_GAME);
    await game.choose("Puzzles");
    await expect(game.alert).toContainText("The puzzles could not be loaded");
    await expectOwnGame(game);
    await game.choose("Puzzles");
    await expect(game.status).toContainText("Win in 1 move");
    expect(requests).toBe(2);
  });
});
