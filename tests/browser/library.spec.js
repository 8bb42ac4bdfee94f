// The library in IndexedDB: when it is slow, full or missing, and while an older save moves into it.

import { readFileSync } from "node:fs";

import { archiveOf, exportOf } from "./support/archive.js";
import { FRIENDS, Game, X_WINS, expect, test } from "./support/game.js";

const KEY = "tictactoe:/games/ttt/";
const keys = (page) => page.evaluate(() => Object.keys(localStorage));

test.use({ serviceWorkers: "block" });

/** Runs in the page: the database never answers. */
function hang() {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = () => {
    const request = open("another");
    return Object.defineProperties(request, { onsuccess: { set() {} }, onupgradeneeded: { set() {} } });
  };
}

/** Leaves the database no room, and returns a function that gives it back. */
async function takeAwayTheRoom({ page }) {
  const [session, { origin }] = [await page.context().newCDPSession(page), new URL(page.url())];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

for (const [when, arrange] of [
  ["in the instant after a last move", async () => {}],
  ["before the database has answered", (page) => page.addInitScript(hang)],
]) {
  test(`closing the page ${when} loses nothing`, async ({ game, context }) => {
    for (let round = 0; round < 3; round++) {
      const tab = new Game(await context.newPage(), game.url);
      await arrange(tab.page);
      await tab.open(FRIENDS);
      await tab.play("a1 b1 a2 b2");
      await tab.cell("a3").click({ noWaitAfter: true });
      await tab.page.close();
    }
    await game.open();
    await game.choose("My games");
    await expect(game.kept).toHaveText(Array(3).fill(/Player X won/));
    await game.expectScore(3, 0);
    await expect.poll(() => keys(game.page)).toEqual([`${KEY}:4:play`]);
  });
}

test("closing the page in the middle of a migration loses nothing", async ({ game, context }) => {
  const entries = readFileSync("tests/data/saved-by-1.2.txt", "utf8").split("entry ").slice(1);
  // Without its match, which this build would take to the public relay.
  const offline = entries.filter((entry) => !entry.startsWith("match:"));
  const old = Object.fromEntries(offline.map((entry) => entry.split(/\n(.*)\n/s, 2)).map(([name, text]) => [`${KEY}:3:${name}`, text]));
  await game.store({ ...old, [`${KEY}:3:games`]: archiveOf(1_000) });
  for (const stop of ["at once", "after one transaction"]) {
    const tab = new Game(await context.newPage(), game.url);
    await tab.page.addInitScript((limit) => {
      const transaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = function (...all) {
        if (all[1] === "readwrite" && limit-- <= 0) throw new DOMException("closing", "InvalidStateError");
        return transaction.apply(this, all);
      };
    }, stop === "at once" ? 0 : 1);
    await tab.open();
    await expect(tab.alert).toContainText("cannot be stored");
    await tab.page.close();
    expect(await keys(game.page)).toContain(`${KEY}:3:games`);
  }
  expect(await game.countStoredGames()).toBe(250);
  await game.open();
  await expect.poll(async () => (await keys(game.page)).filter((key) => key.includes(":3:"))).toEqual([]);
  // The thousand, and the game on the board.
  expect(await game.countStoredGames()).toBe(1_001);
  await expect(game.marks).toHaveCount(2);
  await game.expectScore(1, 1);
  await expect(game.alert).toHaveCount(0);
});

test("with all storage full, five games wait, the page says so, and all are stored once there is room", async ({ game, page }) => {
  await game.open(FRIENDS);
  const giveRoom = await takeAwayTheRoom(game);
  await game.fillTheStorage();
  for (let round = 0; round < 5; round++) {
    await game.play(X_WINS);
    await game.button("New game").click();
    await expect(game.alert).toHaveText([/cannot be saved/, /cannot be stored/]);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export").first().click()]);
  expect(readFileSync(await download.path(), "utf8").split("entry games")[1].match(/^game /gm)).toHaveLength(5);
  await giveRoom();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(game.alert).toHaveCount(0);
  await game.reload();
  await game.expectScore(3, 2);
  expect(await game.countStoredGames()).toBe(5);
});

test("an import that does not fit claims nothing until it has been stored", async ({ game, page }) => {
  await game.open();
  const giveRoom = await takeAwayTheRoom(game);
  await game.choose("My games");
  await game.importFile(exportOf(12));
  await expect(game.alert.first()).toContainText("cannot be stored");
  await expect(page.getByText("Games stored: 0 of 12")).toBeVisible();
  await giveRoom();
  await expect(page.getByText("Added games: 12,")).toBeVisible();
  expect(await game.countStoredGames()).toBe(12);
});

test("with no database the game plays, says so, and keeps its games in the save meanwhile", async ({ game, context, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.open(FRIENDS);
  await game.play(X_WINS);
  await game.expectScore(1, 0);
  await expect(game.alert).toContainText("cannot be stored");
  await game.expectAccessible();
  await game.reload();
  await game.choose("My games");
  await expect(game.kept).toHaveCount(1);
  const other = await new Game(await context.newPage(), game.url).open();
  await expect.poll(() => other.countStoredGames()).toBe(1);
});

test("two tabs that each delete a game at the same instant both hold", async ({ game, context }) => {
  await game.open();
  await game.choose("My games");
  await game.importFile(exportOf(6));
  const other = await new Game(await context.newPage(), game.url).open();
  await other.choose("My games");
  for (const tab of [game, other]) await expect(tab.kept).toHaveCount(6);
  const at = Date.now() + 1_000;
  const deleteAt = ([time, index]) => {
    const button = document.querySelectorAll(".rows [aria-label=Delete]")[index];
    setTimeout(() => button.click(), time - Date.now());
  };
  await Promise.all([game, other].map((tab, index) => tab.page.evaluate(deleteAt, [at, index])));
  await expect.poll(() => game.countStoredGames()).toBe(4);
  for (const tab of [game, other]) await expect(tab.kept).toHaveCount(4);
});
