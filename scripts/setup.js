/** Installs what the build and the tests need and the machine lacks. It never uses sudo. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const TRUNK = "0.21.14";
const CONDA_RUST = "1.96.0";

const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
const tools = process.env.DESCENT_LAB_TOOLS ?? join(cache, "descent-lab");

/** @param {string} what */
const announce = (what) => console.log(`\n→ Installing ${what}`);

/** @param {string} folder */
function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} name @param {string[]} packages */
function conda(name, ...packages) {
  if (!output("micromamba", "--version")) return false;
  const channel = ["--override-channels", "-c", "conda-forge"];
  return attempt("micromamba", "create", "-y", "-q", "-p", join(tools, name), ...channel, ...packages);
}

/** @param {string} name @param {string} crate @param {string} version */
function cargoInstall(name, crate, version) {
  const where = ["--root", join(tools, `${name}-${version}`)];
  run("cargo", "install", crate, "--version", version, "--bin", name, "--locked", "--debug", ...where);
}

function packages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync(join(root, "package-lock.json")).mtimeMs) {
    announce("the npm packages, wasm-opt among them, into node_modules");
    run("npm", "ci", "--include=dev", "--ignore-scripts");
  }
  putOnPath(join(root, "node_modules/.bin"));
}

function target() {
  const present = () => existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET));
  if (present()) return;
  const name = `rust-${CONDA_RUST}`;
  if (!existsSync(join(tools, name, "bin"))) {
    announce(`Rust's ${TARGET} target, with rustup`);
    if (attempt("rustup", "target", "add", TARGET) && present()) return;
    announce(`Rust ${CONDA_RUST} with that target, with micromamba, into ${tools}`);
    conda(name, `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`);
  }
  putOnPath(join(tools, name, "bin"));
  if (!present()) {
    fail(`Rust's ${TARGET} target is missing, and neither rustup nor micromamba could install it.
Install one of the two, then try again.`);
  }
}

/** @param {string} name @param {string} version @param {() => void} install */
function tool(name, version, install) {
  putOnPath(join(tools, `${name}-${version}`, "bin"));
  if (output(name, "--version").split(" ")[1] === version) return;
  announce(`${name} ${version} into ${tools}`);
  install();
}

/** Everything that a build needs, put on this process's PATH. */
export function setUpBuild() {
  packages();
  target();
  tool(
    "trunk",
    TRUNK,
    () => conda(`trunk-${TRUNK}`, `trunk=${TRUNK}`) || cargoInstall("trunk", "trunk", TRUNK),
  );
  // The command must have exactly the version of the crate.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgen = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  tool("wasm-bindgen", bindgen, () => cargoInstall("wasm-bindgen", "wasm-bindgen-cli", bindgen));
  run("cargo", "fetch", "--locked");
}

export function setUpLinters() {
  if (output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version")) return;
  announce("rustfmt and clippy, with rustup");
  run("rustup", "component", "add", "rustfmt", "clippy");
}

/** Finds or installs a Chromium, and leaves its path in `CHROMIUM`. */
export async function setUpBrowser() {
  const { chromium } = await import("playwright-core");
  const find = () => {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const names = ["chromium", "chromium-browser", "google-chrome"];
    const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
    return [process.env.CHROMIUM ?? "", ...onPath, chromium.executablePath()].find(existsSync);
  };
  if (!find() && process.getuid?.() === 0 && output("apt-get", "--version")) {
    announce("Chromium, with apt-get");
    if (attempt("apt-get", "update", "-qq")) attempt("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!find()) {
    announce("Chromium, with Playwright");
    attempt("npx", "playwright-core", "install", "chromium", "--no-shell");
  }
  process.env.CHROMIUM = find() ?? fail("Chromium is missing. Install it, or set CHROMIUM to its path.");
}
