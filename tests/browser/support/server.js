// A plain static server on loopback, whose contents a test can change.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves each folder or file in `mounts` at its path, by default the release in a nested one. */
export async function serve(mounts = { "/games/ttt/": "dist" }, { gzip = false } = {}) {
  const host = { addsToHtml: "" };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const mount = Object.keys(mounts).findLast((path) => pathname.startsWith(path));
    try {
      const file = join(
        mounts[mount],
        pathname.slice(mount.length),
        pathname.endsWith("/") ? "index.html" : "",
      );
      const bytes = await readFile(file);
      const body = file.endsWith(".html") ? bytes + host.addsToHtml : bytes;
      response.setHeader("Content-Type", TYPES[extname(file)]);
      if (gzip) response.setHeader("Content-Encoding", "gzip");
      response.end(gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: origin + Object.keys(mounts)[0], mounts, host, stop };
}
