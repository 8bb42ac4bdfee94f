import { FRIENDS, PHONE, X_WINS, expect, test } from "./support/game.js";

for (const [input, options, press] of [
  ["touch", PHONE, (control) => control.tap()],
  ["keyboard", {}, (control) => control.press("Enter")],
]) {
  test.describe(`by ${input}`, () => {
    test.use(options);

    test("a hint names its cell and its reason, until the position changes", async ({
      game,
      page,
    }) => {
      await game.open("#moves=a3b2b3&board=3x3");
      await press(game.button("Hint"));
      await expect(page.getByText("c3 blocks the top row.")).toBeVisible();
      await expect(page.locator(".suggested")).toBeVisible();
      await press(game.cell("c3"));
      await expect(page.getByText("blocks the top row")).toBeHidden();
      await expect(page.locator(".suggested")).toBeHidden();
    });

    test("each overlay is drawn, spoken and kept current", async ({ game, page }) => {
      const show = async (overlay) => {
        await press(game.button("Settings"));
        await page.getByRole("combobox", { name: "Show" }).selectOption(overlay);
        await press(game.button("Close"));
      };
      await game.open("#moves=a3a2b3b2&board=3x3");
      await show("Line sums");
      await expect(page.locator(".sum")).toHaveText(["−2", "0", "0", "0", "0", "1", "2", "0"]);
      await expect(page.getByText("the top row: −2.")).toBeAttached();
      await show("Priorities");
      await press(game.cell("a1"));
      await expect(game.cell("c3")).toHaveAccessibleName("c3, empty, priority 4");
      await expect(game.cell("c2")).toHaveAccessibleName("c2, empty, priority 3");
      await show("Outcomes");
      await expect(game.cell("c2")).toHaveAccessibleName("c2, empty, wins in 1 move");
      await press(game.cell("c3"));
      await expect(game.cell("c2")).toHaveAccessibleName("c2, empty, draws");
      await expect(game.cell("b1")).toHaveAccessibleName("b1, empty, loses in 1 move");
    });
  });
}

test("arrow keys step through a review, which holds the pause and changes nothing", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.settle();
  await game.button("Review").click();
  await expect(game.moment).toContainText("decided the game");
  for (const [key, marks] of [
    ["End", 5],
    ["ArrowLeft", 4],
    ["Home", 0],
    ["ArrowRight", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(game.marks).toHaveCount(marks);
  }
  await expect(page.getByText(/^Checked/)).toBeHidden();
  await game.cell("c3").click();
  await page.clock.runFor(10_000);
  await page.keyboard.press("Escape");
  await expect(game.marks).toHaveCount(5);
  await game.expectScore(1, 0);

  await page.clock.runFor(3_100);
  await expect(game.marks).toHaveCount(0);
  await game.settle();
  await game.button("Review").click();
  await expect(game.moment).toContainText("Move 2");
});

test("leaving a long review stops its worker", async ({ game, page }) => {
  await game.open(
    "#moves=g3h5f3h3g6f5g5g4e6f6g7h6h4g9f7e7d6d5e5c7i2j6h2f4j2g2i3k1k5j4j5l5k6k4k8h9&board=15x15",
  );
  await game.button("Review").click();
  await expect(page.getByText(/^Checked [1-9]\d? of 36/)).toBeVisible();
  await expect(page.getByText("Looking deeper")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await game.button("Close review").click();
  // The one that is left is for the computer's moves.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("on a large board, sums follow the focus and guesses look like guesses", async ({
  game,
  page,
}) => {
  await game.open("#moves=h8i9&board=15x15");
  await game.set("Show", "Line sums");
  await expect(page.locator(".sum")).toHaveCount(20);
  await game.cell("a1").focus();
  await expect(page.locator(".sum")).toHaveCount(3);
  await game.set("Show", "Outcomes");
  await expect(page.locator(".guess").first()).toBeVisible();
  await expect(game.cells("chances").first()).toBeVisible();
});

test.describe("with no engine", () => {
  test.use({ serviceWorkers: "block", allowedErrors: /Failed to load/ });

  test("a hint says that it cannot be given", async ({ game, context }) => {
    await context.route("**/worker_bg.wasm", (route) => route.fulfill({ status: 404 }));
    await game.open(FRIENDS);
    await game.button("Hint").click();
    await expect(game.alert).toContainText("cannot give advice");
    await game.play("b2");
  });
});

test.describe("advice that is slow", () => {
  test.use({ serviceWorkers: "block" });

  test("never holds up the computer, nor is shown for a later position", async ({
    game,
    context,
    page,
  }) => {
    // The real engine, but with every answer other than a move held back.
    await context.route("**/engine.js", async (route) => {
      const hold = `const post = postMessage; let isMove;
        addEventListener("message", ({ data }) => { isMove = data.startsWith("Expert"); });
        postMessage = (reply) => isMove && post(reply);`;
      await route.fulfill({
        contentType: "text/javascript",
        body: hold + (await (await route.fetch()).text()),
      });
    });
    await game.stopClock();
    await game.open("#o=expert&board=3x3");
    await game.button("Hint").click();
    await expect(page.getByText("Looking for a good move")).toBeVisible();
    await game.play("a1");
    await expect(async () => {
      await page.clock.runFor(20);
      expect(await game.marks.count()).toBe(2);
    }).toPass({ intervals: [20] });
    // The hint's worker is gone, so its answer can never come. Only the computer's is left.
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(page.getByText("Expert plays perfectly")).toBeVisible();
    await expect(page.locator(".suggested")).toBeHidden();
  });
});

test("Threats draws each side's, says whose it is, and marks its cells", async ({ game, page }) => {
  await game.open("#moves=c3h8c4i8c5k8&o=easy&board=15x15");
  await game.set("Show", "Threats");
  await expect(page.getByText("Easy has an open three. You have an open three.")).toBeVisible();
  await expect(page.locator(".threats[d]")).toHaveCount(2);
  await expect(game.cell("j8")).toHaveAccessibleName("j8, empty, threat");
  await game.expectAccessible();
});
