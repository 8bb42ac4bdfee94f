// The other two browser engines, driven through WebDriver.

import { writeFile } from "node:fs/promises";

import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";

import { ENGINES, withEngine } from "./support/engines.js";
import { serve } from "./support/server.js";

async function playReloadAndOpenALink(driver, read, url) {
  const status = async () => (await read("[role=status]")).join();
  const marks = () => read("rect.tile:not(.free)");

  await driver.get(`${url}#o=expert&board=3x3`);
  await expect.poll(status).toContain("Your turn");
  await driver.findElement(By.id("settings")).click();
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

for (const name of Object.keys(ENGINES)) {
  test(`${name} plays Expert, reloads and opens a link`, () =>
    withEngine(name, async (driver, read) => {
      const server = await serve();
      try {
        await playReloadAndOpenALink(driver, read, server.url);
        const picture = await driver.takeScreenshot();
        await writeFile(test.info().outputPath("page.png"), picture, "base64");
      } finally {
        server.stop();
      }
    }));
}
