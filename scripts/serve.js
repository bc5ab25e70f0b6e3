/** Serves a folder on loopback. */
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** @param {string} folder @param {number} port 0 for any that is free */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
