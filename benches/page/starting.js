// The first visit on a slow phone: 1.6 Mbit/s, 150 ms, and the CPU slowed four times.

import { PHONE } from "../../tests/browser/support/game.js";
import { serve } from "../../tests/browser/support/server.js";
import { median } from "./summary.js";

const RUNS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/**
 * Runs in the page, before its own scripts. It clicks the first element as soon as that is painted,
 * and notes when each one has been.
 * @param {string[]} selectors
 */
function watch(selectors) {
  window.times = (async () => {
    const times = [];
    for (const selector of selectors) {
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      if (times.push(performance.now()) === 1)
        document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    return times;
  })();
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string[]} selectors
 * @returns {Promise<number[]>} the milliseconds from the request until each is painted
 */
async function visit(browser, url, selectors) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch, selectors);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate("times");
  await page.close();
  return times;
}

/**
 * The setting PEER may name a folder with another game's built site, whose cells have the class `cell`.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function measureStart(browser, url) {
  const peer = process.env.PEER && (await serve({ "/": process.env.PEER }, { gzip: true }));
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(await visit(browser, url, ["[data-cell=b2]", "#placeholder .mark[d]", ".marks [data-piece=o]"]));
    if (peer) theirs.push(...(await visit(browser, peer.url, [".cell"])));
  }
  const [board, tap, answer] = [0, 1, 2].map((step) => Math.round(median(ours.map((times) => times[step]))));
  console.log(`On a slow phone: a board that takes a tap at ${board} ms, the tap shown at ${tap}, the answer at ${answer}`);
  if (!peer) return;
  peer.stop();
  const times = (millis) => (millis / median(theirs)).toFixed(2);
  console.log(`  The peer's board: ${Math.round(median(theirs))} ms. Ours takes ${times(board)} times that (target: 0.5), and the answer ${times(answer)} (target: 1.35)`);
}
