import { FRIENDS, Game, X_WINS, expect, test } from "./support/game.js";

const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test("two boards on one page are independent, and leave the player's save alone", async ({ game, page, context }) => {
  await game.open(FRIENDS);
  await game.play("b2");
  const frame = (link) => `<iframe title="Board" src="${game.url}#${link}&embed=1" width="320" height="440"></iframe>`;
  const body = `<link rel="icon" href="data:,">${frame("board=3x3")}${frame("moves=h8&o=easy&board=15x15")}`;
  const lesson = await context.newPage();
  await lesson.route("**/lesson", (route) => route.fulfill({ contentType: "text/html", body }));
  const before = await stored(page);
  await lesson.goto(`${game.url}lesson`);
  const [small, large] = [0, 1].map((index) => new Game(lesson.frameLocator("iframe").nth(index)));

  await expect(large.marks).toHaveCount(2);
  await expect(small.marks).toHaveCount(0);
  await small.play(X_WINS);
  await expect(small.status).toContainText("wins");
  await expect(small.page.getByText("New game")).toHaveCount(0);
  await small.button("Undo").click();
  await expect(small.marks).toHaveCount(4);
  await expect(large.marks).toHaveCount(2);
  await expect(small.page.getByRole("link")).toHaveAttribute("href", /#moves=a1b1a2b2&(?!.*embed)/);

  await lesson.reload();
  await expect(large.marks).toHaveCount(2);
  await expect(small.button("Games")).toHaveCount(0);
  expect([await stored(page), await stored(lesson)]).toEqual([before, before]);
  await expect(game.marks).toHaveCount(1);
});

test("it fits a small frame either way up, and a link in the same tab changes the kind of page", async ({ game, page }) => {
  await game.open("#moves=b2&board=3x3");
  await game.open("#moves=a1b1a2&board=3x3&embed=1");
  await expect(game.button("Games")).toHaveCount(0);
  await game.play("c3");
  for (const [width, height] of [[280, 380], [560, 315], [800, 900]]) {
    await page.setViewportSize({ width, height });
    for (const part of [game.board, game.status, game.button("Undo"), game.button("Restart"), page.getByRole("link")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await game.expectAccessible();
  }
  await page.goBack();
  await expect(game.button("Games")).toBeVisible();
  await expect(game.marks).toHaveCount(1);
});

test("the code that Share copies embeds the position, which Restart returns to", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#moves=a1b1a2&board=3x3");
  await game.button("Share").click();
  await game.button("Copy embed code").click();
  await expect(game.sheet).toContainText("Embed code copied");
  const body = `<link rel="icon" href="data:,">${await page.evaluate(() => navigator.clipboard.readText())}`;
  await page.route("**/lesson", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${game.url}lesson`);

  const board = new Game(page.frameLocator("iframe"));
  for (const moves of ["b2 a3", "c3"]) {
    await expect(board.marks).toHaveCount(3);
    await expect(board.button("Restart")).toHaveCount(0);
    await board.play(moves);
    await board.button("Restart").click();
  }
  await expect(board.marks).toHaveCount(3);
  await expect(board.button("Undo")).toHaveCount(0);
});

test("embed code that the browser will not copy is selected", async ({ game, page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await game.open("#moves=a1&board=3x3");
  await game.button("Share").click();
  await game.button("Copy embed code").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^<iframe .*#embed=1&amp;moves=a1&amp;/);
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
});
