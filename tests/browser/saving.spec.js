import { readFileSync } from "node:fs";

import { FRIENDS, Game, X_WINS, expect, test } from "./support/game.js";

const KEY = "tictactoe:/games/ttt/";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a reload keeps the game, its history, names, scores and settings", async ({ game }) => {
  await game.open(FRIENDS);
  await game.rename("X", "Zoë");
  await game.set("Show", "Priorities");
  await game.play(X_WINS);
  await game.button("New game").click();
  await game.play("b2 c3");
  await game.button("Undo").click();
  await game.reload();
  await expect(game.status).toContainText("Zoë to move");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, empty, priority 1");
  await game.expectScore(1, 0);
  await game.button("Redo").click();
  await expect(game.cell("c3")).toHaveAccessibleName(/X/);
});

test("a reload while the computer thinks gets one reply", async ({ game }) => {
  await game.open("#o=expert&board=15x15");
  await game.play("h8");
  await game.reload();
  await expect(game.status).toContainText("Your turn");
  await expect(game.marks).toHaveCount(2);
});

test("a reload during the pause counts the win once", async ({ game, page }) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.reload();
  await expect(game.status).toContainText("wins");
  await page.clock.runFor(3_100);
  await expect(game.marks).toHaveCount(0);
  await game.reload();
  await game.expectScore(1, 0);
});

test("two tabs neither lose a point nor count one twice", async ({ game, context }) => {
  await game.open(FRIENDS);
  const other = await new Game(await context.newPage(), game.url).open();
  await game.play(X_WINS);
  await expect(other.status).toContainText("wins");
  await expect(other.marks).toHaveCount(0);
  await other.play(X_WINS);
  await expect(game.status).toContainText("wins");
  for (const tab of [game, other]) {
    await expect(tab.marks).toHaveCount(0);
    await tab.expectScore(1, 1);
  }
});

test("two tabs agree on the computer's one reply", async ({ game, context }) => {
  await game.open("#o=easy&board=9x9");
  const other = await new Game(await context.newPage(), game.url).open();
  await game.play("e5");
  await expect(other.marks).toHaveCount(2);
  expect(await other.board.ariaSnapshot()).toBe(await game.board.ariaSnapshot());
});

test("the first release's save opens", async ({ game }) => {
  await game.store({ [KEY]: readFileSync("tests/data/save-version-1.txt", "utf8") });
  await game.open();
  await expect(game.name("X")).toHaveText("Zoë 100%");
  await game.expectScore(0, 2);
});

for (const [text, cause] of [
  ["{oops", "damaged"],
  ["version 99\nfrom the future", "newer version"],
]) {
  test(`a save that is ${cause} is set aside`, async ({ game, page }) => {
    await game.store({ [KEY]: text, [`${KEY}:set-aside:1`]: "an earlier one" });
    await game.open();
    await expect(game.alert).toContainText(cause);
    await game.play("b2");
    await game.reload();
    await expect(game.cell("b2")).toHaveAccessibleName(/X/);
    await expect(game.alert).toHaveCount(0);
    expect(await stored(page)).toMatchObject({
      [`${KEY}:set-aside:1`]: "an earlier one",
      [`${KEY}:set-aside:2`]: text,
    });
  });
}

test("a newer release's save from another tab is left alone", async ({ game, context, page }) => {
  await game.open(FRIENDS);
  const before = await stored(page);
  await new Game(await context.newPage(), game.url).store({ [KEY]: "version 99\n" });
  await expect(game.alert).toContainText("another tab");
  await game.play("b2");
  expect(await stored(page)).toEqual({ ...before, [KEY]: "version 99\n" });
});

test("with storage blocked, the game plays and says that it cannot save", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await game.open(FRIENDS);
  await expect(game.alert).toContainText("cannot be saved");
  await game.button("Dismiss").click();
  await game.play(X_WINS);
  await game.expectScore(1, 0);
  await expect(game.alert).toHaveCount(0);
});

test("with storage full, a save that cannot be set aside stays where it is", async ({
  game,
  page,
}) => {
  const damaged = "x".repeat(5_000);
  await game.store({ [KEY]: damaged });
  await game.fillTheStorage();
  await game.open(FRIENDS);
  await expect(game.alert).toHaveText([/damaged/, /cannot be saved/]);
  await game.play("b2");
  expect((await stored(page))[KEY]).toBe(damaged);
});
