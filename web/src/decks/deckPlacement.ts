/** Where each section of a player's deck goes. */

import { countIn } from "../protocol/contents";
import type { Picture } from "../protocol/picture";
import type { BringDeck, FormatView, SpaceOutline } from "../protocol/wire.generated";
import { type Deck, inSection, sectionsOf } from "./deck";

/** To the space that its format names. Otherwise the first goes to the player's own deck, and the rest are piles. */
export function bringing(picture: Picture, deck: Deck, format: FormatView | undefined): BringDeck {
  const { seat } = picture.welcome;
  const spaces = [...picture.spaces.values()].filter(
    (space) => space.reachable && (!space.seat || space.seat === seat),
  );
  const parts = sectionsOf(format, deck).map(({ name, space: wanted }, index) => {
    const isOwnDeck = (space: (typeof spaces)[number]) => !index && space.seat === seat && space.role === "draw";
    const space = spaces.find((each) => (wanted === null ? isOwnDeck(each) : each.name === wanted));
    const cards = inSection(deck, name).map(({ component, key, copies }) => [component, key, copies] as const);
    return { cards, space: space?.id ?? 0 };
  });
  return { do: "bringDeck", parts: parts.filter(({ cards }) => cards.length) };
}

export function spacesInUse(picture: Picture, { parts }: BringDeck): SpaceOutline[] {
  return [...new Set(parts.flatMap(({ space = 0 }) => (countIn(picture, space) && picture.spaces.get(space)) || []))];
}

/** As piles at the seat, in place of the spaces that hold cards already. */
export function keptApart(picture: Picture, command: BringDeck): BringDeck {
  const parts = command.parts.map((part) =>
    part.space && countIn(picture, part.space) ? { ...part, space: 0 } : part,
  );
  return { ...command, parts };
}
