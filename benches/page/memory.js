// Whether the page's memory stays flat over long use.

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<number>} the megabytes of the JavaScript heap and of the wasm's memory
 */
async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(async () => {
    const program = await import(new URL("page.js", document.querySelector("script[src]").src));
    return (await program.default()).memory.buffer.byteLength;
  });
  return (usedSize + wasm) / 1e6;
}

/**
 * Prints the memory after a tenth of the `total`, and after all of it.
 * @param {import("@playwright/test").Page} page
 * @param {string} what
 * @param {(range: [from: number, to: number]) => Promise<unknown>} repeat
 * @param {number} [total]
 */
export async function reportGrowth(page, what, repeat, total = 1_000) {
  await repeat([0, total / 10]);
  const early = await megabytes(page);
  await repeat([total / 10, total]);
  const late = await megabytes(page);
  console.log(`From ${total / 10} ${what} to ${total}: ${early.toFixed(2)} to ${late.toFixed(2)} MB (target: at most 10% more)`);
}

/** @param {import("./main.js").Open} open */
export async function measureGames(open) {
  const game = await open("#board=3x3");
  const { page } = game;
  await page.evaluate(() => {
    const wait = window.setTimeout;
    // The watchdog keeps its time; the waits that are for people go.
    window.setTimeout = (ring, millis) => wait(ring, millis > 3000 ? millis : 0);
  });
  /** @param {boolean} isOn */
  const playOn = async (isOn) => {
    await game.button("Settings").click();
    await page.getByRole("checkbox", { name: "Start the next game" }).setChecked(isOn);
    await game.button("Close").click();
  };
  /** @param {number} count */
  const hasPlayed = (count) => {
    const scores = [...document.querySelectorAll("[data-score], .draws")];
    return scores.reduce((sum, score) => sum + Number(score.textContent.match(/\d+/)), 0) >= count;
  };
  await game.seat("O", "Hard");
  await game.seat("X", "Easy");
  await reportGrowth(page, "games", async ([, to]) => {
    await playOn(true);
    await page.waitForFunction(hasPlayed, to, { timeout: 300_000 });
    await playOn(false);
  });
}

/**
 * Runs in the page. Each step is an element to click, with `%` for a number that goes round from 1 to `kinds`.
 * @param {{ range: number[], steps: string[], kinds: number }} work
 */
async function takeSteps({ range: [from, to], steps, kinds }) {
  for (let time = from; time < to; time++) {
    for (const step of steps.map((each) => each.replace("%", `${1 + (time % kinds)}`))) {
      const givesUpAt = performance.now() + 20_000;
      do {
        await new Promise((resolve) => setTimeout(resolve));
        if (performance.now() > givesUpAt) throw new Error(`${step} did not come`);
      } while (!document.querySelector(step));
      document.querySelector(step).click();
    }
  }
}

/**
 * @param {string} what
 * @param {number} kinds
 * @param {string[]} steps
 * @returns {(open: import("./main.js").Open) => Promise<void>}
 */
const repeating = (what, kinds, steps) => async (open) => {
  const { page } = await open("#board=3x3");
  await reportGrowth(page, what, (range) => page.evaluate(takeSteps, { range, steps, kinds }));
};

const HINT = "[data-key='button.hint']";

export const measureChurn = repeating("sheets and changes of board", 2, ["#settings", "#games", ".tiles button:nth-child(%)"]);
export const measurePuzzles = repeating("puzzles", 1, ["#games", "[data-key='games.puzzles']", HINT, "[data-key='button.next-puzzle']"]);
export const measureLessons = repeating("lessons", 14, ["#games", "[data-key='games.lessons']", ".lessons li:nth-child(%) button", HINT, "[data-key='button.back']"]);
