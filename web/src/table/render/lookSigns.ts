/** The sign on shared cards for as long as a seat is looking at them. */

import type { Picture } from "../../protocol/picture";
import { seatName } from "../../protocol/roster";
import type { Onlooker, PieceView } from "../../protocol/wire.generated";
import { seatColor, token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { pillDrawing } from "../drawing/pill";
import { reframed } from "../layout/camera";
import type { Shown } from "../layout/motion";
import type { Stage } from "../stage/stage";

const ROW = 22;
const LONGEST_NAME = 12;

export const onlookersAt = ({ onlookers }: Picture, card: PieceView): Onlooker[] =>
  onlookers.filter(({ piece }) => piece === card.id);

export const lookWord = ({ isSearching }: Onlooker): string => (isSearching ? "searching" : "looking");

export function onlookerDrawings(stage: Stage, lying: readonly Shown[]): Drawing[] {
  const { picture, roster } = stage.client.state;
  if (!picture.onlookers.length) return [];
  return lying.flatMap(({ sprite, at, remainingMs }) => {
    if (!sprite.card || remainingMs !== null) return [];
    const { x, y } = reframed(stage.camera.view, at, "screen");
    return onlookersAt(picture, sprite.card).map((onlooker, row) =>
      pillDrawing(
        `onlooker ${onlooker.seat} ${row} on ${sprite.key}`,
        {
          text: seatName(roster, onlooker.seat),
          longest: LONGEST_NAME,
          note: lookWord(onlooker),
          icon: "eye",
          dot: seatColor(onlooker.seat),
          fill: token("plate"),
          size: 12,
        },
        { x, y: y + row * ROW },
      ),
    );
  });
}
