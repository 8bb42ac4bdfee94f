import { defineConfig } from "@playwright/test";

import { chromiumOptions, findProgram } from "./tests/browser/support/programs.js";

// Chromium without its toolbars, which take longer to load for each test than the game does.
const executablePath = findProgram("CHROMIUM", "chromium-headless-shell") ?? chromiumOptions.executablePath;
// With no graphics card, Chromium would emulate one for each page.
const args = [...chromiumOptions.args, "--disable-gpu", "--disable-software-rasterizer"];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, as many tests spend their time waiting.
  workers: 3,
  projects: [
    // One at a time, as they share the relay's port.
    { name: "relay", testMatch: /matches.*\.spec/, workers: 1 },
    { name: "page", testIgnore: /matches.*\.spec/ },
  ],
  reporter: "list",
  // Only ever a limit on waiting: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { args, executablePath },
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
  },
});
