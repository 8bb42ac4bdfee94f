// The release as files: weight, offline, upgrades and the archive.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { FRIENDS, Game, expect, test } from "./support/game.js";
import { OTHER_RELEASE } from "./support/programs.js";
import { weigh } from "./support/weight.js";

const cacheNames = (page) => page.evaluate(() => caches.keys());
const release = (page) => page.locator("meta[name=engine]").getAttribute("content");

/** What becomes of the service worker that the server now has. */
const nextRelease = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((done) =>
      installing.addEventListener("statechange", () => done(installing.state)),
    );
  });

async function expectExpertToPlay(game) {
  await game.open("#moves=a1&o=expert&board=3x3");
  await expect(game.cell("b2")).toHaveAccessibleName(/O/);
  await expect(game.alert).toHaveCount(0);
}

test("the download is within its limits", () => {
  const { playable, everything } = weigh();
  expect(playable).toBeLessThanOrEqual(420_000);
  expect(everything).toBeLessThanOrEqual(950_000);
});

test("the security policy allows no eval, and no inline script but its own", async ({ game, page }) => {
  await game.open();
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval' 'sha256-[\w+/]+=';/);
  expect(policy).not.toMatch(/'unsafe-/);
});

test("a link's preview has words, and a picture if the build was given its address", async ({ game, page, server }) => {
  const tag = (name) => page.locator(`meta[property="og:${name}"]`);
  await game.open();
  await expect(tag("title")).toHaveAttribute("content", /Tic-tac-toe/);
  await expect(tag("description")).toHaveAttribute("content", /play/);
  await expect(tag("image")).toHaveCount(0);
  server.mounts["/other/"] = OTHER_RELEASE;
  await page.goto(`${server.origin}/other/`);
  await expect(tag("image")).toHaveAttribute("content", "https://example.org/games/icons/preview.png");
  const size = await page.evaluate(async () => {
    const { width, height } = await createImageBitmap(await (await fetch("icons/preview.png")).blob());
    return [width, height];
  });
  expect(size).toEqual([1200, 630]);
});

test("the default build allows the public relay, and no other origin", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'self'; connect-src 'self' https:\/\/ntfy\.sh; [^:.]*$/,
  );
});

test("a bad relay address is refused before anything is built", () => {
  const bad = ["", "ntfy.sh", "ftp://a.org", "https://a.org/?x", "https://a.org;x", "http://a:99999"];
  for (const script of ["scripts/build", "scripts/run"]) {
    for (const address of [...bad, "https://me:secret@a.org", 'https://a.org/"', "https://*"]) {
      const { status, stderr } = spawnSync(script, ["--relay", address], { encoding: "utf8" });
      expect([status, stderr]).toEqual([1, expect.stringContaining(`not '${address}'`)]);
    }
  }
});

test("a dotfile is left out of a release, and a name with a space is not", () => {
  const stage = test.info().outputPath("a stage");
  cpSync("public", stage, { recursive: true });
  cpSync("index.html", `${stage}/index.html`);
  for (const folder of ["style", "languages"]) cpSync(folder, `${stage}/app/${folder}`, { recursive: true });
  mkdirSync(`${stage}/app/.hidden`);
  for (const file of ["app/.DS_Store", "icons/.keep", "app/.hidden/file", "icons/my icon.svg", "app/page.js", "app/page_bg.wasm"]) writeFileSync(`${stage}/${file}`, "");
  const env = { ...process.env, TRUNK_STAGING_DIR: stage, TRUNK_PROFILE: "release" };
  execFileSync("bash", ["scripts/lib/stamp-release.sh"], { env });
  expect(readdirSync(stage, { recursive: true }).filter((file) => /(^|\/)\./.test(file))).toEqual([]);
  const worker = readFileSync(`${stage}/sw.js`, "utf8");
  expect(worker).toContain('"icons/my icon.svg"');
  expect(worker).not.toMatch(/DS_Store|\.keep|\.hidden/);
});

test("the app can be installed", async ({ game, context, page }) => {
  await game.open();
  await game.expectToBeInstalled();
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of JSON.parse(data).icons)
    expect((await page.request.get(game.url + icon.src)).ok()).toBe(true);
});

