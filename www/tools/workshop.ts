/** The tools module. Each job gets a new instance, whose memory goes when the job does. */
import { instantiate } from "../engine/parts.js";
import type { Settings } from "../engine/session.js";
import type { Workshop } from "../generated/tools.js";
import factory from "../generated/tools-factory.js";
import type { View } from "../view/context.js";
import type { Repeat } from "./job.js";

export const tools = (): Promise<ReturnType<typeof factory>> => instantiate("tools", factory);

/** A workshop that has repeated the runs on show. */
export async function workshopFor(view: View, repeat: Repeat, changes: Settings = {}): Promise<Workshop> {
  const { engine, scenario, model, text, lab } = view;
  const { stages } = text.controls;
  const workshop = new (await tools()).Workshop();
  let index = 0;
  await repeat(stages.surveying, () => {
    // After a change, the engine's table may no longer be this scenario's.
    if (lab.session.state?.model !== model) throw new DOMException("Superseded", "AbortError");
    const column = engine.column(index++);
    if (column) workshop.stage(column);
    return column && index / model.columns.length;
  });
  // Cures and the full-batch twin cost runs of their own, and no job needs them.
  workshop.begin({ ...scenario, controls: "none", against: "steps", ...changes });
  await repeat(stages.descending, () => workshop.work());
  return workshop;
}
