// The page's figures, in Chromium. `scripts/bench` runs it.

import { chromium } from "@playwright/test";

import { Game } from "../../tests/browser/support/game.js";
import { chromiumOptions } from "../../tests/browser/support/programs.js";
import { serve } from "../../tests/browser/support/server.js";
import { measureLoading } from "./loading.js";
import { measureMatch } from "./match.js";
import { measureChurn, measureGrowth, measureReview } from "./playing.js";
import { measureTaps } from "./taps.js";
import { measureSearch, measureSolver } from "./worker.js";

/** @typedef {(fragment: string, options?: import("@playwright/test").BrowserContextOptions) => Promise<Game>} Open */

const DEBUGGING_PORT = 9333;
const args = [...chromiumOptions.args, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ ...chromiumOptions, args });
const server = await serve(undefined, { gzip: true });

/** @type {Open} */
const open = async (fragment, options) =>
  new Game(await browser.newPage(options), server.url).open(fragment);

await measureLoading(server.url, DEBUGGING_PORT);
for (const measure of [
  measureTaps,
  measureGrowth,
  measureChurn,
  measureReview,
  measureSearch,
  measureSolver,
]) {
  await measure(open);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await measureMatch(browser);
await browser.close();
server.stop();
