// What the release weighs, gzipped, in bytes.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

const INSTALL_ICONS = /\.png$/;
const LOADED_LATER = /(engine\.js|worker\.js|worker_bg\.wasm|sw\.js|puzzles\.txt)$/;

export function weigh() {
  const files = readdirSync("dist", { recursive: true }).filter(
    (file) => statSync(`dist/${file}`).isFile() && !INSTALL_ICONS.test(file),
  );
  const total = (some) =>
    some.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  return {
    playable: total(files.filter((file) => !LOADED_LATER.test(file))),
    everything: total(files),
  };
}
