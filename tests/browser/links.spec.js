import { FRIENDS, Game, expect, test } from "./support/game.js";

test("two people play by sending links", async ({ game, browser, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(FRIENDS);
  await game.rename("X", "Ann");
  await game.play("b2");
  await game.button("Share").click();
  const link = `${game.url}#moves=b2&first=X&x=human&o=human&line=3&board=3x3`;
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await expect(page.getByRole("textbox", { name: "Link" })).not.toBeEditable();
  await game.button("Copy").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const friend = await new Game(await browser.newPage(), link).open();
  await friend.play("a1");
  await friend.button("Share").click();
  await page.goto(await friend.page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(game.cell("a1")).toHaveAccessibleName("a1, O, last move");
  await expect(page).toHaveURL(game.url);
  await friend.page.close();
});

test("without a clipboard the link is selected, and the share sheet is used if there is one", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    navigator.share = async ({ url }) => void (window.shared = url);
  });
  await game.open("#o=medium&board=3x3");
  await game.button("Share").click();
  await game.button("Send…").click();
  expect(await page.evaluate(() => window.shared)).toContain("o=medium&line=3&board=3x3");
  await game.button("Copy").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
});

test("a mangled link opens in an open tab, and Undo brings the old game back", async ({ game }) => {
  await game.open(FRIENDS);
  await game.play("b2");
  await game.open("#Board=9×9&moves=E5, f6).");
  await expect(game.cell("f6")).toHaveAccessibleName("f6, O, last move, white");
  await game.button("Undo").click();
  await expect(game.cell("b2")).toHaveAccessibleName("b2, X, last move");
});

test("a link that carries the game on scores once, and another offers the way back", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play("a1");
  await game.open("#moves=h8&board=15x15");
  await expect(page.getByText("put your game aside")).toBeVisible();
  await game.button("Back to my game").click();
  await expect(game.marks).toHaveAccessibleName("a1, X, last move");
  for (const _ of [1, 2]) {
    await game.open("#moves=a1b1a2b2a3&board=3x3");
    await game.expectScore(1, 0);
  }
});

test("a game pasted from another site opens, and a bad one is named", async ({ game, page }) => {
  await game.open(FRIENDS);
  await game.button("Share").click();
  const moves = page.getByRole("textbox", { name: "Moves" });
  await moves.fill("1. h8 i9 2. h8");
  await game.button("Open").click();
  await expect(game.alert).toContainText("move 3, h8, is already taken");
  await expect(moves).toHaveValue("1. h8 i9 2. h8");
  await game.expectAccessible();
  await moves.fill('[Date "2005.03.16"]\n\n1. h8 i9 2. h9 white 3. -- g7');
  await game.button("Open").click();
  await expect(game.cell("g7")).toHaveAccessibleName("g7, O, last move, white");
  await expect(moves).toBeHidden();
});

test("a link carries no query string of the sender's", async ({ game }) => {
  await game.open("?token=secret");
  await game.play("b2");
  await game.button("Share").click();
  expect(await game.takeLink()).toContain(`${game.url}#moves=`);
});

test("an illegal link names its fault and changes nothing", async ({ game }) => {
  await game.open("#moves=c3&board=3x3");
  for (const [fragment, cause] of [
    ["#moves=b2a1b2&board=3x3", "move 3, b2, is already taken"],
    ["#moves=b2a1&fir", "cut short"],
    [`#board=3x3&${"a".repeat(9_000)}`, "too long"],
    ["#o=<b>x</b>&board=3x3", "<b>x</b>"],
  ]) {
    await game.open(fragment);
    await expect(game.alert).toContainText(cause);
    await expect(game.marks).toHaveAccessibleName("c3, X, last move");
  }
});

test("a game that arrives finished gets no point and no timer", async ({ game, page }) => {
  await game.stopClock();
  await game.open("#moves=a1b1a2b2a3&board=3x3");
  await game.reload();
  await page.clock.runFor(10_000);
  await expect(game.status).toContainText("wins");
  await game.expectScore(0, 0);
});

test("a game in the query opens, and leaves the address bar", async ({ game, page }) => {
  await game.open("?board=7x7&moves=a1#_=_");
  await expect(game.marks).toHaveAccessibleName("a1, X, last move");
  expect(new URL(page.url()).search).toBe("");
});

test("Exactly five is a rule to choose, and under it six in a row win nothing", async ({ game, page }) => {
  await game.open("#board=9x9");
  await game.set("Rule", "Exactly five", "Rules");
  await game.reload();
  await expect(page.locator("header")).toContainText("Exactly 5 in a row");
  await game.play("a5 a1 b5 c1 c5 e1 e5 g1 f5 i1 d5");
  await expect(game.status).toContainText("to move");
  await game.button("Share").click();
  expect(await game.takeLink()).toContain("&rule=exact&board=9x9");
});
