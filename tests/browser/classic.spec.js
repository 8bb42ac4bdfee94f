// The learner's example, as `scripts/run --classic` builds it.

import { X_WINS, Game, centreOf, expect, test } from "./support/game.js";

const style = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);
const channels = (colour) => colour.match(/[\d.]+/g).map(Number);

async function open({ page, url }, server, { computer = false } = {}) {
  server.mounts["/games/ttt/"] = "target/classic-site";
  const game = new Game(page, url);
  game.board = page.getByRole("group", { name: "Board" });
  await game.stopClock();
  await game.open();
  await page.getByRole("checkbox", { name: "The computer plays O" }).setChecked(computer);
  return game;
}

test("a free cell lights up under the mouse, and the card of the side to move is blue", async ({ game: full, server }) => {
  const game = await open(full, server);
  const isBlue = async (mark) => {
    const [red, , blue] = channels(await style(game.card(mark), "backgroundColor"));
    return blue > red + 30;
  };
  await game.cell("b2").hover();
  expect(await style(game.cell("b2"), "fill")).not.toBe(await style(game.cell("a1"), "fill"));
  expect([await isBlue("X"), await isBlue("O")]).toEqual([true, false]);
  await game.play("b2");
  expect(await style(game.cell("b2"), "fill")).toBe(await style(game.cell("a1"), "fill"));
  expect([await isBlue("X"), await isBlue("O")]).toEqual([false, true]);
  await game.page.clock.resume();
  await game.expectAccessible();
});

test("a line's sum wins, in red and by name; the other side starts the next game; Restart clears", async ({ game: full, server, page }) => {
  const game = await open(full, server);
  await game.card("O").getByRole("textbox").fill("Zoë");
  await game.play(X_WINS);
  await expect(game.status).toHaveText("Player X wins: the line adds up to -3");
  const [red, green] = channels(await style(page.locator(".strike"), "stroke"));
  expect(red).toBeGreaterThan(3 * green);
  const { x, y } = await centreOf(game.cell("a2"));
  expect(await centreOf(page.locator(".strike"))).toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  await game.cell("c3").click();
  await expect(game.marks).toHaveCount(5);

  await page.clock.runFor(3_100);
  await expect(game.status).toHaveText("Zoë to move");
  await game.play("a1 a2 b2 a3 c3");
  await expect(game.status).toHaveText("Zoë wins: the line adds up to 3");
  await game.expectScore(1, 1);

  await game.button("Restart").click();
  await game.expectScore(0, 0);
  await game.play("b2 a1 a2 c2");
  await page.clock.runFor(3_100);
  await game.play("b1 b3 a3 c1 c3");
  await expect(game.status).toHaveText("Draw");
  await expect(game.cell("b2")).toHaveAccessibleName("b2, X");
});

test("the board is n×n, and takes n in a row", async ({ game: full, server, page }) => {
  const game = await open(full, server);
  await page.getByRole("combobox", { name: "Size" }).selectOption("4");
  await expect(game.cells("empty")).toHaveCount(16);
  await game.play(`${X_WINS} b3`);
  await game.cell("a4").press("Enter");
  await expect(game.status).toContainText("adds up to -4");
});

test("the computer takes the centre, blocks, and opens the next game", async ({ game: full, server, page }) => {
  const game = await open(full, server, { computer: true });
  for (const [mine, reply] of [["a1", "b2"], ["a2", "a3"], ["b3", "c1"]]) {
    await game.play(mine);
    await game.cell("c2").click();
    await page.clock.runFor(500);
    await expect(game.cell(reply)).toHaveAccessibleName(`${reply}, O`);
  }
  await game.expectScore(0, 1);
  await page.clock.runFor(3_500);
  await expect(game.marks).toHaveAccessibleName("b2, O");
});
