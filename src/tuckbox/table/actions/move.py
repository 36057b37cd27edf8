"""Carries out a player's moves: a drag and drop, a flick, a move by menu, and gathering into a pile."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.arrangement import SPREAD, slots_before
from tuckbox.geometry.pose import Point, Pose
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.commands import Drop, Flick, Group, Move, Send
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.poses import centre_of, is_clear_of_the_edge, onto_the_table, outline_of, own_angle, pose_of
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.acceptance import family
from tuckbox.table.placement.attachments import attach_at
from tuckbox.table.placement.board_spots import spot_named
from tuckbox.table.placement.containers import holder_at, put_inside, takes_in
from tuckbox.table.placement.landing_rows import rows_at
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import UNDERNEATH, turn_over
from tuckbox.table.placement.put_down import can_pile, put_down, start_pile
from tuckbox.table.placement.riders import take_up
from tuckbox.table.placement.selection import (
    bottom_first,
    each_once,
    grasp,
    grasp_unlocked,
    named_space,
    require_reach,
    require_unlocked,
)
from tuckbox.table.placement.targets import SQUARELY, keeps, space_at


@rule
def move(draft: Draft, command: Move) -> None:
    pieces, dropped = _grasp_drops(draft, command.drops)
    pieces, pinned = take_up(draft, _with_their_runs(draft, pieces, dropped))
    points = _landing_points(draft, pieces, dropped, command.turn, command.upright)
    flipped = [] if command.face_up is None else _flip_on_the_way(draft, pieces, command.face_up)
    depth = UNDERNEATH if command.mode == "under" else None
    row, turned = command.row and command.row - 1, bool(command.turn % 360)
    options = PlacementOptions(
        points, depth, command.face_up, command.turn, command.upright, True, row=row, own_angle=turned
    )
    annotations: list[Piece] = []
    others: list[Piece] = []
    for piece in pieces:
        (annotations if piece.kind == "annotation" else others).append(piece)
    if annotations:
        _play(draft, bottom_first(draft.state, annotations), OPEN_TABLE, options)
    if others:
        _drop(draft, others, pinned, command, options)
    if flipped:
        _tell_of_flips(draft, flipped)


@rule
def flick(draft: Draft, command: Flick) -> None:
    state = draft.state
    pieces, dropped = _grasp_drops(draft, command.drops)
    if any(piece.id not in state.scene.placed and piece.kind != "annotation" for piece in pieces):
        raise Refused("not_allowed", "Only a piece that lies on the table can slide.")
    pieces, _ = take_up(draft, pieces)
    points = _landing_points(draft, pieces, dropped, grid=False)
    for piece in bottom_first(state, pieces):
        point, space = points[piece.id], state.spaces.get(piece.place)
        if space is None or space.is_free or not keeps(draft, space, point):
            space = space_at(draft, point, piece)
        place = space.id if space else OPEN_TABLE
        keep_rank = place == piece.place or space is None or space.is_free
        _play(draft, [piece], place, PlacementOptions(points, pushed=keep_rank, keep_rank=keep_rank))


@rule
def send(draft: Draft, command: Send) -> None:
    state = draft.state
    group = bottom_first(state, grasp_unlocked(draft, command.pieces))
    if command.space:
        space = named_space(draft, command.space)
        if space.role != "hand":
            require_reach(draft, space)
        # Choosing a depth among cards that one cannot see would put a known card at a known place.
        depth = command.depth if sees_into(state.veil(space.id), draft.actor.seat) else None
        spot = None if command.spot is None else spot_named(space, command.spot, draft.actor.seat)
        spots = {piece.id: spot.name for piece in group if spot}
        row = command.row and command.row - 1
        _play(draft, group, space.id, PlacementOptions(depth=depth, played=True, spots=spots, row=row))
        return
    if command.spot is not None:
        raise Refused("not_allowed", "That is not a board, so it has no spots.")
    target = grasp(draft, command.pile)
    _require_apart(draft, group, target)
    if takes_in(draft, target, group):
        put_inside(draft, target, group)
        return
    target = state.outermost(target)
    if not can_pile(state, [target, *group]):
        raise Refused("not_accepted", "That does not go in there.")
    face_up = state.uppermost(target).face_up
    _play(draft, group, _pile_of(draft, target), PlacementOptions(depth=command.depth, face_up=face_up, played=True))


@rule
def group(draft: Draft, command: Group) -> None:
    state = draft.state
    pieces = grasp_unlocked(draft, command.pieces)
    pieces = [piece for piece in pieces if family(state, piece) == family(state, pieces[0])]
    if len(pieces) < 2 or not can_pile(state, pieces):
        raise Refused("not_enough", "Select two or more cards, tiles or tokens to make a pile.")
    lead, cards = pieces[0], state.cards_in(bottom_first(state, pieces))
    _require_piles_allowed(draft, lead)
    _require_apart(draft, pieces[1:], lead)
    put_down(
        draft,
        cards,
        lead.place if state.is_pile(lead.place) else start_pile(draft, lead).id,
        PlacementOptions(played=True),
    )
    draft.tell("grouped", cards)


def _drop(draft: Draft, pieces: Sequence[Piece], pinned: set[int], command: Move, options: PlacementOptions) -> None:
    """The piece under the pointer decides: a holder, pile or arranged space takes them all; else each lands alone."""
    state = draft.state
    lead, group = pieces[0], bottom_first(state, pieces)
    point = options.at[lead.id]
    if command.mode == "pile" and (holder := holder_at(draft, point, group)):
        put_inside(draft, holder, group)
        return
    may_attach = command.mode == "pile" and command.attach and command.row is None
    if may_attach and state.definition.card_schema.attachments and attach_at(draft, point, group):
        return
    space = space_at(draft, point, lead, group, played=True)
    place = space.id if space else OPEN_TABLE
    forms_piles = space is None or (space.is_free and not rows_at(space, "", state.uppermost(lead)))
    if space and not space.takes_each_alone:
        if space.order == "asInserted":
            options = replace(options, inserted=_depth_at(draft, space, point, group))
        _play(draft, group, place, options)
    elif forms_piles and command.mode != "over" and (beneath := _squarely_beneath(draft, place, point, group)):
        _play(draft, group, _pile_of(draft, beneath), options)
    else:
        # A run or a selection keeps its own order, also where each arrival goes under the last.
        goes_under = command.mode == "under" or (space is not None and space.order == "prepend")
        for piece in group[::-1] if goes_under else group:
            own = space if len(group) == 1 else space_at(draft, options.at[piece.id], piece, played=True)
            stays_under = piece.id in pinned and (own is None or own.is_free)
            own_manner = replace(options, keep_rank=True) if stays_under else options
            _play(draft, [piece], own.id if own else OPEN_TABLE, own_manner)


def _grasp_drops(draft: Draft, drops: Sequence[Drop]) -> tuple[list[Piece], dict[int, Point]]:
    pieces, dropped = [], {}
    for drop in drops:
        piece = grasp(draft, drop.piece)
        pieces.append(piece)
        dropped[piece.id] = drop.x, drop.y
    pieces = each_once(pieces)
    require_unlocked(pieces)
    return pieces, dropped


def _with_their_runs(draft: Draft, pieces: list[Piece], dropped: dict[int, Point]) -> list[Piece]:
    """Where a space carries on top, a card brings all above it. Each is given a drop that keeps the run's shape."""
    state, runs = draft.state, []
    drawn_from: set[int] = set()
    for piece in pieces:
        space = state.spaces.get(piece.place)
        if not (space and space.carry_on_top and space.on_table and KINDS[family(state, piece) or "pile"].is_panel):
            continue
        # A pile cannot come along while its top card is going somewhere of its own.
        drawn_from = drawn_from or {each.place for each in pieces}
        (x, y), start = dropped[piece.id], pose_of(state, piece)
        for above in state.at_or_above(space.id, piece.z):
            if (
                above.id not in dropped
                and above.id not in drawn_from
                and above.spot == piece.spot
                and not above.locked
                and above.id not in draft.actor.held
            ):
                pose = state.scene.placed[above.id].pose
                dropped[above.id] = (x + pose.x - start.x, y + pose.y - start.y)
                runs.append(above)
    return pieces + runs


