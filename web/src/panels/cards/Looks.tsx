/** Cards that this seat has been let see for a while, and those that it is letting others see. */

import { ArrowLeft, ArrowRight, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { componentOf, sideOf } from "../../protocol/picture";
import { seatName } from "../../protocol/roster";
import type { LookView } from "../../protocol/wire.generated";
import type { Stage } from "../../table/stage/stage";
import { IconButton, SeatDot } from "../../ui/controls";
import { CardTile } from "./CardTile";

const CARD_SIZE = 190;
const LISTED_CARD_SIZE = 150;

interface LookProps {
  stage: Stage;
  look: LookView;
}

const cards = (count: number): string => (count === 1 ? "a card" : `${count} cards`);

const end = ({ stage, look: { seat, by } }: LookProps) => stage.client.act({ do: "endLook", seat, by });

export function Looks({ stage }: { stage: Stage }) {
  const { looks, welcome } = useField(stage.client, "picture");
  return (
    <div className="looks">
      {[...looks].map(([key, look]) => {
        if (look.seat !== welcome.seat) return <Lent key={key} stage={stage} look={look} />;
        if (look.kind === "search") return <Search key={key} stage={stage} look={look} />;
        if (look.kind === "top") return <TopCards key={`${key} ${look.cards.join()}`} stage={stage} look={look} />;
        return <Glimpse key={key} stage={stage} look={look} />;
      })}
    </div>
  );
}

function Frame({
  title,
  tools,
  children,
  ...props
}: LookProps & { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <section className="look" aria-label={title}>
      <header className="panel-header">
        <h2>{title}</h2>
        {tools}
        <IconButton icon={X} label="Close" onPress={() => end(props)} />
      </header>
      <ul className="tiles">{children}</ul>
    </section>
  );
}

function Lent({ stage, look }: LookProps) {
  return (
    <p className="toast">
      {seatName(stage.client.state.roster, look.seat)} is looking at {cards(look.count)}.
      <Button className="button" onPress={() => end({ stage, look })}>
        Take back
      </Button>
    </p>
  );
}

function sidesOf({ stage, look }: LookProps) {
  return look.cards.map(([component, card], place) => ({ place, side: sideOf(stage.picture, component, card) }));
}

function Glimpse({ stage, look }: LookProps) {
  const roster = useField(stage.client, "roster");
  const shown = look.by ? `${seatName(roster, look.by)} shows you ${cards(look.count)}` : "Shown to you in secret";
  const title = look.kind === "peek" ? "Only you see this" : shown;
  const size = look.count > 2 || !look.by ? CARD_SIZE : CARD_SIZE * 1.5;
  const whose = (seat = 0) =>
    seat > 0 && (
      <span className="row">
        <SeatDot seat={seat} /> {seat === look.seat ? "You" : seatName(roster, seat)}
      </span>
    );
  return (
    <Frame stage={stage} look={look} title={title}>
      {sidesOf({ stage, look }).map(({ place, side }) => (
        <CardTile key={place} stage={stage} side={side} size={size}>
          {whose(look.holders[place])}
        </CardTile>
      ))}
    </Frame>
  );
}

function Search({ stage, look }: LookProps) {
  const [filter, setFilter] = useState("");
  const { picture, client } = stage;
  const copies = new Map<string, { component: number; card: string; count: number }>();
  for (const [component, card] of look.cards) {
    const key = `${component} ${card}`;
    copies.set(key, { component, card, count: (copies.get(key)?.count ?? 0) + 1 });
  }
  const finder = (
    <input
      type="search"
      aria-label="Find by name"
      placeholder="Find by name"
      onChange={(event) => setFilter(event.target.value)}
    />
  );
  return (
    <Frame stage={stage} look={look} title={`Searching ${cards(look.count)}`} tools={finder}>
      {[...copies].map(([key, { component, card, count }]) => {
        const side = sideOf(picture, component, card);
        if (!side.name.toLocaleLowerCase().includes(filter.trim().toLocaleLowerCase())) return null;
        const pick = () => client.act({ do: "pick", component: componentOf(picture, component).name, card });
        const offer = count > 1 ? `Take 1 of ${count}` : "Take";
        return (
          <CardTile key={key} stage={stage} side={side} size={LISTED_CARD_SIZE}>
            <Button className="button" aria-label={`${offer} ${side.name}`} onPress={pick}>
              {offer}
            </Button>
          </CardTile>
        );
      })}
    </Frame>
  );
}

function TopCards({ stage, look }: LookProps) {
  const [order, setOrder] = useState(() => look.cards.map((_, place) => place));
  const sides = sidesOf({ stage, look });
  const shift = (from: number, to: number) =>
    setOrder(order.toSpliced(from, 1).toSpliced(to, 0, ...order.slice(from, from + 1)));
  const putBack = order.some((place, index) => place !== index) && (
    <Button className="button primary" onPress={() => stage.client.act({ do: "reorder", by: look.by, order })}>
      Put back in this order
    </Button>
  );
  return (
    <Frame
      stage={stage}
      look={look}
      title={look.count === 1 ? "The top card" : `The top ${look.count} cards`}
      tools={putBack}
    >
      {order.map((place, index) => {
        const side = sides[place]?.side;
        return (
          side && (
            <CardTile key={place} stage={stage} side={side} size={CARD_SIZE}>
              <div className="row">
                <IconButton
                  icon={ArrowLeft}
                  label={`Move ${side.name} up`}
                  isDisabled={!index}
                  onPress={() => shift(index, index - 1)}
                />
                <span className="soft">{index ? index + 1 : "Top"}</span>
                <IconButton
                  icon={ArrowRight}
                  label={`Move ${side.name} down`}
                  isDisabled={index === order.length - 1}
                  onPress={() => shift(index, index + 1)}
                />
              </div>
            </CardTile>
          )
        );
      })}
    </Frame>
  );
}
