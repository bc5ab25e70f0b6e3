/** Where the lab's files are. In the single file, www/share/packed-files.ts stands in for this module. */
import { files } from "../generated/files.js";

const beside = (name: string): URL => new URL(name, import.meta.url);

/** False once a bundler has moved the files, and left the script and the page behind. */
export const hasScript: boolean = files["lab_bg.wasm"]?.href === beside("lab_bg.wasm").href;

export const address = (name: string): URL =>
  files[name === "index.html" && !hasScript ? "descent-lab.html" : name] ?? beside(name);

export const get = (name: string): Promise<Response> => fetch(address(name));
