import {
  BookOpenText,
  CircleQuestionMark,
  LibraryBig,
  Maximize,
  Menu,
  MessageSquareText,
  Package,
  PencilRuler,
  Pin,
  Redo2,
  RotateCw,
  SkipForward,
  Trash2,
  Trophy,
  Undo2,
  UserPlus,
  Users,
} from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, MenuTrigger, Popover } from "react-aria-components";
import { useField } from "../../platform/observable";
import { mayAct, piecesIn } from "../../protocol/contents";
import { BOX, TRASH } from "../../protocol/picture";
import { seatName, seatsOf } from "../../protocol/roster";
import { gameMenu } from "../../table/menus/gameMenu";
import type { Drawer } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { IconButton, SeatDot } from "../../ui/controls";
import { variantOf } from "../../ui/GameChoices";
import { Entries } from "./ContextMenu";

export function Toolbar({ stage }: { stage: Stage }) {
  const { client, overlays } = stage;
  const picture = useField(client, "picture");
  const { choices, ending } = useField(client, "roster");
  const variant = variantOf(choices);
  const drawer = useField(overlays, "drawer");
  const [unread, setUnread] = useState(false);
  useEffect(() => {
    setUnread(false);
    return drawer === "log" ? undefined : client.said.subscribe(() => setUnread(true));
  }, [client, drawer]);
  const toggle = (name: Drawer) => ({
    "aria-expanded": drawer === name,
    onPress: () => overlays.update({ drawer: drawer === name ? null : name }),
  });
  const isForBuilding = picture.welcome.seat > 0 && picture.welcome.components.some(({ browsable }) => browsable);
  const hasBoxed = piecesIn(picture, BOX).length > 0;
  const hasTrash = piecesIn(picture, TRASH).length > 0;

  return (
    <>
      <div className="corner top left">
        <h1 className="game-name clipped">{picture.welcome.game}</h1>
        {variant && (
          <span className="tag clipped roomy" title={variant.description}>
            {variant.name}
          </span>
        )}
        <SeatSwitch stage={stage} />
        {ending ? (
          <Button className="button result" onPress={() => overlays.update({ sheet: "result" })}>
            <Trophy size={16} aria-hidden />
            Result
          </Button>
        ) : (
          <TurnMarker stage={stage} />
        )}
      </div>
      <div className="corner top right">
        {(hasBoxed || hasTrash) && (
          <div className="bar roomy">
            {hasBoxed && <IconButton icon={Package} label="Box" {...toggle("box")} />}
            {hasTrash && <IconButton icon={Trash2} label="Trash" {...toggle("trash")} />}
          </div>
        )}
        {mayAct(picture) && (
          <div className="bar">
            <IconButton icon={Undo2} label="Undo" onPress={() => client.act({ do: "undo" })} />
            <IconButton icon={Redo2} label="Redo" onPress={() => client.act({ do: "redo" })} />
          </div>
        )}
        <div className="bar">
          {picture.welcome.rules && <IconButton icon={BookOpenText} label="Rules" {...toggle("rules")} />}
          {isForBuilding && (
            <IconButton icon={LibraryBig} label="Build a deck" onPress={() => overlays.update({ sheet: "deck" })} />
          )}
          {picture.welcome.mayEdit && (
            <IconButton
              icon={PencilRuler}
              label="Edit the table"
              onPress={() => overlays.update({ editing: true, drawer: null })}
            />
          )}
          {picture.notes.length > 0 && <IconButton icon={Pin} label="Notes" {...toggle("notes")} />}
          <IconButton icon={Users} label="People" {...toggle("people")} />
          <IconButton icon={MessageSquareText} label="Log and chat" marked={unread} {...toggle("log")} />
          <IconButton icon={CircleQuestionMark} label="Help" onPress={() => overlays.update({ sheet: "help" })} />
          <MenuTrigger>
            <IconButton icon={Menu} label="Game menu" />
            <Popover className="menu" placement="bottom end">
              <GameMenu stage={stage} />
            </Popover>
          </MenuTrigger>
        </div>
        {picture.welcome.host && (
          <Button className="button primary" aria-label="Invite" onPress={() => overlays.update({ sheet: "invite" })}>
            <UserPlus size={16} aria-hidden />
            <span className="roomy">Invite</span>
          </Button>
        )}
      </div>
    </>
  );
}

/** A component of its own, so that the entries are worked out only while it is open. */
function GameMenu({ stage }: { stage: Stage }) {
  useField(stage.client, "picture");
  return <Entries menu={gameMenu(stage)} />;
}

function TurnMarker({ stage: { client } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const picture = useField(client, "picture");
  const { turn, welcome } = picture;
  if (!turn) return null;
  const isMine = turn === welcome.seat;
  return (
    <div className={isMine ? "bar turn mine" : "bar turn"}>
      <SeatDot seat={turn} />
      <b className="clipped" role="status">
        {isMine ? "Your turn" : `${seatName(roster, turn)} to play`}
      </b>
      {mayAct(picture) && (
        <IconButton icon={SkipForward} label="Pass the turn" onPress={() => client.act({ do: "passTurn" })} />
      )}
    </div>
  );
}

/** Only for someone who plays several seats, or has a seat and is watching. */
function SeatSwitch({ stage: { client } }: { stage: Stage }) {
  const roster = useField(client, "roster");
  const { person, seat: viewing } = useField(client, "picture").welcome;
  const seats = seatsOf(roster, person);
  if (seats.length < (viewing ? 2 : 1)) return viewing ? null : <span className="tag">Watching</span>;
  return (
    <div className="bar">
      {seats.map((seat) => (
        <Button
          key={seat}
          className="icon-button with-text"
          aria-label={`Play seat ${seat}`}
          aria-pressed={seat === viewing}
          onPress={() => client.act({ do: "sit", seat })}
        >
          <SeatDot seat={seat} />
          {seat}
        </Button>
      ))}
    </div>
  );
}

export function ViewButtons({ stage, children }: { stage: Stage; children?: ReactNode }) {
  return (
    <div className="corner below-top right">
      <div className="bar upright">
        <IconButton icon={Maximize} label="Fit the table" onPress={() => stage.camera.fit(stage.upright)} />
        <IconButton icon={RotateCw} label="Turn the view" onPress={() => stage.turnView()} />
        {children}
      </div>
    </div>
  );
}
