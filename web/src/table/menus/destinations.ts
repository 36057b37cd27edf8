/** The entries that send pieces somewhere else. */

import { snapsTo } from "../../prediction/model/boardSpots";
import { accepts } from "../../prediction/placement/acceptance";
import { countIn, handOf } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import { seatName, seatNumbers, spaceName } from "../../protocol/roster";
import type { Command, PieceView, SpaceOutline } from "../../protocol/wire.generated";
import type { Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { type Candidate, commandEntry, MOST_PLACES, questionEntry, submenu } from "./entries";
import { capitalised, componentShown, idsOf, nounFor, ofKind, withTrait } from "./kinds";

const MOST_PILES = 12;

export function otherSeats(stage: Stage): number[] {
  return seatNumbers(stage.client.state.roster).filter((seat) => seat !== stage.picture.welcome.seat);
}

export function takesAll(picture: Picture, space: SpaceOutline, views: readonly PieceView[]): boolean {
  return views.every((it) => it.id !== space.on && accepts(picture, space, it, it.count > 0));
}

/** Hands are offered outright for cards. For a die or a counter, they are just more places to move it to. */
export function destinations(stage: Stage, views: readonly PieceView[]): Candidate[] {
  const { picture, roster } = stage.client.state;
  const pieces = idsOf(views);
  const elsewhere = (space: SpaceOutline) => views.some((piece) => piece.space !== space.id);
  const sendTo = (label: string, space: SpaceOutline | undefined) =>
    space &&
    elsewhere(space) &&
    takesAll(stage.picture, space, views) &&
    commandEntry(stage, label, { do: "send", pieces, space: space.id });
  const gifts = otherSeats(stage).map((seat) => sendTo(seatName(roster, seat), handOf(picture, seat)));
  const hands = [sendTo("Take into my hand", handOf(picture, picture.welcome.seat)), submenu("Give to", gifts)];
  const isAnothers = ({ seat }: SpaceOutline) => Number(seat > 0 && seat !== picture.welcome.seat);
  const spaces = [...picture.spaces.values()]
    .filter((it) => it.role !== "hand" && it.reachable && takesAll(stage.picture, it, views))
    .sort((a, b) => isAnothers(a) - isAnothers(b));
  const places = [
    spaces
      .filter((space) => space.arrangement === "stack")
      .slice(0, MOST_PLACES)
      .map((space) => into(stage, spaceName(roster, space), views, { space: space.id }, countIn(picture, space.id))),
    spaces
      .filter((space) => space.arrangement !== "stack")
      .slice(0, MOST_PLACES)
      .map((space) => ontoLabelledCells(stage, space, views) ?? sendTo(spaceName(roster, space), space)),
    pilesAndBags(stage, views),
    [{ label: "Somewhere else…", shortcut: "V", run: () => stage.overlays.update({ moving: pieces }) }],
  ];
  return withTrait(picture, views, "isCardlike").length === views.length
    ? [...hands, submenu("Move to", ...places)]
    : [submenu("Move to", hands, ...places)];
}

/** Nothing for a board whose cells have no names that a player would know, or too many to list. */
function ontoLabelledCells(stage: Stage, space: SpaceOutline, views: readonly PieceView[]): Submenu | undefined {
  const { picture, roster } = stage.client.state;
  const { board } = space;
  const standsOnCells = (piece: PieceView) =>
    board &&
    snapsTo(picture, board, piece).some((kind) => kind === "cells" || (board.nodes.length && kind === "nodes"));
  if (!board || !views.every(standsOnCells)) return undefined;
  const cells = board.named.filter(({ label }) => label || board.type === "graph" || board.type === "map");
  if (!cells.length || cells.length > MOST_PLACES) return undefined;
  const to = (label: string, spot: string | null) =>
    commandEntry(stage, label, { do: "send", pieces: idsOf(views), space: space.id, spot });
  const isShared = (label: string) => cells.filter((cell) => cell.label === label).length > 1;
  return submenu(
    spaceName(roster, space),
    [to("The first free spot", null)],
    cells.map(({ name, label }) => to(label && isShared(label) ? `${label} (${name})` : label || name, name)),
  );
}

function pilesAndBags(stage: Stage, views: readonly PieceView[]): Candidate[] {
  const { picture } = stage;
  const pieces = idsOf(views);
  const chosen = new Set(pieces);
  const kinds = new Set(views.map((piece) => componentShown(picture, piece).kind));
  const others = [...picture.pieces.values()].filter((piece) => !chosen.has(piece.id) && stage.mayHandle(piece));
  const piles = withTrait(picture, others, "catalogued")
    .filter((piece) => piece.count && kinds.size === 1 && kinds.has(componentShown(picture, piece).kind))
    .sort((a, b) => b.count - a.count);
  const bags = withTrait(picture, views, "dispenses").length ? [] : ofKind(picture, others, "bag");
  return [
    ...piles
      .slice(0, MOST_PILES)
      .map((pile) => into(stage, `The pile of ${pile.count}`, views, { pile: pile.id }, pile.count)),
    ...bags
      .slice(0, MOST_PILES)
      .map((bag) => commandEntry(stage, componentShown(picture, bag).label, { do: "send", pieces, pile: bag.id })),
  ];
}

type Heap = { space: number } | { pile: number };

function into(stage: Stage, label: string, views: readonly PieceView[], heap: Heap, count: number): Candidate {
  const at = (depth: number): Command => ({ do: "send", pieces: idsOf(views), ...heap, depth });
  if (!count) return commandEntry(stage, label, at(0));
  const components = views.map(({ component }) => component);
  return submenu(label, [
    commandEntry(stage, "On top", at(0)),
    commandEntry(stage, "Underneath", at(count)),
    count > 1 &&
      questionEntry(stage, "At a depth…", {
        title: "Put in at a depth",
        label: `${capitalised(nounFor(stage.picture, components))}s above it`,
        initial: 1,
        most: count,
        confirm: "Put in",
        answer: (depth) => stage.client.act(at(depth)),
      }),
  ]);
}
