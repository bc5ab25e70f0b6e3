/** The full page: one lab, whose scenario lives in the address's fragment. */
import "./descent-lab.js";
import { joinHost } from "./share/frame.js";

const lab = document.createElement("descent-lab");
/** Changes wait this long, since the history is slow and a drag makes many. */
const SETTLE_MS = 300;
let timer: number | undefined;
let following = false;

async function follow(): Promise<void> {
  following = true;
  clearTimeout(timer);
  // The element shows what is wrong with a link.
  await lab.open(location.hash || (document.getElementById("scenario")?.textContent ?? "")).catch(() => {});
  following = false;
}

function record(): void {
  if (following) return;
  clearTimeout(timer);
  timer = window.setTimeout(
    () => history.replaceState(null, "", new URL(lab.link ?? location.href).hash),
    SETTLE_MS,
  );
}

addEventListener("hashchange", follow);
lab.addEventListener("scenariochange", record);
lab.addEventListener("playheadchange", record);
follow();
document.getElementById("unloaded")?.remove();
document.body.append(lab);
if (parent !== window) joinHost(lab);
