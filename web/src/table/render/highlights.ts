/** Lays what people are doing over the layout: selections, the hover, and pieces in anyone's grip. */

import { token } from "../../styles/tokens";
import { raised } from "../layout/handStrip";
import { type Layout, pieceOf, type Sprite } from "../layout/sprite";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { carriedSprites, ghostSprites } from "./heldSprites";
import { previewSprites } from "./toolMarks";

const HOVER_RING = "rgb(255 255 255 / 75%)";
const CUT_RING = "rgb(120 200 255 / 90%)";

export function withHighlights(stage: Stage, hover: Target | null): Layout {
  const { selection, cut, carry, awaited } = stage.interaction.state;
  const table = stage.layout();
  const strip = stage.strip();
  const gripped = [...ghostSprites(stage), ...(carry ? carriedSprites(stage, carry) : []), ...previewSprites(stage)];
  // A piece can ride on two things that two people hold.
  const aloft = new Map(gripped.map((sprite) => [sprite.key, sprite]));
  const thinned = new Set(gripped.filter((sprite) => sprite.heap && !sprite.isBody).map((sprite) => sprite.place));
  const pointed = hover && "sprite" in hover && stage.mayHandle(pieceOf(hover.sprite)) ? hover.sprite.key : null;

  const sprites: Sprite[] = [];
  for (const sprite of [...table.sprites, ...awaited, ...strip.sprites]) {
    if (aloft.has(sprite.key)) continue;
    const selected = selection.has(pieceOf(sprite)?.id ?? 0);
    if (sprite.isBody) sprites.push(thinned.has(sprite.place) ? { ...sprite, uncovered: true } : sprite);
    else if (selected || sprite.key === pointed) {
      const hovered = sprite.frame === "screen" ? undefined : HOVER_RING;
      sprites.push({ ...raised(sprite), ring: selected ? token("accent") : hovered, isHovered: !selected });
    } else sprites.push(cut.has(pieceOf(sprite)?.id ?? 0) ? { ...sprite, ring: CUT_RING } : sprite);
  }
  return { sprites: [...sprites, ...aloft.values()], places: new Map([...table.places, ...strip.places]) };
}
