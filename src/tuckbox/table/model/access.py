"""Decides what a seat may touch and see. Seat 0 is anyone without a seat."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from tuckbox.table.model.records import LookKind, Piece, Space

if TYPE_CHECKING:
    from tuckbox.table.model.places import Places
    from tuckbox.table.model.state import TableState


class Veil(NamedTuple):
    """What keeps a place from some viewers. It begins at a hidden or closed space, and covers all that is inside."""

    space: int
    seers: frozenset[int]
    """The seats that are shown the pieces, even if only their backs. Never the public."""
    holder: int
    """The seat that alone knows the order and facing. 0 if it is only closed, or is for a list of seats."""
    blind: frozenset[int]
    """Owners whose pieces here face away from them. They never get those faces, by any means."""
    counted: bool
    """Whether those shut out notice a piece come or go."""
    outer: "Veil | None"
    hidden: bool
    """Whether a `view` hides it, so that pieces can lie face up there. Otherwise it is only closed."""


def veil_over(state: "Places", space: Space) -> Veil | None:
    around = state.outer(space)
    outer = state.veil(around.id) if around else None
    if space.view == "public" and space.others_see == "everything":
        return outer
    everyone = frozenset(range(state.settings.seats + 1))
    seers, holder, blind = (outer.seers, outer.holder, outer.blind) if outer else (everyone, 0, frozenset[int]())
    hidden = space.view != "public" or bool(outer and outer.hidden)
    if isinstance(space.view, tuple):
        seers = (seers & {*space.view, space.owner}) - {0}
    elif space.view != "public":
        holder = state.owner(space)
        seers = (seers & {holder} if space.view == "owner" else seers) - {0}
        blind |= {holder} if space.view == "othersOnly" else set()
    if space.others_see != "everything":
        seers = frozenset(seat for seat in seers if may_reach(state, space, seat))
    adds_nothing = outer and (seers, holder, blind, hidden) == (outer.seers, outer.holder, outer.blind, outer.hidden)
    if seers == everyone or adds_nothing:
        return outer
    return Veil(space.id, seers, holder, blind, space.others_see != "nothing", outer, hidden)


def veils_of(veil: Veil | None) -> list[Veil]:
    """From the innermost out."""
    veils = []
    while veil:
        veils.append(veil)
        veil = veil.outer
    return veils


def may_reach(state: "Places", space: Space, seat: int) -> bool:
    """A space that is closed to a seat closes those inside it too, whatever access they give."""
    for outer in state.around(space):
        if outer.others_see != "everything" and not _gives_access(state, outer, seat):
            return False
    return _gives_access(state, space, seat)


def _gives_access(state: "Places", space: Space, seat: int) -> bool:
    match space.access:
        case "all":
            return True
        case "inherit":
            outer = state.outer(space)
            return outer is None or _gives_access(state, outer, seat)
        case "owner" | "neighbours" if not state.owner(space):
            # It takes its owner from around it, and now lies in no one's space.
            return True
        case "owner":
            return seat == state.owner(space)
        case "neighbours":
            seats, owner = state.settings.seats, state.owner(space)
            return bool(seat) and owner <= seats and (seat - owner) % seats in (0, 1, seats - 1)
        case listed:
            return seat in listed


def forbids_looking(state: "Places", place: int, kind: LookKind) -> Space | None:
    """The space, here or around, in which no one may look."""
    space = state.space_at_place(place)
    return next((each for each in (space, *state.around(space)) if not getattr(each, kind)), None) if space else None


def who_forbids_looking(state: "Places", place: int, kind: LookKind, seats: Collection[int]) -> Space | None:
    """The space that keeps these seats from looking. One that a seat owns is for it alone, unless the game says so."""
    space = state.space_at_place(place)
    if space is None:
        return None
    is_open = state.owner(space) in (0, *seats) or any(kind in each.open_to for each in (space, *state.around(space)))
    return forbids_looking(state, place, kind) or (None if is_open else space)


def sees_into(veil: Veil | None, seat: int) -> bool:
    return veil is None or seat in veil.seers


def is_blind_to(veil: Veil | None, seat: int) -> bool:
    return veil is not None and seat in veil.blind


def sees_face(piece: Piece, veil: Veil | None, seat: int) -> bool:
    """Given that the piece is not covered by the rest of a stack or pile."""
    if veil is None:
        return piece.face_up
    # Where pieces face outwards, the facing is private to the holder, and makes no difference to the others.
    return seat in veil.seers and (seat not in veil.blind if veil.blind else piece.face_up)


def is_shown(state: "TableState", piece: Piece, seat: int) -> bool:
    covered = state.is_bag(piece.place) or (state.shows_only_top(piece.place) and state.top(piece.place) is not piece)
    return not covered and sees_face(piece, state.veil(piece.place), seat)


def hand_of(state: "TableState", seat: int) -> Space | None:
    hands = (space for space in state.table_spaces.values() if space.role == "hand" and state.owner(space) == seat)
    return min(hands, key=lambda space: space.id, default=None) if seat else None


def seat_along(state: "TableState", seat: int, places: int) -> int:
    """So many places to the left, which is the way that the seats are numbered."""
    return (seat - 1 + places) % state.settings.seats + 1
