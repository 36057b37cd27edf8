/** Putting together the menu for whatever was right-clicked. */

import type { Point } from "../../geometry/pose";
import { spotNearest } from "../../prediction/model/boardSpots";
import { mayAct, spacesOn } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import { OPEN_TABLE } from "../../protocol/picture";
import { seatName, spaceName } from "../../protocol/roster";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { isBoundless } from "../layout/boardShapes";
import { fromScreen } from "../layout/camera";
import { pieceOf, type Sprite, spritesOf } from "../layout/sprite";
import { handAt } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { MenuGroup, Submenu } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { INKS } from "./annotating";
import { recallMenu, seatEntries } from "./chores";
import { paste } from "./clipboard";
import { takesAll } from "./destinations";
import { type Candidate, commandEntry, groupsOf, MODIFIER, MOST_PLACES, submenu } from "./entries";
import { makingEntries } from "./gameMenu";
import { kindGroups } from "./kindMenu";
import { componentShown, idsOf, isSeen, pieceName } from "./kinds";
import { pieceGroups } from "./pieceMenu";
import { cardFeedback } from "./playtesting";
import { sourceGroups } from "./sourceMenu";
import { type Source, selectable, spaceSource, subjectOf } from "./subject";
import { writeOnTable } from "./writing";

/** The entries in `first` come before its own. */
export function openMenu(stage: Stage, target: Target, at: Point, first = [selecting(stage, target)]): void {
  const menu = menuFor(stage, target, at);
  const groups = [...groupsOf(first), ...menu.groups];
  stage.overlays.update({ menu: menu.groups.length ? { ...menu, groups, at } : null });
}

/** As if the piece itself had been pressed. */
export function openMenuOf(stage: Stage, { id }: PieceView, at: Point, first?: Candidate[]): void {
  const sprite = spritesOf(stage.strip(), id).at(-1) ?? spritesOf(stage.layout(), id).at(-1);
  if (sprite) openMenu(stage, { kind: "card", sprite }, at, first);
}

/** A finger has no Shift to click with. */
function selecting(stage: Stage, target: Target): Candidate {
  const piece = stage.touch.state.inUse && "sprite" in target ? pieceOf(target.sprite) : undefined;
  const { selection } = stage.interaction.state;
  if (!stage.mayHandle(piece) || piece.locked || selection.has(piece.id)) return null;
  return { label: "Select", run: () => stage.select([...selection, piece.id]) };
}

export function openValues({ picture, overlays }: Stage, cards: readonly PieceView[], at: Point): void {
  const label = cards.length === 1 && cards[0] ? pieceName(picture, cards[0]) : `${cards.length} selected`;
  overlays.update({ menu: { label, cards: idsOf(cards), groups: [], at } });
}

function menuFor(stage: Stage, target: Target, at: Point): Submenu {
  if (target.kind === "space") return spaceMenu(stage, target.space, at);
  if (target.kind === "felt") {
    const hand = handAt(stage, at);
    return hand ? spaceMenu(stage, hand, at) : tableMenu(stage, at);
  }
  const { sprite } = target;
  const { pieces, source } = subjectOf(stage, target);
  if (pieces.length > 1) {
    return { label: `${pieces.length} selected`, cards: idsOf(pieces), groups: handling(stage, pieces) };
  }
  if (sprite.heap && sprite.heap.count > 1 && source) return heapMenu(stage, sprite, source);
  if (pieces[0]) return pieceMenu(stage, sprite, pieces[0], source);
  const around = sprite.space && spaceMenu(stage, sprite.space, at);
  const label = around?.label ?? (sprite.card ? pieceName(stage.picture, sprite.card) : "");
  return {
    label,
    groups: [...groupsOf([enlarging(stage, sprite), ...cardFeedback(stage, sprite)]), ...(around?.groups ?? [])],
  };
}

const handling = (stage: Stage, pieces: readonly PieceView[]): MenuGroup[] => [
  ...kindGroups(stage, pieces),
  ...pieceGroups(stage, pieces),
];

/** Only what there is something to read on. */
function enlarging({ picture, overlays }: Stage, { side, card }: Sprite): Candidate {
  if (!card || !isSeen(picture, card)) return null;
  const { kind, front } = componentShown(picture, card);
  const run = () => overlays.update({ inspected: { side, piece: card.id } });
  if (KINDS[kind].hasPages) return { label: "Read", shortcut: "Enter", run };
  return (KINDS[kind].hasWords || !front) && { label: "Enlarge", shortcut: "Alt", run };
}