def _flip_on_the_way(draft: Draft, pieces: Sequence[Piece], face_up: bool) -> list[Piece]:
    state, flipped = draft.state, []
    for piece in pieces:
        top = state.uppermost(piece)
        if top.face_up != face_up and state.definition.sets[top.component].two_sided:
            flipped += state.cards_in([piece])
            turn_over(draft, state.cards_in([piece]))
    return flipped


def _tell_of_flips(draft: Draft, flipped: Sequence[Piece]) -> None:
    """A flip on the way out of a hidden space is private to the holder."""
    still_there = (card for card in flipped if card.id in draft.state.pieces)
    draft.tell("flipped", [card for card in still_there if not draft.has_crossed(card.id)])


def _landing_points(
    draft: Draft,
    pieces: Sequence[Piece],
    dropped: dict[int, Point],
    turn: float = 0,
    upright: float = 0,
    grid: bool = True,
) -> dict[int, Point]:
    """Snapped to the table's grid by the lead piece, then brought inside the edge."""
    state, step = draft.state, draft.state.settings.grid
    dx = dy = 0.0
    if grid and step:
        x, y = dropped[pieces[0].id]
        dx, dy = math.floor(x / step + 0.5) * step - x, math.floor(y / step + 0.5) * step - y
    points, sizes, is_clear = {}, [], True
    for piece in pieces:
        x, y = dropped[piece.id]
        point = points[piece.id] = x + dx, y + dy
        size = outline_of(state, piece).size
        sizes.append(size)
        is_clear = is_clear and is_clear_of_the_edge(state.settings.size, point, size)
    if is_clear:
        return points
    poses = []
    for piece in pieces:
        space = state.spaces.get(piece.place)
        angle = own_angle(state, piece) + turn + (upright if space and not space.on_table else 0)
        poses.append(Pose(*points[piece.id], angle))
    return dict(zip(points, onto_the_table(state.settings.size, poses, sizes), strict=True))


