import { memo, useEffect, useRef, useState } from "react";
import { CardImage } from "../cards/CardImage";
import type { Card } from "../catalogue/search";
import type { TableClient } from "../connection/tableClient";
import { useField } from "../platform/observable";
import { type Side, sideOf } from "../protocol/picture";
import { MAX_LEAFED } from "../protocol/wire.generated";
import { copiesOf, type Deck } from "./deck";

const PAGE = 20;
const CARD_SIZE = 210;
/** Faces are asked for once the typing pauses, and not for each letter on the way. */
const PAUSE_MS = 300;

interface Props {
  client: TableClient;
  cards: readonly Card[];
  deck: Deck;
  onCount: (card: Card, more: number) => void;
}

/** A page more is listed whenever the end scrolls into view. */
export function CardGrid({ client, cards, deck, onCount }: Props) {
  const picture = useField(client, "picture");
  const [paged, setPaged] = useState({ cards, count: PAGE });
  const count = paged.cards === cards ? paged.count : PAGE;
  const scroller = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const numberOf = (name: string) => picture.welcome.components.findIndex((component) => component.name === name);
  const shown = cards
    .slice(0, count)
    .map((card) => ({ card, side: sideOf(picture, numberOf(card.component), card.key) }));
  const wanted = JSON.stringify(
    shown
      .filter(({ side }) => !side.seen)
      .slice(0, MAX_LEAFED)
      .map(({ card }) => card.key),
  );
  const component = cards[0]?.component;

  useEffect(() => {
    if (wanted === "[]" || component === undefined) return;
    const asking = setTimeout(() => client.ask({ type: "leaf", component, cards: JSON.parse(wanted) }), PAUSE_MS);
    return () => clearTimeout(asking);
  }, [client, component, wanted]);

  useEffect(() => {
    if (count === PAGE && scroller.current?.scrollTop) scroller.current.scrollTop = 0;
    if (!end.current || count >= cards.length) return;
    const more = ([entry]: IntersectionObserverEntry[]) =>
      entry?.isIntersecting && setPaged({ cards, count: count + PAGE });
    const observer = new IntersectionObserver(more, { root: scroller.current, rootMargin: "200px" });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [cards, count]);

  return (
    <div className="card-grid" ref={scroller}>
      <ul aria-label="Cards">
        {shown.map(({ card, side }) => (
          <Tile key={card.key} card={card} side={side} copies={copiesOf(deck, card)} onCount={onCount} />
        ))}
      </ul>
      {!cards.length && <p className="soft">No card matches. Try fewer words, or clear a filter.</p>}
      <div ref={end} />
    </div>
  );
}

interface TileProps extends Pick<Props, "onCount"> {
  card: Card;
  side: Side;
  copies: number;
}

const Tile = memo(
  ({ card, side, copies, onCount }: TileProps) => (
    <li>
      <button
        type="button"
        aria-label={`Add ${card.name}`}
        onClick={() => onCount(card, 1)}
        onContextMenu={(event) => {
          event.preventDefault();
          onCount(card, -1);
        }}
      >
        {side.seen ? <CardImage side={side} size={fitted(side)} /> : <span className="unloaded">{card.name}</span>}
        {copies > 0 && <b className="copies">×{copies}</b>}
      </button>
    </li>
  ),
  (before, now) =>
    before.card === now.card &&
    before.side.face === now.side.face &&
    before.copies === now.copies &&
    before.onCount === now.onCount,
);

/** A landscape card is as wide as an upright one. */
const fitted = ({ face }: Side): number => (face.width > face.height ? (CARD_SIZE * 5) / 7 : CARD_SIZE);