test.describe("offline", () => {
  // The browser's own check for a new release fails, as it must.
  test.use({ allowedErrors: /fetching the script|Failed to load/ });

  test("after one visit, with the server stopped, Expert plays", async ({ game, server }) => {
    await game.open();
    await game.expectToBeInstalled();
    server.stop();
    await game.reload();
    await expectExpertToPlay(game);
    await game.open("index.html?from=home");
  });

  test("puzzles that were never opened online can be played", async ({ game, server }) => {
    await game.open();
    await game.expectToBeInstalled();
    server.stop();
    await game.reload();
    await game.choose("Puzzles");
    await expect(game.status).toContainText("Win in 1 move");
    await game.cells("empty").last().click();
    await expect(game.status).toContainText("There is a quicker way");
  });

  test("a cleared cache is filled again", async ({ game, page, server }) => {
    const kept = () =>
      page.evaluate(
        async () => (await (await caches.open((await caches.keys())[0])).keys()).length,
      );
    await game.open();
    await game.expectToBeInstalled();
    const whole = await kept();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await game.reload();
    await expect.poll(kept).toBe(whole);
    server.stop();
    await game.reload();
    await expectExpertToPlay(game);
  });

  test("an upgrade is offered, keeps the game, and leaves another tab whole", async ({
    game,
    context,
    page,
    server,
  }) => {
    await game.open(FRIENDS);
    await game.expectToBeInstalled();
    await game.play("b2");
    const old = await release(page);
    server.mounts["/games/ttt/"] = OTHER_RELEASE;
    await game.reload();
    await expect(game.button("Update ready")).toBeVisible();
    await game.play("a1");
    expect(await release(page)).toBe(old);

    const other = await new Game(await context.newPage(), game.url).open();
    await game.takeUpdate();
    await expect(game.marks).toHaveCount(2);
    expect(await release(page)).not.toBe(old);

    server.stop();
    expect(await release(other.page)).toBe(old);
    await other.button("Hint").click();
    await expect(other.page.locator(".suggested")).toBeVisible();
    await other.takeUpdate();
    await expectExpertToPlay(other);
  });

  test("a half-uploaded release is not kept", async ({ game, page, server }) => {
    await game.open();
    await game.expectToBeInstalled();
    // The new service worker is up, but all the other files are still the old ones.
    server.mounts["/games/ttt/sw.js"] = `${OTHER_RELEASE}/sw.js`;
    expect(await nextRelease(page)).toBe("redundant");
    server.stop();
    await game.reload();
    await expectExpertToPlay(game);
  });

  test("a host that adds to the HTML stops neither offline play nor updates", async ({ game, page, server }) => {
    server.host.addsToHtml = '<script type="application/json">{ "visit": 1 }</script>';
    await game.open();
    await game.expectToBeInstalled();
    const old = await release(page);
    server.mounts["/games/ttt/"] = OTHER_RELEASE;
    await game.reload();
    await game.takeUpdate();
    expect(await release(page)).not.toBe(old);
    server.stop();
    await game.reload();
    await expectExpertToPlay(game);
  });

  test("a release whose page is still the last one's is not kept", async ({ game, page, server }) => {
    await game.open();
    await game.expectToBeInstalled();
    cpSync(OTHER_RELEASE, test.info().outputPath("site"), { recursive: true });
    cpSync("dist/index.html", test.info().outputPath("site/index.html"));
    server.mounts["/games/ttt/"] = test.info().outputPath("site");
    expect(await nextRelease(page)).toBe("redundant");
  });

  test("copies in sibling folders do not disturb each other", async ({
    game,
    context,
    page,
    server,
  }) => {
    server.mounts["/games/ttt2/"] = "dist";
    const sibling = await new Game(await context.newPage(), `${server.origin}/games/ttt2/`).open(
      "#moves=c3&board=4x4",
    );
    await sibling.expectToBeInstalled();
    await game.open("#moves=b2&board=3x3");
    await game.expectToBeInstalled();
    server.mounts["/games/ttt/"] = OTHER_RELEASE;
    await game.reload();
    await game.takeUpdate();
    await expect.poll(() => cacheNames(page)).toHaveLength(2);

    server.stop();
    await sibling.reload();
    await expect(sibling.marks).toHaveAccessibleName("c3, X, last move");
    await expect(game.marks).toHaveAccessibleName("b2, X, last move");
  });
});

test("the archive, unpacked elsewhere and served by Python, plays a game", async ({ game }) => {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  execFileSync("tar", ["xzf", "tictactoe.tar.gz", "-C", folder]);
  const python = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    [game.url] = String(await once(python.stdout, "data")).match(/http:[^)]+/);
    await game.open("#o=expert&board=3x3");
    await game.playToTheEnd();
    await expect(game.alert).toHaveCount(0);
  } finally {
    python.kill();
    rmSync(folder, { recursive: true });
  }
});
