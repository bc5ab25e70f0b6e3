/** Serves a folder on loopback as a static host would: gzipped ahead of time. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} folder */
export async function serveGzipped(folder) {
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, gzipSync(readFileSync(join(folder, name)))]),
  );
  /** Every file sent so far. @type {{ path: string, bytes: number }[]} */
  const sent = [];
  const server = createServer(({ url = "/" }, response) => {
    const path = url === "/" ? "/index.html" : url;
    const body = files.get(path);
    if (!body) return void response.writeHead(404).end();
    sent.push({ path, bytes: body.length });
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(200, {
      "content-type": type,
      "content-encoding": "gzip",
      "content-length": body.length,
    });
    response.end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, sent, url: `http://127.0.0.1:${port}/` };
}
