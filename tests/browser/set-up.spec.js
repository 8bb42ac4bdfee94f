// How scripts/lib/browsers.sh gets browsers, on systems that are played by small scripts.

import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { findProgram } from "./support/programs.js";

const STUB = "echo 'This command requires a snap' >&2; exit 1";
const NOTED = 'echo "${0##*/} $*" >&2';
const UBUNTU = { chromium: "(none)", "firefox-esr": "(none)" };
const DEBIAN = { chromium: "156.0-1", "firefox-esr": "153.0esr-1" };

/** Runs a function of browsers.sh with only these programs, and returns its status and all that it ran or said. */
function run(command, { user = 0, candidates = {}, programs = {} }) {
  const bin = test.info().outputPath("bin");
  mkdirSync(bin, { recursive: true });
  for (const name of ["dirname", "env", "grep", "node", "sed"]) symlinkSync(findProgram("", name), join(bin, name));
  const cases = Object.entries(candidates).map(([name, version]) => `${name}) echo "Candidate: ${version}";;`);
  const scripts = { id: `echo ${user}`, "apt-get": NOTED, "apt-cache": `case $2 in ${cases.join(" ")} esac`, npx: NOTED, ...programs };
  for (const [name, body] of Object.entries(scripts)) writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const script = `source scripts/lib/tools.sh; source scripts/lib/browsers.sh; ${command}`;
  // No browser is in that folder, so Playwright's own cannot start.
  const env = { PATH: bin, HOME: bin, PLAYWRIGHT_BROWSERS_PATH: bin };
  const { status, stderr } = spawnSync(findProgram("", "bash"), ["-c", script], { env, encoding: "utf8" });
  return { status, said: stderr };
}

test.skip(process.platform !== "linux", "A Mac's own Chrome would be found");

test("Debian's own browsers are installed", () => {
  const { status, said } = run("need_chromium; want_firefox_and_webkit", { candidates: DEBIAN });
  expect(said).toMatch(/install .* chromium\n[^]*install .* firefox-esr\n/);
  expect(status).toBe(0);
});

test("on Ubuntu a stub is neither installed nor trusted", () => {
  const programs = { "chromium-browser": STUB, firefox: STUB, micromamba: NOTED };
  const { said } = run("want_firefox_and_webkit; need_chromium", { candidates: UBUNTU, programs });
  expect(said).not.toContain("apt-get -qq install");
  expect(said).toMatch(/conda-forge firefox\n[^]*playwright install chromium\nnpx playwright install-deps chromium\n/);
});

test("a package that is a snap's stub is not installed", () => {
  const { status, said } = run("install_packages firefox", { candidates: { firefox: "1:1snap1-0ubuntu5" } });
  expect([status, said]).toEqual([1, "apt-get -qq update\n"]);
});

test("without root, a Chromium that cannot start is explained", () => {
  const { status, said } = run("need_chromium", { user: 1_000, candidates: DEBIAN });
  expect(said).not.toContain("apt-get");
  expect([status, said]).toEqual([1, expect.stringContaining("sudo npx playwright install-deps chromium")]);
});
