import { FRIENDS, X_WINS, centreOf, expect, test } from "./support/game.js";

const style = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);
const channels = (colour) => colour.match(/[\d.]+/g).map(Number);

test("the first visit is ready for X, against Auto, and a whole game can be played", async ({
  game,
}) => {
  await game.open();
  await expect(game.board.getByRole("row")).toHaveCount(3);
  await expect(game.board.getByRole("gridcell").first().getByRole("button")).toHaveAccessibleName(
    "a3, empty",
  );
  await expect(game.card("X")).toContainText("You");
  await expect(game.card("O")).toContainText("PuppyComputer");
  await expect(game.card("O").locator("[data-rank]")).toHaveAttribute("data-rank", "6");
  await expect(game.card("X")).toHaveAttribute("aria-current", "true");
  const [red, , blue] = channels(await style(game.card("X"), "backgroundColor"));
  expect(blue).toBeGreaterThan(red + 30);
  await game.playToTheEnd();
});

test("a free cell highlights under the mouse, with a preview", async ({ game, page }) => {
  await game.open();
  await game.cell("b2").hover();
  expect(await style(game.cell("b2"), "fill")).not.toBe(await style(game.cell("a1"), "fill"));
  await expect(page.locator(".preview")).toBeVisible();
});

test("a cell hovered on a larger board gets no preview off the new one", async ({ game, page }) => {
  await game.open("#board=19x19");
  await game.cell("r2").hover();
  // The mouse is soon found to be over a new cell, so look as soon as the board has changed.
  const preview = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const look = () => resolve(document.querySelector(".preview").getAttribute("d"));
        new MutationObserver(look).observe(document.querySelector(".board"), { attributes: true });
        location.hash = "board=3x3";
      }),
  );
  expect(preview).toBeNull();
});

test("a win is struck in red on the winner's colour, scores once, and after a pause the other side starts", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play("a3 b3 a2 c3 c2 b2 b1 c1 a1");
  await expect(game.status).toContainText("Player X wins");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, X, last move, winning line");
  await expect(game.cells("winning line")).toHaveCount(3);
  expect(await style(game.cell("a2"), "fill")).toBe(
    await style(game.card("X").locator(".mark"), "stroke"),
  );
  const [red, green] = channels(await style(page.locator(".strike"), "stroke"));
  expect(red).toBeGreaterThan(3 * green);

  await page.clock.runFor(2_900);
  await expect(game.marks).toHaveCount(9);
  await page.clock.runFor(200);
  await expect(game.marks).toHaveCount(0);
  await expect(game.card("O")).toHaveAttribute("aria-current", "true");
  await game.expectScore(1, 0);
});

test("a draw is counted, and a setting keeps it on the board", async ({ game, page }) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.button("Settings").click();
  await page.getByRole("checkbox", { name: "Start the next game" }).uncheck();
  await game.button("Close").click();
  await game.play("b2 a1 a2 c2 b1 b3 a3 c1 c3");
  await page.clock.runFor(10_000);
  await expect(game.status).toContainText("Draw");
  await expect(page.getByText("Draws: 1")).toBeVisible();
});

test("the pause does not run in a hidden tab", async ({ game, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await setHidden(true);
  await page.clock.runFor(10_000);
  await expect(game.marks).toHaveCount(5);
  await setHidden(false);
  await page.clock.runFor(3_100);
  await expect(game.marks).toHaveCount(0);
});

test("Undo and Redo cross a win, Restart and a change of board", async ({ game }) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.settle();
  await game.button("Undo").click();
  await game.expectScore(0, 0);
  await game.button("Redo").click();
  await game.expectScore(1, 0);
  await game.button("Restart").click();
  await game.expectScore(0, 0);
  await game.choose("Gomoku");
  await expect(game.page.getByText("5 or more in a row")).toBeVisible();
  await game.button("Undo").click();
  await expect(game.cells("winning line")).toHaveCount(3);
  await game.expectScore(1, 0);
  await game.button("Redo").click();
  await expect(game.cells("empty")).toHaveCount(225);
});

