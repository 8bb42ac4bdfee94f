// A live match between two profiles, through a relay on loopback.

import { setTimeout as sleep } from "node:timers/promises";

import { Game, PHONE, centreOf } from "../../tests/browser/support/game.js";
import { LOOPBACK_SITE, Relay } from "../../tests/browser/support/relay.js";
import { serve } from "../../tests/browser/support/server.js";
import { reportGrowth } from "./memory.js";
import { summary } from "./summary.js";

const GAMES = 12;
const DRAW = ["b2", "a1", "a2", "c2", "b1", "b3", "a3", "c1", "c3"];

/** Notes, by the machine's one clock, when each tap ends and each new mark has been painted. */
function watch() {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { tapped: 0, painted: 0 });
  addEventListener("touchend", ({ timeStamp }) => {
    window.tapped = performance.timeOrigin + timeStamp;
  });
  const afterPaint = () => requestAnimationFrame(() => setTimeout(() => (window.painted = now())));
  new MutationObserver(afterPaint).observe(document.querySelector(".marks"), { childList: true, subtree: true });
}

/** @param {Game[]} sides the first to move comes first */
async function playQuickly(sides) {
  for (const [turn, name] of DRAW.entries()) {
    await sides[turn % 2].page.locator(`#${name}`).dispatchEvent("click");
    await sides[(turn + 1) % 2].page.locator(`#${name}:not(.free)`).waitFor();
  }
  for (const side of sides) await side.button("New game").dispatchEvent("click");
}

/** @param {import("@playwright/test").Browser} browser */
export async function measureMatch(browser) {
  const [relay, server] = [new Relay(), await serve({ "/": LOOPBACK_SITE })];
  await relay.start();
  try {
    const x = await new Game(await browser.newPage(PHONE), server.url).open();
    await x.choose("Invite a friend");
    const link = await x.takeLink();
    const sides = [x, await new Game(await browser.newPage(PHONE), link).open()];
    await x.page.getByText("has joined").waitFor();
    for (const side of sides) await side.page.evaluate(watch);
    const times = [];
    for (let game = 0; game < GAMES; game++) {
      for (const [turn, name] of DRAW.entries()) {
        const [mover, other] = (game + turn) % 2 === 0 ? sides : sides.toReversed();
        const { x: left, y: top } = await centreOf(mover.cell(name));
        await mover.page.touchscreen.tap(left, top);
        // Polling for the move would compete with it for the processor.
        await sleep(500);
        const time = (await other.page.evaluate("painted")) - (await mover.page.evaluate("tapped"));
        if (time < 0) throw new Error("a move took over half a second");
        times.push(time);
      }
      for (const side of sides) await side.button("New game").tap();
    }
    const messages = (await relay.messages(link)).length;
    console.log(`From a tap to the friend's screen, 95th percentile: ${summary(times)} (target: 150)`);
    console.log(`${messages} messages for joining and ${GAMES} games of ${DRAW.length} moves`);
    /** @param {number[]} range */
    const playOn = async ([from, to]) => {
      for (let game = from; game < to; game++) await playQuickly(game % 2 ? sides.toReversed() : sides);
    };
    await reportGrowth(x.page, "more games of a match", playOn, 10 * GAMES);
  } finally {
    await relay.stop();
    server.stop();
  }
}
