// Draws the install icons and a link's preview, and photographs the release for the docs.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { Game, PHONE } from "../../tests/browser/support/game.js";
import { chromiumOptions } from "../../tests/browser/support/programs.js";
import { serve } from "../../tests/browser/support/server.js";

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
 * @param {string} name
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {string} link
 * @param {(game: Game) => Promise<unknown>} arrange
 * @param {string} [part] a selector, if not the whole page
 */
async function photograph(name, options, link, arrange, part = "html") {
  const game = await new Game(
    await browser.newPage({ ...options, reducedMotion: "reduce" }),
    server.url,
  ).open(link);
  await arrange(game);
  await game.page.mouse.move(0, 0);
  await game.page.locator(part).screenshot({ path: `docs/pictures/${name}.png` });
}

/** What a chat app shows with a link: two of the page's own boards. */
async function drawPreview() {
  const boards = [];
  for (const link of ["#moves=b2a1a2c3c2&board=3x3", "#moves=e5d5d4f6c3e4f3g5d6e3b2f4&board=9x9"]) {
    const game = await new Game(await browser.newPage({ reducedMotion: "reduce" }), server.url).open(link);
    boards.push((await game.board.screenshot()).toString("base64"));
  }
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  const pictures = boards.map((board) => `<img height="500" src="data:image/png;base64,${board}">`);
  const style = "display: flex; place-content: center; align-items: center; gap: 60px; height: 100vh; margin: 0; background: #f3ecdf";
  await page.setContent(`<body style="${style}">${pictures.join("")}`);
  await page.screenshot({ path: "public/icons/preview.png" });
}

await drawPreview();
await drawIcon(192);
await drawIcon(512);

await photograph(
  "desktop",
  { viewport: { width: 1080, height: 667 } },
  "",
  async (game) => {
    const round = "moves=a1b2c3a3c1b1&o=medium&board=3x3 0 - human-auto seats=human-auto";
    await game.store({ "tictactoe:/games/ttt/:2": `version 2\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent ${round}\nend` });
    await game.open();
    await game.play("c2");
  },
);
await photograph(
  "phone",
  { ...PHONE, colorScheme: "dark" },
  "#moves=h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10&o=expert&board=15x15",
  async (game) => {
    await game.button("Hint").tap();
    await game.page.getByText("blocks").waitFor();
  },
);
await photograph("games", PHONE, "", (game) => game.button("Games").tap());
for (const [name, overlay, moves, label] of [
  ["sums", "Line sums", "a3a2b3b2a1", ".sum"],
  ["priorities", "Priorities", "a3a2b3b2a1", ".best"],
  ["outcomes", "Outcomes", "a1b2c3", ".worst"],
]) {
  const show = async (/** @type {Game} */ game) => {
    await game.set("Show", overlay);
    await game.page.locator(label).first().waitFor();
  };
  await photograph(
    name,
    { viewport: { width: 667, height: 320 } },
    `#moves=${moves}&board=3x3`,
    show,
    ".board",
  );
}

await browser.close();
server.stop();
