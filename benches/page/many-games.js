// Whether a full library leaves the page any slower: 20,000 games of 100 moves, against none.

import { exportOf } from "../../tests/browser/support/archive.js";
import { PHONE, centreOf } from "../../tests/browser/support/game.js";
import { timeInput } from "./reviewed.js";
import { median } from "./summary.js";
import { timeTaps } from "./taps.js";

const GAMES = 20_000;
const ROUNDS = 25;
const EMPTY_BOARD = "#line=15&board=15x15";

/** Runs in the page, before its own scripts. */
function noteWhenPlayable() {
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[role=grid]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** @returns {Promise<number>} milliseconds from the press until a frame with rows in it is done */
async function timeTheList() {
  const started = performance.now();
  document.querySelector(".links button").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".rows li"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

/**
 * @param {import("../../tests/browser/support/game.js").Game} game
 * @param {number} count
 * @returns {Promise<number>} milliseconds until the page says that it has added them all
 */
async function timeImport(game, count) {
  const file = exportOf(count);
  await game.choose("My games");
  const started = performance.now();
  await game.importFile(file);
  await game.page.getByText(/^Importing/).waitFor();
  await game.page.getByText(`Added games: ${count},`).waitFor({ timeout: 600_000 });
  const millis = performance.now() - started;
  await game.button("Close").click();
  return millis;
}

/** @param {import("./main.js").Open} open */
export async function measureManyGames(open) {
  const pages = [await open(EMPTY_BOARD, PHONE), await open(EMPTY_BOARD, PHONE)];
  const [, full] = pages;
  const [few, many] = [await timeImport(await open("", PHONE), GAMES / 10), await timeImport(full, GAMES)];
  console.log(`Importing 2,000 games: ${few.toFixed()} ms; 20,000 take ${(many / few).toFixed(1)} times that (target: 12)`);
  for (const game of pages) {
    await game.play("a1");
    await game.page.addInitScript(noteWhenPlayable);
  }

  /**
   * @param {string} name
   * @param {number} rounds
   * @param {(game: typeof full, round: number) => Promise<number | number[]>} time
   */
  const compare = async (name, rounds, time) => {
    const times = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [index, game] of pages.entries()) times[index].push(await time(game, round));
    }
    const [base, other] = times.map((all) => median(all.flat()));
    console.log(`${name}: ${base.toFixed(1)} ms with no games; ${(other / base).toFixed(2)} times that with 20,000 (target: 1.05)`);
  };
  await compare("Start-up", ROUNDS, async (game) => {
    await game.reload();
    await game.page.waitForTimeout(1_000);
    return game.page.evaluate("playable");
  });
  await compare("A tap's script", 5, async ({ page }) => (await page.evaluate(timeInput))[1] / 1_000);
  await compare("A tap painted, with the CPU slowed four times", 2, async (game, round) => {
    const centres = await Promise.all([..."abcdefghijklmno"].map((column) => centreOf(game.cell(column + (3 + round)))));
    await game.page.reload();
    // The first tap aims, and the second, which saves, is the one that counts.
    const { times } = await timeTaps(game.page, centres.flatMap((centre) => [centre, centre]));
    return times.filter((_, index) => index % 2 === 1);
  });

  const session = await full.page.context().newCDPSession(full.page);
  const times = [];
  for (let round = 0; round < 5; round++) {
    await full.reload();
    await full.button("Games").tap();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    times.push(await full.page.evaluate(timeTheList));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  console.log(`The list of 20,000 opens in ${median(times).toFixed()} ms, with the CPU slowed four times (target: 200)`);
}
