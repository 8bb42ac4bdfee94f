// Long lists of games, as an export and as release 1.2 stored them. See docs/formats.md.

function adler32(text) {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}

/** 100 moves on 15×15. Each side keeps to cells that never lie more than two in a row. */
export function longGame(seed) {
  const cells = Array.from({ length: 225 }, (_, index) => (index * 97 + seed) % 225);
  const [x, o] = [0, 1].map((side) => cells.filter((at) => (((at % 15) >> 1) + Math.floor(at / 15)) % 2 === side));
  const name = (at) => String.fromCodePoint(97 + (at % 15)) + (1 + Math.floor(at / 15));
  return x.slice(0, 50).map((at, turn) => name(at) + name(o[turn])).join("");
}

/** An export of `count` finished games, whose ids and dates count up from `first`. */
export function exportOf(count, first = 0) {
  const line = (_, index) => {
    const number = first + index;
    const result = ["X", "O", "draw"][number % 3];
    const about = `id=${(number + 1).toString(16)}&at=${1_700_000_000 + number * 3_600}&result=${result}&players=human-auto&rank=${5 + (number % 7)}&origin=own&name-x=&name-o=&revision=100&undone=`;
    const body = `${about} moves=${longGame(number)}&first=X&x=human&o=medium&line=5&result=${result}&board=15x15`;
    return `game ${body} ${adler32(body).toString(16)}\n`;
  };
  const body = `tic-tac-toe export, version 4\nentry games\nversion 4\n${Array.from({ length: count }, line).join("")}end\n`;
  return `${body}checksum ${adler32(body).toString(16).padStart(8, "0")}\n`;
}

/** The entry `games` of a save of version 3. */
export function archiveOf(count) {
  const line = (_, index) => {
    const result = ["X", "O", "draw"][index % 3];
    const body = `${1_780_000_000 + index * 3_600} ${(index + 1).toString(16)} 15 15 5 free X moves=${longGame(index)} ${result} human-auto ${5 + (index % 7)} x= o=`;
    return `game ${body} ${adler32(body).toString(16)}\n`;
  };
  return `version 3\n${Array.from({ length: count }, line).join("")}end`;
}
