// The board takes the room that there is and keeps still, and large text stays readable.

import { X_WINS, expect, test } from "./support/game.js";

const SCREENS = [
  [320, 568],
  [375, 667],
  [667, 375],
  [768, 1024],
  [1366, 650],
  [2560, 1440],
];

for (const [width, height] of SCREENS) {
  test(`any shape of board takes the free room at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const board of ["19x6", "19x2", "6x19", "7x6", "3x3"]) {
      await game.open(`#board=${board}`);
      await expect(page.getByRole("gridcell")).toHaveCount(board.split("x").reduce((a, b) => a * b));
      const cells = await game.board.boundingBox();
      const [cards, status] = await Promise.all(
        [".players", ".messages"].map((part) => page.locator(part).boundingBox()),
      );
      const [across, down] =
        width > height
          ? [width - cards.width, height]
          : [width, status.y - cards.y - cards.height];
      // What is left over is the band for the coordinates, and the page's own margin.
      expect(Math.max(cells.width / across, cells.height / down), board).toBeGreaterThan(0.7);
      if (board === "19x6") expect(cells.width / across).toBeGreaterThan(0.85);
      await game.expectToFit();
    }
  });

  test(`nothing that is said moves the board at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.stopClock();
    await game.open("#moves=c3&board=3x3");
    const box = await game.board.boundingBox();
    for (const act of [
      () => game.open("#moves=a1b2c3a3&board=3x3"),
      () => game.button("Hint").click(),
      () => page.getByText("blocks the diagonal").waitFor(),
      () => game.set("Show", "Outcomes"),
      () => game.open("#moves=b2b2&board=3x3"),
      () => game.button("Games").click(),
      () => game.button("Close").click(),
      () => game.button("Restart").click(),
      () => game.play(X_WINS),
    ]) {
      await act();
      expect(await game.board.boundingBox()).toEqual(box);
    }
  });
}

test("nothing shifts as the page loads, plays and opens the chooser", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open();
  await game.playToTheEnd();
  await game.button("Games").click();
  await game.expectAccessible();
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords().filter((each) => !each.hadRecentInput);
    return shifts.reduce((sum, each) => sum + each.value, 0);
  });
  expect(shift).toBe(0);
});

test("a move on 19×19 restyles a few elements, not the board", async ({ browser, game, page }) => {
  await game.open("#moves=j10k11&board=19x19");
  await expect(game.marks).toHaveCount(2);
  await game.play("a1");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await game.play("b1 c1");
  await expect(game.marks).toHaveCount(5);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const restyled = JSON.parse(await browser.stopTracing())
    .traceEvents.filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(100);
});

/** The controls and names that are cut off, overlap another, or lie beside the page. */
function unreadable(scope) {
  const parts = [...document.querySelectorAll(`${scope} :is(button, select, input, [data-score])`)];
  const shown = parts.filter((part) => part.checkVisibility());
  const box = (part) => part.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isCutOff = (part) => {
    // A file input is unseen: it lies over its label.
    if (part.id === "link" || part.type === "file") return false;
    if (part.tagName !== "SELECT") return part.scrollWidth > part.clientWidth + 1;
    const { font, paddingLeft, paddingRight } = getComputedStyle(part);
    const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = part.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return canvas.measureText(part.value).width > room + 1;
  };
  return shown
    .filter(
      (part) =>
        isCutOff(part) ||
        box(part).left < 0 ||
        box(part).right > innerWidth + 1 ||
        shown.some((other) => !other.contains(part) && !part.contains(other) && overlap(box(part), box(other))),
    )
    .map((part) => part.ariaLabel ?? part.textContent);
}

for (const [width, height] of [[360, 740], ...SCREENS.slice(0, 5)]) {
  test(`controls and names can be read in large text at ${width}×${height}`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const session = await page.context().newCDPSession(page);
    for (const size of [16, 24, 32]) {
      await session.send("Page.setFontSizes", { fontSizes: { standard: size } });
      await game.open("#moves=a1b1a2b2a3&board=3x3");
      await game.reload();
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${size}px`);
      for (const level of ["Medium", "Auto"]) {
        await game.seat("O", level);
        expect(await page.evaluate(unreadable, "main"), `${size} px`).toEqual([]);
      }
      expect((await game.board.boundingBox()).width).toBeGreaterThan(190);
      for (const [panel, scope, close] of [
        ["Games", ".sheet", "Close"],
        ["Settings", ".sheet", "Close"],
        ["Share", ".sheet", "Close"],
        ["Review", ":is(header, .toolbar)", "Close review"],
      ]) {
        await game.button(panel).click();
        await expect(game.button(close)).toBeVisible();
        expect(await page.evaluate(unreadable, scope), `${panel}, ${size} px`).toEqual([]);
        await game.close();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
