// A match between two people with other things to do.

import { Game, PHONE, expect } from "./support/game.js";
import { invite, play, posts, test } from "./support/matches.js";
import { UNLIMITED } from "./support/relay.js";

const DAY = 24 * 3_600_000;
const site = (link) => link.split("#")[0];
const rows = (game) => game.page.getByRole("list", { name: "Your matches" }).getByRole("listitem");
const expectWaiting = (game, count) => expect(game.button("Games")).toHaveAccessibleDescription(`Matches waiting for you: ${count}`);

test("a move outlives the relay's memory, and is found by opening the site", async ({ device, relay }) => {
  test.slow();
  await relay.start([...UNLIMITED, "--cache-duration", "6s", "--manager-interval", "5s"]);
  const { x, o, link } = await invite(device);
  await expect(x.page.getByText("Your friend has joined")).toBeVisible();
  await o.page.goto("about:blank");
  for (const [mover, other, move] of [
    [x, o, "b2"],
    [o, x, "a1"],
  ]) {
    await mover.play(move);
    await mover.page.goto("about:blank");
    // Until its batch is stored, the relay's history is empty too.
    await expect.poll(() => relay.messages(link, { copies: true })).toContainEqual(expect.stringContaining(`${move}&k=`));
    await expect.poll(() => relay.messages(link), { timeout: 40_000 }).toEqual([]);
    await other.open(site(link));
    await expectWaiting(other, 1);
    await other.button("Games").click();
    await expect(rows(other)).toHaveText([/Friend.*0–0.*Your turn/]);
    await rows(other).getByRole("button").first().click();
    await expect(other.cell(move)).toHaveAccessibleName(/last move/);
  }
});

test("after three days Remind gives a link that carries the move, and after thirty nobody is asked", async ({ device, relay }) => {
  const { x, o, link } = await invite(device);
  await o.page.goto("about:blank");
  await x.play("b2");
  await x.button("Back to my game").click();
  await expect.poll(() => posts(x).length).toBe(2);
  await relay.start();

  await x.page.clock.setFixedTime(Date.now() + 4 * DAY);
  await x.reload();
  await x.button("Games").click();
  await expect(rows(x)).toHaveText([/may not have arrived.*4 days ago/]);
  await x.expectAccessible();
  await x.button("Remind").click();
  const reminder = await x.takeLink();
  await x.page.goto("about:blank");
  await relay.stop();
  await o.open(reminder);
  await expect(o.status).toHaveText("X played b2. Your turn");

  await x.page.clock.setFixedTime(Date.now() + 31 * DAY);
  x.relayed.length = 0;
  await x.open(site(link));
  await x.button("Games").click();
  await expect(rows(x)).toHaveCount(1);
  expect(x.relayed).toEqual([]);
});

test("50 matches take one request, and one that is removed can be had back", async ({ device, relay }) => {
  test.slow();
  const x = await device();
  const state = (number, moves) => `match=1&you=X&size=3x3x3&game=1&score=0-0-0&joined=1&before=&now=${moves}&id=${String(number).padStart(32, "0")}`;
  const home = x.page.url();
  for (let number = 0; number < 50; number++) await x.open(`${home}#${state(number, "b2")}`);
  await x.page.goto("about:blank");
  for (const number of [7, 30]) await relay.send(state(number, ""), state(number, "b2a1"));
  await relay.messages(state(30, ""));

  x.relayed.length = 0;
  await x.open(home);
  await expectWaiting(x, 2);
  expect(x.relayed).toHaveLength(1);
  await x.button("Games").click();
  await expect(rows(x)).toHaveCount(50);
  await expect(rows(x).nth(1)).toContainText("Your turn");
  await x.button("Remove").first().click();
  await expect(rows(x)).toHaveCount(49);
  await x.close();
  await x.button("Games").click();
  await x.page.getByRole("button", { name: /^Undo/ }).last().click();
  await expect(rows(x)).toHaveCount(50);
});