def _depth_at(draft: Draft, space: Space, point: Point, arriving: Sequence[Piece]) -> int:
    """How many of the pieces that stay in a space are now drawn after a point."""
    state, seat = draft.state, draft.actor.seat
    if space.arrangement not in SPREAD or not sees_into(state.veil(space.id), seat):
        return 0
    members, moving = state.members(space.id), {piece.id for piece in arriving}
    sizes = [outline_of(state, piece, seat).size for piece in members]
    before = slots_before(space.pattern, sizes, *centre_of(state, space).to_local(Pose(*point))[:2])
    return sum(piece.id not in moving for piece in members[before:])


def _squarely_beneath(draft: Draft, place: int, point: Point, arriving: Sequence[Piece]) -> Piece | None:
    """The highest card or pile there that can be added to. A locked pile can; a locked card cannot.

    Tiles and tokens join a pile of their own kind, but do not start one.
    """
    state, found = draft.state, []
    if state.attached and not state.attached.keys().isdisjoint(piece.id for piece in arriving):
        return None
    for placed in state.scene.centred_within(*point, SQUARELY):
        piece = state.pieces[placed.id]
        if piece.place != place or piece.id in draft.unsettled.in_motion or piece.id in draft.actor.held:
            continue
        starts_one = family(state, piece) == "card" and not piece.locked and not state.contents_of(piece.id)
        starts_one &= not piece.link and piece.id not in state.attached
        if (piece.kind == "pile" or starts_one) and can_pile(state, [piece, *arriving]):
            found.append(piece)
    if not found or not sees_into(state.veil(place), draft.actor.seat):
        return None
    return max(found, key=lambda piece: piece.z)


def _pile_of(draft: Draft, target: Piece) -> int:
    if target.kind == "pile":
        return target.id
    require_unlocked([target])
    _require_piles_allowed(draft, target)
    pile = start_pile(draft, target)
    put_down(draft, [target], pile.id)
    return pile.id


def _require_apart(draft: Draft, pieces: Sequence[Piece], target: Piece) -> None:
    state = draft.state
    space = state.space_at_place(target.place)
    carrying = {each.bearer for each in (space, *state.around(space))} if space else set()
    if any(piece.id in (*carrying, target.id) or piece.id == target.place for piece in pieces):
        raise Refused("not_allowed", "A piece cannot go into itself, or into something that it carries.")


def _require_piles_allowed(draft: Draft, where: Piece) -> None:
    space = draft.state.space_at_place(where.place)
    if space and not space.holds_piles:
        raise Refused("not_allowed", f"Cards cannot form a pile in {space_name(space, draft.actor.seat)}.")


def _play(draft: Draft, pieces: Sequence[Piece], place: int, options: PlacementOptions) -> None:
    state = draft.state
    arriving, in_sight, is_veiled = [], [], state.veil(place)
    for piece in pieces:
        if piece.place != place:
            arriving.append(piece)
        # To say that a state has changed is to say what it was not, so that must have been in plain sight.
        if piece.face_up and not is_veiled and (piece.place == place or not state.veil(piece.place)):
            in_sight.append(piece)
    depth = options.depth or options.inserted
    passed = min(depth, state.count(place) - len(pieces) + len(arriving)) if depth else 0
    cards = state.cards_in(arriving) if arriving else []
    put_down(draft, pieces, place, options)
    changed = []
    for piece in in_sight:
        if state.pieces.get(piece.id, piece).state != piece.state:
            changed.append(piece)
    landed = state.pieces.get(pieces[0].id) if len(pieces) == 1 else None
    spot = landed.spot if landed and landed.spot and not state.veil(place) else ""
    if arriving:
        sources = {piece.place for piece in arriving}
        source = sources.pop() if len(sources) == 1 else OPEN_TABLE
        draft.tell("moved", cards, source=source, target=place, count=passed, name=spot)
    elif spot and spot != pieces[0].spot:
        draft.tell("moved", pieces, target=place, name=spot)
    elif passed or not changed:
        draft.tell("slid", pieces, target=place, count=passed)
    if changed:
        draft.tell("changed", changed)
