// The engine in its worker.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { median } from "./summary.js";

/** How many times slower a cheap phone is. */
const SLOWDOWN = 4;

/**
 * @param {import("./main.js").Open} open
 * @returns {Promise<import("@playwright/test").Worker>} the page's own worker, once it is ready
 */
export async function engineWorker(open) {
  const game = await open("#x=expert&board=3x3");
  await game.marks.waitFor();
  return game.page.workers()[0];
}

/**
 * @param {import("@playwright/test").Worker} worker
 * @param {string} link
 * @returns {Promise<number>} how many milliseconds Expert takes over its move, given 950
 */
function timeMove(worker, link) {
  return worker.evaluate((game) => {
    const started = performance.now();
    wasm_bindgen.reply(`Expert 950 ${game}`);
    return performance.now() - started;
  }, link);
}

/** @returns {number} positions a second */
function nativeSpeed() {
  const command = ["bench", "--quiet", "--bench", "engine", "--", "--part", "speed"];
  return Number(execFileSync("cargo", command, { encoding: "utf8" }).match(/\d+/)[0]);
}

/**
 * In the same positions as the native speed.
 * @param {import("@playwright/test").Worker} worker
 * @param {number[]} times gains the milliseconds that each move took
 * @returns {Promise<number>} positions a second
 */
async function browserSpeed(worker, times) {
  const openings = readFileSync("tests/data/openings.txt", "utf8").replaceAll(" ", "").split("\n");
  // Another shape in between makes the search forget what it knew.
  await timeMove(worker, "moves=a1&board=9x9");
  const nodes = () => worker.evaluate(() => wasm_bindgen.nodes());
  const [before, own] = [await nodes(), []];
  for (const moves of openings.slice(0, 5)) own.push(await timeMove(worker, `moves=${moves}&board=15x15`));
  times.push(...own);
  return (((await nodes()) - before) / own.reduce((sum, time) => sum + time)) * 1000;
}

/** @param {import("./main.js").Open} open */
export async function measureSearch(open) {
  const worker = await engineWorker(open);
  const [times, speeds, shares] = [[], [], []];
  // They take turns, as the machine's own speed drifts.
  for (let run = 0; run < 5; run++) {
    const native = nativeSpeed();
    speeds.push(await browserSpeed(worker, times));
    shares.push(Math.round((100 * speeds[run]) / native));
  }
  console.log(
    `Search in the browser: ${Math.round(median(speeds))} positions a second, ${median(shares)}% of native (of ${shares.join(", ")}; target: 80%)`,
  );

  for (const line of [4, 5, 6, 9, 19])
    times.push(await timeMove(worker, `moves=j10k11j11l9j12&line=${line}&board=19x19`));
  const bytes = await worker.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength);
  console.log(
    `Longest move on a large board: ${Math.round(Math.max(...times))} ms of 950; the worker holds ${(bytes / 1e6).toFixed(1)} MB (target: at most 64)`,
  );
}

/**
 * From asking a new worker for a move to its answer, with no time given for the search itself.
 * Chromium cannot slow a worker's thread, so the time at full speed is multiplied.
 * @param {import("./main.js").Open} open
 */
export async function measureFirstSearch(open) {
  const { page } = await open("");
  for (const rule of ["", "&rule=exact", "&rule=renju"]) {
    const times = [];
    for (let run = 0; run < 9; run++) {
      const millis = await page.evaluate(async (message) => {
        const started = performance.now();
        const worker = new Worker(document.querySelector("meta[name=engine]").content);
        worker.postMessage(message);
        const reply = await new Promise((answered) => worker.addEventListener("message", answered));
        worker.terminate();
        if (!reply.data) throw new Error("the worker made no move");
        return performance.now() - started;
      }, `Expert 0 moves=h8i9h9${rule}&board=15x15`);
      times.push(SLOWDOWN * millis);
    }
    const [first, usual] = [times[0], median(times)].map(Math.round);
    console.log(`A new worker's first search${rule}: ${first} ms, then a median of ${usual} (target: at most 300)`);
  }
}

/**
 * @param {number} columns
 * @param {number} rows
 * @returns {string[]} the names of a board's cells
 */
function cells(columns, rows) {
  return Array.from(
    { length: columns * rows },
    (_, index) => String.fromCodePoint(97 + (index % columns)) + (1 + Math.floor(index / columns)),
  );
}

/** @returns {Generator<string>} the openings of every solvable shape, leaving out most mirror images */
function* smallPositions() {
  for (let rows = 2; rows <= 5; rows++) {
    for (let columns = rows; columns * rows <= 25; columns++) {
      const firsts = cells(Math.ceil(columns / 2), Math.ceil(rows / 2));
      const pairs = firsts.flatMap((first) =>
        cells(columns, rows)
          .filter((second) => second !== first)
          .map((second) => first + second),
      );
      for (let line = 2; line <= columns; line++) {
        const isHard = columns * rows >= 24 && line >= 3 && line <= 5;
        for (const moves of ["", ...firsts, ...(isHard ? pairs : [])])
          yield `moves=${moves}&line=${line}&board=${columns}x${rows}`;
      }
    }
  }
}

/** @param {import("./main.js").Open} open */
export async function measureSolver(open) {
  const worker = await engineWorker(open);
  let slowest = { millis: 0 };
  for (const link of smallPositions()) {
    // Another shape in between makes the solver forget what it knew.
    await timeMove(worker, "board=2x3");
    const millis = await timeMove(worker, link);
    if (millis > slowest.millis) slowest = { millis, link };
  }
  console.log(`Slowest perfect move: ${Math.round(slowest.millis)} ms, in #${slowest.link}`);
  await timeMove(worker, "board=2x3");
  console.log(`The empty 5×5 with 4: ${Math.round(await timeMove(worker, "line=4&board=5x5"))} ms`);
}

/**
 * Expert's first move on boards of 26 to 64 cells, as columns, rows and line.
 * @param {import("./main.js").Open} open
 */
export async function measureProofs(open) {
  const worker = await engineWorker(open);
  for (const shape of ["6,6,6", "7,7,7", "8,8,8", "6,5,4", "7,7,5", "8,8,5"]) {
    const [columns, rows, line] = shape.split(",");
    const link = `line=${line}&board=${columns}x${rows}`;
    const millis = await timeMove(worker, link);
    await timeMove(worker, "board=2x3");
    const hint = await worker.evaluate((game) => wasm_bindgen.reply(`look 950 ${game}`), link);
    const verdict = { W: "a proved win", D: "a proved draw" }[hint.split(":")[1][0]] ?? "not proved";
    console.log(`${shape}: ${verdict}; Expert moves in ${Math.round(millis)} ms`);
  }
}
