/** The full page: one lab, whose scenario lives in the address's fragment. */
import { DescentLab } from "./descent-lab.js";
import { AddressBar } from "./share/address-bar.js";
import { joinHost } from "./share/frame.js";

// It arrives with the page, a round trip sooner than if it were asked for.
DescentLab.carried.add("lab_bg.wasm");

const element = document.createElement("descent-lab");
const lab = DescentLab.controllerOf(element);

// Unless the scenario names a language, the lab takes the browser's, and the page takes the lab's.
element.lang = navigator.language;
element.addController({
  hostUpdated() {
    const { code, controls } = lab.text;
    if (document.documentElement.lang === code) return;
    document.documentElement.lang = code;
    document.title = controls.title;
  },
});

// Until something is clicked, the focus is on the body, where the lab would not hear of a paste.
document.addEventListener("paste", (event) => event.target === document.body && lab.arrivals.paste(event));

// On a phone a lesson is chosen at the foot of this page, and begins at its head.
let lesson = "none";
element.addEventListener("scenariochange", () => {
  const now = lab.session.state?.scenario.lesson ?? "none";
  if (now !== lesson && now !== "none") scrollTo(0, 0);
  lesson = now;
});

new AddressBar(element, lab).follow();
document.getElementById("unloaded")?.remove();
const main = document.createElement("main");
main.append(Object.assign(document.createElement("h1"), { textContent: document.title }), element);
// The parser may still be adding to the end.
document.body.prepend(main);
if (parent !== window) joinHost(element);
