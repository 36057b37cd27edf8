/** The piece browser. A piece is dragged out of it, or pressed and then placed. */

import { useMemo, useState } from "react";
import { Button, type PressEvent } from "react-aria-components";
import { CardImage } from "../../cards/CardImage";
import { useField } from "../../platform/observable";
import { isTouchScreen } from "../../platform/screens";
import { spaceName } from "../../protocol/roster";
import { fromScreen } from "../../table/layout/camera";
import { add, offersAt, takeUp } from "../../table/menus/adding";
import { putToolDown } from "../../table/menus/annotating";
import { MOST_AT_ONCE } from "../../table/menus/pieceMenu";
import type { Offer } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { Stepper } from "../../ui/controls";
import { fittedSize } from "../cards/CardTile";
import { FoundCards } from "../cards/FoundCards";

const TILE_SIZE = 72;
const MOST_SPACES_LISTED = 300;
const POINTER = "pointer";
const MIDDLE = "middle";
/** The width under which the drawer lies over the table. */
const NARROW = "(width < 760px)";

/** `forSetup` leaves out what only a player can add. */
export function AddPanel({ stage, forSetup = false }: { stage: Stage; forSetup?: boolean }) {
  const { welcome, spaces } = useField(stage.client, "picture");
  const roster = useField(stage.client, "roster");
  const placing = useField(stage.overlays, "placing");
  const [count, setCount] = useState(1);
  const [chosen, setChosen] = useState(POINTER);
  const [filter, setFilter] = useState("");
  // biome-ignore lint/correctness/useExhaustiveDependencies: the offers change only with the welcome.
  const offers = useMemo(() => offersAt(stage.picture, forSetup), [stage, welcome, forSetup]);

  const places = [...spaces.values()].filter((space) => space.reachable).slice(0, MOST_SPACES_LISTED);
  const space = places.find(({ id }) => String(id) === chosen);
  const press = (offer: Offer, { pointerType }: PressEvent) => {
    if (space) add(stage, offer, count, { space: space.id });
    else if (chosen === MIDDLE || pointerType === "keyboard") add(stage, offer, count, stage.camera.view);
    else takeUp(stage, offer, count);
    if (matchMedia(NARROW).matches) stage.overlays.update({ drawer: null });
  };
  const sought = filter.trim().toLocaleLowerCase();
  const found = offers.filter(({ label }) => label.toLocaleLowerCase().includes(sought));
  const nothing = !found.length && <p className="soft">No piece has that name.</p>;
  const section = (title: string, some: Offer[]) =>
    some.length > 0 && (
      <section aria-label={title}>
        <h3 className="eyebrow">{title}</h3>
        <div className="offers">
          {some.map((offer) => (
            <Button
              key={`${offer.component} ${offer.named.card}`}
              className="offer"
              aria-label={`Add ${offer.label}`}
              aria-pressed={placing?.component === offer.component && placing.named.card === offer.named.card}
              onPressStart={({ pointerType }) => pointerType === "mouse" && followDrag(stage, offer, count)}
              onPress={(event) => press(offer, event)}
            >
              <span className="offer-image">
                <CardImage side={offer.side} size={fittedSize(offer.side, TILE_SIZE)} />
              </span>
              {offer.label}
            </Button>
          ))}
        </div>
      </section>
    );

  return (
    <>
      <div className="panel-body">
        <p className="soft">
          {isTouchScreen() ? "Tap a piece," : "Drag a piece onto the table, or click it"} and then where it goes.
        </p>
        <input
          type="search"
          aria-label="Find a piece"
          placeholder={welcome.host ? "Find a piece or a card" : "Find a piece"}
          onChange={(event) => setFilter(event.target.value)}
        />
        {section(
          "In this game",
          found.filter(({ stock }) => !stock),
        )}
        {section(
          "At every table",
          found.filter(({ stock }) => stock),
        )}
        {sought && welcome.host ? (
          <FoundCards stage={stage} sought={sought}>
            {(cards) => section("Single cards", cards) || nothing}
          </FoundCards>
        ) : (
          nothing
        )}
      </div>
      <div className="panel-footer adding">
        <Stepper label="How many" name="count" initial={1} least={1} most={MOST_AT_ONCE} onChange={setCount} />
        <label className="field">
          <span className="react-aria-Label">Where</span>
          <select
            value={space || chosen === MIDDLE ? chosen : POINTER}
            onChange={(event) => setChosen(event.target.value)}
          >
            <option value={POINTER}>Where I {isTouchScreen() ? "tap" : "click"}</option>
            <option value={MIDDLE}>Middle of the view</option>
            {places.map((each) => (
              <option key={each.id} value={each.id}>
                {spaceName(roster, each)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </>
  );
}

const isOverTable = ({ target }: PointerEvent): boolean => target instanceof Element && !!target.closest(".surface");

/** A press that goes on to the table takes the piece up, and letting go there places it. */
function followDrag(stage: Stage, offer: Offer, count: number): void {
  const ended = new AbortController();
  let takenUp = false;
  const move = (event: PointerEvent) => {
    if (!event.buttons) return ended.abort();
    if (takenUp || !isOverTable(event)) return;
    takenUp = true;
    takeUp(stage, offer, count);
  };
  const release = (event: PointerEvent) => {
    const { tool, pointer } = stage.interaction.state;
    ended.abort();
    if (!takenUp || tool?.kind !== "place") return;
    if (pointer && isOverTable(event)) tool.place(fromScreen(stage.camera.view, pointer));
    else putToolDown(stage);
  };
  window.addEventListener("pointermove", move, ended);
  window.addEventListener("pointerup", release, ended);
}
