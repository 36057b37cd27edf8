import type { Stage } from "./stage";

/** Closes whatever has failed over the table, and says so. A browser fetches a script again only after a reload. */
export function backToPlay({ overlays }: Stage, what: string): void {
  const remark = { text: `${what} ran into a problem. Reload the page, and try again.` };
  overlays.update({ sheet: null, replay: null, editing: false, remark });
}
