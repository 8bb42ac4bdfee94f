// How the page behaves when it is idle, and during a review.

import { readFileSync } from "node:fs";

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
      `Review of ${moves.match(/\d+/g).length} moves on 15×15: the first moment in ${first} s, all in ${whole} s; the longest frame ${stall} ms (targets: 5 s; 15 s)`,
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
