// How long a tap takes to show, on a phone-sized page with the CPU slowed four times.

import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, centreOf } from "../../tests/browser/support/game.js";
import { serveLastRelease } from "./last-release.js";
import { median, percentile95, summary } from "./summary.js";

const RUNS = 3;
const RUNS_BESIDE_RELEASE = 2;
/** Gomoku has stones, and any other line marks. */
const LINES = { stones: 5, marks: 19 };
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <p style="height: 90vh; -webkit-tap-highlight-color: transparent" onclick="this.append(1)">`;

/**
 * Taps each point, and reads the times from the browser's own trace. A script in the page
 * would see them late, whenever a second frame follows straight after the first.
 * @param {import("@playwright/test").Page} page
 * @param {{ x: number, y: number }[]} points
 * @returns {Promise<{ painted: number, times: number[], words: string }>} the 95th percentile, every time, and words
 */
export async function timeTaps(page, points) {
  const browser = page.context().browser();
  const session = await page.context().newCDPSession(page);
  // The page's start-up is not what is being timed.
  await sleep(2_000);
  await browser.startTracing(page, { categories: ["devtools.timeline", "input"] });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const point of points) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await sleep(70);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(400);
  }
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const taps = readTaps(JSON.parse(await browser.stopTracing()).traceEvents);
  if (taps.length !== points.length || !taps.every(({ painted, held }) => painted > held))
    throw new Error("the trace does not time every tap");
  const words = [
    `painted in ${summary(taps.map(({ painted }) => painted))}`,
    `or ${summary(taps.map(({ painted, held }) => painted - held))} from delivery`,
    `on screen in ${summary(taps.map(({ onScreen }) => onScreen))}`,
  ].join(", ");
  const times = taps.map(({ painted }) => painted);
  return { painted: percentile95(times), times, words };
}

/**
 * Chromium stamps a simulated touch, and then holds it back while it draws an extra frame.
 * @param {{ name: string, ts: number, args: any }[]} events a trace, timed in microseconds
 * @returns {{ held: number, painted: number, onScreen: number }[]} milliseconds from each stamp
 */
function readTaps(events) {
  const deliveries = events
    .filter(({ name }) => name.endsWith("::ForwardEmulatedTouchEvent"))
    .map(({ ts }) => ts)
    .toSorted((a, b) => a - b);
  return events
    .filter(({ name, args }) => name === "EventTiming" && args.data?.type === "click")
    .map(({ ts, args: { data } }) => ({
      held: (deliveries.find((delivery) => delivery >= ts) - ts) / 1_000,
      painted: data.commitFinishTime - data.timeStamp,
      onScreen: data.duration,
    }));
}

/** @param {import("./main.js").Open} open */
export async function measureTaps(open) {
  for (let run = 0; run < RUNS; run++) await measureOnce(open);
}

/**
 * This build and the last release, in turns, so that both meet the same machine.
 * @param {import("./main.js").Open} open
 */
export async function measureTapsBesideRelease(open) {
  const release = await serveLastRelease(open);
  for (const [pieces, line] of Object.entries(LINES)) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS_BESIDE_RELEASE; run++) {
      ours.push(...(await tapACrowdedBoard(open, line)).times);
      theirs.push(...(await tapACrowdedBoard(release.open, line)).times);
    }
    console.log(`Taps among ${pieces} painted, 95th percentile: ${summary(ours)}; in the last release ${summary(theirs)}`);
    console.log(`  The median is ${(median(ours) / median(theirs)).toFixed(2)} times the last release's (target: at most 1)`);
  }
  release.stop();
}

/** @returns {string[]} 340 scattered moves on 19×19, in which neither side has three in a row */
function scatteredMoves() {
  // 97 shares no factor with 361, so this visits every cell.
  const cells = Array.from({ length: 361 }, (_, index) => (index * 97) % 361);
  const places = cells.map((at) => [at % 19, Math.floor(at / 19)]);
  const sides = [0, 1].map((side) => places.filter(([x, y]) => ((x + 2 * y) >> 1) % 2 === side));
  return Array.from({ length: 340 }, (_, move) => {
    const [x, y] = sides[move % 2][move >> 1];
    return String.fromCodePoint(97 + x) + (1 + y);
  });
}

/**
 * @param {import("./main.js").Open} open
 * @param {number} line
 */
async function tapACrowdedBoard(open, line) {
  const cells = scatteredMoves();
  const game = await open(`#moves=${cells.slice(0, 280).join("")}&line=${line}&board=19x19`, PHONE);
  const centres = await Promise.all(cells.slice(280).map((name) => centreOf(game.cell(name))));
  // Each cell is tapped twice: to aim, and to play.
  const points = centres.flatMap((centre) => [centre, centre]);
  // Finding a cell leaves Playwright's own touch listeners in the page, which no player has.
  await game.page.reload();
  const ours = await timeTaps(game.page, points);
  if ((await game.marks.count()) !== 340) throw new Error("some taps were lost");
  const browser = game.page.context().browser();
  await game.page.close();
  return { ...ours, points, browser };
}

/** @param {import("./main.js").Open} open */
async function measureOnce(open) {
  const stones = await tapACrowdedBoard(open, LINES.stones);
  const bare = await stones.browser.newPage(PHONE);
  await bare.setContent(BARE_PAGE);
  const least = await timeTaps(bare, stones.points);
  await bare.close();
  const marks = await tapACrowdedBoard(open, LINES.marks);

  console.log(`Taps on a bare page, 95th percentile: ${least.words}`);
  for (const [pieces, { words, painted }] of Object.entries({ stones, marks })) {
    console.log(`  On 19×19, crowded with ${pieces}: ${words}`);
    console.log(`    Painted in ${(painted / least.painted).toFixed(2)} times the bare page's time (target: 1.5)`);
  }
}
