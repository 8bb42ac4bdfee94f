// The last release's page, which `scripts/bench` builds from git's history.

import { Game } from "../../tests/browser/support/game.js";
import { serve } from "../../tests/browser/support/server.js";

/**
 * @param {import("./main.js").Open} open
 * @returns {Promise<{ open: import("./main.js").Open, stop: () => void }>} the like of `open` for the last release, in the same browser
 */
export async function serveLastRelease(open) {
  const browser = (await open("")).page.context().browser();
  const { url, stop } = await serve({ "/": "target/last-release" });
  return { open: async (fragment, options) => new Game(await browser.newPage(options), url).open(fragment), stop };
}
