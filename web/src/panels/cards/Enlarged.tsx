import { ChevronLeft, ChevronRight, Minus, Plus } from "lucide-react";
import { type MouseEvent, useEffect } from "react";
import { Button, Dialog, Modal, ModalOverlay } from "react-aria-components";
import { CardImage } from "../../cards/CardImage";
import { lookOf } from "../../cards/look";
import type { Size } from "../../geometry/pose";
import { useField } from "../../platform/observable";
import { isShort } from "../../platform/screens";
import { CardNotes } from "../../playtest/Notes";
import { piecesIn } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import type { Side } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { reframed } from "../../table/layout/camera";
import { pieceCommands } from "../../table/menus/commands";
import { openMenuOf } from "../../table/menus/openMenu";
import { aimOf } from "../../table/stage/focus";
import type { Inspected } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { IconButton } from "../../ui/controls";
import { Preview } from "./Preview";

const MOST_PIXELS_PER_MILLIMETRE = 6.4;
const MARGIN = 12;

/** Pixels to the millimetre: as large as is good to read, within the room that there is. */
function readingScale({ face }: Side, room: Size): number {
  return Math.min(MOST_PIXELS_PER_MILLIMETRE, room.width / face.width, room.height / face.height);
}

const longerEdge = ({ face }: Side): number => Math.max(face.width, face.height);

/** A piece at reading size: while Alt is held over it, or from a menu or panel until dismissed. */
export function Enlarged({ stage }: { stage: Stage }) {
  const inspected = useField(stage.overlays, "inspected");
  const magnifying = useField(stage.overlays, "magnifying");
  if (inspected) return <Inspection stage={stage} inspected={inspected} />;
  return magnifying ? <Magnified stage={stage} /> : <Preview stage={stage} />;
}

