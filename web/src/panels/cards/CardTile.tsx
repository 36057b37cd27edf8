import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { CardImage } from "../../cards/CardImage";
import type { Side } from "../../protocol/picture";
import type { Stage } from "../../table/stage/stage";

interface CardTileProps {
  stage: Stage;
  side: Side;
  size: number;
  children?: ReactNode;
}

/** The size in pixels that keeps a coin smaller than a card, and neither larger than `most`. */
export function fittedSize({ face }: Side, most: number): number {
  const pixelsPerMillimetre = most / 88;
  return Math.min(most, Math.max(most * 0.45, Math.max(face.width, face.height) * pixelsPerMillimetre));
}

/** A card in a panel's list, with its buttons under it. Pressing the card enlarges it. */
export function CardTile({ stage, side, size, children }: CardTileProps) {
  return (
    <li className="tile">
      <Button className="tile-card" onPress={() => stage.overlays.update({ inspected: { side } })}>
        <CardImage side={side} size={fittedSize(side, size)} now={stage.client.now()} />
      </Button>
      {children}
    </li>
  );
}
