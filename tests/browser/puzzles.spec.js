import { readFileSync } from "node:fs";

import { Game, PHONE, expect, test } from "./support/game.js";

const OWN_GAME = "#moves=b2a1&board=3x3";
const PUZZLES = readFileSync("public/app/puzzles.txt", "utf8")
  .trim()
  .split("\n")
  .map((line, index) => {
    const [position, task, answer] = line.split(" ");
    return { number: index + 1, board: position.match(/board=(\S+)/)[1], task, answer };
  });
const OFFERED = PUZZLES.length - 2;

const first = (board, task) => PUZZLES.find((each) => each.board === board && each.task === task);

async function open(game, { number }) {
  await game.open(`#puzzle=${number}`);
  await expect(game.page.locator(".card")).toContainText(`Puzzle ${number}`);
}

async function expectOwnGame(game) {
  await expect(game.marks).toHaveCount(2);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, O, last move");
  await game.expectScore(0, 0);
}

async function numberOnTheBoard(game) {
  await game.button("Share").click();
  return Number((await game.takeLink()).split("#puzzle=")[1]);
}

for (const [input, options, press] of [
  ["touch", { ...PHONE, viewport: { width: 320, height: 568 } }, (it) => it.tap()],
  ["keyboard", {}, (it) => it.press("Enter")],
]) {
  test.describe(`by ${input}`, () => {
    test.use(options);

    test("one is picked, failed, tried again and solved, and the own game waits", async ({ game, page }) => {
      const { number, answer } = first("5x5", "defend");
      await game.open(OWN_GAME);
      await game.choose("Puzzles");
      await press(game.button("All puzzles"));
      await page.getByRole("combobox", { name: "Game" }).selectOption("Four in a row");
      await press(page.locator("summary", { hasText: "Never lose" }));
      await game.expectAccessible();
      await press(game.button(`Puzzle ${number}`));
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Four in a row");
      await press(game.board.getByRole("button", { name: new RegExp(`^(?!${answer})\\w+, empty`) }).first());
      await expect(page.getByText(/answers \w\d with \w\d, and wins/)).toBeVisible();
      await game.expectToFit();
      await game.expectAccessible();
      await press(game.button("Try again"));
      await press(game.cell(answer));
      await expect(game.status).toContainText("Solved");
      await press(game.button("All puzzles"));
      await expect(page.getByText(`1 of ${OFFERED} solved`)).toBeVisible();
      await game.close();
      await press(game.button("Back to my game"));
      await expectOwnGame(game);
    });
  });
}

test("a reload keeps the moves, Show me goes on from them, and its moves solve it", async ({ game }) => {
  const puzzle = first("15x15", "3");
  await open(game, puzzle);
  const marks = await game.marks.count();
  await game.play(puzzle.answer);
  await expect(game.status).toContainText("Win in 2 moves");
  await game.reload();
  await expect(game.marks).toHaveCount(marks + 2);
  await game.button("Show me").click();
  const shown = [];
  for (const words of [/1 of 3: \w+ plays (\w\d+)/, /would win at (\w\d+)/]) {
    await expect(game.status).toContainText(words);
    shown.push((await game.status.textContent()).match(words)[1]);
  }
  await game.button("Done").click();
  await game.play(shown[0]);
  await expect(game.status).toContainText("Win in 1 move");
  await game.play(shown[1]);
  await expect(game.status).toContainText("Solved");
});

test("a double click on Next puzzle skips none", async ({ game }) => {
  const reached = [];
  for (const press of ["click", "dblclick"]) {
    await open(game, PUZZLES[0]);
    await game.button("Next puzzle")[press]();
    reached.push(await numberOnTheBoard(game));
    await game.page.goto("about:blank");
  }
  expect(reached[1]).toBe(reached[0]);
  expect(reached[0]).not.toBe(1);
});

test("a link to no puzzle says so, and changes nothing", async ({ game }) => {
  await game.open(OWN_GAME);
  await game.open("#puzzle=5000");
  await expect(game.alert).toContainText("there is no puzzle “5000”");
  await expectOwnGame(game);
});

test.describe("today's puzzle", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  async function todays(game, time) {
    await game.page.clock.setFixedTime(new Date(time));
    await open(game, PUZZLES[0]);
    await game.choose("Today's puzzle");
    await expect(game.page.locator(".card")).toContainText("Today's puzzle");
    return numberOnTheBoard(game);
  }

  /** A defence is its answer alone. A win goes on by hints. */
  async function solve(game, number) {
    const { task, answer } = PUZZLES[number - 1];
    for (let cell = answer; ; ) {
      await game.play(cell);
      await expect(game.status).toContainText(/Solved|Win in/);
      if (task === "defend" || (await game.status.textContent()).includes("Solved")) return;
      await game.button("Hint").click();
      cell = (await game.page.getByText(/^Try \w\d+/).textContent()).match(/\w\d+/)[0];
    }
  }

  test("changes at the player's own midnight, on a day of 25 hours too", async ({ game }) => {
    const morning = await todays(game, "2027-04-04T00:01+13:00");
    expect(await todays(game, "2027-04-04T23:59+12:00")).toBe(morning);
    expect(await todays(game, "2027-04-05T00:01+12:00")).not.toBe(morning);
  });

  test("keeps its streak over a change of clocks, in another tab and in another zone", async ({ game, page, context, browser }) => {
    const other = new Game(await context.newPage(), game.url);
    await open(other, PUZZLES[0]);
    await page.bringToFront();
    await solve(game, await todays(game, "2027-04-04T00:05+13:00"));
    const number = await todays(game, "2027-04-05T23:55+12:00");
    await solve(game, number);
    await game.button("Send result").click();
    await game.button("Copy").click();
    const line = await page.evaluate(() => navigator.clipboard.readText());
    expect(line).toMatch(new RegExp(`^Gomoku puzzle No. 95 💡🟩 🔥2 http\\S+#puzzle=${number}$`));
    await other.button("Games").click();
    await expect(other.sheet.getByText("2 days in a row")).toBeVisible();

    const abroad = await browser.newContext({ timezoneId: "Pacific/Honolulu", storageState: await context.storageState() });
    const traveller = new Game(await abroad.newPage(), game.url);
    expect(await todays(traveller, "2027-04-05T20:00-10:00")).toBe(number);
    await expect(traveller.page.getByText("2 days in a row")).toBeVisible();
    await abroad.close();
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
    await expect(game.status).toContainText("That did not load");
    await game.button("Try again").click();
    await expect(game.status).toContainText("Win in 1 move");
    expect(requests).toBe(2);
  });

  test("a list that hangs is given up, and its link can be tried again", async ({ game, page }) => {
    await page.route("**/puzzles.txt", () => {}, { times: 1 });
    await game.open("#puzzle=48");
    await expect(game.status).toContainText("That did not load");
    await game.button("Try again").click();
    await expect(page.locator(".card")).toContainText("Puzzle 48");
  });
});
