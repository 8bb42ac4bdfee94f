// How the page behaves in use.

import { readFileSync } from "node:fs";

import { PHONE } from "../../tests/browser/support/game.js";

/** @param {import("./main.js").Open} open */
export async function measureTaps(open) {
  const cells = Array.from({ length: 361 }, (_, index) => {
    // 97 shares no factor with 361, so this visits every cell, scattered.
    const at = (index * 97) % 361;
    return String.fromCodePoint(97 + (at % 19)) + (1 + Math.floor(at / 19));
  });
  const game = await open(`#moves=${cells.slice(0, 280).join("")}&line=19&board=19x19`, PHONE);
  const boxes = await Promise.all(cells.slice(280, 340).map((name) => game.cell(name).boundingBox()));
  await game.page.evaluate(() => {
    window.taps = new Map();
    const note = ({ interactionId: id, duration }) => id && window.taps.set(id, Math.max(duration, window.taps.get(id) ?? 0));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold: 16 });
  });
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Each cell is tapped twice: to aim, and to play.
  for (const { x, y, width, height } of boxes.flatMap((box) => [box, box])) {
    await game.page.touchscreen.tap(x + width / 2, y + height / 2);
    await game.page.waitForTimeout(350);
  }
  if ((await game.marks.count()) !== 340) throw new Error("some taps were lost");
  const slowestFirst = (await game.page.evaluate(() => [...window.taps.values()])).toSorted((a, b) => b - a);
  // Taps under 16 ms are not reported.
  const percentile = slowestFirst[Math.floor(boxes.length * 2 * 0.05)] ?? 16;
  console.log(`Tap to paint, crowded 19×19, CPU slowed 4×: ${percentile} ms at the 95th percentile`);
}

/** @param {import("./main.js").Open} open */
export async function measureGrowth(open) {
  const game = await open("#board=3x3");
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    const wait = window.setTimeout;
    // The watchdog keeps its time; the waits that are for people go.
    window.setTimeout = (ring, millis) => wait(ring, millis > 3000 ? millis : 0);
  });
  await game.button("Settings").click();
  const autoNext = page.getByRole("checkbox");
  await game.playedBy("O").selectOption("Hard");
  await game.playedBy("X").selectOption("Easy");
  for (const games of [100, 1000]) {
    await autoNext.check();
    await page.waitForFunction((count) => {
      const numbers = [...document.querySelectorAll("[data-score], .draws")].map((each) => Number(each.textContent.match(/\d+/)));
      return numbers.reduce((sum, number) => sum + number) >= count;
    }, games, { timeout: 0 });
    await autoNext.uncheck();
    await page.waitForTimeout(500);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const [wasm, save] = await page.evaluate(async () => {
      const program = await import(new URL("page.js", document.querySelector("script").src));
      return [(await program.default()).memory.buffer.byteLength, Object.values(localStorage).join().length];
    });
    console.log(`After ${games} games: ${((usedSize + wasm) / 1e6).toFixed(2)} MB of memory (${(wasm / 1e6).toFixed(2)} of it wasm), a save of ${save} characters`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measureReview(open) {
  const games = readFileSync("tests/data/forced-wins.tsv", "utf8").split("\n").map((row) => row.split("\t")[0].match(/[a-o]\d+/g) ?? []);
  const game = await open(`#moves=${games.find((moves) => moves.length >= 60).slice(0, 60).join("")}&board=15x15`);
  const started = performance.now();
  await game.button("Review").click();
  await game.page.getByText(/^Checked/).waitFor();
  await game.page.getByText(/^Checked/).waitFor({ state: "hidden", timeout: 0 });
  console.log(`Review of 60 moves on 15×15: ${((performance.now() - started) / 1000).toFixed(1)} s`);
}
