// How long a tap takes to show, on a phone-sized page with the CPU slowed four times.

import { setTimeout as sleep } from "node:timers/promises";

import { PHONE } from "../../tests/browser/support/game.js";

/** Runs in the page, and times each click from the moment that the finger lifts. */
function recordTaps() {
  window.taps = { painted: [], shown: [] };
  addEventListener("click", ({ timeStamp }) =>
    requestAnimationFrame(() => {
      // A task queued from a frame runs as soon as that frame is painted.
      const after = () => window.taps.painted.push(performance.now() - timeStamp);
      scheduler.postTask(after, { priority: "user-blocking" });
    }),
  );
  const note = ({ name, duration }) => name === "click" && window.taps.shown.push(duration);
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
    type: "event",
    durationThreshold: 16,
  });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {{ x: number, y: number }[]} points
 * @returns {Promise<string>} the times, in words
 */
async function timeTaps(page, points) {
  await page.evaluate(recordTaps);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const point of points) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await sleep(70);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(400);
  }
  const { painted, shown } = await page.evaluate(() => window.taps);
  // Event Timing leaves out taps under 16 ms.
  const slowest = (times, share) =>
    Math.round(times.toSorted((a, b) => b - a)[Math.floor(points.length * share)] ?? 16);
  const summary = (times) => `${slowest(times, 0.05)} ms (median ${slowest(times, 0.5)})`;
  return `painted in ${summary(painted)}, on screen in ${summary(shown)}`;
}

/** @param {import("./main.js").Open} open */
export async function measureTaps(open) {
  const cells = Array.from({ length: 361 }, (_, index) => {
    // 97 shares no factor with 361, so this visits every cell, scattered.
    const at = (index * 97) % 361;
    return String.fromCodePoint(97 + (at % 19)) + (1 + Math.floor(at / 19));
  });
  const game = await open(`#moves=${cells.slice(0, 280).join("")}&line=19&board=19x19`, PHONE);
  const boxes = await Promise.all(
    cells.slice(280, 340).map((name) => game.cell(name).boundingBox()),
  );
  // Each cell is tapped twice: to aim, and to play.
  const centres = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const points = centres.flatMap((centre) => [centre, centre]);
  console.log(`Taps on a crowded 19×19, 95th percentile: ${await timeTaps(game.page, points)}`);
  if ((await game.marks.count()) !== 340) throw new Error("some taps were lost");

  const bare = await game.page.context().browser().newPage(PHONE);
  await bare.setContent(
    '<meta name="viewport" content="width=device-width"><p style="height: 99vh" onclick="this.append(1)">',
  );
  console.log(`The same on a bare page: ${await timeTaps(bare, points)}`);
}
