/** The parts that a page holds itself: each is a script element that holds gzip as base64. */
import { Refusal } from "./refusal.js";

export const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(null);
});

/** The first picture does not wait for the end of the file, so a part may still be on its way. */
export async function unpack(name: string): Promise<Response> {
  const find = () => document.querySelector(`script[data-part="${CSS.escape(name)}"]`);
  if (!find()?.nextSibling) await parsed;
  try {
    const text = atob(find()?.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(stream).arrayBuffer());
  } catch {
    throw new Refusal({ kind: "damagedFile", name });
  }
}
