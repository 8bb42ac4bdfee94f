// A match between separate browser profiles, through a real relay on loopback.

import { By } from "selenium-webdriver";

import { ENGINES, withEngine } from "./support/engines.js";
import { FRIENDS, Game, PHONE, X_WINS, test as base, expect } from "./support/game.js";
import { LOOPBACK_SITE, Relay } from "./support/relay.js";
import { serve } from "./support/server.js";

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = new Relay();
    await relay.start();
    await use(relay);
    await relay.stop();
  },

  /** Opens an address in a profile of its own. */
  device: async ({ browser, relay }, use) => {
    const server = await serve({ "/games/ttt/": LOOPBACK_SITE, "/links/": "target/other-release" });
    const [pages, faults] = [[], []];
    await use(async (address = "", options = {}) => {
      const page = await browser.newPage(options);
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
    await Promise.all(pages.map((page) => page.close()));
    server.stop();
    expect(faults).toEqual([]);
  },
});

// One after another, as they share the relay's port.
test.describe.configure({ mode: "default" });

async function invite(device, address, options) {
  const x = await device(address, options);
  await x.choose("Invite a friend");
  const link = await x.takeLink();
  return { x, o: await device(link, options), link };
}

/** Plays the moves turn about, waiting for each to show on the other screen. */
async function play(first, second, moves, carry = async () => {}) {
  for (const [turn, name] of moves.split(" ").entries()) {
    const [mover, other] = turn % 2 === 0 ? [first, second] : [second, first];
    await mover.play(name);
    await carry(mover, other);
    await expect(other.cell(name)).toHaveAccessibleName(/last move/, { timeout: 60_000 });
  }
}

async function byLink(mover, other) {
  await mover.button("Send your move").click();
  await other.open(await mover.takeLink());
}

async function expectAlike(x, o, wins) {
  for (const game of [x, o]) await game.expectScore(...wins);
  await expect.poll(() => o.board.ariaSnapshot()).toBe(await x.board.ariaSnapshot());
  await expect(x.name("X")).toHaveValue("You");
  await expect(o.name("O")).toHaveValue("You");
}

const nextGame = (...games) => Promise.all(games.map((game) => game.button("New game").click()));

test("two games live, two by links with the relay down, and live again unasked", async ({
  device,
  relay,
}) => {
  const { x, o, link } = await invite(device);
  await expect(x.page.getByText("Your friend has joined")).toBeVisible();
  await o.cell("c3").click();
  await play(x, o, X_WINS);
  await expect(o.status).toHaveText("X played a3. Friend wins!");
  await nextGame(x, o);
  await play(o, x, X_WINS);
  await expectAlike(x, o, [1, 1]);
  expect(await relay.messages(link)).toHaveLength(11);

  await relay.stop();
  await expect(x.page.getByText("the relay is out of reach")).toBeVisible();
  await nextGame(x, o);
  await play(x, o, X_WINS, byLink);
  await nextGame(x, o);
  await play(o, x, "b2 a1 a2 c2 b1 b3 a3 c1 c3", byLink);
  await expectAlike(x, o, [2, 1]);
  await expect(x.page.getByText("Draws: 1")).toBeVisible();

  await relay.start();
  await nextGame(x, o);
  await play(x, o, "b2 a1");
  await expect(x.page.getByText("Not live")).toBeHidden();
});

test("reloads, a relay that forgets, and one's own old link lose nothing", async ({
  device,
  relay,
}) => {
  const { x, o, link } = await invite(device);
  await play(x, o, "a1 b1");
  await x.reload();
  await x.open(link);
  await expect(x.status).toContainText("Your turn");

  // The friend is away while the move is made, and the relay then loses it.
  const address = o.page.url();
  await o.page.goto("about:blank");
  await x.play("a2");
  await expect.poll(async () => (await relay.messages(link)).at(-1)).toContain("now=a1b1a2&");
  await relay.start();
  await o.open(address);
  await expect(o.page).toHaveTitle(/Your turn/);
  await o.open(link);
  await play(o, x, "b2 a3");
  await o.reload();
  await expectAlike(x, o, [1, 0]);
  await expect(o.page).toHaveTitle("Tic-tac-toe");
});