function Inspection({ stage, inspected }: { stage: Stage; inspected: Inspected }) {
  const picture = useField(stage.client, "picture");
  const piece = picture.pieces.get(inspected.piece ?? 0);
  const side = piece ? lookOf(picture, piece) : inspected.side;
  const close = () => stage.overlays.update({ inspected: null });
  // The signs drawn on a counter work here as they do on the table.
  const countOrClose = ({ currentTarget, clientX, detail }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const third = Math.floor((3 * (clientX - left)) / width) - 1;
    const counting = detail && third && stage.mayHandle(piece) && pieceCommands(picture, [piece]).count(third);
    if (counting && !stage.editing) stage.client.act(counting);
    else close();
  };
  // On a phone on its side, the buttons and notes stand beside the card.
  const [across, down] = isShort({ width: innerWidth, height: innerHeight }) ? [0.6, 0.9] : [0.9, 0.76];
  const scale = readingScale(side, { width: innerWidth * across, height: innerHeight * down });
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={close}>
      <Modal>
        <Dialog className="enlarged inspected" aria-label={side.name || `A face-down ${side.kind}`}>
          <button type="button" className="tile-card" aria-label="Close" onClick={countOrClose}>
            <CardImage side={side} size={longerEdge(side) * scale} now={stage.client.now()} />
          </button>
          <CardNotes picture={picture} piece={piece} all />
          {KINDS[side.kind].hasPages && stage.mayHandle(piece) && <PageTurner stage={stage} book={piece} />}
          {stage.touch.state.inUse && piece && <TouchActions stage={stage} piece={piece} />}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

/** A tap is how a finger reads a card, so from here it can leaf through the hand, or go on to act. */
function TouchActions({ stage, piece }: { stage: Stage; piece: PieceView }) {
  const { picture, overlays } = stage;
  const inStrip = stage.strip().trays.some(({ space }) => space.id === piece.space && space.arrangement !== "stack");
  const hand = inStrip ? piecesIn(picture, piece.space) : [];
  const leaf = (by: 1 | -1) => {
    const next = hand.at((hand.findIndex(({ id }) => id === piece.id) + by) % hand.length);
    if (next) overlays.update({ inspected: { side: lookOf(picture, next), piece: next.id } });
  };
  const leaving = (run: () => void) => () => {
    overlays.update({ inspected: null });
    run();
  };
  const mayAct = !stage.editing && stage.mayHandle(piece);
  const middle = { x: innerWidth / 2, y: innerHeight / 2 };
  const { count, startOrPause } = pieceCommands(picture, mayAct ? [piece] : []);
  const [less, more] = [count(-1), count(1)];
  return (
    <div className="bar touch-actions">
      {less && <IconButton icon={Minus} label="Subtract" onPress={() => stage.client.act(less)} />}
      {more && <IconButton icon={Plus} label="Add" onPress={() => stage.client.act(more)} />}
      {startOrPause && (
        <Button className="icon-button with-text" onPress={() => stage.client.act(startOrPause)}>
          {piece.details?.since ? "Pause" : "Start"}
        </Button>
      )}
      {hand.length > 1 && <IconButton icon={ChevronLeft} label="Previous card" onPress={() => leaf(-1)} />}
      {mayAct && !piece.locked && (
        <Button className="icon-button with-text" onPress={leaving(() => stage.select([piece.pile || piece.id]))}>
          Select
        </Button>
      )}
      {mayAct && (
        <Button className="icon-button with-text" onPress={leaving(() => openMenuOf(stage, piece, middle))}>
          More…
        </Button>
      )}
      <Button className="icon-button with-text" onPress={() => overlays.update({ inspected: null })}>
        Done
      </Button>
      {hand.length > 1 && <IconButton icon={ChevronRight} label="Next card" onPress={() => leaf(1)} />}
    </div>
  );
}

function PageTurner({ stage: { picture, client }, book }: { stage: Stage; book: PieceView }) {
  const turn = (by: 1 | -1) => {
    const command = pieceCommands(picture, [book]).stepState(by);
    if (command) client.act(command);
  };
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => (key === "ArrowLeft" ? turn(-1) : key === "ArrowRight" && turn(1));
    window.addEventListener("keydown", onKey, true);
    return () => window.removeEventListener("keydown", onKey, true);
  });
  // They are never disabled: one that had the focus would lose it, and Esc would no longer close the book.
  return (
    <div className="bar">
      <IconButton icon={ChevronLeft} label="Previous page" onPress={() => turn(-1)} />
      <IconButton icon={ChevronRight} label="Next page" onPress={() => turn(1)} />
    </div>
  );
}

/** Beside the piece and not the pointer, so that it stands still and never hides what it shows. */
function Magnified({ stage }: { stage: Stage }) {
  useField(stage.interaction, "pointer");
  useField(stage.interaction, "focus");
  const carry = useField(stage.interaction, "carry");
  useField(stage.client, "picture");
  const target = !carry && aimOf(stage)?.target;
  if (!target || !("sprite" in target)) return null;
  const { side } = target.sprite;
  const { view } = stage.camera;
  const { viewport } = view;
  const at = reframed(view, target.sprite, "screen");
  const clearance = Math.min((longerEdge(side) * at.scale) / 2, viewport.width / 8) + MARGIN;
  const x = Math.min(Math.max(at.x, 0), viewport.width);
  const isLeftOfIt = x > viewport.width / 2;
  const room = (isLeftOfIt ? x : viewport.width - x) - clearance - MARGIN;
  const scale = readingScale(side, { width: room, height: viewport.height * 0.72 });
  const height = side.face.height * scale;
  const top = Math.min(Math.max(at.y - height / 2, MARGIN), viewport.height - height - MARGIN);
  const across = isLeftOfIt ? { right: viewport.width - x + clearance } : { left: x + clearance };
  return (
    <div className="enlarged magnified" style={{ top, ...across }}>
      <CardImage side={side} size={longerEdge(side) * scale} now={stage.client.now()} />
      <CardNotes picture={stage.picture} piece={target.sprite.card} />
    </div>
  );
}
