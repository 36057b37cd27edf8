/** The entries for learning from a game: notes, corrections, the replay and the result. */

import { componentOf } from "../../protocol/picture";
import type { Sprite } from "../layout/sprite";
import type { Overlays } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import type { Candidate } from "./entries";

const opening = ({ overlays }: Stage, label: string, overlay: Partial<Overlays>): Candidate => ({
  label,
  run: () => overlays.update(overlay),
});

/** For a card of the catalogue whose face this player sees. */
export function cardFeedback(stage: Stage, { card: piece, side }: Sprite): Candidate[] {
  if (!piece?.card) return [];
  const { picture } = stage;
  const card = { piece: piece.id, component: componentOf(picture, piece.component).name, key: piece.card };
  const isSecret = !piece.faceUp || Boolean(picture.spaces.get(piece.space)?.veil);
  return [
    opening(stage, "Pin a note…", { noting: { card: { ...card, name: side.name }, isSecret } }),
    stage.client.state.changes?.reachesFiles &&
      opening(stage, "Correct the text…", { correcting: { ...card, name: side.name } }),
  ];
}

export function playtestEntries(stage: Stage): Candidate[] {
  const { host } = stage.picture.welcome;
  const { ending, survey, isBlind } = stage.client.state.roster;
  return [
    opening(stage, "Notes", { drawer: "notes" }),
    opening(stage, "Replay", { replay: {}, drawer: null }),
    host && opening(stage, "Name a checkpoint…", { sheet: "checkpoint" }),
    host && !isBlind && opening(stage, "Changes to the game", { drawer: "changes" }),
    ending
      ? opening(stage, "See the result", { sheet: "result" })
      : host && opening(stage, "End the game…", { sheet: "endGame" }),
    !ending && survey !== null && opening(stage, "Answer the survey…", { sheet: "result" }),
  ];
}
