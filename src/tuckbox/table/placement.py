"""The one way to put a piece down. Drags, draws, deals, copies, riders and the setup all end here."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.geometry.pose import Point
from tuckbox.geometry.scattering import Scatter
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.acceptance import family, objection
from tuckbox.table.draft import Draft
from tuckbox.table.ordering import UNDERNEATH, make_way, ranked_together, ranks
from tuckbox.table.poses import EXHAUSTED_TURN, centre_of, frame_of, outline_of
from tuckbox.table.records import OPEN_TABLE, Piece, Space, is_piece
from tuckbox.table.state import TableState

_FACE_UP_AT_SETUP = ("supply", "discard", "play")


class Manner(Struct, frozen=True):
    """How pieces are put down."""

    at: Mapping[int, Point] = {}
    """By piece, where pieces lie freely or are scattered. The default is the centre."""
    depth: int | None = None
    """How many pieces there end up above the arrivals. The default is by the space's `order`."""
    face_up: bool | None = None
    """Overrides the space's `faceOnEnter`."""
    turn: float = 0
    upright: float = 0
    """The angle that a piece from off the table starts at."""
    played: bool = False
    """The player chose these very pieces, so one out of a hidden space keeps the facing that they gave it."""
    angle: float | None = None
    """The angle to be drawn at, where pieces lie freely. A space that is followed does not line these up."""
    pushed: bool = False
    """It slid or rode here, which does not count as being put down on whatever is beneath."""
    keep_rank: bool = False


PLAINLY = Manner()


def put_down(draft: Draft, pieces: Sequence[Piece], place: int, manner: Manner = PLAINLY) -> None:
    """Put pieces, given bottom first, in a place; refuse if it will not take them. Access is the caller's concern."""
    state, inside = draft.state, is_piece(place)
    pieces = [state.pieces[piece.id] for piece in pieces]
    around = state.space_at_place(place)
    space = None if inside else around
    if around and (space or state.is_pile(place)) and (refusal := objection(draft, around, pieces, inside)):
        raise refusal
    for piece in pieces:
        if piece.place > OPEN_TABLE and piece.place != place:
            _note_leaving(draft, piece, around)
    if inside or (space and not space.holds_piles):
        pieces = state.cards_in(pieces)
    spots = _spots(state, pieces, place, space, manner)
    keep_rank = manner.keep_rank and all(ranked_together(state, piece.place, place) for piece in pieces)
    new_ranks = [piece.z for piece in pieces] if keep_rank else _ranks(draft, pieces, place, space, spots, manner)
    for piece, z, (x, y) in zip(pieces, new_ranks, spots, strict=True):
        if manner.face_up is not None or piece.place != place:
            _face(draft, piece, place, around, manner)
        rotation, turn, exhausted = _bearing(state, piece, place, space, manner)
        on = piece.on if manner.pushed else ()
        new = draft.update(piece, place=place, z=z, x=x, y=y, rotation=rotation, turn=turn, exhausted=exhausted, on=on)
        if keep_rank and piece.place != place:
            make_way(draft, new)
        if not manner.pushed:
            draft.unsettled.put_down.add(piece.id)