function heapMenu(stage: Stage, sprite: Sprite, source: Source): Submenu {
  const pile = sprite.heap?.pile;
  const { noun, count, space } = source;
  const top = sprite.card && {
    label: `Top ${noun}`,
    cards: [sprite.card.id],
    groups: [
      ...groupsOf([enlarging(stage, sprite)]),
      ...handling(stage, [sprite.card]),
      ...groupsOf(cardFeedback(stage, sprite)),
    ],
  };
  const flipping =
    pile &&
    componentShown(stage.picture, pile).twoSided &&
    commandEntry(stage, `${pile.flipNewTop ? "Stop turning" : "Turn"} up each new top ${noun}`, {
      do: "flipNewTop",
      pieces: [pile.id],
      on: !pile.flipNewTop,
    });
  const whole = pile && { label: "Whole pile", groups: [...pieceGroups(stage, [pile]), ...groupsOf([flipping])] };
  const name = space && !pile ? spaceName(stage.client.state.roster, space) : "Pile";
  return { label: `${name} · ${count} ${noun}s`, groups: [...sourceGroups(stage, source), ...groupsOf([top, whole])] };
}

function pieceMenu(stage: Stage, sprite: Sprite, piece: PieceView, source: Source | null): Submenu {
  const { picture } = stage;
  const isHolder = source?.form === "bag" || source?.form === "bowl";
  // A click on a face picks the piece, so its spaces are reached through it.
  const borne = [...picture.spaces.values()].filter((space) => space.on === piece.id).slice(0, MOST_PLACES);
  const spaces = [
    submenu(
      "Spaces on it",
      borne.map((space) => spaceSubmenu(stage, space)),
    ),
    sprite.space && spaceSubmenu(stage, sprite.space),
  ];
  return {
    label: pieceName(picture, piece),
    cards: [piece.id],
    groups: [
      ...(isHolder ? sourceGroups(stage, source) : []),
      ...groupsOf([enlarging(stage, sprite)]),
      ...handling(stage, [piece]),
      ...groupsOf(cardFeedback(stage, sprite), spaces),
    ],
  };
}

/** `at` is where the menu was opened on the space itself, which on a board says which spot is meant. */
function spaceGroups(stage: Stage, space: SpaceOutline, at?: Point): MenuGroup[] {
  const { selected, picture } = stage;
  const source = spaceSource(stage, space);
  const isAnothersHand = space.role === "hand" && space.seat !== picture.welcome.seat;
  const mayMove = (source || isAnothersHand) && selected.length > 0 && takesAll(stage.picture, space, selected);
  const label = isAnothersHand ? "Give the selection" : "Move the selection here";
  const [lead] = selected;
  const here = at && fromScreen(stage.camera.view, at);
  const spot = (here && lead && space.board && spotNearest(picture, space, space.board, lead, here)?.name) || null;
  return [
    ...groupsOf([
      mayMove && commandEntry(stage, label, { do: "send", pieces: idsOf(selected), space: space.id, spot }),
      ...(isAnothersHand ? seatEntries(stage, space.seat) : []),
    ]),
    ...(source ? sourceGroups(stage, source) : []),
  ];
}

function spaceSubmenu(stage: Stage, space: SpaceOutline): Submenu {
  const isMyHand = space.role === "hand" && space.seat === stage.picture.welcome.seat;
  const label = isMyHand ? "Whole hand" : spaceName(stage.client.state.roster, space);
  return { label, groups: spaceGroups(stage, space) };
}

function spaceMenu(stage: Stage, space: SpaceOutline, at: Point): Submenu {
  const { picture, roster } = stage.client.state;
  const outer = picture.spaces.get(space.parent);
  const here = space.onTable ? groupsOf([outer && spaceSubmenu(stage, outer)], pointEntries(stage, at)) : [];
  const label = space.role === "hand" && !space.onTable ? seatName(roster, space.seat) : spaceName(roster, space);
  return { label, groups: [...spaceGroups(stage, space, at), ...here] };
}

function pointEntries(stage: Stage, at: Point): Candidate[] {
  const here = fromScreen(stage.camera.view, at);
  const mayPaste = mayAct(stage.picture) && stage.overlays.state.clipboard.length > 0;
  return [
    mayPaste && { label: "Paste", shortcut: `${MODIFIER} V`, run: () => paste(stage, here) },
    { label: "Ping here", shortcut: "P", run: () => stage.client.presence.ping(here) },
  ];
}

function tableMenu(stage: Stage, at: Point): Submenu {
  const here = fromScreen(stage.camera.view, at);
  const lattices = spacesOn(stage.picture, 0).filter((space) => isBoundless(stage.picture, space));
  const loose = [OPEN_TABLE, ...lattices.map(({ id }) => id)].flatMap((id) => selectable(stage, id));
  const acting = [
    ...makingEntries(stage),
    { label: "Write here…", run: () => writeOnTable(stage, here, INKS.White) },
    recallMenu(stage, [here.x, here.y]),
    loose.length > 0 && { label: "Select all", run: () => stage.select(loose) },
  ];
  return submenu("Table", mayAct(stage.picture) ? acting : [], [
    ...pointEntries(stage, at),
    { label: "Fit the table", shortcut: "Home", run: () => stage.camera.fit(stage.upright) },
  ]);
}
