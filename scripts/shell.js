/** Running other programs from the project's root. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} command @param {import("node:child_process").SpawnSyncOptions} options */
function spawn([program = "", ...args], options) {
  // On Windows, npm and what it installs are batch files, which only a shell starts.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  return spawnSync(program, args, { cwd: root, shell, ...options });
}

/** Runs a command in view, and says whether it succeeded. @param {string[]} command */
export function attempt(...command) {
  return spawn(command, { stdio: "inherit" }).status === 0;
}

/** Runs a command in view, and stops everything if it fails. @param {string[]} command */
export function run(...command) {
  if (!attempt(...command)) fail(`This failed: ${command.join(" ")}`);
}

/** What a command prints, or "" if it is missing or fails. @param {string[]} command */
export function output(...command) {
  const { status, stdout } = spawn(command, { encoding: "utf8" });
  return status === 0 ? String(stdout).trim() : "";
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
