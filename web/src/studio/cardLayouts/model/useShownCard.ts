import { useMemo, useState } from "react";
import { type Card, type Catalogue, type Claims, UNCLAIMED } from "./matching";

/** The plain layout gives each column its part by looking at many cards. */
const FOR_THE_PLAIN_LAYOUT = 100;

export interface ShownCard {
  readonly card: Card;
  /** One card for each template that the set uses, as the back holds only what they all share. */
  readonly others: readonly Card[];
  /** From 1, among those that the template claims. 0 if it claims none, and the card is only borrowed. */
  readonly position: number;
  readonly count: number;
  readonly shuffle: () => void;
}

/** The card on the canvas. It stays for as long as the template claims it. */
export function useShownCard({ cards }: Catalogue, { claimant, counts }: Claims, template: number): ShownCard {
  const [wanted, setWanted] = useState(0);
  return useMemo(() => {
    const claimed: number[] = [];
    for (let card = 0; card < claimant.length; card++) if (claimant[card] === template) claimed.push(card);
    const at = Math.max(
      0,
      claimed.findIndex((card) => card >= wanted),
    );
    const card = cards[claimed[at] ?? 0] as Card;
    // A set's cards are side by side.
    const start = cards.findIndex(({ set }) => set === card.set);
    const ofTheSet = claimant.subarray(start, start + card.set.cards.length);
    const firsts = [UNCLAIMED, ...counts.keys()].map((each) => ofTheSet.indexOf(each)).filter((at) => at >= 0);
    const many = template === UNCLAIMED ? card.set.cards.slice(0, FOR_THE_PLAIN_LAYOUT) : [];
    return {
      card,
      others: [...firsts.map((at) => cards[start + at] as Card), ...many.map((cells) => ({ set: card.set, cells }))],
      position: claimed.length && at + 1,
      count: claimed.length,
      shuffle: () => setWanted(claimed[at + 1] ?? 0),
    };
  }, [cards, claimant, counts, template, wanted]);
}
