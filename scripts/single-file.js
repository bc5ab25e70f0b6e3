/** descent-lab.html: the full page with every part inside. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { bundleWhole } from "./esbuild.js";

/** What the first picture needs. The other parts follow the script that starts it. */
export const FIRST = "lab_bg.wasm";

/** @param {string} name @param {string | Buffer} contents */
export const packed = (name, contents) =>
  `<script type="text/plain" data-part="${name}">${gzipSync(contents, { level: 9 }).toString("base64")}</script>\n`;

/** @param {string} folder the built site @param {string[]} parts the files in it that load on use */
export async function singleFile(folder, parts) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  const { code: style } = await transform(read("page.css"), { loader: "css", minify: true });
  const head = String(read("index.html")).match(/<meta .*|<title>.*/g) ?? [];
  const before = `<!doctype html>
<html lang="en">
<head>
${head.join("\n")}
<link rel="icon" href="data:image/svg+xml;base64,${read("icon.svg").toString("base64")}" />
<style>${style.trim()}</style>
</head>
<body>
<p id="unloaded">Descent Lab has not started: this file is still on its way, is cut short, or is shown where scripts are blocked. Download it, and open it in a browser.</p>
<script type="text/plain" id="scenario"></script>
`;
  const after = "</body>\n</html>\n";
  const page = await bundleWhole("www/page.ts", { define: { SHELL: JSON.stringify([before, after]) } });
  const boot = await bundleWhole("www/share/boot.ts", { format: "iife" });
  return [
    before,
    packed("page.js", page),
    packed(FIRST, read(FIRST)),
    `<script data-part="">${boot}</script>\n`,
    ...parts.filter((name) => name !== FIRST).map((name) => packed(name, read(name))),
    after,
  ].join("");
}
