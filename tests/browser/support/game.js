// The game as the tests see it: by role and accessible name, as a screen reader does.

import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const X_WINS = "a1 b1 a2 b2 a3";
/** Two friends on 3×3. */
export const FRIENDS = "#board=3x3";
/** The move that solves puzzle 1. */
export const FIRST_ANSWER = readFileSync("public/app/puzzles.txt", "utf8").split(" ")[2];

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. It never creates the database, which is the page's own business. */
export async function countStoredGames() {
  const [found] = await indexedDB.databases();
  if (!found) return 0;
  const done = (request) => new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open(found.name));
  const count = await done(database.transaction("games").objectStore("games").count());
  database.close();
  return count;
}

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.sheet = page.getByRole("dialog");
    this.playedBy = page.getByRole("combobox", { name: "Played by" });
    this.kept = page.getByRole("list", { name: "My games" }).getByRole("listitem");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await expect(this.board).toBeVisible();
    return this;
  }

  async reload() {
    await this.page.reload();
    await expect(this.board).toBeVisible();
  }

  /** Stores text as an earlier visit might have, with the game not yet running. */
  async store(entries) {
    await this.page.route("**/blank", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto(`${this.url}blank`);
    await this.page.evaluate((all) => Object.assign(localStorage, all), entries);
  }

  /** With My games open. */
  importFile(contents) {
    return this.page.getByLabel("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** How many rows of games the database has. */
  countStoredGames() {
    return this.page.evaluate(countStoredGames);
  }

  fillTheStorage() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {
          // Too much: try half.
        }
      }
    });
  }

  /** Two taps on one spot, stamped 150 ms apart however slow the machine is. */
  async doubleTap(locator) {
    await locator.scrollIntoViewIfNeeded();
    const [point, session] = [await centreOf(locator), await this.page.context().newCDPSession(this.page)];
    const started = Date.now() / 1_000;
    for (const timestamp of [started, started + 0.15]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await this.page.waitForTimeout(150);
    }
  }

  async solveTheFirstPuzzle() {
    await expect(this.status).toContainText("Win in 1 move");
    await this.play(FIRST_ANSWER);
    await expect(this.status).toContainText("Solved");
  }

  /** From here on, timers run only when a test moves the clock. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** `getByRole` would work out the name of every cell, and take five times as long. */
  cell(name) {
    return this.board.locator(`[role=button][aria-label^="${name},"]`);
  }

  /** The cells whose names have these words after a comma. */
  cells(words) {
    return this.board.getByRole("button", { name: new RegExp(`, (${words})\\b`) });
  }

  get marks() {
    return this.cells("X|O");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(mark) {
    return this.page.getByRole("group", { name: `Player ${mark}` });
  }

  /** The name on a card. */
  name(mark) {
    return this.card(mark).locator("b");
  }

  openCard(mark) {
    return this.card(mark).getByRole("button").click();
  }

  async rename(mark, name) {
    await this.openCard(mark);
    await this.sheet.getByRole("textbox").fill(name);
    await this.close();
  }

  async seat(mark, player) {
    await this.openCard(mark);
    await this.playedBy.selectOption(player);
    await this.close();
  }

  close() {
    return this.page.keyboard.press("Escape");
  }

  /** So that the next tap is no double tap, though it is on the same spot as the last. */
  takeABreath() {
    // A real key would miss the page in the frame in which one sheet replaces another.
    return this.page.locator("main").dispatchEvent("keydown", { key: "Shift" });
  }

  /** With the clock stopped, lets a toolbar that has changed by itself take taps again. */
  settle() {
    return this.page.clock.runFor(500);
  }

  /** As someone with no pointer does, so the control must be among the tab stops. */
  async tabTo(name) {
    await expect(async () => {
      await this.page.keyboard.press("Tab");
      await expect(this.page.locator(":focus")).toHaveAccessibleName(name, { timeout: 1 });
    }).toPass({ intervals: [10], timeout: 20_000 });
  }

  async pressByKeyboard(name) {
    await this.tabTo(name);
    await this.page.keyboard.press("Enter");
  }

  async play(moves, how = "click") {
    for (const name of moves.split(" ")) {
      await this.cell(name)[how]();
      await expect(this.cell(name)).not.toHaveAccessibleName(/empty/);
    }
  }

  /** Plays the first free cell whenever it is the person's turn, until there is a result. */
  async playToTheEnd(choose = (cell) => cell.click()) {
    for (;;) {
      await expect(this.status).toContainText(/Your turn|win|Draw/);
      if (!(await this.status.textContent()).includes("Your turn")) return;
      const count = await this.marks.count();
      await choose(this.cells("empty").first());
      await expect(this.marks).not.toHaveCount(count);
    }
  }

  async choose(offer) {
    await this.button("Games").click();
    await this.page.getByRole("button", { name: new RegExp(`^${offer}`) }).click();
  }

  /** The link in the sheet that is open, which is then closed. */
  async takeLink() {
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.button("Close").click();
    return link;
  }

  async set(label, option, sheet = "Settings") {
    await this.button(sheet).click();
    await this.page.getByRole("combobox", { name: label }).selectOption(option);
    await this.button("Close").click();
  }

  async expectSolved(count) {
    await this.button("All puzzles").click();
    await expect(this.sheet.getByText(new RegExp(`^${count} of \\d{4} solved`))).toBeVisible();
    await this.close();
  }

  async expectToBeInstalled() {
    await expect.poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  }

  /** A fetch in the instant of the change delays it in Chromium, so each tab's engine loads first. */
  async takeUpdate(label = "Update ready") {
    await expect(this.button(label)).toBeVisible();
    for (const tab of this.page.context().pages()) {
      await expect.poll(() => tab.workers().length).toBeGreaterThan(0);
      await Promise.all(tab.workers().map((worker) => expect.poll(() => worker.evaluate("ready").catch(() => false)).toBe(true)));
    }
    await Promise.all([this.page.waitForEvent("load"), this.button(label).click()]);
  }

  async expectScore(x, o) {
    await expect(this.page.locator("[data-score]")).toHaveText([`${x}`, `${o}`]);
  }

  async expectAccessible() {
    // A sheet that is still fading in would lower the contrast.
    await this.page.locator(".scrim, .sheet").evaluateAll((all) => all.forEach((part) => part.getAnimations().forEach((each) => each.finish())));
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  }

  /** Nothing scrolls, and the board and any cards are wholly on screen. */
  get moment() {
    return this.page.getByRole("region", { name: "Moment" });
  }

  async expectToFit() {
    const overflow = await this.page.evaluate(() =>
      [document.documentElement, document.querySelector(".sidebar")].map(
        // What Analyse opens goes on below the screen.
        (box) => box.scrollWidth - box.clientWidth + (document.querySelector(".analysis.open") ? 0 : box.scrollHeight - box.clientHeight),
      ),
    );
    expect(overflow).toEqual([0, 0]);
    for (const part of [this.board, this.page.locator(".status"), ...(await this.page.locator(".card").all())]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
  }
}

/** Every test gets its own server, and fails on any console error or foreign request. */
export const test = base.extend({
  allowedErrors: [/^$/, { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.stop();
  },

  game: async ({ context, page, server, allowedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith("http://127.0.0.1:"))
        errors.push(request.url());
    });
    await use(new Game(page, server.url));
    expect(errors.filter((error) => !allowedErrors.test(error))).toEqual([]);
  },
});
