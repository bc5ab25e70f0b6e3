/** Bundles the TypeScript and styles in www/. */
import { readFile, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { build, transform } from "esbuild";
import { root } from "./shell.js";

/** Style sheets are imported as minified text, for the shadow root to adopt. @type {import("esbuild").Plugin} */
const styles = {
  name: "styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        charset: "utf8",
        target: "safari16.4",
        write: false,
      });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** A template's indentation means nothing on the page. @type {import("esbuild").Plugin} */
const templates = {
  name: "templates",
  setup(bundler) {
    bundler.onLoad({ filter: /www.view.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/**
 * esbuild makes a chunk for each set of entry points that share code, and many small files compress badly.
 * If every part that loads on use imports the whole lab, all that the first screen needs is one chunk.
 * Only a part's named exports are passed on.
 * @type {import("esbuild").Plugin}
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, join(resolveDir, path)), namespace: "part" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./www/descent-lab.js"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  minify: true,
  plugins: [styles, templates],
};

/** Gives the scripts that the page needs before its first picture. @param {string} outdir */
export async function bundle(outdir) {
  await build({
    ...common,
    outdir,
    entryPoints: ["www/warm-up.ts", "www/page.ts"],
    external: ["./descent-lab.js"],
  });
  const { metafile } = await build({
    ...common,
    outdir,
    entryPoints: ["www/descent-lab.ts"],
    plugins: [oneSharedChunk, styles, templates],
    splitting: true,
    metafile: true,
  });
  const entry = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === "www/descent-lab.ts");
  const shared = entry?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return ["descent-lab.js", ...shared.map(({ path }) => basename(path))];
}

/** The single file holds its parts, and does not fetch them. @type {import("esbuild").Plugin} */
const packedFiles = {
  name: "packed-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.(\.\/engine)?\/files\.js$/ }, () => ({
      path: join(root, "www/share/packed-files.ts"),
    }));
  },
};

/** One script, with all that it would load on use. @param {string} entry @param {import("esbuild").BuildOptions} options */
export async function bundleWhole(entry, options) {
  const plugins = [packedFiles, styles, templates];
  const { outputFiles } = await build({ ...common, ...options, plugins, entryPoints: [entry], write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

/**
 * A bundler copies a file only if it sees the file's name in `new URL(…, import.meta.url)`.
 * @param {string} folder @param {string[]} names
 */
export async function writeAddresses(folder, names) {
  const lines = names.map((name) => `  "${name}": new URL("./${name}", import.meta.url),\n`);
  await writeFile(
    join(folder, "files.ts"),
    `export const files: Record<string, URL> = {\n${lines.join("")}};\n`,
  );
}

/**
 * wasm-bindgen's glue holds one instance for ever. This wraps it in a function, so that an instance
 * can be dropped with its memory, or replaced after a trap.
 * @param {string} folder @param {string} name
 */
export async function writeFactory(folder, name) {
  const glue = await readFile(join(folder, `${name}.js`));
  const { code } = await transform(glue, { format: "cjs", define: { "import.meta.url": '""' } });
  const factory = `export default () => {\nconst module = {};\n${code}\nreturn module.exports;\n};\n`;
  const types = `export default function (): typeof import("./${name}.js");\n`;
  await writeFile(join(folder, `${name}-factory.js`), factory);
  await writeFile(join(folder, `${name}-factory.d.ts`), types);
}
