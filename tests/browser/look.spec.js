// What makes the page a game: its first screen, its creatures, and controls that are safe to tap.

import { FRIENDS, PHONE, X_WINS, centreOf, expect, test } from "./support/game.js";

const ABOUT_TO_LOSE = "#moves=a1h8a3h9a5h10a7h11&o=medium&board=15x15";
const controls = (page) => page.locator("main :is(button, a, input, select, textarea):visible");
const opponents = (page) => page.getByRole("list", { name: "Opponents" }).getByRole("button");

/** The colour in the middle of a part of the screen, as red, green and blue. */
async function colourOf(locator) {
  const [page, { x, y }] = [locator.page(), await centreOf(locator)];
  const picture = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(async (bytes) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return [red, green, blue];
  }, [...picture]);
}

test.describe("on a 390 px phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the first screen has seven buttons, and the boards reach from edge to edge", async ({ game, page }) => {
    await game.open();
    await expect(controls(page)).toHaveText([/^Games/, "Settings", /You/, /Puppy/, "Gomoku", /^Today's puzzle/, /^Invite a friend/]);
    await expect(page.locator("main button:visible:not(:disabled, [aria-disabled], .primary)")).toHaveCount(7);
    const tiles = await game.board.boundingBox();
    expect(tiles.width).toBeGreaterThanOrEqual(355);
    expect(tiles.x).toBeLessThanOrEqual(12);

    await game.button("Gomoku").tap();
    await expect(page.locator(".toolbar button")).toHaveText(["Undo", "Hint", "New game", "Share"]);
    expect((await game.cell("h8").boundingBox()).width).toBeGreaterThanOrEqual(24);
    expect((await page.locator(".wood").boundingBox()).x).toBeLessThanOrEqual(4);
  });

  test("a double tap on a button acts once, but Undo and Redo take both", async ({ game, page }) => {
    await game.open(FRIENDS);
    await game.play("a1 b1 c1", "tap");
    await game.doubleTap(game.button("Undo"));
    await expect(game.marks).toHaveCount(1);
    await game.doubleTap(game.button("Redo"));
    await expect(game.marks).toHaveCount(3);

    for (const starter of ["O", "X"]) {
      await game.takeABreath();
      await game.doubleTap(game.button("New game"));
      await expect(game.card(starter)).toHaveAttribute("aria-current", "true");
    }
    await game.doubleTap(game.button("Games"));
    await page.getByRole("button", { name: "My games" }).tap();
    let downloads = 0;
    page.on("download", () => downloads++);
    await game.doubleTap(game.button("Export"));
    await page.waitForTimeout(1_000);
    expect(downloads).toBe(1);
  });

  test("a lost game of gomoku waits with Review, and a late tap does not start the next", async ({ game, page }) => {
    await game.stopClock();
    await game.open(ABOUT_TO_LOSE);
    await game.cell("o15").press("Enter");
    await page.clock.runFor(460);
    await expect(game.status).toContainText("Medium wins");
    await game.button("New game").tap({ force: true });
    await page.clock.runFor(60_000);
    await expect(game.cells("winning line")).toHaveCount(5);
    await expect(page.locator("main .primary")).toHaveText(["Review"]);
    await game.button("New game").tap();
    await expect(game.cells("winning line")).toHaveCount(0);
  });

  test("a forced dark mode leaves black stones black, on the cards and in pictures", async ({ game, page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await game.open("#board=15x15");
    await game.cell("h8").press("Enter");
    await game.cell("a1").press("Enter");
    await game.cell("h9").press("Enter");
    for (const stone of [game.cell("h8"), game.card("X").locator(".piece")]) expect(Math.max(...(await colourOf(stone)))).toBeLessThan(100);
    for (const stone of [game.cell("a1"), game.card("O").locator(".piece")]) expect(Math.min(...(await colourOf(stone)))).toBeGreaterThan(200);
    await game.open("#moves=h7&board=15x15");
    await game.cell("h8").press("Enter");
    await game.choose("My games");
    await game.sheet.hover();
    expect(Math.max(...(await colourOf(game.kept.locator(".picture [d^='M750 850']"))))).toBeLessThan(100);
  });
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("by keyboard, an opponent is chosen, beaten and marked, and the rules are changed", async ({ game, page }) => {
      const round = "moves=a1b2c3a3c1b1&o=medium&board=3x3 0 - human-auto seats=human-auto";
      await game.store({ "tictactoe:/games/ttt/:2": `version 2\nname-x \nname-o \nauto-next false\nshow nothing\ncurrent ${round}\nend` });
      await game.open();
      await game.cell("c2").press("Enter");
      await game.pressByKeyboard(/^Puppy/);
      await expect(game.sheet).toHaveAccessibleName("Player O");
      await expect(opponents(page)).toHaveCount(15);
      await expect(page.getByRole("button", { name: /beaten/ })).toHaveAccessibleName("Puppy beaten");
      await game.pressByKeyboard("Fox");
      await expect(game.button("Fox")).toHaveAttribute("aria-current", "true");
      await game.expectAccessible();
      await game.close();
      await expect(game.status).toContainText("Next: 🦊 Fox.");
      await game.expectAccessible();
      await game.pressByKeyboard("New game");
      await expect(game.name("O")).toHaveText("Fox");

      await game.open("#moves=h8i9&board=15x15");
      await game.tabTo(/^h8, /);
      for (const key of ["Home", "Enter"]) await page.keyboard.press(key);
      await game.pressByKeyboard("Rules");
      await game.tabTo("Rule");
      await page.keyboard.press("ArrowDown");
      await expect(game.marks).toHaveCount(0);
      await game.expectAccessible();
      await game.pressByKeyboard("Back to my game");
      await expect(game.marks).toHaveCount(3);
    });
  });
}

test("what only a programmer wants stands under its own heading", async ({ game, page }) => {
  const apart = page.locator("optgroup[label='For programmers'] option");
  await game.open();
  await game.openCard("O");
  await expect(apart).toHaveText(["Classic"]);
  await game.close();
  await game.button("Settings").click();
  await expect(apart).toHaveText(["Line sums", "Priorities"]);
});

test("the focus stays in the game when whatever had it goes", async ({ game, page }) => {
  const expectFocusOn = (part) => expect(page.locator(`${part}:focus`)).toHaveCount(1);
  await game.open(FRIENDS);
  await game.button("Settings").press("Enter");
  await expectFocusOn(".sheet");
  await game.open("#moves=b2&board=4x4");
  await expectFocusOn(".tile");

  await game.choose("Custom");
  await page.getByLabel("Columns").fill("3");
  await page.getByLabel("Line length").fill("3");
  await page.keyboard.press("Enter");
  await expectFocusOn(".tile");

  await game.open(FRIENDS);
  await game.play(X_WINS.slice(0, 5));
  await game.button("Restart").press("Enter");
  await expectFocusOn(".tile");

  await game.button("Review").press("Enter");
  await game.button("Analyse").press("Enter");
  await page.getByRole("list", { name: "Best moves" }).getByRole("button").first().press("Enter");
  await expect(game.button("Back to the game")).toBeVisible();
  await expectFocusOn("main *");
});
