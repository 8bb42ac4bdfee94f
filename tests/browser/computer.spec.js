import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "block" });

const MUST_BLOCK_E7 = "#moves=h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10&x=expert&board=15x15";
const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });

test("even an instant reply waits to be seen, and a click meanwhile does nothing", async ({
  game,
  page,
}) => {
  await game.stopClock();
  await game.open();
  await game.play("b2");
  await page.clock.runFor(300);
  await game.cell("a2").click();
  await expect(game.status).toContainText("thinking");
  await expect(game.marks).toHaveCount(1);
  await page.clock.runFor(200);
  await expect(game.cells("O")).toHaveCount(1);
});

test("Expert answers from its worker, and says where it is perfect", async ({ game, page }) => {
  await game.open("#moves=a1&o=expert&board=3x3");
  await expect(game.cell("b2")).toHaveAccessibleName("b2, O, last move");
  await expect(page.getByText("Expert plays perfectly")).toBeVisible();
  await game.open(MUST_BLOCK_E7);
  await expect(game.cell("e7")).toHaveAccessibleName("e7, X, last move, black");
  await expect(page.getByText("Expert plays perfectly")).toBeHidden();
  await expect(game.alert).toHaveCount(0);
});

test("the reply to a position that was undone never lands", async ({ game }) => {
  await game.open("#moves=h8i9&o=expert&board=15x15");
  await game.play("a1");
  await game.button("Undo").click();
  await game.play("h9");
  await expect(game.status).toContainText("Your turn");
  await expect(game.marks).toHaveCount(4);
  await expect(game.cell("a1")).toHaveAccessibleName("a1, empty");
});

test.describe("the game goes on, and says why, when the worker", () => {
  test.use({ allowedErrors: /Failed to load|crashed/ });

  for (const [fault, file, handler] of [
    ["is missing", "engine.js", (route) => route.fulfill({ status: 404 })],
    ["has no wasm", "worker_bg.wasm", (route) => route.fulfill({ status: 404 })],
    ["crashes", "engine.js", script("onmessage = () => { throw new Error('crashed'); }")],
    ["falls silent", "engine.js", script("")],
    ["picks a taken cell", "engine.js", script("onmessage = () => postMessage('h8:D0')")],
  ]) {
    test(fault, async ({ game, context }) => {
      await context.route(`**/${file}`, handler);
      await game.open(MUST_BLOCK_E7);
      await expect(game.cell("e7")).toHaveAccessibleName("e7, X, last move, black");
      await expect(game.alert).toContainText("weaker move");

      await context.unroute(`**/${file}`);
      await game.play("a1");
      await expect(game.marks).toHaveCount(23);
      await expect(game.alert).toHaveCount(0);
    });
  }
});

test("a worker that fails at start-up is not loaded again until it is needed", async ({
  game,
  page,
  context,
}) => {
  await context.route("**/engine.js", script("onmessage = () => postMessage('nonsense')"));
  await game.stopClock();
  await game.open(MUST_BLOCK_E7);
  await expect(game.alert).toContainText("weaker move");
  await page.clock.runFor(1_000);
  await expect(game.marks).toHaveCount(21);

  await context.unroute("**/engine.js");
  await game.play("a1");
  await expect(game.alert).toHaveCount(0);
});

test.describe("a review says so, and can be tried again, when the worker", () => {
  test.use({ allowedErrors: /crashed/, serviceWorkers: "block" });

  for (const [fault, source] of [
    ["dies", "onmessage = () => { throw new Error('crashed'); }"],
    ["falls silent", ""],
  ]) {
    test(fault, async ({ game, page, context }) => {
      await context.route("**/engine.js", script(source));
      await game.open("#moves=h8a1h9a3h10a5h11a7h12&board=15x15");
      await game.button("Review").click();
      await expect(page.getByText("Not finished")).toBeVisible();
      await expect(game.alert).toContainText("not responding");
      await context.unroute("**/engine.js");
      await game.button("Try again").click();
      await expect(game.moment).toBeVisible();
      await expect(game.alert).toHaveCount(0);
    });
  }
});
