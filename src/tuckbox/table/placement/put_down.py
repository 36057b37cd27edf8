"""Puts a piece down. Drags, draws, deals, copies, riders and the setup all do so through this module."""

import math
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tuckbox.geometry.arrangement import SPREAD
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.scattering import Scatter
from tuckbox.geometry.units import tidy
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import centre_of, frame_of, nudged, outline_of
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space, is_piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import family, objection
from tuckbox.table.placement.facing import angles_by_landing, angles_on_arrival, face_arrival, in_state
from tuckbox.table.placement.landing_rows import Arrivals, Landing
from tuckbox.table.placement.options import PLAINLY, PlacementOptions
from tuckbox.table.placement.ordering import UNDERNEATH, make_way, ranked_together, ranks
from tuckbox.table.placement.squaring import from_its_cell, offset_on_the_grid, stepped

_NO_LANDING = Landing()


def put_down(draft: Draft, pieces: Sequence[Piece], place: int, options: PlacementOptions = PLAINLY) -> None:
    """Put pieces, given bottom first, in a place; refuse if it will not take them. Access is the caller's concern."""
    state, inside = draft.state, is_piece(place)
    pieces = state.as_they_are(pieces)
    around = state.space_at_place(place)
    space = None if inside else around
    if around and (space or state.is_pile(place)) and (refusal := objection(draft, around, pieces, inside)):
        raise refusal
    for piece in pieces:
        if piece.place > OPEN_TABLE and piece.place != place:
            _note_leaving(draft, piece, around)
    if inside or (space and not space.holds_piles):
        pieces = state.cards_in(pieces)
    if space and (space.landing or space.board):
        _land_one_by_one(draft, pieces, space, options)
        return
    points = _points(state, pieces, place, space, options)
    if options.keep_rank and _are_ranked_with(state, pieces, place):
        new_ranks = [piece.z for piece in pieces]
    else:
        new_ranks = _ranks(draft, pieces, place, space, points, options)
    for index, piece in enumerate(pieces):
        _arrive(draft, piece, place, around, new_ranks[index], points[index], options, _NO_LANDING)


def start_pile(draft: Draft, where: Piece) -> Piece:
    """An empty pile in the spot of this piece, for cards to be put down in."""
    spot = draft.state.outermost(where)
    return draft.create(
        replace(
            spot, kind="pile", component="", card="", state=0, details=None,
            face_up=False, locked=False, flip_new_top=False, marks=(), keeper=0, link=None, origin=None,
        )
    )  # fmt: skip


def as_one(draft: Draft, cards: Sequence[Piece]) -> Piece:
    """These cards, bottom first, as one piece that is still to be put down."""
    if len(cards) == 1:
        return cards[0]
    pile = start_pile(draft, cards[-1])
    for card in cards:
        if card.place > OPEN_TABLE:
            _note_leaving(draft, card, None)
    # The pile is only passing through, so whether the space would take it is no matter.
    for z, card in enumerate(cards, 1):
        draft.update(
            card,
            place=pile.id,
            z=z,
            x=0,
            y=0,
            rotation=0,
            turn=0,
            exhausted=False,
            on=(),
            spot="",
            offset=None,
            link=None,
        )
    return draft.state.pieces[pile.id]


def can_pile(state: TableState, pieces: Sequence[Piece]) -> bool:
    families = {family(state, piece) for piece in pieces}
    return len(families) == 1 and None not in families


def top_card(state: TableState, place: int) -> Piece | None:
    """The card or pile drawn over all the others of a place."""
    return next((piece for piece in state.from_top(place) if family(state, piece) == "card"), None)


def _are_ranked_with(state: TableState, pieces: Sequence[Piece], place: int) -> bool:
    return all(ranked_together(state, piece.place, place) for piece in pieces)


def _note_leaving(draft: Draft, piece: Piece, bound_for: Space | None) -> None:
    state = draft.state
    space = state.spaces.get(piece.place)
    if space is None:
        top = state.top(piece.place)
    else:
        top = top_card(state, space.id) if space.flip_new_top and space is not bound_for else None
    if top and top.id == piece.id:
        draft.unsettled.uncovered.add(piece.place)


def _land_one_by_one(draft: Draft, pieces: Sequence[Piece], space: Space, options: PlacementOptions) -> None:
    """Each takes its own spot and row. Where no row gives a depth, they keep their order."""
    state, arrivals = draft.state, Arrivals(draft, pieces, space, options)
    waiting = {piece.id for piece in pieces}
    usual = min(_depth(space, options), state.count(space.id) - sum(piece.place == space.id for piece in pieces))
    for piece, point in zip(pieces, _points(state, pieces, space.id, space, options), strict=True):
        landing, depth = arrivals.landing_of(piece, _overhang(state, piece, space, options)), usual
        if options.depth is None and landing.stays:
            depth = -1
        elif options.depth is None and landing.row.depth is not None:
            depth = _count_above(state, space, landing.under.z, waiting) + 1 if landing.under else 0
        elif options.keep_rank and ranked_together(state, piece.place, space.id):
            depth = -1
        floor = -math.inf
        if depth > 0 and space.on_table:
            frame = centre_of(state, space)
            drawn = nudged(Pose(*point) if space.keeps_positions else frame, landing.offset, frame)
            floor = _floor(state, piece, space.id, drawn[:2], waiting)
            depth = depth if space.arrangement in SPREAD else min(depth, _count_above(state, space, floor, waiting))
        [z] = [piece.z] if depth < 0 else ranks(draft, space.id, waiting, depth, floor, count=1)
        _arrive(draft, piece, space.id, space, z, point, options, landing)
        waiting.discard(piece.id)
        arrivals.lifted.discard(piece.id)