test("the limit on requests is named, and waited out", async ({ device, relay }) => {
  await relay.start([]);
  const { x, o, link } = await invite(device);
  await play(x, o, "a1 b1");
  for (let sent = 0; sent < 100 && (await relay.send(link, "junk")).ok; sent++);
  // The relay allows one more request every 5 s, so those are used up too.
  const flood = setInterval(() => relay.send(link, "junk"), 20);
  try {
    await x.play("a2");
    await expect(x.page.getByText("too many requests")).toBeVisible();
    await expect(x.button("Send your move")).toBeVisible();
    // Its listening is refused too, which the browser would never try again.
    await o.reload();
    await expect(o.page.getByText("Not live")).toBeVisible();
  } finally {
    clearInterval(flood);
  }
  await expect(o.marks).toHaveCount(3, { timeout: 60_000 });
  await play(o, x, "b2");
  await expectAlike(x, o, [0, 0]);
});

test("past the daily limit the match goes on by links", async ({ device, relay }) => {
  await relay.start(["--visitor-message-daily-limit", "3"]);
  const { x, o } = await invite(device);
  await expect(x.page.getByText("Your friend has joined")).toBeVisible();
  await play(x, o, "a1 b1");
  await play(x, o, "a2 b2 a3", async (mover, other) => {
    await expect(mover.page.getByText("daily limit")).toBeVisible();
    await byLink(mover, other);
  });
  await expectAlike(x, o, [1, 0]);
});

test("a second device, and both pressing at once, come to the same", async ({ device }) => {
  const { x, o, link } = await invite(device);
  const second = await device(link);
  await play(x, o, "b2");
  await expect(second.marks).toHaveCount(1);
  // At the same instant by the wall clock, so that neither has heard of the other.
  const atOnce = (...presses) => {
    const when = Date.now() + 1_000;
    const press = (control) =>
      control.evaluate((element, time) => {
        while (Date.now() < time);
        element.dispatchEvent(new MouseEvent("click"));
      }, when);
    return Promise.all(presses.map(press));
  };
  await atOnce(o.cell("a1"), second.cell("c3"));
  const boards = () => Promise.all([x, o, second].map((game) => game.board.ariaSnapshot()));
  await expect.poll(async () => new Set(await boards()).size).toBe(1);
  await expect(x.marks).toHaveCount(2);

  await atOnce(x.button("Resign"), o.button("Resign"));
  const scores = (game) => game.page.locator("[data-score]").allTextContents();
  await expect
    .poll(async () => new Set((await Promise.all([x, o, second].map(scores))).map(String)))
    .toEqual(new Set(["1,0"]));
  await atOnce(x.button("New game"), o.button("New game"));
  await play(o, x, "a1 b2");
  await expectAlike(x, o, [1, 0]);
});

test("bad messages and links change nothing, and no name leaves", async ({ device, relay }) => {
  const { x, o, link } = await invite(device);
  await x.name("X").fill("Zoe");
  await x.name("O").fill("Quentin");
  await play(x, o, "b2");
  const good = (await relay.messages(link)).at(-1);
  for (const bad of [
    "",
    "<b>junk</b>",
    good.replace("now=b2", "now=b2b2"),
    good.replace("now=b2", "now=b2a1").replace("3x3x3", "4x4x3"),
    good.replace("now=b2", "now=b2a1").replace("match=1", "match=2"),
  ]) {
    await relay.send(link, bad);
  }
  await expect(o.alert).toContainText("newer version");
  await o.open(link.replace("now=", "now=z9"));
  await expect(o.alert.last()).toContainText("z9, is not on the board");
  await expect(o.marks).toHaveCount(1);
  await play(o, x, "c3 a1");
  await x.button("Share").click();
  const sent = x.relayed.map((request) => request.url() + request.postData());
  expect([...sent, await x.takeLink()].join()).not.toMatch(/Zoe|Quentin/i);
});

