/** The single file's only plain script: it unpacks the rest, and runs it inline, which a sandbox allows. */
import { unpack } from "../engine/unpack.js";

unpack("page.js").then(async (response) => {
  const textContent = await response.text();
  document.head.append(Object.assign(document.createElement("script"), { type: "module", textContent }));
});
