/** In the single file, this stands in for www/engine/files.ts. */
import type * as Files from "../engine/files.js";
import { parsed, unpack } from "../engine/unpack.js";

/** The file's text before and after its parts, from the build. */
declare const SHELL: [string, string];

export const hasScript: typeof Files.hasScript = false;

/** The file is its own full page. */
export const address: typeof Files.address = () => new URL(location.href.replace(/#.*/, ""));

/** The file as it was built, without what a host or an extension has since added to the page. */
async function itself(): Promise<Response> {
  await parsed;
  const parts = [...document.querySelectorAll<HTMLElement>("script[data-part]")].map(
    ({ dataset, textContent }) =>
      `<script ${dataset.part ? 'type="text/plain" ' : ""}data-part="${dataset.part}">${textContent}</script>\n`,
  );
  return new Response([SHELL[0], ...parts, SHELL[1]].join(""));
}

export const get: typeof Files.get = (name) => (name === "descent-lab.html" ? itself() : unpack(name));
