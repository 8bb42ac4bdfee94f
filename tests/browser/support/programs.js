// Finding browsers and drivers: in a setting, or else on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((folder) => join(folder, name)),
  );
  return process.env[setting] || paths.find((path) => existsSync(path));
}

/** With no path, Playwright uses its own download. */
export const chromiumOptions = {
  executablePath: findProgram(
    "CHROMIUM",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // Even by mistake, no test can reach the public relay.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

/** A second build of the same code, with no relay and so with different bytes. `scripts/test` makes it. */
export const OTHER_RELEASE = "target/other-release";