test("a change of player keeps the position, and each pairing its score", async ({ game }) => {
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.button("New game").click();
  await game.play("b2 a1");
  await game.seat("O", "Classic");
  await expect(game.marks).toHaveCount(3);
  await game.expectScore(0, 0);
  await game.seat("O", "Human");
  await game.expectScore(1, 0);
});

test("two levels play game after game by themselves", async ({ game }) => {
  await game.open("#x=classic&o=expert&board=2x2");
  await game.expectScore(1, 0);
  await game.expectScore(1, 1);
});

test("a bad custom size gets its range, and the game goes on", async ({ game, page }) => {
  await game.open(FRIENDS);
  await game.play("b2");
  await game.choose("Custom");
  for (const bad of ["", "many", "1", "20"]) {
    await page.getByLabel("Columns").fill(bad);
    await game.button("Apply").click();
    await expect(game.alert).toHaveText("Columns must be a whole number from 2 to 19.");
    await expect(game.cell("b2")).toHaveAccessibleName(/X/);
  }
  await game.expectAccessible();
  await page.getByLabel("Columns").fill("7");
  await page.getByLabel("Line length").fill("4");
  await page.keyboard.press("Enter");
  await expect(game.cells("empty")).toHaveCount(21);
  await expect(game.alert).toHaveCount(0);
});

test("a move touches only the cells that change, and their marks", async ({ game, page }) => {
  await game.open("#moves=s19k2a1&board=19x19");
  await game.cell("j10").focus();
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ type, target, addedNodes }) =>
      (type === "attributes" ? [target] : addedNodes).forEach((node) => window.touched.add(node));
    const observer = new MutationObserver((changes) => changes.forEach(note));
    for (const part of document.querySelectorAll(".board, .marks"))
      observer.observe(part, { subtree: true, attributes: true, childList: true });
  });
  await game.play("j10");
  const touched = await page.evaluate(() =>
    [...window.touched].filter((node) => node instanceof Element).map((node) => node.ariaLabel ?? node.getAttribute("class")),
  );
  expect(touched.toSorted()).toEqual(["a1, X, black", "j10, O, last move, white", "mark", "mark last", "shade", "shade"]);
});

test("each mark is drawn over its own cell, on any board", async ({ game, page }) => {
  await game.open("#board=19x19");
  await game.set("Pieces", "X and O");
  for (const [board, x, o] of [
    ["19x19", "s1", "a19"],
    ["3x3", "c1", "b3"],
    ["2x19", "b18", "a2"],
  ]) {
    await game.open(`#moves=${x}${o}&board=${board}`);
    await expect(game.cell(o)).toHaveAccessibleName(`${o}, O, last move`);
    for (const [cell, drawing] of [
      [x, ".marks [data-piece=x]"],
      [o, ".marks [data-piece=o]"],
      [o, ".last-tile"],
    ]) {
      const centre = await centreOf(game.cell(cell));
      const near = { x: expect.closeTo(centre.x, 0), y: expect.closeTo(centre.y, 0) };
      expect(await centreOf(page.locator(drawing))).toEqual(near);
    }
  }
});

test("an idle page runs no timer and no animation", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { setTimeout: set, clearTimeout: clear } = window;
    window.timers = new Set();
    window.setInterval = () => window.timers.add("interval");
    window.clearTimeout = (id) => window.timers.delete(id) && clear(id);
    window.setTimeout = (ring, millis) => {
      const id = set(() => window.timers.delete(id) && ring(), millis);
      window.timers.add(id);
      return id;
    };
  });
  await game.open("#o=expert&board=3x3");
  await game.play("b2");
  await expect(game.marks).toHaveCount(2);
  expect(await page.evaluate(() => window.timers.size)).toBe(0);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
