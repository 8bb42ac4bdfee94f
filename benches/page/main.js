// The page's figures, in Chromium. `scripts/bench` runs it. Arguments name the only measures to take.

import { chromium } from "@playwright/test";

import { Game } from "../../tests/browser/support/game.js";
import { chromiumOptions } from "../../tests/browser/support/programs.js";
import { serve } from "../../tests/browser/support/server.js";
import { measureClassroom } from "./classroom.js";
import { measureLoading } from "./loading.js";
import { measureManyGames } from "./many-games.js";
import { measureMatch } from "./match.js";
import { measureChurn, measureGames, measureLessons, measurePuzzles } from "./memory.js";
import { measureIdling, measureReview } from "./playing.js";
import { measureAfterReview, measureManyReviews } from "./reviewed.js";
import { measureStart } from "./starting.js";
import { measureStrength } from "./strength.js";
import { measureTaps, measureTapsBesideRelease } from "./taps.js";
import { measureTrying } from "./trying.js";
import { measureWaits } from "./waits.js";
import { measureFirstSearch, measureProofs, measureSearch, measureSolver } from "./worker.js";

/** @typedef {(fragment: string, options?: import("@playwright/test").BrowserContextOptions) => Promise<Game>} Open */

const DEBUGGING_PORT = 9333;
const args = [...chromiumOptions.args, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ ...chromiumOptions, args });
const server = await serve(undefined, { gzip: true });

/** @type {Open} */
const open = async (fragment, options) =>
  new Game(await browser.newPage(options), server.url).open(fragment);

const measures = {
  loading: () => measureLoading(server.url, DEBUGGING_PORT),
  start: () => measureStart(browser, server.url),
  waits: measureWaits,
  taps: measureTaps,
  release: measureTapsBesideRelease,
  reviewed: measureAfterReview,
  games: measureManyGames,
  growth: measureGames,
  reviews: measureManyReviews,
  churn: measureChurn,
  puzzles: measurePuzzles,
  lessons: measureLessons,
  idling: measureIdling,
  review: measureReview,
  trying: measureTrying,
  search: measureSearch,
  "first-search": measureFirstSearch,
  strength: measureStrength,
  solver: measureSolver,
  proofs: measureProofs,
  match: () => measureMatch(browser),
  classroom: () => measureClassroom(browser),
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) {
  await measures[name](open);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
server.stop();
