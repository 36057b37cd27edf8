/** Copy, cut and paste. The clipboard names pieces on this table, so it is the page's own and not the system's. */

import type { Point } from "../../geometry/pose";
import { centredOn } from "../../prediction/actions/newPieces";
import { piecesNamed } from "../../protocol/contents";
import type { Command, PieceView } from "../../protocol/wire.generated";
import { NOTHING } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { MODIFIER } from "./entries";
import { idsOf } from "./kinds";

export function copyPieces({ overlays, interaction }: Stage, pieces: readonly PieceView[]): void {
  const text = `Copied. Paste with ${MODIFIER} V, or from the table's menu.`;
  overlays.update({ clipboard: idsOf(pieces), remark: { text } });
  interaction.update({ cut: NOTHING });
}

/** As with files, nothing leaves until the paste. That moves the pieces themselves, with all that is in and on them. */
export function cutPieces({ overlays, interaction }: Stage, pieces: readonly PieceView[]): void {
  const text = `Cut. Paste with ${MODIFIER} V to move ${pieces.length > 1 ? "them" : "it"}.`;
  overlays.update({ clipboard: idsOf(pieces), remark: { text } });
  interaction.update({ cut: new Set(idsOf(pieces)) });
}

export function paste(stage: Stage, at: Point): void {
  const { client, overlays, interaction, picture } = stage;
  const { clipboard } = overlays.state;
  const pieces = piecesNamed(picture, clipboard);
  if (!pieces.length) {
    overlays.update({
      remark: { text: clipboard.length ? "What you copied is no longer there." : "Copy a piece first." },
    });
    return;
  }
  const drops = centredOn(picture, pieces, at).map(([{ id }, { x, y }]) => ({ piece: id, x, y }));
  const moving: Command = { do: "move", drops, mode: "over", upright: stage.upright };
  client.act(interaction.state.cut.size ? moving : { do: "paste", pieces: idsOf(pieces), at: [at.x, at.y] });
  interaction.update({ cut: NOTHING });
}
