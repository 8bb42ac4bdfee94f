// What the release weighs, gzipped, in bytes.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

const INSTALL_ICONS = /\.png$/;
const LANGUAGE = /languages\//;
const LOADED_LATER = /(engine\.js|worker\.js|worker_bg\.wasm|match_tools\.js|match_tools_bg\.wasm|sw\.js|puzzles\.txt|lessons\/[\w-]+\.txt)$/;

const weightOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

/** Each total counts the heaviest language, since a player fetches only one. */
export function weigh() {
  const files = readdirSync("dist", { recursive: true }).filter(
    (file) => statSync(`dist/${file}`).isFile() && !INSTALL_ICONS.test(file),
  );
  const language = Math.max(...files.filter((file) => LANGUAGE.test(file)).map(weightOf));
  const common = files.filter((file) => !LANGUAGE.test(file));
  const total = (some) => some.reduce((sum, file) => sum + weightOf(file), language);
  return {
    language,
    playable: total(common.filter((file) => !LOADED_LATER.test(file))),
    everything: total(common),
  };
}
