// How the page behaves in use.

import { readFileSync } from "node:fs";

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string>} what the page holds, in words
 */
export async function memory(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const [wasm, save] = await page.evaluate(async () => {
    const program = await import(new URL("page.js", document.querySelector("script[src]").src));
    return [
      (await program.default()).memory.buffer.byteLength,
      Object.values(localStorage).join().length,
    ];
  });
  return `${((usedSize + wasm) / 1e6).toFixed(2)} MB of memory (${(wasm / 1e6).toFixed(2)} of it wasm), a save of ${save} characters`;
}

/** @param {import("./main.js").Open} open */
export async function measureGrowth(open) {
  const game = await open("#board=3x3");
  const { page } = game;
  await page.evaluate(() => {
    const wait = window.setTimeout;
    // The watchdog keeps its time; the waits that are for people go.
    window.setTimeout = (ring, millis) => wait(ring, millis > 3000 ? millis : 0);
  });
  const autoNext = page.getByRole("checkbox", { name: "Start the next game" });
  await game.seat("O", "Hard");
  await game.seat("X", "Easy");
  for (const games of [100, 1000]) {
    await game.button("Settings").click();
    await autoNext.check();
    await game.button("Close").click();
    await page.waitForFunction(
      (count) => {
        const numbers = [...document.querySelectorAll("[data-score], .draws")].map((each) =>
          Number(each.textContent.match(/\d+/)),
        );
        return numbers.reduce((sum, number) => sum + number) >= count;
      },
      games,
      { timeout: 0 },
    );
    await game.button("Settings").click();
    await autoNext.uncheck();
    await game.button("Close").click();
    console.log(`After ${games} games: ${await memory(page)}`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measureChurn(open) {
  const { page } = await open("#board=3x3");
  for (const [done, times] of [
    [100, 100],
    [1000, 900],
  ]) {
    await page.evaluate(async (count) => {
      const drawn = () => new Promise((resolve) => setTimeout(resolve));
      for (let time = 0; time < count; time++) {
        document.getElementById("settings").click();
        await drawn();
        document.getElementById("games").click();
        await drawn();
        document.querySelectorAll(".tiles button")[time % 2].click();
        await drawn();
      }
    }, times);
    console.log(`After ${done} sheets and changes of board: ${await memory(page)}`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measurePuzzles(open) {
  const game = await open("");
  await game.choose("Puzzles");
  await game.button("All puzzles").click();
  await game.page.getByText(/of \d+ solved/).first().waitFor();
  for (const [from, to] of [
    [0, 200],
    [200, 1200],
  ]) {
    await game.page.evaluate(
      async ([first, last]) => {
        for (let time = first; time < last; time++) {
          const list = document.querySelector("[aria-label=Game]");
          list.selectedIndex = time % list.length;
          list.dispatchEvent(new Event("change"));
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      [from, to],
    );
    console.log(`After ${to} puzzles: ${await memory(game.page)}`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measureLessons(open) {
  const { page } = await open("");
  for (const [done, times] of [
    [100, 100],
    [1000, 900],
  ]) {
    await page.evaluate(async (count) => {
      const click = async (selector) => {
        do await new Promise((resolve) => setTimeout(resolve));
        while (!document.querySelector(selector));
        document.querySelector(selector).click();
      };
      for (let time = 0; time < count; time++) {
        await click("#games");
        await click("[data-key='games.lessons']");
        await click(`.lessons li:nth-child(${1 + (time % 14)}) button`);
        await click("[data-key='button.hint']");
      }
    }, times);
    console.log(`After ${done} lessons: ${await memory(page)}`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measureIdling(open) {
  const { page } = await open("#moves=h8i9&board=15x15");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await page.waitForTimeout(4_000);
  const before = await busySeconds();
  await page.waitForTimeout(10_000);
  console.log(`Idle for 10 s: busy for ${(((await busySeconds()) - before) * 1000).toFixed(1)} ms`);
}

/** @param {import("./main.js").Open} open */
export async function measureReview(open) {
  for (const moves of readFileSync("tests/data/long-games.txt", "utf8").trim().split("\n")) {
    const { page } = await open(`#moves=${moves}&board=15x15`);
    const [first, whole, stall] = await page.evaluate(timeReview);
    console.log(
      `Review of ${moves.match(/\d+/g).length} moves on 15×15: the first moment in ${first} s, all in ${whole} s; the longest frame ${stall} ms`,
    );
    await page.close();
  }
}

/** @returns {Promise<string[]>} seconds to the first moment and to the end, and the longest frame */
async function timeReview() {
  const says = (words) => document.querySelector(".sidebar").textContent.includes(words);
  const started = performance.now();
  let [now, opened, longest] = [started, Number.NaN, 0];
  document.querySelector("[data-key='button.review']").click();
  do {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - now);
    now = performance.now();
    if (document.querySelector(".moment")) opened ||= now;
  } while (says("Checked"));
  const seconds = (time) => ((time - started) / 1000).toFixed(1);
  return [seconds(opened), seconds(now), longest.toFixed()];
}
