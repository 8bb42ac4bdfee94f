import { PHONE, expect, test } from "./support/game.js";

test.use(PHONE);

test("a lesson is chosen, taken with one mistake, marked as done, and leads to its puzzles", async ({ game, page }) => {
  await game.open("#moves=b2a1&board=3x3");
  await game.choose("Lessons");
  const rows = page.getByRole("list", { name: "Lessons" }).getByRole("listitem");
  await expect(rows).toHaveCount(14);
  await game.expectAccessible();
  await game.takeABreath();
  await rows.nth(5).getByRole("button").tap();
  await expect(page.getByText("Lesson 6 of 14")).toBeVisible();
  await game.play("a1", "tap");
  await expect(page.getByText(/White answers a1 with [cg]5, and wins/)).toBeVisible();
  await game.expectToFit();
  await game.expectAccessible();
  await game.button("Try again").tap();
  for (const move of ["c5", "e5", "f5"]) {
    await game.play(move, "tap");
    await expect(game.status).toContainText("Solved");
    await game.button("Next").tap();
  }
  await game.play("g4", "tap");
  await expect(game.status).toContainText("Win in 1 move");
  await game.reload();
  await game.button("Hint").tap();
  await game.play((await page.getByText(/^Try g\d/).textContent()).match(/g\d/)[0], "tap");
  await game.button("Practise").tap();
  await expect(game.status).toContainText("Win in 2 moves");
  await game.button("Games").tap();
  await expect(page.getByRole("button", { name: /^Lessons.*1 of 14/ })).toBeVisible();
  await game.close();
  await game.button("Back to my game").tap();
  await expect(game.marks).toHaveCount(2);
});

test("nothing of the lessons is fetched for a playable board", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open();
  await game.play("b2", "tap");
  expect(asked.filter((url) => url.includes("/lessons/"))).toEqual([]);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("a lesson that was never opened online can be taken offline", async ({ game, page, server }) => {
    await page.goto(game.url);
    await game.expectToBeInstalled();
    server.stop();
    await page.evaluate(() => (location.hash = "lesson=trap"));
    await expect(page.getByText("今度は白番です")).toBeVisible();
    await page.locator("#g6").tap();
    await expect(game.status).toContainText("1手で勝って");
    await page.locator("#f5").tap();
    await expect(page.getByText("これが禁手狙いです")).toBeVisible();
  });
});
