/** Just enough of a W3C WebDriver client to work the lab. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until `attempt` gives something. */
export async function until(attempt, what) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export async function launch({ command, options, capabilities }) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`, ...options], { stdio: "ignore" });
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const { value } = await (
      await fetch(base + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until(() => send("/status").catch(() => null), command);
    const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    base += `/session/${session.sessionId}`;
    const quit = () => send("", undefined, "DELETE").finally(() => driver.kill());
    return { send, quit, version: session.capabilities.browserVersion };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
