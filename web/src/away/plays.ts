/** The usual moves of a card in the hand, for a screen that has no table to drag it to. */

import { Moves } from "../access/moves";
import { spacesOn } from "../protocol/contents";
import type { PieceView, SpaceOutline } from "../protocol/wire.generated";
import { takesAll } from "../table/menus/destinations";
import { type Candidate, choiceOf, commandEntry } from "../table/menus/entries";
import type { Stage } from "../table/stage/stage";

export function playsOf(stage: Stage, piece: PieceView): Candidate[] {
  const { picture, client } = stage;
  const isOurs = ({ seat, reachable }: SpaceOutline) => reachable && [0, picture.welcome.seat].includes(seat);
  // On a board a spot has to be chosen, which Move to offers.
  const spaces = spacesOn(picture, 0).filter((it) => isOurs(it) && !it.board && takesAll(picture, it, [piece]));
  const to = (role: SpaceOutline["role"]) =>
    spaces
      .filter((space) => space.role === role)
      .map(({ id, label }) => commandEntry(stage, label, { do: "send", pieces: [piece.id], space: id }));
  const [plays, discards] = [to("play"), to("discard")];
  const inFront = { label: "Play in front of me", run: () => client.act(new Moves(stage, [piece.id]).inFrontOfMe()) };
  return [
    plays.length ? choiceOf("Play to", plays) : inFront,
    discards.length > 1 ? choiceOf("Discard to", discards) : discards[0] && { ...discards[0], label: "Discard" },
  ];
}
