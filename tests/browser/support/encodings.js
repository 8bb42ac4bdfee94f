// One game of four moves, saved as programs of several countries save it.

/** Each name is in hexadecimal, in its encoding. The first three end with the byte of a backslash. */
const NAMES = [
  ["Shift_JIS", "8e529363945c", "山田能"],
  ["Big5", "aa4ca6a8a55c", "林成功"],
  ["GBK", "c0ee9c5c", "李淺"],
  ["windows-1251", "c8e2e0edeee2", "Иванов"],
  ["ISO-8859-1", "4afc7267656e", "Jürgen"],
];

const MOVES = "];B[hh];W[ig];B[hg];W[gi])";

const sgf = (header, hex) => Buffer.concat([Buffer.from(`(;GM[4]${header}SZ[15]PW[Ann]PB[`), Buffer.from(hex, "hex"), Buffer.from(MOVES)]);

/** Each file's bytes, and words that the page must then show: a name, a remark, or the cause of a refusal. */
export const ENCODED_FILES = [
  ...NAMES.map(([encoding, hex, name]) => ({ bytes: sgf(`CA[${encoding}]`, hex), opens: true, words: name })),
  { bytes: Buffer.from(`\uFEFF(;GM[4]SZ[15]PW[Ann]PB[Sõber${MOVES}`, "utf16le"), opens: true, words: "Sõber" },
  { bytes: sgf("", NAMES[3][1]), opens: true, words: "unreadable names" },
  { bytes: sgf("", NAMES[0][1]), opens: false, words: "save it as UTF-8" },
];
