// From the first byte to a running game, and what the page says if the game cannot start or stops.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { FRIENDS, Game, PHONE, X_WINS, centreOf, expect, test } from "./support/game.js";

/** Opens the page with its wasm held back, and returns the way to let that through. */
async function openSlowly(page, address) {
  const held = new Promise((hold) => page.route("**/page_bg.wasm", hold));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => (await held).continue();
}

async function tapEarly(page, cell) {
  const { x, y } = await centreOf(page.locator(`[data-cell=${cell}]`));
  await page.touchscreen.tap(x, y);
}

test.describe("before the wasm arrives", () => {
  test.use({ ...PHONE, serviceWorkers: "block" });

  test("one tap is shown at once, and then played", async ({ game, page }) => {
    const arrive = await openSlowly(page, game.url);
    await tapEarly(page, "c1");
    await tapEarly(page, "a3");
    const shown = await page.locator(".mark").boundingBox();
    await arrive();
    await expect(game.cell("c1")).toHaveAccessibleName(/^c1, X/);
    await expect(game.marks).toHaveCount(2);
    await expect(game.cells("X")).toHaveCount(1);
    expect(await page.locator(".marks [data-piece=x]").boundingBox()).toEqual(shown);
  });

  test("neither a link nor a returning player is shown the first visit's board", async ({ game, page, context }) => {
    for (const link of ["#moves=h8&board=15x15", "?moves=h8&board=15x15", ""]) {
      const tab = await context.newPage();
      const arrive = await openSlowly(tab, game.url + link);
      await expect(tab.getByText("Loading")).toBeVisible();
      await expect(tab.locator(".board")).toBeHidden();
      await arrive();
      await expect(new Game(tab).marks).toHaveAccessibleName(/^h8, X/);
      await tab.close();
    }
    expect(page.url()).toBe("about:blank");
  });

  test("a tap is dropped if another tab has begun a game meanwhile", async ({ game, page, context }) => {
    const arrive = await openSlowly(page, game.url);
    await tapEarly(page, "c1");
    const other = await new Game(await context.newPage(), game.url).open(FRIENDS);
    await other.play("b2");
    await expect(page.locator(".board")).toBeHidden();
    await arrive();
    await expect(game.marks).toHaveAccessibleName(/^b2, X/);
  });

  test("the board waits for no script", async ({ game, page }) => {
    await page.route("**/*.js", () => {});
    await page.goto(game.url, { waitUntil: "commit" });
    await tapEarly(page, "b2");
    await expect(page.locator(".mark")).toBeVisible();
  });
});

test("wasm that is served as plain text still runs", async ({ game, page }) => {
  await page.route("**/page_bg.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "text/plain" }));
  await game.open();
});

for (const [screen, options] of [
  ["phone", PHONE],
  ["sideways phone", { viewport: { width: 667, height: 375 } }],
  ["desktop", {}],
]) {
  test.describe(`on a ${screen}`, () => {
    test.use({ ...options, serviceWorkers: "block" });

    test("a board shows before the wasm arrives, and nothing moves when it does", async ({
      game,
      page,
    }) => {
      const boxes = () =>
        page
          .locator(".board, .edges, h1, .card, .doors")
          .evaluateAll((all) => all.map((part) => ["x", "y", "width", "height"].map((side) => Math.round(part.getBoundingClientRect()[side]))));
      const held = new Promise((hold) => page.route("**/page_bg.wasm", hold));
      await page.goto(game.url);
      await expect(page.locator(".board")).toBeVisible();
      const before = await boxes();
      await (await held).continue();
      await expect(game.board).toBeVisible();
      expect(await boxes()).toEqual(before);
    });
  });
}

test.describe("when it cannot start, it says why:", () => {
  test.use({ allowedErrors: /Failed to load|manifest|CORS/i, serviceWorkers: "block" });

  for (const [fault, arrange, words] of [
    [
      "no WebAssembly",
      (page) => page.addInitScript("delete window.WebAssembly"),
      "needs WebAssembly",
    ],
    ["an old browser", (page) => page.addInitScript("delete Intl.Segmenter"), "too old"],
    [
      "a missing file",
      (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
      "page_bg.wasm: 404",
    ],
    [
      "a damaged file",
      (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" })),
      "damaged",
    ],
    [
      "a mistyped file",
      (page) => page.route("**/page.js", (route) => route.fulfill({ body: "" })),
      "page.js",
    ],
    [
      "a file that never comes",
      (page) => page.route("**/page_bg.wasm", () => {}),
      "a file may be missing",
    ],
  ]) {
    test(fault, async ({ game, page }) => {
      await arrange(page);
      await page.goto(game.url);
      await expect(page.getByText(words)).toBeVisible();
    });
  }

  test("opened from disk", async ({ game, page }) => {
    await page.goto(pathToFileURL(resolve("dist/index.html")).href);
    await expect(game.alert).toContainText("straight from a file");
  });

  test("a frame's sandbox", async ({ game, page }) => {
    const body = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${game.url}#embed=1&board=3x3"></iframe>`;
    await page.route("**/lesson", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${game.url}lesson`);
    await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("allow-same-origin");
  });

  test("scripts off", async ({ browser, server }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(server.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await page.close();
  });
});

test.describe("a trap", () => {
  test.use({ allowedErrors: /unreachable/ });

  test("is told, and a reload brings the game back", async ({ game, page }) => {
    await game.open(FRIENDS);
    await game.play("b2");
    // The clock is read inside the wasm, on every message.
    await page.evaluate(() => {
      Date.now = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    // Not a real click, which the dialog would stop if a job's reply had trapped first.
    await page.locator("#a1").dispatchEvent("click");
    await expect(game.alert).toContainText("has stopped");
    await page.keyboard.press("Escape");
    await game.expectAccessible();
    await game.button("Reload").click();
    await expect(game.alert).toHaveCount(0);
    await expect(game.marks).toHaveAccessibleName(/^b2, X/);
  });
});

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1" });

  test("a copy is offered once there is a game to lose, and only once", async ({ game, page }) => {
    await game.open(FRIENDS);
    await game.play("a1 b1 a2 b2");
    await expect(game.alert).toHaveCount(0);
    await game.play("a3");
    await expect(game.alert).toContainText("install");
    await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);
    await game.open("#board=3x3&first=X");
    await game.reload();
    await game.play(X_WINS);
    await expect(game.status).toContainText("wins");
    await expect(game.alert).toHaveCount(0);
  });

  test("an installed page has nothing to fear", async ({ game, page }) => {
    await page.addInitScript("navigator.standalone = true");
    await game.open(FRIENDS);
    await game.play(X_WINS);
    await expect(game.status).toContainText("wins");
    await expect(game.alert).toHaveCount(0);
  });
});
