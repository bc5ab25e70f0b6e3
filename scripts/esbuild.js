/** Bundles the TypeScript and styles in www/. */
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { root } from "./shell.js";

/** Style sheets are imported as minified text, for the shadow root to adopt. @type {import("esbuild").Plugin} */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), {
        loader: "css",
        minify: true,
        target: "safari16.4",
      });
      return { contents: code, loader: "text" };
    });
  },
};

/** @param {string} outdir */
export async function bundle(outdir) {
  await build({
    absWorkingDir: root,
    entryPoints: ["www/descent-lab.ts", "www/page.ts"],
    external: ["./descent-lab.js"],
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minify: true,
    plugins: [styles],
    outdir,
  });
}
