// A match between separate browser profiles, while both are looking.

import { By } from "selenium-webdriver";

import { ENGINES, withEngine } from "./support/engines.js";
import { FRIENDS, PHONE, X_WINS, expect } from "./support/game.js";
import { seal, secretOf } from "./support/sealing.js";
import { byLink, expectAlike, invite, nextGame, play, posts, test } from "./support/matches.js";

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
  // One to join, and one a move.
  expect([posts(x).length + posts(o).length, (await relay.messages(link, { copies: true })).length]).toEqual([11, 11]);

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

  for (const game of [x, o]) await game.button("Resign").click();
  await atOnce(x.button("Really resign"), o.button("Really resign"));
  const scores = (game) => game.page.locator("[data-score]").allTextContents();
  await expect
    .poll(async () => new Set((await Promise.all([x, o, second].map(scores))).map(String)))
    .toEqual(new Set(["1,0"]));
  await atOnce(x.button("New game"), o.button("New game"));
  await play(o, x, "a1 b2");
  await expectAlike(x, o, [1, 0]);
});

test("the relay gets no move, name or secret, and bad, changed or forged messages change nothing", async ({ device, relay }) => {
  const { x, o, link } = await invite(device);
  await x.rename("X", "Zoe");
  await x.rename("O", "Quentin");
  await play(x, o, "b2");
  await expect(o.name("X")).toHaveText("Zoe");
  await expect(o.name("O")).toHaveText("You");
  const good = (await relay.messages(link)).at(-1);
  const answer = good.replace("now=b2", "now=b2a1");
  for (const bad of [
    "",
    "<b>junk</b>",
    answer,
    seal(`&k=${"0".repeat(32)}`, answer),
    seal(link, answer).replace(/(?<=^.{40})./, (letter) => (letter === "A" ? "B" : "A")),
    seal(link, good.replace("now=b2", "now=b2b2")),
    seal(link, answer.replace("3x3x3", "4x4x3")),
    seal(link, answer.replace("match=3", "match=4")),
  ]) {
    await relay.send(link, bad);
  }
  await expect(o.alert).toContainText("newer version");
  await o.open(`${link.split("#")[0]}#you=O&${good.replace("now=", "now=z9")}`);
  await expect(o.alert.last()).toContainText("z9, is not on the board");
  await expect(o.marks).toHaveCount(1);
  await play(o, x, "c3 a1");
  const sent = [...x.relayed, ...o.relayed].flatMap((request) => [request.url(), request.postData() ?? "", Buffer.from(request.postData() ?? "", "base64").toString("latin1")]);
  expect(sent.join()).not.toMatch(new RegExp(`Quentin|5a6f65|now=|${secretOf(link)}`));
});

test("a lasting copy that is answered with 503 is sent again", async ({ device, relay }) => {
  const x = await device();
  await x.page.route(/delay=3d/, (route) => route.fulfill({ status: 503, headers: { "Access-Control-Allow-Origin": "*" } }), { times: 2 });
  await x.choose("Invite a friend");
  const link = await x.takeLink();
  await x.play("b2");
  await expect.poll(async () => (await relay.messages(link, { copies: true })).length).toBe(2);
  expect(posts(x)).toHaveLength(4);
});

test("own games wait, and nothing goes to the relay before there is a match", async ({ device }) => {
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
  await expect(o.page.getByText("The relay sees your IP address")).toBeHidden();
  await o.button("Share").click();
  await expect(o.page.getByText("The relay sees your IP address")).toBeVisible();
  await o.close();
  for (const name of ["Undo", "Hint", "Restart", "New game"])
    await expect(x.button(name)).toBeHidden();
  await play(x, o, "b2");
  await x.button("Back to my game").click();
  await o.play("a1");
  await x.reload();
  await expect(x.marks).toHaveAccessibleName("c3, O, last move");
  await x.expectScore(1, 0);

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
  await x.pressByKeyboard("Games");
  await x.pressByKeyboard(/^Invite a friend/);
  const link = await x.page.getByRole("textbox", { name: "Link" }).inputValue();
  await x.expectAccessible();
  await x.page.keyboard.press("Escape");
  const o = await device(link, { ...small, colorScheme: "dark" });
  await o.tabTo("b2, empty");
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
  await o.pressByKeyboard("Review");
  await o.expectAccessible();
  await o.page.keyboard.press("Escape");
  await o.pressByKeyboard("New game");
  await o.pressByKeyboard("Resign");
  await o.expectToFit();
  await o.pressByKeyboard("Really resign");
  await x.expectScore(1, 0);
  await x.pressByKeyboard("New game");
  await x.expectScore(2, 0);
  await relay.stop();
  await expect(o.button("Send your move")).toBeVisible();
  await o.expectToFit();
  await x.pressByKeyboard("Games");
  for (const game of [x, o]) await game.expectAccessible();
  await x.expectToFit();
});

test("of 20 moves posted in the second before the friend connects, all arrive", async ({ device, relay }) => {
  test.slow();
  const friends = await Promise.all([device(), device(), device(), device()]);
  const arrives = async (o, number) => {
    const id = String(number).padStart(32, "0");
    await relay.send(`id=${id}`, `match=1&size=3x3x3&game=1&score=0-0-0&joined=0&before=&now=b2&id=${id}`);
    await o.page.waitForTimeout(number * 40);
    await o.page.evaluate((hash) => (location.hash = hash), `match=2&g=3&id=${id}`);
    await expect.poll(() => o.relayed.some((request) => request.url().includes(id))).toBe(true);
    await expect(o.status).toHaveText("X played b2. Your turn");
    await o.play("a1");
  };
  for (let round = 0; round < 5; round++) {
    await Promise.all(friends.map((o, index) => arrives(o, round * 4 + index)));
  }
});

test("a move is taken back until it is answered, and a double tap does not resign", async ({ device }) => {
  const { x, o } = await invite(device, "", PHONE);
  await play(x, o, "a1 b1 a2");
  await expect(o.button("Take back")).toBeHidden();
  await expect(x.page.locator(".toolbar.held")).toBeHidden();
  await x.doubleTap(x.button("Take back"));
  await expect(o.page.getByText("Your friend took back their move.").first()).toBeVisible();
  await expect(o.marks).toHaveCount(2);
  await x.doubleTap(x.button("Resign"));
  await x.button("Play on").click();
  await play(x, o, "c3");
  await expectAlike(x, o, [0, 0]);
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
