// The other two browser engines, driven through WebDriver.

import { writeFile } from "node:fs/promises";

import { expect, test } from "@playwright/test";
import { By, Key } from "selenium-webdriver";

import { archiveOf, exportOf } from "./support/archive.js";
import { ENCODED_FILES } from "./support/encodings.js";
import { ENGINES, withEngine } from "./support/engines.js";
import { FIRST_ANSWER, countStoredGames } from "./support/game.js";
import { serve } from "./support/server.js";

/** Tries again while the toolbar is held, or a sheet is still rising. */
const press = (driver, label) =>
  expect(() => driver.findElement(By.xpath(`//button[starts-with(normalize-space(), "${label}")]`)).click()).toPass({ timeout: 20_000 });

/** WebKit calls itself Safari, and so is told that its save may be erased. */
async function expectNoTrouble(read) {
  const alerts = await read("[role=alert]");
  expect(alerts.filter((alert) => !alert.includes("Safari"))).toEqual([]);
}

async function reload(driver) {
  await driver.executeScript("window.isOld = true; location.reload()");
  await expect
    .poll(() => driver.executeScript("return window.isOld ?? false").catch(() => true))
    .toBe(false);
}

async function playReloadAndOpenALink(driver, read, { url }) {
  const status = async () => (await read("[role=status]")).join();
  const marks = () => read("rect.tile:not(.free)");

  await driver.get(`${url}#o=expert&board=3x3`);
  await expect.poll(status).toContain("Your turn");
  await driver.findElement(By.id("settings")).click();
  await driver.findElement(By.css("[type=checkbox]")).click();
  await driver.findElement(By.css("[data-key='button.close']")).click();
  while ((await status()).includes("Your turn")) {
    const before = await status();
    await driver.findElement(By.css(".tile.free")).click();
    await expect.poll(status).not.toBe(before);
    await expect.poll(status).not.toContain("thinking");
  }
  expect(await status()).toContain("Expert wins");
  const finished = await marks();

  await reload(driver);
  await expect.poll(marks).toEqual(finished);
  expect(await read("[data-score]")).toEqual(["0", "1"]);

  await driver.executeScript("location.hash = 'moves=h8&o=expert&board=15x15'");
  await expect.poll(marks).toHaveLength(2);
  expect(await marks()).toContain("h8, X, black");
  expect(await read(".marks .mark")).toHaveLength(2);

  await driver.findElement(By.id("player-x")).click();
  const name = await driver.executeScript(`
    const field = document.querySelector(".sheet input");
    field.focus();
    field.value = "Mia😀";
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    return field.value;`);
  expect(name).toBe("Mia😀");
  await press(driver, "Close");

  await driver.findElement(By.id("games")).click();
  await press(driver, "My games");
  await expect.poll(async () => (await read(".rows li")).join()).toContain("You lost to Expert");
  await expectNoTrouble(read);
}