test("a move made offline is sent from the player's own game", async ({ device }) => {
  const { x, o } = await invite(device);
  await play(x, o, "a1 b1");
  await x.page.context().setOffline(true);
  await x.play("a2");
  await x.button("Back to my game").click();
  await x.page.context().setOffline(false);
  await expect(o.status).toHaveText("X played a2. Your turn");
});

test("a double tap on a row opens its match and does no more", async ({ device }) => {
  const { x, o } = await invite(device, "", PHONE);
  await play(x, o, "a1 b1");
  await x.button("Back to my game").click();
  await x.button("Games").click();
  await x.doubleTap(rows(x).getByRole("button").first());
  await expect(x.status).toHaveText("O played b1. Your turn");
  await expect(x.button("Really resign")).toBeHidden();
  await expect(x.marks).toHaveCount(2);
});

test("a double tap on a match's bin removes that match alone", async ({ device }) => {
  const x = await device("", PHONE);
  for (const move of ["a1", "b2", "c3"]) {
    await x.choose("Invite a friend");
    await x.takeLink();
    await x.play(move);
  }
  await x.button("Games").click();
  await x.doubleTap(x.button("Remove").first());
  await expect(rows(x)).toHaveCount(2);
});

test("the invitation chooses the game and the name, stays in the address, and can be played as X", async ({ device }) => {
  const x = await device("#moves=b2&board=3x3");
  await x.choose("Invite a friend");
  await x.page.getByRole("combobox", { name: "Game", exact: true }).selectOption({ index: 2 });
  await expect(x.page.getByRole("img", { name: "The link as a QR code" }).locator("path")).toBeVisible();
  await x.page.getByRole("textbox", { name: "Your name" }).fill("Ann <b>");
  const link = await x.takeLink();
  expect([new URL(link).hash, x.page.url()]).toEqual([expect.stringMatching(/^#match=3&g=15&k=\w{32}$/), link]);
  await x.reload();
  await expect(x.name("X")).toHaveText("Ann <b>");
  await expect(x.page.getByText("your own link")).toBeHidden();
  await x.button("Back to my game").click();
  await expect(x.marks).toHaveCount(1);
  await expect(x.page).toHaveURL(site(link));

  const otherBrowser = await device(link);
  await expect(otherBrowser.name("X")).toHaveText("Ann <b>");
  await otherBrowser.button("Share").click();
  await otherBrowser.button("Play as Black").click();
  await otherBrowser.page.keyboard.press("Escape");
  await play(otherBrowser, await device(link), "h8 h9");
});

test("two tabs keep to their own matches", async ({ device }) => {
  const first = await device();
  const second = await new Game(await first.page.context().newPage(), first.page.url()).open();
  for (const [tab, move] of [
    [first, "a1"],
    [second, "c3"],
  ]) {
    await tab.choose("Invite a friend");
    await tab.takeLink();
    await tab.play(move);
  }
  await first.reload();
  await expect(first.marks).toHaveAccessibleName("a1, X, last move");
  await expect(second.marks).toHaveAccessibleName("c3, X, last move");
});

test("a cut invitation gets a short message, whole on a small phone", async ({ device }) => {
  const o = await device("#match=2&g=15&id=0123456789ab", { ...PHONE, viewport: { width: 320, height: 568 } });
  await expect(o.alert).toHaveText("That link is cut short. Ask your friend to send it again.");
  await expect(o.alert).toBeInViewport({ ratio: 1 });
  await o.expectToFit();
});

test("an invitation with an even opening gives both the same stones", async ({ device }) => {
  const x = await device("#board=15x15");
  await x.choose("Invite a friend");
  await x.page.getByRole("checkbox", { name: "Even opening" }).check();
  const o = await device(await x.takeLink());
  await expect(o.marks.first()).toBeVisible();
  const isEven = (await o.marks.count()) % 2 === 0;
  const free = (await x.cells("empty").first().getAttribute("id")) ?? "";
  await (isEven ? play(x, o, free) : play(o, x, free));
  expect(await o.board.ariaSnapshot()).toBe(await x.board.ariaSnapshot());
});
