// Firefox and WebKit, driven through WebDriver.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { findFirefox, findProgram } from "./programs.js";

process.env.SE_OFFLINE = "true";

/** Debian keeps WebKit's browser in a folder named for the processor and the version. */
const miniBrowsers = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : []).flatMap((folder) =>
  ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map(
    (version) => `/usr/lib/${folder}/${version}/MiniBrowser`,
  ),
);

export const ENGINES = {
  Firefox: {
    programs: [
      findFirefox(),
      findProgram("GECKODRIVER", "geckodriver"),
    ],
    async start([browser, geckodriver]) {
      const options = new firefox.Options().setBinary(browser).addArguments("--headless");
      for (const chatter of [
        "app.update.enabled",
        "toolkit.telemetry.enabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
      ]) {
        options.setPreference(chatter, false);
      }
      const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options);
      const driver = await builder
        .setFirefoxService(new firefox.ServiceBuilder(geckodriver))
        .build();
      return { driver, stop: () => driver.quit() };
    },
  },
  WebKit: {
    programs: [
      findProgram("MINIBROWSER", ...miniBrowsers),
      findProgram("WEBKITDRIVER", "WebKitWebDriver"),
      findProgram("XVFB_RUN", "xvfb-run"),
    ],
    async start([binary, webDriver, xvfb]) {
      const port = await findFreePort("127.0.0.1");
      const group = spawn(xvfb, ["-a", webDriver, `--port=${port}`, "--host=127.0.0.1"], {
        detached: true,
        stdio: "ignore",
      });
      const stop = () => process.kill(-group.pid);
      try {
        await waitForServer(`http://127.0.0.1:${port}`, 60_000);
        const capabilities = {
          browserName: "MiniBrowser",
          "webkitgtk:browserOptions": { binary, args: ["--automation"] },
        };
        const driver = await new Builder()
          .usingServer(`http://127.0.0.1:${port}`)
          .withCapabilities(capabilities)
          .build();
        return { driver, stop: () => driver.quit().finally(stop) };
      } catch (error) {
        stop();
        throw error;
      }
    },
  },
};

/** Runs `use` with a driver, and a way to read each match of a selector as it is spoken. */
export async function withEngine(name, use) {
  const { programs, start } = ENGINES[name];
  const isMissing = programs.includes(undefined);
  if (isMissing && !process.env.CI) {
    console.log(`Skipped ${name}: it or its driver is not installed. See docs/testing.md.`);
    test.skip();
  }
  expect(isMissing, `${name} and its driver must be installed in CI`).toBe(false);
  const { driver, stop } = await start(programs);
  const read = (selector) =>
    driver.executeScript(
      "return [...document.querySelectorAll(arguments[0])].map((each) => each.getAttribute('aria-label') ?? each.textContent)",
      selector,
    );
  try {
    await use(driver, read);
  } finally {
    await stop();
  }
}