test("own games wait, and nothing goes to the relay outside a match", async ({ device }) => {
  const x = await device(FRIENDS);
  await x.play(X_WINS);
  await x.button("New game").click();
  await x.play("c3");
  await x.button("Games").click();
  await x.button("Close").click();
  expect(x.relayed).toEqual([]);

  await x.choose("Invite a friend");
  await expect(x.page.getByText("a friend cannot open the link")).toBeVisible();
  const o = await device(await x.takeLink());
  await expect(x.page.getByText("The relay sees the moves")).toBeVisible();
  for (const name of ["Undo", "Hint", "Restart", "New game"])
    await expect(x.button(name)).toBeHidden();
  await play(x, o, "b2");
  await x.button("Back to my game").click();
  const count = x.relayed.length;
  await o.play("a1");
  await x.reload();
  await expect(x.marks).toHaveAccessibleName("c3, O, last move");
  await x.expectScore(1, 0);
  expect(x.relayed).toHaveLength(count);

  await x.choose(".?Friend");
  await expect(x.cell("a1")).toHaveAccessibleName("a1, O, last move");
});

test("with no relay, a match goes by links and asks nothing of another origin", async ({
  device,
}) => {
  const { x, o } = await invite(device, "/links/");
  await play(x, o, X_WINS, byLink);
  await expectAlike(x, o, [1, 0]);
  expect([...x.relayed, ...o.relayed]).toEqual([]);
  const policy = x.page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).not.toHaveAttribute("content", /http/);
});

test("a whole match by keyboard is spoken, fits 320 px, and axe finds nothing", async ({
  device,
  relay,
}) => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
  const x = await device("", small);
  const focused = (game) => game.page.locator(":focus");
  const tabTo = async (game, name) => {
    await expect(async () => {
      await game.page.keyboard.press("Tab");
      await expect(focused(game)).toHaveAccessibleName(name, { timeout: 1 });
    }).toPass({ intervals: [10], timeout: 20_000 });
  };
  const press = async (game, name) => {
    await tabTo(game, name);
    await game.page.keyboard.press("Enter");
  };
  await press(x, "Games");
  await press(x, /^Invite a friend/);
  const link = await x.page.getByRole("textbox", { name: "Link" }).inputValue();
  await x.expectAccessible();
  await x.page.keyboard.press("Escape");
  const o = await device(link, { ...small, colorScheme: "dark" });
  await tabTo(o, "b2, empty");
  for (const [mover, other, key, spoken] of [
    [x, o, "ArrowLeft", "X played a2. Your turn"],
    [o, x, "ArrowUp", "O played b3. Your turn"],
    [x, o, "ArrowRight", "X played b2. Your turn"],
    [o, x, "ArrowLeft", "O played a3. Your turn"],
    [x, o, "ArrowRight", "X played c2. Friend wins!"],
  ]) {
    for (const each of [key, "Enter"]) await mover.page.keyboard.press(each);
    await expect(other.status).toHaveText(spoken);
    await other.expectToFit();
  }
  await press(o, "Review");
  await o.expectAccessible();
  await o.page.keyboard.press("Escape");
  await press(o, "New game");
  await press(o, "Resign");
  await x.expectScore(1, 0);
  await press(x, "New game");
  await x.expectScore(2, 0);
  await relay.stop();
  await expect(x.button("Send your move")).toBeVisible();
  await press(o, "Games");
  for (const game of [x, o]) await game.expectAccessible();
  await x.expectToFit();
});

for (const name of Object.keys(ENGINES)) {
  test(`${name} plays a live game`, async ({ device }) => {
    const x = await device();
    await x.choose("Invite a friend");
    const link = await x.takeLink();
    await withEngine(name, async (driver, read) => {
      const status = async () => (await read("[role=status]")).join();
      await driver.get(link);
      await expect(x.page.getByText("Your friend has joined")).toBeVisible();
      for (const [move, reply] of [
        ["a1", "b1"],
        ["a2", "b2"],
        ["c3", "b3"],
      ]) {
        await x.play(move);
        await expect.poll(status).toBe(`X played ${move}. Your turn`);
        await driver.findElement(By.id(reply)).click();
        await expect(x.status).toContainText(`O played ${reply}`);
      }
      expect([await status(), await read("[data-score]")]).toEqual([
        "O played b3. You win!",
        ["0", "1"],
      ]);
      await x.expectScore(0, 1);
    });
  });
}
