// The real ntfy server, on the loopback port that the build for matches was given.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { findProgram } from "./programs.js";
import { secretOf, topicOf, unseal } from "./sealing.js";

export const LOOPBACK_SITE = "target/loopback-site";
export const UNLIMITED = ["--visitor-request-limit-exempt-hosts", "127.0.0.1"];
/** The public server stores its messages in batches, and until then they are in no replay. */
const BATCH_MILLIS = 1_500;
const BATCHING = ["--cache-batch-size", "100", "--cache-batch-timeout", `${BATCH_MILLIS}ms`];

export const hasServer = () =>
  `${spawnSync(findProgram("NTFY", "ntfy") ?? "ntfy", ["serve", "--help"]).stdout}`.includes("listen-http");

export class Relay {
  constructor() {
    const html = readFileSync(`${LOOPBACK_SITE}/index.html`, "utf8");
    [, this.host] = html.match(/name="relay" content="http:\/\/(127\.0\.0\.1:\d+)"/);
    this.url = `http://${this.host}`;
  }

  /** Starts it afresh, with no history. */
  async start(limits = UNLIMITED) {
    await this.stop();
    const flags = ["--config", devNull, "--listen-http", this.host, "--web-root", "disable"];
    this.folder = mkdtempSync(join(tmpdir(), "relay-"));
    const cache = ["--cache-file", join(this.folder, "cache.db"), ...BATCHING];
    this.process = spawn(findProgram("NTFY", "ntfy"), ["serve", ...flags, ...cache, ...limits], {
      stdio: "ignore",
    });
    for (let tries = 0; tries < 300; tries++) {
      if (await fetch(`${this.url}/v1/health`).catch(() => false)) return;
      await sleep(100);
    }
    throw new Error(`ntfy did not start on ${this.host}`);
  }

  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    this.process = undefined;
  }

  topic(link) {
    return `${this.url}/${topicOf(link)}`;
  }

  /** Every message that it holds for the match with this link, opened, with or without the lasting copies. */
  async messages(link, { copies = false } = {}) {
    await sleep(BATCH_MILLIS + 200);
    const lines = await (await fetch(`${this.topic(link)}/json?poll=1&since=all&scheduled=${Number(copies)}`)).text();
    return lines
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).message)
      .map((message) => (secretOf(link) ? unseal(link, message) : message));
  }

  send(link, body) {
    return fetch(this.topic(link), { method: "POST", body });
  }
}