async function learnAndGoOffline(driver, read, server) {
  const sidebar = async () => (await read(".sidebar")).join();
  const expectToSay = (words) => expect.poll(sidebar, { timeout: 30_000 }).toContain(words);
  const look = async (name) =>
    writeFile(test.info().outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");

  await driver.get(`${server.url}#moves=h8a1h9a3h10a5h11a7h12&board=15x15`);
  await expectToSay("wins");
  await press(driver, "Review");
  await expectToSay("Move 2");
  await look("review");
  await press(driver, "Next moment");
  await press(driver, "Show me");
  await expect.poll(() => read(".number text")).toContain("2");
  await press(driver, "Close review");

  await driver.executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
  await driver.findElement(By.id("settings")).sendKeys(Key.ENTER);
  await driver.findElement(By.xpath(`//option[. = "Español"]`)).click();
  await expectToSay("Idioma");
  await look("spanish");

  server.stop();
  await reload(driver);
  await expectToSay("5 o más en raya");
  await driver.findElement(By.id("games")).click();
  await press(driver, "Tres en raya");
  await driver.executeScript("location.hash = 'puzzle=1'");
  await expectToSay("Gana en 1 jugada");
  await look("puzzle");
  await driver.findElement(By.id(FIRST_ANSWER)).click();
  await expectToSay("Resuelto");
  await expectNoTrouble(read);
}

async function migrateImportAndDelete(driver, read, { url }) {
  const stored = () => driver.executeScript(`return (${countStoredGames})()`);
  const openTheList = async () => {
    await expect.poll(() => read("#games")).toHaveLength(1);
    await driver.findElement(By.id("games")).click();
    await press(driver, "My games");
  };
  await driver.get(url);
  await driver.executeScript("localStorage[`tictactoe:${location.pathname}:3:games`] = arguments[0]", archiveOf(300));
  await reload(driver);
  await expect.poll(() => driver.executeScript("return Object.keys(localStorage).join()")).not.toContain(":3:");
  expect(await stored()).toBe(300);

  await openTheList();
  await driver.executeScript(
    `const files = new DataTransfer();
    files.items.add(new File([arguments[0]], "games.txt"));
    const input = Object.assign(document.querySelector(".sheet-foot input"), { files: files.files });
    input.dispatchEvent(new Event("change", { bubbles: true }));`,
    exportOf(300, 300),
  );
  await expect.poll(async () => (await read(".report")).join()).toContain("Added games: 300,");
  await expect.poll(async () => (await read(".record p")).join()).toBe("Won 200 · Drawn 200 · Lost 200");
  await expect(() => driver.findElement(By.css(".rows [aria-label=Delete]")).click()).toPass({ timeout: 20_000 });
  await expect.poll(stored).toBe(599);
  await reload(driver);
  await openTheList();
  await expect.poll(async () => (await read(".record p")).join()).toBe("Won 200 · Drawn 199 · Lost 200");
  await expectNoTrouble(read);
}

async function openFilesInOtherEncodings(driver, read, { url }) {
  await driver.get(url);
  await expect.poll(() => read("#games")).toHaveLength(1);
  for (const { bytes, opens, words } of ENCODED_FILES) {
    await driver.executeScript(
      `const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(arguments[0])], "game.sgf"));
      const drop = Object.defineProperty(new DragEvent("drop", { bubbles: true }), "dataTransfer", { value: dataTransfer });
      document.querySelector("main").dispatchEvent(drop);`,
      [...bytes],
    );
    await expect.poll(async () => (await read(opens ? ".sidebar" : "[role=alert]")).join()).toContain(words);
    expect(await read(".marks .mark")).toHaveLength(4);
  }
}

async function takeALessonAndSetUpAPosition(driver, read, { url }) {
  const expectToSay = (words) => expect.poll(async () => (await read(".sidebar")).join()).toContain(words);
  await driver.get(`${url}#lesson=open-three`);
  await expectToSay("Lesson 6 of 14");
  await expect.poll(() => read(".marks .mark")).not.toEqual([]);
  await driver.findElement(By.id("c5")).click();
  await expectToSay("Solved");
  await press(driver, "Next");
  await press(driver, "Hint");
  await reload(driver);
  await expectToSay("Lesson 6 of 14");

  await press(driver, "Back to my game");
  await press(driver, "Games");
  await press(driver, "Open a game");
  await press(driver, "Set up a position");
  await expectToSay("Tap to place a piece");
  for (const cell of ["a1", "a2"]) await driver.findElement(By.id(cell)).click();
  await expect.poll(() => read(".marks .mark")).toHaveLength(2);
  await press(driver, "Analyse");
  await expectToSay("Best moves");
  await expectNoTrouble(read);
}

const WALKS = {
  "takes a lesson, and sets up a position": takeALessonAndSetUpAPosition,
  "opens files in the encodings of other countries": openFilesInOtherEncodings,
  "migrates, imports and deletes games in its database": migrateImportAndDelete,
  "plays Expert, reloads, opens a link and lists its games": playReloadAndOpenALink,
  "reviews a game, changes language, and solves a puzzle offline": learnAndGoOffline,
};

for (const name of Object.keys(ENGINES)) {
  for (const [title, walk] of Object.entries(WALKS)) {
    test(`${name} ${title}`, () =>
      withEngine(name, async (driver, read) => {
        const server = await serve();
        try {
          await walk(driver, read, server);
        } finally {
          server.stop();
        }
      }));
  }
}
