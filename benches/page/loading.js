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

  // Lighthouse's default is to load the page at full speed, and to work out a slow phone's times from that.
  // On loopback the wasm may then come before the first paint, and so count as holding that paint up.
  for (const throttlingMethod of ["simulate", "devtools"]) await audit(url, { port, throttlingMethod });
}

/**
 * @param {string} url
 * @param {import("lighthouse").Flags} flags
 */
async function audit(url, flags) {
  // One run's performance score swings by several points on a shared machine.
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push((await lighthouse(url, flags)).lhr);
  const { categories, audits } = runs.toSorted((a, b) => a.categories.performance.score - b.categories.performance.score)[2];
  const scores = Object.values(categories).map(({ title, score }) => `${title} ${Math.round(score * 100)}`);
  const [shift, paint, blocked] = ["cumulative-layout-shift", "largest-contentful-paint", "total-blocking-time"].map((name) => audits[name].numericValue);
  console.log(`Lighthouse, mobile, throttling by ${flags.throttlingMethod}: ${scores.join(", ")}; layout shift ${shift} (targets: 99, 100, 100, 100; 0)`);
  console.log(`  In that median run, the largest paint came at ${Math.round(paint)} ms, and input was blocked for ${Math.round(blocked)} ms`);
}
