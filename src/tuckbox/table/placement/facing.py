"""Decides a piece's facing, angle and state when it is put down."""

from tuckbox.game.content.definition import EXHAUSTED
from tuckbox.geometry.units import tidy_angle
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import EXHAUSTED_TURN, frame_of
from tuckbox.table.model.records import Piece, Space, is_piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.landing_rows import Landing
from tuckbox.table.placement.options import PlacementOptions

_FACE_UP_AT_SETUP = ("supply", "discard", "play")


def turn_down(draft: Draft, piece: Piece) -> None:
    """For a piece that loses its cover: it, and whatever lies in its spaces. No back of its own names it."""
    state = draft.state
    for card in state.cards_in([piece, *state.contents_of(piece.id)]):
        changes = card.face_up or (state.has_own_backs and not card.plain_back)
        if changes and state.definition.sets[card.component].two_sided:
            draft.update(card, face_up=False, plain_back=state.has_own_backs)


def face_arrival(draft: Draft, piece: Piece, place: int, around: Space | None, options: PlacementOptions) -> None:
    state = draft.state
    face_up = _facing(draft, piece, place, around) if options.face_up is None else options.face_up
    left, entered = state.veil(piece.place), state.veil(place)
    exposed = left is not None and left != entered and not options.played
    if exposed and (face_up is False or (face_up is None and not (entered and entered.hidden))):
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
    hidden = bool(veil and veil.hidden)
    if draft.in_setup and (hidden or around.role in _FACE_UP_AT_SETUP):
        return True
    return hidden if around.face_on_enter == "auto" and (hidden or around.role == "draw") else None


def angles_on_arrival(
    state: TableState, piece: Piece, place: int, space: Space | None, options: PlacementOptions
) -> tuple[float, float, bool]:
    """The piece's own angle, its angle from the space, and whether it is exhausted."""
    if is_piece(place) or (space and space.arrangement == "bag"):
        return 0, 0, False
    follows = space is not None and space.rotate == "follow"
    if options.angle is not None and (space is None or space.is_free or options.carried):
        angle = options.angle - EXHAUSTED_TURN * piece.exhausted
        turn = angle - frame_of(state, space).rotation if space and follows else 0
        return tidy_angle(angle), tidy_angle(turn), piece.exhausted
    lifted = state.outermost(piece)
    rotation, turn, exhausted = lifted.rotation, lifted.turn, piece.exhausted
    if lifted.place != place:
        turn, came_from, veil = 0, state.spaces.get(lifted.place), state.veil(place)
        if came_from and not came_from.on_table:
            rotation += options.upright
        if space and space.rotate == "fit":
            rotation = frame_of(state, space).rotation
        if space and veil and veil.hidden and veil != state.veil(piece.place):
            # An angle would let the others know this card when it comes out again.
            exhausted = False
            if follows or not space.on_table:
                rotation = 0
    return tidy_angle(rotation + options.turn), tidy_angle(turn + options.turn) if follows else 0, exhausted


def angles_by_landing(
    state: TableState, space: Space, landing: Landing, options: PlacementOptions
) -> tuple[float, float] | None:
    """The piece's own angle and its angle from the space, if a row or an edge has a say in them."""
    by_row = None if options.own_angle else landing.row.rotation
    if by_row is None and landing.along is None:
        return None
    own = options.turn if by_row is None else by_row
    from_space, veil = (landing.along or 0) + own, state.veil(space.id)
    if not space.on_table:
        return tidy_angle(own), 0
    if space.rotate != "follow":
        return tidy_angle(frame_of(state, space).rotation + from_space), 0
    # An angle of its own would let the others know this card when it comes out of hiding.
    return 0 if veil and veil.hidden else tidy_angle(own), tidy_angle(from_space)


def in_state(draft: Draft, piece: Piece, name: str) -> Piece:
    """A piece that has no such state stays as it is."""
    names = [state.name for state in draft.state.definition.sets[piece.component].states]
    if name in names:
        return draft.update(piece, state=names.index(name))
    return draft.update(piece, exhausted=True) if name == EXHAUSTED and piece.kind == "card" else piece
