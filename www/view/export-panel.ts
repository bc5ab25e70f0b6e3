/** The files that a user can take away. */
import { html, nothing, type TemplateResult } from "lit";
import type { Picture } from "../plots/painter.js";
import css from "../styles/exports.css";
import { DATA_FILE, dataSheet, program, runSheet } from "../tools/files.js";
import { Job, type Repeat } from "../tools/job.js";
import { png, svg } from "../tools/pictures.js";
import type { FullView } from "./lazy.js";
import { memory } from "./memory.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

const stateOf = memory((lab) => ({ job: new Job(lab), needsData: false }));

export function exportPanel(view: FullView, deliver: (name: string, blob: Blob) => void): TemplateResult {
  const { exported } = view.more;
  const state = stateOf(view);
  view.lab.adopt(sheet);
  const offer = (
    title: string,
    format: string,
    name: string,
    make: (view: FullView, repeat: Repeat) => Promise<Blob>,
  ) => {
    const start = () => {
      state.needsData = false;
      state.job.run(
        (repeat) => make(view, repeat),
        (blob) => deliver(name, blob),
      );
    };
    return html`<button aria-label=${exported.as(title, format)} @click=${start}>${format}</button>`;
  };
  const row = (title: string, ...offers: TemplateResult[]) =>
    html`<div class="row"><span title=${title}>${title}</span>${offers}</div>`;
  const python = async (view: FullView, repeat: Repeat) => {
    const { blob, readsFile } = await program(view, repeat);
    state.needsData = readsFile;
    return blob;
  };
  const pictures = view.lab.painter.pictures();
  const plotRow = ({ plot, look: { pane } }: Picture) => {
    const several = pictures.filter((other) => other.plot === plot).length > 1;
    const title = several ? exported.nth(exported.plots[plot], pane + 1) : exported.plots[plot];
    const name = `descent-lab-${plot}${several ? `-${pane + 1}` : ""}`;
    return row(
      title,
      offer(title, "SVG", `${name}.svg`, (view) => svg(view, plot, pane)),
      offer(title, "PNG", `${name}.png`, (view) => png(view, plot, pane)),
    );
  };
  return html`<div class="exports">
    <div class="offers">
      ${pictures.length > 0 ? html`<div>${pictures.map(plotRow)}</div>` : nothing}
      <div>
        ${row(exported.run, offer(exported.run, "CSV", "descent-lab-run.csv", runSheet))}
        ${row(exported.program, offer(exported.program, "Python", "descent-lab.py", python))}
        ${row(exported.data, offer(exported.data, "CSV", DATA_FILE, dataSheet))}
      </div>
    </div>
    <p class="hint" role="status">${state.needsData ? exported.needsData(DATA_FILE) : ""}</p>
    ${state.job.status(view)}
  </div>`;
}
