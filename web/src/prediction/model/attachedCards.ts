/** Which cards are attached to which. */

import { piecesNamed } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { AttachmentView, LinkView, PieceView } from "../../protocol/wire.generated";
import { perPicture } from "./derived";
import type { Draft } from "./draft";

const NONE: readonly PieceView[] = [];

const bySlot = (a: PieceView, b: PieceView): number => (a.link?.slot ?? 0) - (b.link?.slot ?? 0) || a.z - b.z;

const byHost = perPicture(({ pieces, welcome }) => {
  const cards = new Map<number, PieceView[]>();
  for (const card of welcome.cardRules.attachments.length ? pieces.values() : []) {
    if (card.link && !cards.get(card.link.host)?.push(card)) cards.set(card.link.host, [card]);
  }
  for (const list of cards.values()) list.sort(bySlot);
  return cards;
});

/** By slot. */
export const attachedTo = (picture: Picture, host: number): readonly PieceView[] => byHost(picture).get(host) ?? NONE;

/** The same in mid-action, without a walk of the table after every change. */
export function attachedNow({ before, now, linked }: Draft, host: number): PieceView[] {
  const ids = new Set([...attachedTo(before, host).map(({ id }) => id), ...linked]);
  const cards = piecesNamed(now, ids).filter(({ link }) => link?.host === host);
  return cards.sort(bySlot);
}

export function hostOf(picture: Picture, { link }: PieceView): PieceView | undefined {
  const host = link ? picture.pieces.get(link.host) : undefined;
  return host?.link ? undefined : host;
}

export function ruleOf({ welcome }: Picture, { rule }: Pick<LinkView, "rule">): AttachmentView {
  const found = welcome.cardRules.attachments[rule];
  if (!found) throw new Error(`The game has no attachment rule ${rule}.`);
  return found;
}

/** Past the most that its rule draws. */
export function isTuckedAway(picture: Picture, { link }: PieceView): boolean {
  return link !== null && ruleOf(picture, link).overflow === "hide" && link.slot > ruleOf(picture, link).most;
}
