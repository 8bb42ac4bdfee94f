// Makes the changes that docs/solutions.md lists, in the copy of the project that the argument names.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} change lines that begin with a space, "-" or "+"
 * @param {string} sign the sign of the lines to leave out
 */
const without = (change, sign) => change.replaceAll(new RegExp(`^[${sign}].*\n`, "gm"), "").replaceAll(/^./gm, "");

for (const [, file, changes] of readFileSync("docs/solutions.md", "utf8").matchAll(/```diff\n--- (.*)\n([^]*?)```/g)) {
  const path = join(process.argv[2], file);
  for (const change of changes.split("@@\n")) {
    const parts = readFileSync(path, "utf8").split(without(change, "+"));
    if (parts.length !== 2) throw new Error(`${file} must have just one place for:\n${change}`);
    writeFileSync(path, parts.join(without(change, "-")));
  }
}
