/** The page inside an iframe: what it tells its host, and what it hears from it. */
import type { DescentLab } from "../descent-lab.js";

/** The lab is measured at most this often while its contents change. */
const MEASURE_MS = 150;

/** Canvas LMS makes a frame as tall as it asks to be. */
function tellHeight(lab: DescentLab): void {
  let [told, waiting] = [0, false];
  const measure = () => {
    waiting = false;
    // In page.css this class takes away all that depends on the frame's height, so a new height asks for no other.
    lab.classList.add("measured");
    const height = Math.ceil(lab.getBoundingClientRect().height);
    lab.classList.remove("measured");
    if (height > 0 && height !== told) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    told = height;
  };
  const soon = () => {
    if (!waiting) setTimeout(measure, MEASURE_MS);
    waiting = true;
  };
  addEventListener("resize", soon);
  if (lab.shadowRoot) new MutationObserver(soon).observe(lab.shadowRoot, { childList: true, subtree: true });
  lab.addEventListener("scenariochange", soon);
  soon();
}

/** reveal.js tells each frame when its slide is entered and left. */
function followSlide(lab: DescentLab): void {
  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || (data !== "slide:stop" && data !== "slide:start")) return;
    await lab.ready.then(
      () => (data === "slide:stop" ? lab.pause() : lab.scenario.autoplay && lab.play()),
      () => {},
    );
  });
}

export function joinHost(lab: DescentLab): void {
  document.documentElement.classList.add("framed");
  tellHeight(lab);
  followSlide(lab);
}
