// Expert against the last release's, each in its own page's worker.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

import { serveLastRelease } from "./last-release.js";
import { engineWorker } from "./worker.js";

const MILLIS = 100;
const CELLS = 15 * 15;

/** @typedef {import("@playwright/test").Worker} Worker */

/**
 * @param {Worker} worker
 * @param {string} link
 * @returns {Promise<string | undefined>} Expert's move, or nothing if the game is over
 */
const moveIn = (worker, link) =>
  worker.evaluate((message) => wasm_bindgen.reply(message), `Expert ${MILLIS} ${link}`);

/**
 * @param {Worker[]} players Black's, and White's
 * @param {string[]} opening
 * @returns {Promise<number>} Black's score
 */
async function play(players, opening) {
  // Another shape in between makes the search forget the last game.
  for (const player of players) await moveIn(player, "moves=a1&board=9x9");
  const moves = [...opening];
  while (moves.length < CELLS) {
    const move = await moveIn(players[moves.length % 2], `moves=${moves.join("")}&board=15x15`);
    if (!move) return moves.length % 2;
    moves.push(move.split(":")[0]);
  }
  return 0.5;
}

/** @param {import("./main.js").Open} open */
export async function measureStrength(open) {
  const release = await serveLastRelease(open);
  const waiting = readFileSync("tests/data/openings.txt", "utf8").trim().split("\n");
  /** @type {number[]} */
  const scores = [];
  const playOnOneCore = async () => {
    const [ours, theirs] = [await engineWorker(open), await engineWorker(release.open)];
    while (waiting.length > 0) {
      const opening = waiting.pop().split(" ");
      scores.push(await play([ours, theirs], opening), 1 - (await play([theirs, ours], opening)));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, playOnOneCore));
  release.stop();
  const [won, drawn, lost] = [1, 0.5, 0].map((score) => scores.filter((it) => it === score).length);
  const percent = (100 * (won + drawn / 2)) / scores.length;
  console.log(
    `Expert against the last release's at ${MILLIS} ms: ${percent.toFixed(1)}% (${won} won, ${drawn} drawn, ${lost} lost; target: 70%)`,
  );
}
