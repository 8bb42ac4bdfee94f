// Whether reviews leave the page any slower, or any larger.

import { reportGrowth } from "./memory.js";
import { median } from "./summary.js";

const MOVES = 100;
const ROUNDS = 7;

/** @param {import("./main.js").Open} open */
export async function measureAfterReview(open) {
  // Scattered over the board, with a line too long to make.
  const cells = Array.from({ length: MOVES }, (_, index) => (index * 97) % 225);
  const moves = cells.map((at) => String.fromCodePoint(97 + (at % 15)) + (1 + Math.floor(at / 15)));
  const link = `#moves=${moves.join("")}&line=9&board=15x15`;
  const [before, after] = [await open(link), await open(link)];
  await after.button("Review").click();
  await after.page.getByText(/^Checked/).waitFor();
  await after.page.getByText(/^Checked/).waitFor({ state: "hidden", timeout: 0 });
  await after.button("Close review").click();

  /** @type {number[][][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([await before.page.evaluate(timeInput), await after.page.evaluate(timeInput)]);
  }
  for (const [index, name] of ["A hover", "A tap"].entries()) {
    const [first, second] = [0, 1].map((page) => median(rounds.map((times) => times[page][index])));
    console.log(`${name} takes ${first.toFixed()} µs of script before a review of ${MOVES} moves, and ${second.toFixed()} µs after`);
  }
}

/** @param {import("./main.js").Open} open */
export async function measureManyReviews(open) {
  const { page } = await open("#moves=a1b1a2b2a3&board=3x3");
  await reportGrowth(page, "reviews", ([from, to]) => page.evaluate(reviewOften, to - from));
}

/**
 * Runs in the page. Each review tries a move, which gives the engine work though the review is kept.
 * @param {number} times
 */
async function reviewOften(times) {
  const find = async (selector) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector(selector));
    return document.querySelector(selector);
  };
  const click = async (selector) => (await find(selector)).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  for (let time = 0; time < times; time++) {
    await click("[data-key='button.review']");
    await find(".moment");
    if (document.querySelector("[aria-pressed=false]")) await click("[data-key='button.analyse']");
    await click("#c3");
    await find(".candidate");
    do {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    } while (!document.querySelector("[data-key='button.review']"));
  }
}

/**
 * Runs in the page. A tap is a move, and the Undo that takes it back is not timed.
 * @returns {Promise<number[]>} mean microseconds for a hover and for a tap, with all that they redraw
 */
export async function timeInput() {
  const free = [...document.querySelectorAll(".free")];
  const undo = [...document.querySelectorAll("button")].find((button) => button.textContent === "Undo");
  // Leptos redraws in microtasks, which run ahead of these.
  const drawn = async () => {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  };
  const time = async (count, act, restore) => {
    let total = 0;
    for (let index = 0; index < count; index++) {
      const started = performance.now();
      act(free[index % free.length]);
      await drawn();
      total += performance.now() - started;
      restore?.();
      await drawn();
    }
    return (1000 * total) / count;
  };
  return [
    await time(2000, (cell) => cell.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }))),
    await time(300, (cell) => cell.dispatchEvent(new MouseEvent("click")), () => undo.click()),
  ];
}
