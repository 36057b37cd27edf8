import { KINDS, type Traits } from "../../protocol/kinds.generated";
import { pieceOf } from "../layout/sprite";
import { cardToCount } from "../menus/values";
import { ticking } from "../menus/writing";
import { pointOnFace } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { supplyAt } from "./takingOut";

const isClicked = ({ isPressed, counts, keepsTime }: Traits): boolean => isPressed || counts || keepsTime;

/** The pointer says what a press would do. Where that is only to pan, it stays plain. */
export function cursorFor(stage: Stage, hover: Target | null): string {
  const { carry, panning, marquee, tool, pointer } = stage.interaction.state;
  if (carry || panning) return carry ? "grabbing" : "move";
  if (marquee || tool) return "crosshair";
  if (hover && supplyAt(stage, hover)) return "grab";
  if (!hover || !("sprite" in hover)) return "default";
  const piece = hover.kind === "badge" ? pieceOf(hover.sprite) : hover.sprite.card;
  if (!stage.mayHandle(piece)) return "default";
  if (hover.kind === "card" && isClicked(KINDS[hover.sprite.side.kind])) return "pointer";
  if (pointer && cardToCount(stage, hover, pointer)) return "pointer";
  if (pointer && ticking(stage.picture, piece, pointOnFace(stage, hover.sprite, pointer))) return "pointer";
  return piece.locked ? "default" : "grab";
}
