// Everything that a player waits for, on a phone-sized page with the CPU slowed four times.

import { exportOf, longGame } from "../../tests/browser/support/archive.js";
import { PHONE } from "../../tests/browser/support/game.js";
import { median } from "./summary.js";

const RUNS = 3;
const GOMOKU = "#moves=h8i9h9&board=15x15";
const LONG_GAME = `#moves=${longGame(1)}&board=15x15`;

/** @param {string} key */
const button = (key) => `[data-key='${key}']`;

/**
 * Each wait: its name, the link to start from, the clicks (of which the last is timed), and what it ends with.
 * @type {[string, string, string[], string][]}
 */
const WAITS = [
  ["Games", GOMOKU, ["#games"], ".sheet"],
  ["Settings", GOMOKU, ["#settings"], ".sheet"],
  ["Rules", GOMOKU, ["#rules"], ".sheet"],
  ["Share", LONG_GAME, [button("button.share")], ".sheet"],
  ["Opponents", "", ["#player-o"], ".sheet li"],
  ["Gomoku's board", "", ["#games", ".tiles button:nth-child(3)"], "#o15"],
  ["The list of lessons", "", ["#games", button("games.lessons")], ".lessons li"],
  ["A lesson", "", ["#games", button("games.lessons"), ".lessons li:nth-child(6) button"], ".stones .marks .mark"],
  ["A puzzle on 3×3", "", ["#games", button("games.puzzles")], ".marks .mark"],
  ["Today's puzzle", "", ["#games", button("button.todays-puzzle")], ".marks .mark"],
  ["All puzzles", "#puzzle=200", [button("button.all-puzzles")], ".sheet .puzzles"],
  ["A hint", GOMOKU, [button("button.hint")], ".suggested[d^=M]"],
  ["The review of 3×3", "#moves=a1b1a2b2a3&board=3x3", [button("button.review")], ".moment"],
  ["The review of 100 moves opens", `${LONG_GAME}&resigned=O`, [button("button.review")], ".study"],
  ["A step in that review", `${LONG_GAME}&resigned=O`, [button("button.review"), button("button.previous-move")], ".study"],
];

/**
 * Runs in the page.
 * @param {{ clicks: string[], end: string }} wait
 * @returns {Promise<number>} milliseconds from the last click until its result has been painted
 */
async function time({ clicks, end }) {
  const painted = async (selector) => {
    const givesUpAt = performance.now() + 20_000;
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() > givesUpAt) throw new Error(`${selector} did not come`);
    } while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
  };
  let started = 0;
  for (const selector of clicks) {
    await painted(selector);
    await new Promise((resolve) => setTimeout(resolve, 600));
    started = performance.now();
    document.querySelector(selector).click();
  }
  await painted(end);
  return performance.now() - started;
}

/**
 * @param {import("./main.js").Open} open
 * @param {string} name
 * @param {string} link
 * @param {(game: import("../../tests/browser/support/game.js").Game) => Promise<number>} timeOnce
 */
async function report(open, name, link, timeOnce) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const game = await open(link, PHONE);
    const session = await game.page.context().newCDPSession(game.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    times.push(await timeOnce(game));
    await game.page.close();
  }
  console.log(`${name}: ${Math.round(median(times))} ms`);
}

/** @param {import("./main.js").Open} open */
export async function measureWaits(open) {
  for (const [name, link, clicks, end] of WAITS) await report(open, name, link, ({ page }) => page.evaluate(time, { clicks, end }));
  await report(open, "Opening a record of 100 moves", "", async (game) => {
    await game.choose("Open a game");
    await game.page.getByRole("textbox", { name: "Moves" }).fill(longGame(1));
    return game.page.evaluate(time, { clicks: [button("button.open")], end: ".study" });
  });
  for (const count of [10, 1_000]) {
    await report(open, `Importing ${count} games`, "", async (game) => {
      await game.choose("My games");
      const [file, started] = [exportOf(count), performance.now()];
      await game.importFile(file);
      await game.page.waitForFunction(() => document.querySelector(".report")?.textContent.startsWith("Added"));
      return performance.now() - started;
    });
  }
}
