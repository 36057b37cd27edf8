import type { Picture } from "../protocol/picture";
import type { Face } from "../protocol/wire.generated";
import { artSucceeds } from "./paintArt";

const artOn = (face: Face | null | undefined): string[] =>
  face?.items.flatMap((item) => (item.type === "picture" ? [item.art] : [])) ?? [];

/** A card whose picture was replaced shows the old one until the new one has loaded, and never a gap. */
export function bridgeReplacedArt(before: Picture, after: Picture): void {
  const bridge = (old: Face | null | undefined, now: Face | null) => {
    if (old === now) return;
    const [was, is] = [artOn(old), artOn(now)];
    if (was.length === is.length) for (const [index, art] of is.entries()) artSucceeds(art, was[index] ?? art);
  };
  for (const [key, { face }] of after.faces) bridge(before.faces.get(key)?.face, face);
  for (const { name, back, front } of after.welcome.components) {
    const old = before.welcome.components.find((each) => each.name === name);
    bridge(old?.back, back);
    bridge(old?.front, front);
  }
}
