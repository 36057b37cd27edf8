/** Just this seat's cards, for a phone while the table is on a big screen. A tap opens a card's menu. */

import { useSyncExternalStore } from "react";
import { Button } from "react-aria-components";
import { CardImage } from "../cards/CardImage";
import { HAND_ONLY } from "../connection/credentials";
import { useField } from "../platform/observable";
import { countIn, spacesOn } from "../protocol/contents";
import { membersOf } from "../table/layout/layoutBuilder";
import { heldSpaces } from "../table/layout/seats";
import { openMenu, openMenuOf } from "../table/menus/openMenu";
import type { Stage } from "../table/stage/stage";
import { playsOf } from "./plays";

export function keepHandOnlyInTheAddress({ overlays }: Stage): void {
  overlays.update({ handOnly: location.search === HAND_ONLY });
  overlays.subscribe(() => {
    const { handOnly } = overlays.state;
    if (handOnly !== (location.search === HAND_ONLY))
      history.replaceState(null, "", location.pathname + (handOnly ? HAND_ONLY : "") + location.hash);
  });
}

const [MARGIN, GAP, WIDEST_CARD] = [12, 10, 190];

export function HandView({ stage }: { stage: Stage }) {
  const { client, camera, overlays } = stage;
  const picture = useField(client, "picture");
  const room = useSyncExternalStore(camera.subscribe, () => camera.view.viewport.width) - 2 * MARGIN;
  const { seat } = picture.welcome;
  const held = seat ? heldSpaces(picture, seat) : [];
  const decks = spacesOn(picture, 0).filter((it) => it.role === "draw" && it.reachable && [0, seat].includes(it.seat));
  const beside = ({ target }: { target: Element }) => {
    const { left, top, width, height } = target.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  return (
    <section className="hand-view" aria-label="Just your hand">
      <div className="held">
        {held.map((space) => {
          const members = membersOf(picture, space).map((member, at) => ({ ...member, key: member.piece?.id ?? -at }));
          const across = Math.max(members.length > 6 ? 3 : 2, Math.ceil(room / WIDEST_CARD));
          const width = (room - GAP * (across - 1)) / across;
          return (
            <section key={space.id} aria-label={space.label}>
              <Button className="link" onPress={(event) => openMenu(stage, { kind: "space", space }, beside(event))}>
                {space.label} · {countIn(picture, space.id)}
              </Button>
              <div style={{ gap: GAP }}>
                {members.map(({ key, piece, side }) => (
                  <Button
                    key={key}
                    onPress={(event) => piece && openMenuOf(stage, piece, beside(event), playsOf(stage, piece))}
                  >
                    <CardImage side={side} size={width * Math.max(1, side.face.height / side.face.width)} />
                  </Button>
                ))}
              </div>
            </section>
          );
        })}
        {!held.length && <p>You have no hand here. Take a seat under People, or show the table.</p>}
      </div>
      <footer className="row">
        {held.length > 0 &&
          decks.map(({ id, label }) => (
            <Button key={id} className="button primary" onPress={() => client.act({ do: "draw", space: id })}>
              Draw from {label}
            </Button>
          ))}
        <Button className="button" onPress={() => overlays.update({ handOnly: false })}>
          Show the table
        </Button>
      </footer>
    </section>
  );
}
