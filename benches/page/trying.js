// How soon the first best moves follow a tried move.

import { readFileSync } from "node:fs";

import { summary } from "./summary.js";

const TRIES_IN_EACH = 12;

/** @param {import("./main.js").Open} open */
export async function measureTrying(open) {
  /** @type {number[]} */
  const times = [];
  for (const moves of readFileSync("tests/data/long-games.txt", "utf8").trim().split("\n")) {
    const game = await open(`#moves=${moves}&board=15x15`);
    await game.button("Review").click();
    await game.button("Analyse").click();
    for (let count = 0; count < TRIES_IN_EACH; count++) {
      // The review is still judging at first, and each try cuts a longer look short.
      await game.page.locator(".moves-played button").nth(4 + 3 * count).click();
      await game.page.locator(".best-moves li").first().waitFor();
      await game.page.waitForTimeout(400);
      times.push(await game.page.evaluate(timeATry));
    }
    await game.page.close();
  }
  console.log(`The first best moves follow a tried move in ${summary(times)} (target: 300)`);
}

/**
 * Runs in the page. It tries the best move, and waits for the frame that shows the next list.
 * @returns {Promise<number>}
 */
async function timeATry() {
  const first = () => document.querySelector(".best-moves b");
  const [name, started] = [first().textContent, performance.now()];
  document.getElementById(name).dispatchEvent(new MouseEvent("click"));
  do await new Promise(requestAnimationFrame);
  while (!first() || first().textContent === name);
  return performance.now() - started;
}
