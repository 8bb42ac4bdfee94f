// The other two browser engines, driven through WebDriver.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";

import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { findProgram } from "./support/programs.js";
import { serve } from "./support/server.js";

process.env.SE_OFFLINE = "true";

/** Debian keeps WebKit's browser in a folder named for the processor and the version. */
const miniBrowsers = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : []).flatMap((folder) =>
  ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map(
    (version) => `/usr/lib/${folder}/${version}/MiniBrowser`,
  ),
);

const ENGINES = {
  Firefox: {
    programs: [
      findProgram("FIREFOX", "firefox-esr", "firefox"),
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

async function playReloadAndOpenALink(driver, url) {
  const read = (selector) =>
    driver.executeScript(
      "return [...document.querySelectorAll(arguments[0])].map((each) => each.getAttribute('aria-label') ?? each.textContent)",
      selector,
    );
  const status = async () => (await read("[role=status]")).join();
  const marks = () => read("rect.tile:not(.free)");

  await driver.get(`${url}#o=expert&board=3x3`);
  await expect.poll(status).toContain("Your turn");
  await driver.findElement(By.id("Settings")).click();
  await driver.findElement(By.css("[type=checkbox]")).click();
  await driver.findElement(By.css(".close")).click();
  while ((await status()).includes("Your turn")) {
    const before = await status();
    await driver.findElement(By.css(".tile.free")).click();
    await expect.poll(status).not.toBe(before);
    await expect.poll(status).not.toContain("thinking");
  }
  expect(await status()).toContain("Computer wins");
  const finished = await marks();

  await driver.executeScript("window.isOld = true; location.reload()");
  await expect
    .poll(() => driver.executeScript("return window.isOld ?? false").catch(() => true))
    .toBe(false);
  await expect.poll(marks).toEqual(finished);
  expect(await read("[data-score]")).toEqual(["0", "1"]);

  await driver.executeScript("location.hash = 'moves=h8&o=expert&board=15x15'");
  await expect.poll(marks).toHaveLength(2);
  expect(await marks()).toContain("h8, X");
  expect(await read(".marks .mark")).toHaveLength(2);
  expect(await read("[role=alert]")).toEqual([]);
}

for (const [name, { programs, start }] of Object.entries(ENGINES)) {
  test(`${name} plays Expert, reloads and opens a link`, async () => {
    const isMissing = programs.includes(undefined);
    if (isMissing && !process.env.CI) {
      console.log(`Skipped ${name}: it or its driver is not installed. See docs/testing.md.`);
      test.skip();
    }
    expect(isMissing, `${name} and its driver must be installed in CI`).toBe(false);
    const { driver, stop } = await start(programs);
    const server = await serve();
    try {
      await playReloadAndOpenALink(driver, server.url);
      await writeFile(test.info().outputPath("page.png"), await driver.takeScreenshot(), "base64");
    } finally {
      server.stop();
      await stop();
    }
  });
}
