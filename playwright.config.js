import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./tests/browser/support/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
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
    launchOptions: chromiumOptions,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
  },
});
