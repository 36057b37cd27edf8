/** Copy, cut and paste. The clipboard names pieces on this table, so it is the page's own and not the system's. */

import { piecesNamed } from "../../connection/contents";
import type { PieceView } from "../../connection/wire.generated";
import type { Point } from "../../geometry/pose";
import type { Stage } from "../stage";
import { MODIFIER } from "./entries";
import { idsOf } from "./kinds";

export function copyPieces({ overlays }: Stage, pieces: readonly PieceView[]): void {
  const text = `Copied. Paste with ${MODIFIER} V, or from the table's menu.`;
  overlays.update({ clipboard: idsOf(pieces), remark: { text } });
}

/** They wait in the trash, from where they can still be pasted or restored. */
export function cutPieces({ client, overlays }: Stage, pieces: readonly PieceView[]): void {
  overlays.update({ clipboard: idsOf(pieces) });
  client.act({ do: "trash", pieces: idsOf(pieces) });
}

export function paste({ client, overlays, picture }: Stage, { x, y }: Point): void {
  const { clipboard } = overlays.state;
  const pieces = idsOf(piecesNamed(picture, clipboard));
  const text = clipboard.length ? "What you copied is no longer there." : "Copy a piece first.";
  if (pieces.length) client.act({ do: "paste", pieces, at: [x, y] });
  else overlays.update({ remark: { text } });
}
