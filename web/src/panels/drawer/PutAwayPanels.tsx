/** The two places for pieces that are off the table: the trash and the box. */

import { Button } from "react-aria-components";
import { lookOf } from "../../cards/look";
import { useField } from "../../platform/observable";
import { mayAct, piecesIn, topCard } from "../../protocol/contents";
import { BOX, TRASH } from "../../protocol/picture";
import { MAX_SELECTION } from "../../protocol/wire.generated";
import { idsOf } from "../../table/menus/kinds";
import type { Confirmation } from "../../table/stage/overlays";
import type { Stage } from "../../table/stage/stage";
import { counted } from "../../text/counted";
import { CardTile } from "../cards/CardTile";

const TILE_SIZE = 140;

export function TrashPanel({ stage }: { stage: Stage }) {
  const picture = useField(stage.client, "picture");
  if (!piecesIn(picture, TRASH).length) return <p className="panel-body soft">The trash is empty.</p>;
  const count = piecesIn(picture, TRASH).reduce((sum, piece) => sum + (piece.count || 1), 0);
  const confirmation: Confirmation = {
    title: "Empty the trash?",
    text: `${counted(count, "piece")} and any deleted spaces will be deleted permanently. This cannot be undone.`,
    confirm: "Empty it",
    command: { do: "emptyTrash" },
  };
  return (
    <>
      <Contents stage={stage} place={TRASH} verb="Restore" />
      {picture.welcome.host && (
        <div className="row panel-footer">
          <Button className="button danger" onPress={() => stage.overlays.update({ confirmation })}>
            Empty the trash
          </Button>
        </div>
      )}
    </>
  );
}

export function BoxPanel({ stage }: { stage: Stage }) {
  const picture = useField(stage.client, "picture");
  const pieces = idsOf(piecesIn(picture, BOX)).slice(-MAX_SELECTION);
  if (!pieces.length) {
    return (
      <p className="panel-body soft">
        The box is empty. It keeps pieces that are out of play: point at one and press B, or look under More in its
        menu.
      </p>
    );
  }
  return (
    <>
      <Contents stage={stage} place={BOX} verb="Take out" />
      {mayAct(picture) && pieces.length > 1 && (
        <div className="row panel-footer">
          <Button className="button" onPress={() => stage.client.act({ do: "restore", pieces })}>
            Take everything out
          </Button>
        </div>
      )}
    </>
  );
}

function Contents({ stage, place, verb }: { stage: Stage; place: number; verb: string }) {
  const { picture, client } = stage;
  const newestFirst = piecesIn(picture, place).toReversed();
  return (
    <ul className="panel-body tiles">
      {newestFirst.map((piece) => (
        <CardTile key={piece.id} stage={stage} side={lookOf(picture, topCard(picture, piece))} size={TILE_SIZE}>
          {mayAct(picture) && (
            <Button className="button" onPress={() => client.act({ do: "restore", pieces: [piece.id] })}>
              {piece.count ? `${verb} all ${piece.count}` : verb}
            </Button>
          )}
        </CardTile>
      ))}
    </ul>
  );
}
