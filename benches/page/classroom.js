// A class on one address, through a relay with the limits that docs/matches.md gives for one.

import { readFileSync } from "node:fs";

import { Game } from "../../tests/browser/support/game.js";
import { LOOPBACK_SITE, Relay } from "../../tests/browser/support/relay.js";
import { serve } from "../../tests/browser/support/server.js";

const MATCHES = 20;
const MOVES = ["a1", "b1", "a2", "b2", "a3"];

/** @param {import("@playwright/test").Browser} browser */
export async function measureClassroom(browser) {
  const recipe = [...readFileSync("docs/matches.md", "utf8").matchAll(/^ +(--visitor-\S+) (\S+)/gm)];
  const [relay, server] = [new Relay(), await serve({ "/": LOOPBACK_SITE })];
  await relay.start(recipe.flatMap(([, flag, value]) => [flag, value]));
  let refusals = 0;
  const open = async (address) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.on("response", (response) => (refusals += response.status() === 429));
    return new Game(page, address).open();
  };
  try {
    const pairs = [];
    while (pairs.length < MATCHES) {
      const x = await open(server.url);
      await x.choose("Invite a friend");
      pairs.push([x, await open(await x.takeLink())]);
    }
    const play = async (sides) => {
      for (const [turn, name] of MOVES.entries()) {
        await sides[turn % 2].page.locator(`#${name}`).dispatchEvent("click");
        await sides[(turn + 1) % 2].page.locator(`#${name}:not(.free)`).waitFor({ timeout: 60_000 });
      }
    };
    const finished = (await Promise.allSettled(pairs.map(play))).filter(({ status }) => status === "fulfilled");
    console.log(`A class of ${2 * MATCHES}: ${finished.length} of ${MATCHES} games finished, with ${refusals} requests refused`);
  } finally {
    await relay.stop();
    server.stop();
  }
}
