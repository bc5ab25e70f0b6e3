/** Trunk's last step: bundles www/ with wasm-bindgen's glue, in the folder that becomes dist/. */
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, writeFactory } from "./esbuild.js";
import { root } from "./shell.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
const generated = join(root, "www/generated");

mkdirSync(generated, { recursive: true });
for (const name of ["lab", "reader", "tools"]) {
  for (const file of [`${name}.js`, `${name}.d.ts`]) renameSync(join(staging, file), join(generated, file));
  rmSync(join(staging, `${name}_bg.wasm.d.ts`), { force: true });
  await writeFactory(generated, name);
}

// Naming every script in the page lets them load side by side.
const preloads = (await bundle(staging)).map((file) => `    <link rel="modulepreload" href="${file}" />\n`);
const page = join(staging, "index.html");
// Trunk leaves its own link in the page when it injects no script.
const html = readFileSync(page, "utf8").replace(/^\s*(<link data-trunk[^>]*>)?\n/gm, "");
writeFileSync(page, html.replace("  </head>", `${preloads.join("")}  </head>`));
