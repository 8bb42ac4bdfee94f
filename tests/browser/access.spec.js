// Fingers, keyboards, screen readers, and screens of every size.

import { FRIENDS, PHONE, X_WINS, expect, test } from "./support/game.js";

test("a whole game by keyboard is spoken", async ({ game, page }) => {
  const focused = page.locator(":focus");
  await game.stopClock();
  await game.open();
  await page.keyboard.press("Tab");
  await expect(focused).toHaveAccessibleName("b2, empty");
  await expect(page.locator(".ring.focus")).toBeVisible();
  for (const [key, cell] of [
    ["ArrowUp", "b3"],
    ["ArrowUp", "b3"],
    ["End", "c3"],
    ["ArrowDown", "c2"],
    ["Home", "a2"],
    ["ArrowRight", "b2"],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toHaveAccessibleName(`${cell}, empty`);
  }
  await page.keyboard.press("Space");
  await expect(focused).toHaveAccessibleName("b2, X, last move");
  await expect(game.status).toHaveText("X played b2. Puppy is thinking…");
  await page.clock.runFor(500);
  await expect(game.status).toHaveText(/^O played [abc][123]\. Your turn$/);

  await page.keyboard.press("Tab");
  await expect(focused).toHaveAccessibleName("Games");
  await page.keyboard.press("Shift+Tab");
  await game.playToTheEnd(async (free) => {
    const [column, row] = await free.getAttribute("aria-label");
    const steps = [
      ...Array("abc".indexOf(column)).fill("ArrowRight"),
      ...Array(3 - row).fill("ArrowDown"),
    ];
    for (const key of ["Control+Home", ...steps, "Enter"]) await page.keyboard.press(key);
    await page.clock.runFor(500);
  });
  await expect(game.status).toHaveText(/^[XO] played [abc][123]\. (You win!|Puppy wins!|Draw) Next: .+\. $/u);
});

test("a sheet takes the focus, and Escape gives it back", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game is played by touch", async ({ game }) => {
    await game.open("#o=easy&board=3x3");
    await game.playToTheEnd((cell) => cell.tap());
  });

  test("on small cells a tap aims, and can be corrected before it counts", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open("#board=19x19");
    await game.cell("b2").tap();
    await game.cell("a1").tap();
    await expect(page.locator(".guides")).toBeVisible();
    await expect(game.marks).toHaveCount(0);
    await game.button("Place").tap();
    for (const corner of ["a19", "s1", "s19"]) {
      await game.cell(corner).tap();
      await game.cell(corner).tap();
    }
    await expect(game.marks).toHaveCount(4);
    await expect(game.cell("b2")).toHaveAccessibleName("b2, empty");
  });

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [375, 667],
    [667, 375],
    [640, 400],
    [768, 1024],
    [1024, 768],
    [800, 790],
    [2560, 1440],
  ]) {
    test(`everything fits ${width}×${height}, with long names and controls of 44 px`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await game.stopClock();
      for (const board of ["19x19", "19x2", "2x19", "3x3"]) {
        await game.open(`#board=${board}`);
        await game.rename("X", "W".repeat(24));
        await game.rename("O", "👨‍👩‍👧‍👦".repeat(24));
        await game.expectToFit();
      }
      await game.play(X_WINS, "tap");
      await game.settle();
      await game.expectToFit();
      for (const panel of ["Games", "Settings", "Share", "Review"]) {
        await game.button(panel).tap();
        for (const control of await page.locator("button:visible, input, select").all()) {
          const box = await control.boundingBox();
          expect(
            Math.min(box.width, box.height),
            await control.evaluate((element) => element.outerHTML),
          ).toBeGreaterThan(43.9);
        }
        if (panel !== "Review") await game.button("Close").tap();
      }
      await game.expectToFit();
    });
  }
});

for (const [look, options] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "light phone": { colorScheme: "light", ...PHONE },
  "dark phone": { colorScheme: "dark", ...PHONE },
})) {
  test.describe(look, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing on any screen", async ({ game, page }) => {
      await game.open("#moves=b2b2&board=3x3");
      await game.expectAccessible();
      await game.open("#moves=a1b2c3&board=3x3");
      await game.button("Hint").click();
      for (const overlay of ["Line sums", "Priorities", "Outcomes"]) {
        await game.set("Show", overlay);
        await game.expectAccessible();
      }
      await game.open("#moves=a1b2c3a3c1b1c2&board=3x3");
      for (const panel of ["Games", "Settings", "Share", "Review"]) {
        await game.button(panel).click();
        await game.expectAccessible();
        if (panel !== "Review") await game.button("Close").click();
      }
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    });
  });
}

test("forced colours reach the board", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open("#moves=b2&board=3x3");
  const [mark, text] = await page.evaluate(() => [
    getComputedStyle(document.querySelector(".marks [data-piece=x]")).stroke,
    getComputedStyle(document.body).color,
  ]);
  expect(mark).toBe(text);
  await game.expectAccessible();
});

test("a name stays text, holds 24 characters, and falls back when empty", async ({
  game,
  page,
}) => {
  await game.open(FRIENDS);
  for (const name of ["<img src=x onerror=a(1)>", "مريم بنت عمران", "👨‍👩‍👧‍👦".repeat(24)]) {
    await game.rename("X", name);
    await expect(game.status).toContainText(`${name} to move`);
    await game.expectToFit();
  }
  await expect(game.alert).toHaveCount(0);
  await game.openCard("X");
  const field = page.getByRole("textbox", { name: "Name" });
  await field.fill("<img src=x onerror=alert(1)>");
  await expect(field).toHaveValue("<img src=x onerror=alert");
  await expect(game.sheet.getByRole("alert")).toContainText("24 characters");
  await expect(page.locator("img")).toHaveCount(0);
  await field.fill("");
  await field.blur();
  await expect(field).toHaveValue("Player X");
});
