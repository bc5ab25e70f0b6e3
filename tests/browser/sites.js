/** Loopback sites that host the lab as course sites do, and tables to load in them. */
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { root } from "../../scripts/shell.js";
import { close, Lab, pageTest } from "./helpers.js";

export const dist = join(root, "dist");
export const SINGLE_FILE = pathToFileURL(join(dist, "descent-lab.html")).href;
export const CORS = { "access-control-allow-origin": "*" };

export const hostPage = (body) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}`;
export const script = (folder = "") => `<script type="module" src="${folder}descent-lab.js"></script>`;
export const iframe = (src, more = "") => `<iframe src="${src}" width="1100" height="700" ${more}></iframe>`;

/**
 * A `pageTest` whose body can start sites, each on an origin of its own. A site serves the build `under` a path
 * (`null` for none) and its own `files`, by path: a text, or a status. It lists what it was `asked` for.
 */
export function siteTest(name, options, body) {
  pageTest(name, options, (page, origins, context) => {
    async function site({ under = "", files = {}, headers = {} } = {}) {
      const [build, asked] = [sirv(dist, { dev: true }), []];
      const server = createServer((request, response) => {
        const path = request.url.slice(1);
        const own = files[path];
        asked.push(path);
        for (const header of Object.entries(headers)) response.setHeader(...header);
        if (typeof own === "number") response.writeHead(own).end();
        else if (own) response.writeHead(200, { "content-type": "text/html" }).end(own);
        else if (under === null || !path.startsWith(under))
          response.writeHead(path === "favicon.ico" ? 204 : 404).end();
        else build(Object.assign(request, { url: `/${path.slice(under.length)}` }), response);
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      context.after(() => server.close().closeAllConnections());
      const url = `http://127.0.0.1:${server.address().port}/`;
      origins.push(url);
      return { url, asked };
    }
    return body(page, site, origins, context);
  });
}

/** Goes to an address, and gives its lab, or the one in its frame, once that has drawn. */
export async function visit(page, url) {
  await page.goto(url);
  const lab = new Lab(page.mainFrame().childFrames()[0] ?? page);
  await lab.ready();
  return lab;
}

/** A table on the line y = 3 + 2x, whose digits do not compress. 2,000 rows are too many for a link. */
export function lineTable(rows, header = "x,y", slope = 2) {
  const xs = Array.from({ length: rows }, (_, row) => Math.sin(row + 1));
  return [header, ...xs.map((x) => `${x},${3 + slope * x}`)].join("\n");
}

export const load = (lab, table) => lab.run((lab, table) => lab.load(table), table);

/** The lab shows a `lineTable`. */
export async function showsLine(lab, rows, slope = 2) {
  const report = await lab.report();
  close([report.rows, ...report.best.coefficients], [rows, 3, slope]);
}
