// Chromium, and the built site on the plainest of static hosts: loopback, a sub-path, no special headers.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const WEB = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(WEB, "dist");
const SUB_PATH = "/some/where/";
/** WebAssembly is left out on purpose: many hosts do not know its type. */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** `served` collects the contents of each file that is asked for, by name. */
export async function openSite() {
  const served = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const contents =
      pathname.startsWith(SUB_PATH) && (await readFile(join(DIST, name)).catch(() => null));
    if (contents) served.set(name, contents);
    response.writeHead(contents ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
    });
    response.end(contents || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  return {
    browser,
    served,
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("chromium is not on PATH; install it, or name it in CHROMIUM");
  return found;
}
