// Auto, the chooser, the end of a game, sound and names.

import { FRIENDS, Game, PHONE, X_WINS, expect, test } from "./support/game.js";

const DRAW = "b2 a1 a2 c2 b1 b3 a3 c1 c3";
const rank = (game) => game.card("O").locator("[data-rank]");
const animations = (page) =>
  page.evaluate(() => [...new Set(document.getAnimations().map((each) => each.animationName))]);

test("Auto's rank follows a result, through Undo, a reload and a second tab", async ({
  game,
  context,
}) => {
  // Auto has been forked.
  const round = "moves=a1b2c3a3c1b1&o=medium&board=3x3 0 - human-auto seats=human-auto";
  await game.store({ "tictactoe:/games/ttt/:2": `version 2\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent ${round}\nend` });
  await game.open();
  await game.play("c2");
  await expect(game.status).toContainText("You win! Next: 🐺 Wolf.");
  await expect(rank(game)).toHaveAttribute("data-rank", "10");
  await game.button("Undo").click();
  await expect(rank(game)).toHaveAttribute("data-rank", "6");
  const other = await new Game(await context.newPage(), game.url).open();
  await game.play("c2");
  await game.reload();
  // The next game is Auto's to open, and at this rank it needs the worker.
  for (const tab of [game, other]) {
    await expect(tab.marks).toHaveCount(1);
    await expect(rank(tab)).toHaveAttribute("data-rank", "10");
    await expect(tab.alert).toHaveCount(0);
    await tab.expectScore(1, 0);
  }
  await expect(game.name("O")).toHaveText("Wolf");
});

test("each named game is two taps away, with its rule on screen", async ({ game, page }) => {
  await game.open();
  for (const [name, cells, rule] of [
    ["Gomoku", 225, "5 or more in a row"],
    ["Four in a row", 25, "4 or more in a row"],
    ["Tic-tac-toe", 9, "3 in a row"],
  ]) {
    await game.choose(name);
    await expect(game.cells("empty")).toHaveCount(cells);
    await expect(page.getByText(rule, { exact: true })).toBeVisible();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await game.choose("Custom");
  await page.getByLabel("Columns").fill("7");
  await game.button("Apply").click();
  await expect(game.cells("empty")).toHaveCount(21);
  await expect(game.button("Apply")).toBeHidden();
});

test("a game keeps its position and its rule, and Two players seats two people", async ({ game, page }) => {
  await game.open();
  await game.choose("Gomoku");
  await game.set("Rule", "Exactly five", "Rules");
  await game.button("Games").click();
  await page.getByRole("checkbox", { name: "Two players" }).check();
  await game.button("Close").click();
  await game.play("h8 i9");
  await game.choose("Tic-tac-toe");
  await expect(game.name("O")).toHaveText("Player O");
  await game.reload();
  await game.choose("Gomoku");
  await expect(game.marks).toHaveCount(2);
  await expect(page.locator("header")).toContainText("Exactly 5 in a row");
});

test("a small board's coordinates come with a hint, and go with it", async ({ game, page }) => {
  await game.open("#moves=a3b2b3&board=3x3");
  await expect(page.locator(".coordinate")).toHaveCount(0);
  await game.button("Hint").click();
  await expect(page.locator(".coordinate")).toHaveCount(6);
  await game.play("c3");
  await expect(page.locator(".coordinate")).toHaveCount(0);
});

test("three draws offer Four in a row, where a dead game can be called a draw", async ({
  game,
  page,
}) => {
  await game.open(FRIENDS);
  for (const _ of [1, 2, 3]) {
    await game.button("New game").click();
    await game.play(DRAW);
  }
  await game.button("Four in a row").click();
  await expect(game.cells("empty")).toHaveCount(25);

  await game.open("#moves=a1b1a2b2&line=5&board=5x2");
  await game.button("Call it a draw").click();
  await expect(game.status).toHaveText("Draw");
  // The three on 3×3 belong to that board.
  await expect(page.getByText("Draws: 1")).toBeVisible();
});

for (const [reducedMotion, expected] of [
  ["no-preference", expect.arrayContaining(["burst", "run-out"])],
  ["reduce", []],
]) {
  test(`a person's win has a flourish and a visible pause: motion ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.stopClock();
    await game.open(FRIENDS);
    // Slowed, so that even a busy machine looks before they end.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0.01 });
    await game.play(X_WINS);
    expect(await animations(page)).toEqual(expected);
    const star = await page.locator(".headline p").evaluate((words) => getComputedStyle(words, "::before").content);
    expect(star.includes("★")).toBe(reducedMotion === "reduce");
    await expect(page.getByText("The next game starts in a moment")).toBeVisible();
  });
}

test("sound is off at first, is made with no files, and rests afterwards", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.pitches = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(this.frequency.value);
      window.audio = this.context;
      start.call(this, when);
    };
  });
  await game.open("#moves=a1b1&board=3x3");
  await game.play("a2");
  expect(await page.evaluate(() => window.pitches)).toEqual([]);
  await game.button("Settings").click();
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await game.reload();
  await game.play("b2 a3");
  expect(await page.evaluate(() => window.pitches)).toEqual([392, 523, 659, 784, 1047]);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("suspended");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("typing replaces a default name, which is not put on the computer", async ({
    game,
    page,
  }) => {
    await game.open(FRIENDS);
    await game.openCard("O");
    await page.getByRole("textbox", { name: "Name" }).tap();
    await page.keyboard.type("Bob");
    await expect(game.name("O")).toHaveText("Bob");
    await game.close();
    await game.seat("O", "Easy");
    await expect(game.name("O")).toHaveText("Easy");
    await game.seat("O", "Human");
    await expect(game.name("O")).toHaveText("Bob");
  });
});
