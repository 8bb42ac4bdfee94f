// The page in other languages: its own files, and the browser's translator.

import { readFileSync } from "node:fs";

import { FRIENDS, Game, X_WINS, expect, test } from "./support/game.js";
import { FOREIGN, ForeignGame, TAGS, messages } from "./support/languages.js";
import { weigh } from "./support/weight.js";

const DOUBLE_THREAT = "#moves=h8a1i8a3g9a5g10a15&board=15x15";

const MISSED_DOUBLE_THREAT = "#moves=b8a8c8o11d8o12e7o13e6a15a13o14a11o15&board=15x15";

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const languageSelect = (page) => page.locator(".language select");

test("each language has a form for every kind of number that it tells apart", () => {
  const counted = Object.keys(messages("en")).filter((key) => key.endsWith("[one]"));
  for (const tag of TAGS) {
    const rules = new Intl.PluralRules(tag);
    const kinds = new Set(Array.from({ length: 181 }, (_, index) => rules.select(index + 1)));
    for (const key of counted.map((form) => form.replace("[one]", ""))) {
      const lacking = [...kinds].filter((kind) => !messages(tag)[`${key}[${kind}]`]);
      // The plain message serves for one kind.
      expect(lacking, `${key} in ${tag}`).toHaveLength(1);
    }
  }
});

test("no language adds more than 8 KB", () => {
  expect(weigh().language).toBeLessThanOrEqual(8_000);
});

for (const tag of FOREIGN) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test("each answer to a move in a puzzle fits 320 px", async ({ game: english, page, context }) => {
      // The engine is scripted, as it seldom leaves a move unsettled. The number is the reply's standing.
      const body = "const standings = [0, 1, 3]; onmessage = () => postMessage(`o15:C50: ${standings.shift()}`);";
      await context.route("**/engine.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
      const game = await new ForeignGame(english, tag).open("#puzzle=150");
      await expect(game.status).toContainText("150");
      for (const words of ["a15", game.say("puzzle.slower"), game.say("puzzle.in-doubt")]) {
        await page.locator("#a15").press("Enter");
        await expect(page.locator(".status")).toContainText(words);
        await expect(page.locator(".actions button")).toBeVisible();
        await page.screenshot({ path: test.info().outputPath("answer.png") });
        await game.expectToBeWhole();
        await game.press("button.try-again");
      }
    });

    test("a game, hints, a review, the sheets and a puzzle fit 320 px", async ({ game: english, page }) => {
      const game = new ForeignGame(english, tag);
      const look = async (name) => {
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        await game.expectToBeWhole();
      };
      await game.open();
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page).toHaveTitle(game.say("start.title"));
      await look("first");

      await game.open(DOUBLE_THREAT);
      await game.press("button.hint");
      await expect(page.locator(".suggested")).toBeVisible();
      await look("threat");

      await game.open(FRIENDS);
      await game.play("a1 b1 a2");
      await game.press("button.hint");
      await expect(page.locator(".status")).toContainText(game.say("line.left"));
      await look("hint");
      await game.play("b2 a3");
      await expect(game.status).toContainText(game.say("status.wins", { name: game.say("name.player", { mark: "X" }) }));
      await look("result");
      await game.press("button.review");
      await expect(page.locator(".moment")).toBeVisible();
      await look("review");
      await game.press("button.close-review");
      await game.takeABreath();

      for (const sheet of ["settings", "share", "games"]) {
        await game.press(`button.${sheet}`);
        await look(sheet);
        if (sheet !== "games") await game.press("button.close");
      }
      await game.press("games.mine");
      await expect(page.locator(".rows li")).toHaveCount(1);
      await look("my-games");
      await game.press("button.close");
      await game.press("button.games");
      await page.getByRole("button", { name: game.say("games.puzzles") }).click();
      await expect(game.status).toContainText(game.say("puzzle.own"));
      await look("puzzle");
      await game.press("button.all-puzzles");
      await game.sheet.getByRole("combobox").selectOption({ index: 1 });
      await page.locator("summary").last().click();
      await look("all-puzzles");
      await page.locator("details[open] button").first().click();
      await look("defence");
      await page.locator("[role=gridcell] [role=button]").first().press("Enter");
      await expect(game.status).toContainText(game.say("puzzle.wrong"));
      await look("wrong-defence");
      await game.press("button.back");

      await game.open("#moves=b2b2&board=3x3");
      const cause = game.say("cause.taken", { number: 2, cell: "b2" });
      await expect(game.alert).toHaveText(game.say("alert.bad-link", { cause }));
      await look("alert");
    });

    test("the longest words of a review, and of opening a game, fit 320 px", async ({ game: english, page }) => {
      const game = new ForeignGame(english, tag);
      const look = async (name) => {
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        await game.expectToBeWhole();
      };
      await game.open(MISSED_DOUBLE_THREAT);
      await game.press("button.settings");
      await look("settings");
      await game.press("button.close");
      await game.press("button.review");
      await expect(page.locator(".moment")).toBeVisible();
      await look("moment");
      await game.press("button.find-better");
      await look("practice");
      await game.press("button.show-me");
      await look("showing");
      await game.press("button.done");
      await game.press("button.back-to-game");
      await game.press("button.analyse");
      await game.play("o1");
      await expect(page.locator(".best-moves li")).toHaveCount(3);
      await look("trying");
      await game.press("button.close-review");
      await game.takeABreath();

      await game.press("button.games");
      await game.press("games.open");
      await page.locator("textarea").fill("h8 -- i9");
      await game.press("button.open");
      await expect(game.alert).toContainText(game.say("cause.pass", { number: 2 }));
      await look("refused");
      await page.locator("textarea").fill("1. h8 i9 1. h8");
      await game.press("button.open");
      await expect(page.getByText(game.say("opened.left-out", { list: game.say("opened.more-games") }))).toBeVisible();
      await look("opened");
    });
  });
}

