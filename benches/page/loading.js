// What it takes to get to a board.

import lighthouse from "lighthouse";

import { weigh } from "../../tests/browser/support/weight.js";

/**
 * @param {string} url
 * @param {number} port where Chromium takes debugging connections
 */
export async function measureLoading(url, port) {
  const { playable, everything } = weigh();
  console.log(`Gzipped: ${(playable / 1000).toFixed(1)} KB to a playable board, ${(everything / 1000).toFixed(1)} KB in all`);

  const { lhr } = await lighthouse(url, { port });
  const scores = Object.values(lhr.categories).map(({ title, score }) => `${title} ${Math.round(score * 100)}`);
  console.log(`Lighthouse, mobile: ${scores.join(", ")}; layout shift ${lhr.audits["cumulative-layout-shift"].numericValue}`);
}
