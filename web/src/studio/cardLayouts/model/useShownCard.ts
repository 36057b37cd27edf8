import { useMemo, useState } from "react";
import { type Card, type Catalogue, type Claims, type Conditions, draws, UNCLAIMED } from "./matching";

/** The plain layout gives each column its part by looking at many cards. */
const FOR_THE_PLAIN_LAYOUT = 100;

export interface ShownCard {
  readonly card: Card;
  /** Where its set starts among the catalogue's cards. */
  readonly start: number;
  /** One card for each template that the set uses, as the back holds only what they all share. */
  readonly others: readonly Card[];
  /** From 1, among those that the template claims. 0 if it does not claim this one, which is only borrowed. */
  readonly position: number;
  readonly count: number;
  readonly shuffle: () => void;
  /** By its place in the catalogue. If `template` does not claim it, it is borrowed. */
  readonly pick: (card: number, template: number) => void;
}

/** The card on the canvas. It stays for as long as the template claims it. */
export function useShownCard(
  { cards }: Catalogue,
  { claimant, counts }: Claims,
  template: number,
  conditions: Conditions | undefined,
): ShownCard {
  const [wanted, setWanted] = useState<{ card: number; template?: number }>({ card: 0 });
  return useMemo(() => {
    const claimed: number[] = [];
    for (let card = 0; card < claimant.length; card++) if (claimant[card] === template) claimed.push(card);
    const isDrawn = (card?: Card) => !!card && (!conditions || draws(conditions, card.set));
    const isPicked = wanted.template === template && isDrawn(cards[wanted.card]);
    const index = isPicked
      ? wanted.card
      : (claimed.find((card) => card >= wanted.card) ?? claimed[0] ?? Math.max(0, cards.findIndex(isDrawn)));
    const card = cards[index] as Card;
    // A set's cards are side by side.
    const start = index - card.at;
    const ofTheSet = claimant.subarray(start, start + card.set.cards.length);
    const firsts = [UNCLAIMED, ...counts.keys()].map((each) => ofTheSet.indexOf(each)).filter((at) => at >= 0);
    const many = cards.slice(
      start,
      start + (template === UNCLAIMED ? Math.min(FOR_THE_PLAIN_LAYOUT, ofTheSet.length) : 0),
    );
    return {
      card,
      start,
      others: [...firsts.map((at) => cards[start + at] as Card), ...many],
      position: claimed.indexOf(index) + 1,
      count: claimed.length,
      shuffle: () => setWanted({ card: claimed.find((each) => each > index) ?? 0 }),
      pick: (card, template) => setWanted(claimant[card] === template ? { card } : { card, template }),
    };
  }, [cards, claimant, counts, template, conditions, wanted]);
}