for (const [wishes, tag] of [
  [["es-MX"], "es"],
  [["pt-BR"], "pt"],
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK", "zh"], "zh-Hant"],
  [["sw-KE", "ko-KR", "en"], "ko"],
  [["en-GB", "ru"], "en"],
  [["sw"], "en"],
]) {
  test(`${wishes} chooses ${tag}, and no other is fetched`, async ({ game, context, page }) => {
    const fetched = new Set();
    context.on("request", (request) => fetched.add(request.url().match(/languages\/(.*)\.txt/)?.[1]));
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), wishes);
    await new ForeignGame(game, tag).open();
    await installed(page);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect([...fetched].filter(Boolean)).toEqual(tag === "en" ? [] : [tag]);
  });
}

test("the choice takes effect at once and in other tabs, keeps the game and the focus, and is saved", async ({ game, context, page }) => {
  await game.open("#moves=b2&board=3x3");
  const other = await new Game(await context.newPage(), game.url).open();
  await game.button("Settings").click();
  const select = page.getByRole("combobox", { name: "Language" });
  await expect(select.getByRole("option")).toHaveText(TAGS.map((tag) => messages(tag)["language.name"]));
  await select.selectOption("Русский");
  const russian = new ForeignGame(game, "ru");
  await expect(russian.cell("b2")).toHaveAccessibleName("b2, X, последний ход");
  await expect(languageSelect(page)).toBeFocused();
  await expect(other.status).toContainText("Ходит Игрок O");
  await russian.expectAccessible();
  await russian.reload();
  await russian.press("button.settings");
  await languageSelect(page).selectOption("English");
  await expect(game.status).toContainText("Player O to move");
  await expect(page).toHaveTitle("Tic-tac-toe");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("counts take their forms, and a name stays text", async ({ game: english }) => {
    const game = await new ForeignGame(english, "ru").open(FRIENDS);
    const name = "<b>{name}</b> $& {";
    await game.rename("X", name);
    await game.play(X_WINS);
    await expect(game.status).toContainText(`Побеждает ${name}!`);
    await expect(game.status.locator("[translate=no]")).toHaveText(name);
    const tasks = readFileSync("public/app/puzzles.txt", "utf8").split("\n").map((line) => line.split(" ")[1]);
    for (const form of ["1 ход", "2 хода", "5 ходов"]) {
      await game.open(`#puzzle=${tasks.indexOf(form[0]) + 1}`);
      await expect(game.status).toHaveText(new RegExp(`за ${form}$`));
    }
  });

  test.describe("with files missing", () => {
    test.use({ allowedErrors: /fetching the script|Failed to load/ });

    test("no English shows while the file is on its way", async ({ game, page }) => {
      const held = new Promise((hold) => page.route("**/ru.txt", hold));
      await page.route("**/page_bg.wasm", (route) => route.fulfill({ status: 404 }));
      await page.goto(game.url);
      await expect(page.locator(".board")).toBeVisible();
      expect((await page.locator("body").innerText()) + (await page.title())).not.toMatch(/[a-z]/i);
      await (await held).continue();
      await expect(page.getByRole("heading")).toHaveText("Крестики-нолики");
      await expect(game.alert).toContainText(messages("ru")["start.missing"]);
    });

    for (const [fault, answer] of [["is missing", { status: 404 }], ["is the host's own page", { body: "<html>" }]]) {
      test(`if the file ${fault}, it plays in English and says so`, async ({ game, page }) => {
        await page.route("**/ru.txt", (route) => route.fulfill(answer));
        await game.open(FRIENDS);
        await expect(game.alert).toContainText("so the page is in English");
        await expect(page.locator("html")).toHaveAttribute("lang", "en");
        await game.play(X_WINS);
        await game.expectScore(1, 0);
      });
    }

    test.describe("and no service worker", () => {
      // One that took over in time would fetch the file past the page's route.
      test.use({ serviceWorkers: "block" });

      test("if another cannot be had, Russian stays, and says so", async ({ game, page }) => {
        await page.route("**/ja.txt", (route) => route.abort());
        await new ForeignGame(game, "ru").open();
        await page.locator("#settings").click();
        await languageSelect(page).selectOption("日本語");
        await expect(game.alert).toContainText("остаётся на русском");
        await expect(languageSelect(page)).toHaveValue("Русский");
        await page.reload();
        await expect(page.getByRole("heading")).toHaveText("Крестики-нолики");
        await expect(game.alert).toHaveCount(0);
      });
    });

    test("it is kept for offline play, through an update too", async ({ game: english, page, server }) => {
      const game = await new ForeignGame(english, "ru").open();
      const kept = () => page.evaluate(async () => Boolean(await caches.match(`${document.querySelector("[name=engine]").content}/../languages/ru.txt`)));
      await expect.poll(kept).toBe(true);
      server.mounts["/games/ttt/"] = "target/other-release";
      await game.reload();
      await expect(game.button(game.say("start.update-ready"))).toBeVisible();
      server.stop();
      await game.takeUpdate(game.say("start.update-ready"));
      await expect(game.status).toContainText("Ваш ход");
    });
  });
});

test("the page stays live while a translator swaps its text nodes", async ({ game, page }) => {
  await game.open(FRIENDS);
  await page.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter((each) => !each.parentElement.closest("font"))) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
  await game.play("a3 a2 b3");
  await expect(game.status).toContainText("Player O to move");
  await game.button("Hint").click();
  await expect(page.locator(".status")).toContainText("c3 blocks the top row");
  await game.play("b2 c3");
  await expect(game.status).toContainText("Player X wins!");
  await game.expectScore(1, 0);
  await game.button("Review").click();
  await expect(game.moment).toContainText("decided the game");
  await game.button("Analyse").click();
  await game.button("First move").click();
  await expect(game.status).toContainText("Start");
  await game.button("Close review").click();
  await game.choose("Gomoku");
  await expect(page.locator("header")).toContainText("5 or more");
  await game.open("#puzzle=1");
  await game.button("Show me").click();
  await expect(game.status).toContainText("would win");
  await expect(page.locator("html[translate], body[translate], main[translate], .notranslate")).toHaveCount(0);
});
