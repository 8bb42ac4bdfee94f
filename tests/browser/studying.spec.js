// Gomoku for those who study it: stones, even openings, trying moves, and records.

import { readFileSync } from "node:fs";

import { ENCODED_FILES } from "./support/encodings.js";
import { PHONE, expect, test } from "./support/game.js";

const LEFT_THREE = "#moves=h8h12i8i12j8j12a1k12l12g12&board=15x15";
const list = (game, name) => game.page.getByRole("list", { name }).getByRole("listitem");
const stones = (game, colour) => game.page.locator(`.marks [data-piece=${colour}]`);

test("gomoku has stones, in its pictures too, until X and O are chosen", async ({ game, page }) => {
  await game.open("#moves=h8i9h9&first=O&board=15x15");
  await expect(game.cell("h9")).toHaveAccessibleName("h9, O, last move, black");
  await expect(game.status).toContainText("White to move");
  await expect(game.card("X").locator(".mark")).toHaveAttribute("data-piece", "white");
  await expect(stones(game, "black")).toHaveCount(2);
  await game.expectAccessible();
  await game.play("g7");
  await game.button("New game").click();
  await game.choose("My games");
  await expect(game.kept.locator(".picture.stones")).toHaveCount(1);
  await game.button("Close").click();

  await game.set("Pieces", "X and O");
  await game.reload();
  await game.play("a1");
  await expect(game.cell("a1")).toHaveAccessibleName("a1, X, last move");
  await expect(page.locator(".wood")).toHaveCount(0);
});

test("an even opening is set up, and comes again with the sides changed", async ({ game, page }) => {
  await game.open("#board=15x15");
  await game.button("Rules").click();
  await page.getByRole("checkbox", { name: "Even opening" }).check();
  await game.button("Close").click();
  const names = () => game.marks.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  await expect(game.cells("X").first()).toHaveAccessibleName(/black/);
  const first = await names();
  await game.button("New game").click();
  await expect.poll(names).toEqual(first.map((name) => name.replace(/[XO]/, (mark) => (mark === "X" ? "O" : "X"))));
});

test.describe("on a 320 px phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("moves are tried, the best are listed, and the board stays still", async ({ game, page }) => {
    await game.open(LEFT_THREE);
    await game.button("Review").tap();
    await expect(game.moment).toContainText(/Move 7 .*It missed a win in 2/);
    await game.button("Analyse").tap();
    await expect(game.button("Analyse")).toHaveAttribute("aria-pressed", "true");
    const size = async () => (await game.board.boundingBox()).width;
    const before = await size();
    await game.cell("g8").tap();
    await game.button("Place").tap();
    await expect(game.cell("g8")).toHaveAccessibleName("g8, X, last move, move 1, black");
    await expect(list(game, "Best moves")).toHaveCount(3);
    await expect(list(game, "Best moves").last()).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".candidate")).toHaveCount(3);
    await list(game, "Best moves").first().getByRole("button").tap();
    await expect(game.marks).toHaveCount(8);
    await game.expectToFit();
    await game.expectAccessible();

    await game.reload();
    await expect(game.marks).toHaveCount(8);
    await game.button("Back to the game").tap();
    await expect(game.marks).toHaveCount(6);
    await list(game, "Moves played").nth(1).getByRole("button").tap();
    await expect(game.status).toHaveText("Move 2 of 10: White plays h12");
    expect(await size()).toBe(before);
  });
});

test("the arrow keys step after a tap, and move between cells once Tab has entered the board", async ({ game, page }) => {
  await game.open("#moves=a1b2&board=3x3");
  await game.button("Review").click();
  await expect(game.moment).toBeVisible();
  await page.keyboard.press("End");
  await game.play("c3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(game.marks).toHaveCount(1);
  while (!(await page.evaluate(() => document.activeElement.matches(".tile")))) await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(game.cell("b3")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.cell("b3")).toHaveAccessibleName("b3, O, last move, move 1");
});

test("a record is chosen, dropped or pasted, and comes back the same from Save as SGF", async ({ game, page }) => {
  await game.open("#moves=b2&board=3x3");
  await game.choose("Open a game");
  await page.getByLabel("File").setInputFiles({ name: "big.sgf", mimeType: "text/plain", buffer: Buffer.alloc(1_000_001) });
  await expect(game.alert).toContainText("over 1 MB");
  await game.expectAccessible();
  await page.getByLabel("File").setInputFiles("tests/data/record.psq");
  await expect(game.status).toHaveText("Move 5 of 5: Black plays l9");
  await expect(page.getByText("Opened on 20×20.")).toBeVisible();

  await game.button("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save as SGF").click()]);
  expect(download.suggestedFilename()).toMatch(/\.sgf$/);
  const saved = readFileSync(await download.path(), "utf8");
  await page.getByRole("textbox", { name: "Moves" }).fill(readFileSync("tests/data/record.sgf", "utf8"));
  await game.button("Open").click();
  await expect(page.locator("header")).toContainText("Zoë");

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "game.sgf"));
    return dropped;
  }, saved);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(game.cell("l9")).toHaveAccessibleName("l9, X, last move, black");

  await game.button("Play from here").click();
  await game.button("Back to my game").click();
  await expect(game.cell("b2")).toHaveAccessibleName("b2, X, last move");
  await game.choose("My games");
  await expect(game.kept).toHaveCount(2);
});

test("a file in the encoding of another country opens whole, or is refused with that cause", async ({ game, page }) => {
  await game.open();
  for (const { bytes, opens, words } of ENCODED_FILES) {
    await game.choose("Open a game");
    await page.getByLabel("File").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer: bytes });
    await expect(opens ? page.locator(".sidebar") : game.alert).toContainText(words);
    if (!opens) continue;
    await expect(game.marks).toHaveCount(4);
    await game.button("Close review").click();
  }
});
