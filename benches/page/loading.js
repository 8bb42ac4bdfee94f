// What it takes to get to a board.

import lighthouse from "lighthouse";

import { weigh } from "../../tests/browser/support/weight.js";

/**
 * @param {string} url
 * @param {number} port where Chromium takes debugging connections
 */
export async function measureLoading(url, port) {
  const { playable, everything } = weigh();
  console.log(
    `Gzipped: ${(playable / 1000).toFixed(1)} KB to a playable board (aim: 360), ${(everything / 1000).toFixed(1)} KB in all (aim: 850)`,
  );

  // One run's performance score swings by several points on a shared machine.
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push((await lighthouse(url, { port })).lhr);
  const sorted = runs.toSorted(
    (a, b) => a.categories.performance.score - b.categories.performance.score,
  );
  const { categories, audits } = sorted[2];
  const scores = Object.values(categories).map(
    ({ title, score }) => `${title} ${Math.round(score * 100)}`,
  );
  console.log(
    `Lighthouse, mobile, median run: ${scores.join(", ")}; layout shift ${audits["cumulative-layout-shift"].numericValue} (targets: 99, 100, 100, 100; 0)`,
  );
  console.log(
    `Performance in each run: ${sorted.map((run) => Math.round(run.categories.performance.score * 100)).join(", ")}`,
  );
}