def start_pile(draft: Draft, where: Piece) -> Piece:
    """An empty pile in the spot of this piece, for cards to be put down in."""
    spot = draft.state.outermost(where)
    return draft.create(
        replace(
            spot, kind="pile", component="", card="", state=0, details=None,
            face_up=False, locked=False, flip_new_top=False,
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
        draft.update(card, place=pile.id, z=z, x=0, y=0, rotation=0, turn=0, exhausted=False, on=())
    return draft.state.pieces[pile.id]


def can_pile(state: TableState, pieces: Sequence[Piece]) -> bool:
    families = {family(state, piece) for piece in pieces}
    return len(families) == 1 and None not in families


def turn_down(draft: Draft, piece: Piece) -> None:
    """For a piece that loses its cover: it, and whatever lies in its spaces."""
    state = draft.state
    for card in state.cards_in([piece, *state.contents_of(piece.id)]):
        if card.face_up and state.definition.sets[card.component].two_sided:
            draft.update(card, face_up=False)


def top_card(state: TableState, place: int) -> Piece | None:
    """The card or pile drawn over all the others of a place."""
    return next((piece for piece in state.from_top(place) if family(state, piece) == "card"), None)


def _note_leaving(draft: Draft, piece: Piece, bound_for: Space | None) -> None:
    state = draft.state
    space = state.spaces.get(piece.place)
    if space is None:
        top = state.top(piece.place)
    else:
        top = top_card(state, space.id) if space.flip_new_top and space is not bound_for else None
    if top and top.id == piece.id:
        draft.unsettled.uncovered.add(piece.place)


def _spots(state: TableState, pieces: Sequence[Piece], place: int, space: Space | None, manner: Manner) -> list[Point]:
    if is_piece(place) or (space and not space.keeps_positions):
        return [(0, 0)] * len(pieces)
    centre = centre_of(state, space)[:2] if space else (0, 0)
    points = [(tidy(x), tidy(y)) for x, y in (manner.at.get(piece.id, centre) for piece in pieces)]
    if space is None or space.is_free or manner.pushed:
        return points
    arriving = {piece.id for piece in pieces}
    taken = ((piece.x, piece.y) for piece in state.members(place) if piece.id not in arriving)
    scatter = Scatter(frame_of(state, space), space.outline, (tidy(centre[0]), tidy(centre[1])), taken)
    sets = state.definition.sets
    sizes = (sets[state.uppermost(piece).component].size for piece in pieces)
    return [scatter.take(point, size) for point, size in zip(points, sizes, strict=True)]


def _ranks(
    draft: Draft, pieces: Sequence[Piece], place: int, space: Space | None, spots: Sequence[Point], manner: Manner
) -> list[float]:
    state, arriving = draft.state, {piece.id for piece in pieces}
    depth = manner.depth
    if depth is None:
        depth = UNDERNEATH if space and space.order == "prepend" and not manner.pushed else 0
    floor = -math.inf
    if depth and pieces and (place == OPEN_TABLE or (space and space.on_table)):
        point = centre_of(state, space)[:2] if space and not space.keeps_positions else spots[0]
        there = (state.pieces.get(each.id) for each in state.scene.covering(*point))
        tiles = (each for each in there if each and each.kind == "tile" and each.id not in arriving)
        outline = outline_of(state, pieces[0])
        beneath = (tile for tile in tiles if outline.is_smaller_than(outline_of(state, tile)))
        floor = max((tile.z for tile in beneath if ranked_together(state, tile.place, place)), default=floor)
    return ranks(draft, place, arriving, depth, floor)


def _face(draft: Draft, piece: Piece, place: int, around: Space | None, manner: Manner) -> None:
    state = draft.state
    face_up = _facing(draft, piece, place, around) if manner.face_up is None else manner.face_up
    left, entered = state.veil(piece.place), state.veil(place)
    exposed = left is not None and left != entered and not manner.played
    if exposed and (face_up is False or (face_up is None and not (entered and entered.holder))):
        turn_down(draft, piece)
    elif face_up is not None:
        for card in state.cards_in([piece]):
            # A piece with something in its spaces cannot turn over.
            turns = state.definition.sets[card.component].two_sided and not state.contents_of(card.id)
            if turns and card.face_up != face_up:
                draft.update(card, face_up=face_up)


def _facing(draft: Draft, piece: Piece, place: int, around: Space | None) -> bool | None:
    """None leaves it as it is."""
    state = draft.state
    if (holder := state.pieces.get(place)) and holder.kind != "pile":
        return {"bag": False, "sleeve": True}.get(holder.kind)
    if around is None or around is state.space_at_place(piece.place):
        return None
    if around.face_on_enter in ("up", "down"):
        return around.face_on_enter == "up"
    if around.arrangement == "bag":
        return False if around.face_on_enter == "auto" and not draft.in_setup else None
    veil = state.veil(place)
    hidden = bool(veil and veil.holder)
    if draft.in_setup and (hidden or around.role in _FACE_UP_AT_SETUP):
        return True
    return hidden if around.face_on_enter == "auto" and (hidden or around.role == "draw") else None


def _bearing(
    state: TableState, piece: Piece, place: int, space: Space | None, manner: Manner
) -> tuple[float, float, bool]:
    """The piece's own angle, its angle from the space, and whether it is exhausted."""
    if is_piece(place) or (space and space.arrangement == "bag"):
        return 0, 0, False
    follows = space is not None and space.rotate == "follow"
    if manner.angle is not None and (space is None or space.is_free):
        angle = manner.angle - EXHAUSTED_TURN * piece.exhausted
        turn = angle - frame_of(state, space).rotation if space and follows else 0
        return tidy_angle(angle), tidy_angle(turn), piece.exhausted
    lifted = state.outermost(piece)
    rotation, turn, exhausted = lifted.rotation, lifted.turn, piece.exhausted
    if lifted.place != place:
        turn, came_from, veil = 0, state.spaces.get(lifted.place), state.veil(place)
        if came_from and not came_from.on_table:
            rotation += manner.upright
        if space and space.rotate == "fit":
            rotation = frame_of(state, space).rotation
        if space and veil and veil.holder and veil != state.veil(piece.place):
            # An angle would let the others know this card when it comes out again.
            exhausted = False
            if follows or not space.on_table:
                rotation = 0
    return tidy_angle(rotation + manner.turn), tidy_angle(turn + manner.turn) if follows else 0, exhausted
