/** The scenario as a link's fragment. */
import type { Session } from "./session.js";

/** Longer addresses are cut off by some servers and mail programs. This leaves room for the page's own. */
const LONGEST = 7800;

/** Without the table. A page's own lesson does not travel either. */
export const settingsFragment = ({ engine }: Session): string =>
  engine?.link().replace(/&lesson=own[^&]*/, "") ?? "";

/** `null` when the table is too large for a link. */
export function linkFragment(session: Session, table = session.state?.table): string | null {
  const [settings, { state }] = [settingsFragment(session), session];
  if (state?.scenario.data !== "own") return settings;
  const packed = table?.packed;
  return packed && settings.length + packed.length < LONGEST ? `${settings}&table=${packed}` : null;
}

/** However large the table is. */
export async function wholeFragment(session: Session, table = session.state?.table): Promise<string> {
  const [settings, { state }] = [settingsFragment(session), session];
  return state?.scenario.data === "own" ? `${settings}&table=${await table?.pack()}` : settings;
}
