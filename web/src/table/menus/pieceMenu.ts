/** The entries that pieces of every kind share: for one piece, a pile as a whole, or a selection. */

import { stepOf } from "../../prediction/model/squaring";
import { seatName } from "../../protocol/roster";
import type { Command, PieceView } from "../../protocol/wire.generated";
import type { MenuGroup, Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { copyPieces, cutPieces } from "./clipboard";
import { pieceCommands } from "./commands";
import { destinations, otherSeats } from "./destinations";
import { type Candidate, commandEntry, groupsOf, MODIFIER, questionEntry, submenu } from "./entries";
import { componentShown, idsOf, isSeen, ofKind, withTrait } from "./kinds";

export const MOST_AT_ONCE = 100;

export function pieceGroups(stage: Stage, views: readonly PieceView[]): MenuGroup[] {
  const { picture } = stage;
  const commands = pieceCommands(picture, views);
  const entry = (label: string, command: Command | null, key?: string) => commandEntry(stage, label, command, key);
  const inHand = views.every((piece) => picture.spaces.get(piece.space)?.onTable === false);
  const inPile = views.some((piece) => piece.pile);
  const isPile = views.length === 1 && views.some((piece) => piece.count);
  const looks = isPile || !picture.welcome.seat ? [] : lookEntries(stage, views);
  const trash = entry("Trash", commands.trash, "Del");
  if (views.every((piece) => piece.locked)) return groupsOf([entry("Unlock", commands.lock, "L")], looks);
  const isStepped = views.every((piece) => stepOf(picture, piece, picture.spaces.get(piece.space)));
  const least = isStepped ? "One step" : "A little";
  const exhausted = withTrait(picture, views, "isCardlike").every((piece) => piece.exhausted);
  return groupsOf(
    [
      entry(isPile ? "Turn over" : "Flip", commands.flip, inPile ? undefined : "F"),
      !inHand && entry("Group into a pile", commands.group, "G"),
      !inPile &&
        submenu(
          "Turn",
          [entry(`${least} left`, commands.turn(-15), "Q"), entry(`${least} right`, commands.turn(15), "E")],
          [
            !isStepped && entry("A quarter left", commands.turn(-90), "Shift Q"),
            !isStepped && entry("A quarter right", commands.turn(90), "Shift E"),
          ],
          [entry(exhausted ? "Ready" : "Exhaust", commands.exhaust, "X")],
        ),
      ...looks,
      ...(ofKind(picture, views, "annotation").length ? [] : destinations(stage, views)),
    ],
    [
      submenu(
        "More",
        [
          !inPile && entry("Lock", commands.lock, "L"),
          entry("Bring to front", commands.layer("front"), inPile ? undefined : "Shift U"),
          entry("Send to back", commands.layer("back"), inPile ? undefined : "U"),
        ],
        copyEntries(stage, views),
        [entry("Put in the box", commands.putInBox, inPile ? undefined : "B")],
      ),
      trash && { ...trash, danger: true },
    ],
  );
}

function copyEntries(stage: Stage, views: readonly PieceView[]): Candidate[] {
  const pieces = idsOf(views);
  const suitsABowl = withTrait(stage.picture, views, "isSupply").length === views.length;
  return [
    { label: "Copy", shortcut: `${MODIFIER} C`, run: () => copyPieces(stage, views) },
    { label: "Cut", shortcut: `${MODIFIER} X`, run: () => cutPieces(stage, views) },
    commandEntry(stage, "Duplicate", { do: "copy", pieces }, `${MODIFIER} D`),
    questionEntry(stage, "Duplicate several…", {
      title: "Duplicate",
      label: "Copies",
      initial: 2,
      most: MOST_AT_ONCE,
      confirm: "Duplicate",
      answer: (count) => stage.client.act({ do: "copy", pieces, count }),
    }),
    suitsABowl && commandEntry(stage, "Make a bowl of these", { do: "makeBowl", pieces }),
  ];
}

/** Only what has a hidden side, or lies in a hidden space, has anything to show. */
function lookEntries(stage: Stage, views: readonly PieceView[]): Candidate[] {
  const { picture } = stage;
  const twoSided = views.filter((piece) => componentShown(picture, piece).twoSided);
  const hidden = twoSided.filter((piece) => !isSeen(picture, piece));
  const spaces = hidden.map((piece) => picture.spaces.get(piece.space));
  const facesAway = spaces.some((space) => space?.view === "othersOnly" && space.holder === picture.welcome.seat);
  const mayPeek = hidden.length > 0 && !facesAway && spaces.every((space) => space?.peek !== false);
  const secret = twoSided.filter((piece) => !isSeen(picture, piece) || picture.spaces.get(piece.space)?.veil);
  return [
    mayPeek && commandEntry(stage, "Peek", { do: "peek", pieces: idsOf(hidden) }),
    secret.length > 0 && showTo(stage, idsOf(secret)),
  ];
}

function showTo(stage: Stage, pieces: readonly number[]): Submenu {
  const seats = otherSeats(stage);
  const show = (label: string, to: number[]) => commandEntry(stage, label, { do: "show", pieces, seats: to });
  const each = seats.map((seat) => show(seatName(stage.client.state.roster, seat), [seat]));
  return submenu("Show to", each, [seats.length > 1 && show("Every seat", seats)]);
}
