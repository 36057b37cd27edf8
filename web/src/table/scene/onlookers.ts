/** The sign on shared cards for as long as a seat is looking at them. */

import type { Picture } from "../../connection/picture";
import { seatName } from "../../connection/roster";
import type { Onlooker, PieceView } from "../../connection/wire.generated";
import { seatColor, token } from "../../styles/tokens";
import type { Stage } from "../stage";
import { reframed } from "./camera";
import type { Drawing } from "./layer";
import type { Shown } from "./motion";
import { pillDrawing } from "./pill";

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
