// Draws the install icons and a link's preview, and photographs the release for the docs.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { Game, PHONE } from "../../tests/browser/support/game.js";
import { chromiumOptions } from "../../tests/browser/support/programs.js";
import { serve } from "../../tests/browser/support/server.js";

const GOMOKU = "h8i7i8g8h7h9g6f5j9k10f7h5g5j10i10k8g4g3k9l9j7m8j11l10";

const browser = await chromium.launch(chromiumOptions);
const server = await serve();

/** @param {number} side in pixels */
async function drawIcon(side) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // With square corners, as each system cuts its own.
  const icon = readFileSync("public/icons/icon.svg", "utf8").replace(/ rx="\d+"/, "");
  await page.setContent(`<body style="margin: 0">${icon}`);
  await page.screenshot({ path: `public/icons/icon-${side}.png` });
}

/**
 * Opens a game against Auto that has had these moves, in a font that is near to a phone's.
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {string} link a position, or nothing for a first visit
 */
async function open(options, link) {
  const game = new Game(await browser.newPage({ ...options, reducedMotion: "reduce" }), server.url);
  const save = `version 2\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent ${link} 0 - human-auto seats=human-auto\nend`;
  if (link) await game.store({ "tictactoe:/games/ttt/:2": save });
  await game.open();
  await game.page.evaluate(() => document.documentElement.style.setProperty("--font", "Inter"));
  return game;
}

/**
 * Lays pictures side by side, and saves them as one.
 * @param {string} path
 * @param {Buffer[]} pictures
 * @param {{ width: number, height: number, gap: number, colour: string }} frame
 */
async function saveInARow(path, pictures, { width, height, gap, colour }) {
  const page = await browser.newPage({ viewport: { width, height } });
  const style = `display: flex; place-content: center; align-items: center; gap: ${gap}px; height: 100vh; margin: 0; background: ${colour}`;
  const images = pictures.map((picture) => `<img height="${height - 2 * gap}" style="border-radius: 20px" src="data:image/png;base64,${picture.toString("base64")}">`);
  await page.setContent(`<body style="${style}">${images.join("")}`);
  await page.screenshot({ path });
}

/** What a chat app shows with a link: two of the page's own boards. */
async function drawPreview() {
  const boards = [];
  for (const link of ["moves=b2a1a2c3c1a3&board=3x3", "moves=e5d5d4f6c3e4f3g5d6e3b2f4&board=9x9"]) {
    boards.push(await (await open({}, link)).page.locator(".stage").screenshot());
  }
  await saveInARow("public/icons/preview.png", boards, { width: 1200, height: 630, gap: 65, colour: "#f6f0e4" });
}

async function photographPhones() {
  const phone = { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 };
  const first = await open(phone, "");
  const won = await open(phone, "moves=a3b3a1a2c1b1&board=3x3");
  await won.play("b2");
  const pictures = [await first.page.screenshot(), await won.page.screenshot()];
  const lost = await open({ ...phone, colorScheme: "dark" }, `moves=${GOMOKU}m10l8e6n8&board=15x15`);
  await lost.cell("e5").press("Enter");
  await lost.status.getByText("wins").waitFor();
  await lost.cell("e5").blur();
  await won.openCard("O");
  await won.sheet.locator(".star").waitFor();
  pictures.push(await lost.page.screenshot(), await won.page.screenshot());
  await saveInARow("docs/pictures/phone.png", pictures, { width: 1660, height: 704, gap: 20, colour: "#8a857e" });
}

async function photographADesktop() {
  const game = await open({ viewport: { width: 1280, height: 720 } }, `moves=${GOMOKU.split("i10")[0]}&board=15x15`);
  await game.button("Hint").click();
  await game.page.locator(".suggested").waitFor();
  await game.page.mouse.move(0, 0);
  await game.page.screenshot({ path: "docs/pictures/desktop.png" });
}

async function photographOverlays() {
  for (const [name, moves, label] of [
    ["sums", "a3a2b3b2a1", ".sum"],
    ["priorities", "a3a2b3b2a1", ".best"],
    ["outcomes", "a1b2c3", ".worst"],
  ]) {
    const game = await open({ viewport: { width: 667, height: 320 } }, "");
    await game.open(`#moves=${moves}&show=${name}&board=3x3`);
    await game.page.locator(label).first().waitFor();
    await game.page.locator(".board").screenshot({ path: `docs/pictures/${name}.png` });
  }
}

async function photographThreats() {
  for (const [name, position] of [
    ["four", "set-x=c5d5e5f5&set-o=b5d4e6&turn=O&show=threats"],
    ["open-three", "set-x=d5e5f5&set-o=d4e6&turn=O&show=threats"],
    ["four-three", "set-x=c4d4e4f4f5f6&set-o=b4d3d6e5c6&turn=O&show=threats"],
    ["forbidden", "set-x=c4d4e5e6&set-o=d5f6c3g7&turn=X&rule=renju"],
  ]) {
    const game = await open({ viewport: { width: 900, height: 480 } }, "");
    await game.open(`#${position}&line=5&board=9x9`);
    await game.page.locator(".threats[d^=M], .forbidden[d^=M]").first().waitFor({ state: "attached" });
    await game.page.locator(".board").screenshot({ path: `docs/pictures/${name}.png` });
  }
}

async function photographAReview() {
  const phone = { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5 };
  const game = await open(phone, `moves=${GOMOKU}m10l8e6n8&board=15x15`);
  await game.cell("e5").press("Enter");
  await game.status.getByText("wins").waitFor();
  await game.button("Review").tap();
  await game.moment.waitFor();
  await game.page.getByText(/^Checked/).waitFor({ state: "hidden", timeout: 60_000 });
  await game.page.screenshot({ path: "docs/pictures/review.png" });
}

await drawPreview();
await drawIcon(192);
await drawIcon(512);
await photographPhones();
await photographADesktop();
await photographOverlays();
await photographThreats();
await photographAReview();

await browser.close();
server.stop();
