// Finding browsers and drivers: in a setting, or else on PATH.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function pathsOf(names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((folder) => join(folder, name)),
  );
  return paths.filter((path) => existsSync(path));
}

export const findProgram = (setting, ...names) => process.env[setting] || pathsOf(names)[0];

/** Ubuntu puts stubs on PATH, which only say that a snap is missing. */
const findBrowser = (setting, ...names) =>
  process.env[setting] || pathsOf(names).find((path) => spawnSync(path, ["--version"]).status === 0);

export const findFirefox = () => findBrowser("FIREFOX", "firefox-esr", "firefox");

export const findChromium = () =>
  findBrowser(
    "CHROMIUM",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  );

/** With no path, Playwright uses its own download. */
export const chromiumOptions = {
  executablePath: findChromium(),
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
