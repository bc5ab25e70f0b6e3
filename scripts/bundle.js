/** Trunk's last step: bundles www/ with wasm-bindgen's glue, in the folder that becomes dist/. */
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { bundle, writeAddresses, writeFactory } from "./esbuild.js";
import { root } from "./shell.js";
import { shrink } from "./shrink.js";
import { FIRST, packed, singleFile } from "./single-file.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
const generated = join(root, "www/generated");

mkdirSync(generated, { recursive: true });
for (const name of ["lab", "reader", "tools"]) {
  for (const file of [`${name}.js`, `${name}.d.ts`]) renameSync(join(staging, file), join(generated, file));
  rmSync(join(staging, `${name}_bg.wasm.d.ts`), { force: true });
  await writeFactory(generated, name);
}

if (process.env.TRUNK_PROFILE === "release") shrink(join(staging, FIRST));

// Whatever else Trunk has put here is a part that the lab loads on use.
const parts = readdirSync(staging, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(staging, name)).isFile())
  .filter((name) => !["index.html", "page.css", "icon.svg"].includes(name))
  .map((name) => name.replaceAll("\\", "/"))
  .sort();
await writeAddresses(generated, [...parts, "descent-lab.html"]);

// Naming every script in the page lets them load side by side.
const preloads = (await bundle(staging)).map((file) => `    <link rel="modulepreload" href="${file}" />\n`);
const page = join(staging, "index.html");
// Trunk leaves its own link in the page when it injects no script.
const html = readFileSync(page, "utf8").replace(/^\s*(<link data-trunk[^>]*>)?\n/gm, "");
const engine = packed(FIRST, readFileSync(join(staging, FIRST)));
writeFileSync(page, html.replace("  </head>", `${preloads.join("")}$&`).replace("  </body>", `${engine}$&`));
writeFileSync(join(staging, "descent-lab.html"), await singleFile(staging, parts));
cpSync(join(root, "examples/course"), join(staging, "course"), { recursive: true });
