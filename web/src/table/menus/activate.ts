/** What a click, a double-click or Enter does to something. */

import type { Point } from "../../geometry/pose";
import { countIn, handOf, piecesIn, topCard } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import type { Picture } from "../../protocol/picture";
import type { Command, PieceView } from "../../protocol/wire.generated";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { wasteFor, withItsRefill } from "./chores";
import { drawing, pieceCommands } from "./commands";
import { componentShown, isSeen, sideShown } from "./kinds";
import { type Source, type Subject, subjectOf } from "./subject";
import { ticking, writerFor } from "./writing";

function perform(stage: Stage, command: Command | null): boolean {
  if (command) stage.client.act(command);
  return command !== null;
}

/** A click on a piece, at `local` millimetres from its face's top left. Says whether it did something. */
export function tap(stage: Stage, hit: Target, local: Point): boolean {
  if (hit.kind !== "card" || !stage.mayHandle(hit.sprite.card)) return false;
  const { press, startOrPause, count } = pieceCommands(stage.picture, [hit.sprite.card]);
  const tick = ticking(stage.picture, hit.sprite.card, local);
  return perform(stage, press ?? startOrPause ?? tick ?? count(local.x < hit.sprite.side.face.width / 2 ? -1 : 1));
}

/** A double-click. Says whether it did something. */
export function activate(stage: Stage, hit: Target, local?: Point): boolean {
  if (hit.kind === "badge") return false;
  const card = hit.kind === "card" ? hit.sprite.card : undefined;
  // Each of its two clicks is for the box.
  if (card && local && ticking(stage.picture, card, local)) return false;
  // Reading takes no hands, so a spectator may do it too.
  return use(stage, subjectOf(stage, hit), local) || (card !== undefined && read(stage, card));
}

/** Enter does what a click would, or else what a double-click would. */
export function operate(stage: Stage, subject: Subject): boolean {
  const { press, startOrPause } = pieceCommands(stage.picture, subject.pieces);
  const [first] = subject.pieces;
  return perform(stage, press ?? startOrPause) || use(stage, subject) || (first !== undefined && read(stage, first));
}

function use(stage: Stage, { pieces, source }: Subject, local?: Point): boolean {
  if (source && source.form !== "spread" && source.form !== "lone")
    return perform(stage, turningUp(stage.picture, source));
  const { roll, release } = pieceCommands(stage.picture, pieces);
  if (perform(stage, roll ?? release)) return true;
  const write = pieces.length === 1 && pieces[0] ? writerFor(stage, pieces[0], local) : null;
  write?.();
  return write !== null;
}

function read({ picture, overlays }: Stage, piece: PieceView): boolean {
  if (!KINDS[componentShown(picture, piece).kind].hasPages) return false;
  overlays.update({ inspected: { side: sideShown(picture, piece), piece: topCard(picture, piece).id } });
  return true;
}

/** An empty stock takes its waste back. */
function turningUp(picture: Picture, source: Source): Command | null {
  // With no hand to take it, a face-up card would only be set down next to where it is.
  const top = "space" in source.named ? piecesIn(picture, source.named.space).at(-1) : undefined;
  if (top && isSeen(picture, top) && !handOf(picture, picture.welcome.seat) && !wasteFor(picture, source)) return null;
  if (withItsRefill(picture, source).count) return drawing(picture, source, 1);
  const waste = wasteFor(picture, source);
  if (!waste || !source.space || !countIn(picture, waste.id)) return null;
  return { do: "putBack", space: waste.id, into: source.space.id, shuffle: false };
}
