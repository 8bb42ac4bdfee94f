// Separate browser profiles, and a real relay on loopback between them.

import { Game, test as base, expect } from "./game.js";
import { OTHER_RELEASE } from "./programs.js";
import { LOOPBACK_SITE, Relay, hasServer } from "./relay.js";
import { serve } from "./server.js";

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    base.skip(!hasServer() && !process.env.CI, "there is no ntfy server on this machine");
    const relay = new Relay();
    await relay.start();
    await use(relay);
    await relay.stop();
  },

  /** Opens an address in a profile of its own. */
  device: async ({ browser, relay }, use) => {
    const server = await serve({ "/games/ttt/": LOOPBACK_SITE, "/links/": OTHER_RELEASE });
    const [pages, faults] = [[], []];
    await use(async (address = "", options = {}) => {
      const page = await (await browser.newContext(options)).newPage();
      const game = new Game(page, "");
      game.relayed = [];
      pages.push(page);
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("request", (request) => {
        if (request.url().startsWith(relay.url)) game.relayed.push(request);
        else if (!request.url().startsWith(server.origin)) faults.push(request.url());
      });
      return game.open(new URL(address, server.url).href);
    });
    await Promise.all(pages.map((page) => page.context().close()));
    server.stop();
    expect(faults).toEqual([]);
  },
});

export async function invite(device, address, options) {
  const x = await device(address, options);
  await x.choose("Invite a friend");
  const link = await x.takeLink();
  return { x, o: await device(link, options), link };
}

/** Plays the moves turn about, waiting for each to show on the other screen. */
export async function play(first, second, moves, carry = async () => {}) {
  for (const [turn, name] of moves.split(" ").entries()) {
    const [mover, other] = turn % 2 === 0 ? [first, second] : [second, first];
    await mover.play(name);
    await carry(mover, other);
    await expect(other.cell(name)).toHaveAccessibleName(/last move/, { timeout: 60_000 });
  }
}

export async function byLink(mover, other) {
  await mover.button("Send your move").click();
  await other.open(await mover.takeLink());
}

export async function expectAlike(x, o, wins) {
  for (const game of [x, o]) await game.expectScore(...wins);
  await expect.poll(() => o.board.ariaSnapshot()).toBe(await x.board.ariaSnapshot());
  await expect(x.name("X")).toHaveText("You");
  await expect(o.name("O")).toHaveText("You");
}

export const nextGame = (...games) => Promise.all(games.map((game) => game.button("New game").click()));

export const posts = (game) => game.relayed.filter((request) => request.method() === "POST");