def _overhang(state: TableState, piece: Piece, space: Space, options: PlacementOptions) -> Point | None:
    """How far its centre will be from that of its cell."""
    rotation, turn, exhausted = angles_on_arrival(state, piece, space.id, space, options)
    return from_its_cell(state, piece, space, stepped(state, piece, space, (rotation, turn)), exhausted)


def _count_above(state: TableState, space: Space, z: float, but: Collection[int]) -> int:
    return sum(piece.z > z and piece.id not in but for piece in state.at_or_above(space.id, z))


def _arrive(
    draft: Draft,
    piece: Piece,
    place: int,
    around: Space | None,
    z: float,
    point: Point,
    options: PlacementOptions,
    landing: Landing,
) -> None:
    state, row = draft.state, landing.row
    space = around if around and around.id == place else None
    if options.face_up is None and row.face_up is not None and not options.own_facing:
        options = replace(options, face_up=row.face_up)
    if options.face_up is not None or piece.place != place:
        face_arrival(draft, piece, place, around, options)
    rotation, turn, exhausted = angles_on_arrival(state, piece, place, space, options)
    if space and landing is not _NO_LANDING and space.arrangement != "bag":
        rotation, turn = angles_by_landing(state, space, landing, options) or (rotation, turn)
    is_its_own = not (options.carried or is_piece(place) or row.rotation is not None or landing.along)
    if is_its_own:
        rotation, turn = stepped(state, piece, space, (rotation, turn))
    link = piece.link if options.carried or (options.pushed and piece.id not in options.at) else None
    faced = state.pieces[piece.id]
    new = replace(
        faced, stamp=draft.stamp, place=place, z=z, x=point[0], y=point[1], rotation=rotation, turn=turn,
        exhausted=exhausted, on=piece.on if options.pushed else (), spot=landing.spot, offset=landing.offset, link=link,
        origin=None,
    )  # fmt: skip
    if landing.spot and not options.carried and (offset := offset_on_the_grid(state, new)) != new.offset:
        new = replace(new, offset=offset)
    draft.alter(faced, new)
    if row.state is not None and not options.own_state:
        new = in_state(draft, new, row.state)
    if options.keep_rank and piece.place != place:
        make_way(draft, new)
    if not options.pushed:
        draft.unsettled.put_down.add(piece.id)


def _points(
    state: TableState, pieces: Sequence[Piece], place: int, space: Space | None, options: PlacementOptions
) -> list[Point]:
    if is_piece(place) or (space and not space.keeps_positions):
        return [(0, 0)] * len(pieces)
    centre = centre_of(state, space)[:2] if space else (0, 0)
    points = []
    for piece in pieces:
        x, y = options.at.get(piece.id) or ((piece.x, piece.y) if options.pushed else centre)
        points.append((tidy(x), tidy(y)))
    if space is None or space.is_free or options.pushed:
        return points
    return _scattered(state, pieces, space, centre, points)


def _scattered(
    state: TableState, pieces: Sequence[Piece], space: Space, centre: Point, points: Sequence[Point]
) -> list[Point]:
    arriving = {piece.id for piece in pieces}
    taken = ((piece.x, piece.y) for piece in state.members(space.id) if piece.id not in arriving)
    scatter = Scatter(frame_of(state, space), space.outline, (tidy(centre[0]), tidy(centre[1])), taken)
    sets = state.definition.sets
    sizes = (sets[state.uppermost(piece).component].size for piece in pieces)
    return [scatter.take(point, size) for point, size in zip(points, sizes, strict=True)]


def _ranks(
    draft: Draft,
    pieces: Sequence[Piece],
    place: int,
    space: Space | None,
    points: Sequence[Point],
    options: PlacementOptions,
) -> list[float]:
    state, arriving, depth = draft.state, {piece.id for piece in pieces}, _depth(space, options)
    floor = -math.inf
    if depth and pieces and (place == OPEN_TABLE or (space and space.on_table)):
        point = centre_of(state, space)[:2] if space and not space.keeps_positions else points[0]
        floor = _floor(state, pieces[0], place, point, arriving)
    return ranks(draft, place, arriving, depth, floor)


def _depth(space: Space | None, options: PlacementOptions) -> int:
    depth = options.inserted if options.depth is None else options.depth
    if depth is None:
        return UNDERNEATH if space and space.order == "prepend" and not options.pushed else 0
    return depth


def _floor(state: TableState, piece: Piece, place: int, point: Point, arriving: Collection[int]) -> float:
    """The rank of the highest tile that a piece stands on there."""
    there = (state.pieces.get(each.id) for each in state.scene.covering(*point))
    tiles = (each for each in there if each and each.kind == "tile" and each.id not in arriving)
    outline = outline_of(state, piece)
    beneath = (tile for tile in tiles if outline.is_smaller_than(outline_of(state, tile)))
    return max((tile.z for tile in beneath if ranked_together(state, tile.place, place)), default=-math.inf)
