"""Resolves the handles in a command to the pieces and places that the actor may act on."""

from collections.abc import Iterable, Sequence
from itertools import islice

from tuckbox.game.schema.kinds import KINDS
from tuckbox.table.model.access import may_reach
from tuckbox.table.model.commands import OnSource
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import counted, space_name
from tuckbox.table.model.records import BOX, TRASH, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.scene_updates import layer
from tuckbox.table.model.state import TableState

_PUT_AWAY = (TRASH, BOX)


def grasp(draft: Draft, handle: int, put_away: bool | None = False) -> Piece:
    """`put_away` is whether it must be in the trash or the box, or must not. None is either."""
    state = draft.state
    found = draft.actor.find(handle)
    if found is None or put_away is ((place := state.outermost(state.pieces[found]).place) not in _PUT_AWAY):
        raise Refused("unknown_piece", "That piece is no longer there.")
    piece = state.pieces[found]
    require_reach(draft, state.spaces.get(place))
    if piece.link:
        require_reach(draft, state.space_at_place(state.pieces[piece.link.host].place))
    return piece


def grasp_all(draft: Draft, handles: Iterable[int], put_away: bool | None = False) -> list[Piece]:
    return each_once([grasp(draft, handle, put_away) for handle in handles])


def each_once(pieces: list[Piece]) -> list[Piece]:
    """A pile stands for its top card as well."""
    if len(pieces) < 2:
        return pieces
    by_id = {piece.id: piece for piece in pieces}
    return [piece for piece in by_id.values() if piece.place not in by_id]


def grasp_whole(draft: Draft, handles: Iterable[int], put_away: bool = False) -> list[Piece]:
    """A pile's top card has no angle or lock of its own, so the pile stands in for it."""
    return [draft.state.outermost(piece) for piece in grasp_all(draft, handles, put_away)]


def grasp_uppermost(draft: Draft, handles: Iterable[int]) -> list[Piece]:
    """A pile has no face of its own, so its top card stands in for it."""
    return [draft.state.uppermost(piece) for piece in grasp_all(draft, handles)]


def grasp_unlocked(draft: Draft, handles: Iterable[int]) -> list[Piece]:
    pieces = grasp_all(draft, handles)
    require_unlocked(pieces)
    return pieces


def require_unlocked(pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if piece.locked:
            raise Refused("locked", "That is locked. Unlock it first.")


def out_of_reach(draft: Draft, space: Space) -> Refused | None:
    if draft.unrestricted or may_reach(draft.state, space, draft.actor.seat):
        return None
    return Refused("no_access", f"You cannot reach into {space_name(space, draft.actor.seat)}.")


def require_reach(draft: Draft, space: Space | None) -> None:
    if space and (refusal := out_of_reach(draft, space)):
        raise refusal


def require_seat(draft: Draft, seats: Iterable[int] = ()) -> None:
    """The actor has a seat, and these others exist."""
    if not draft.actor.seat:
        raise Refused("not_allowed", "Take a seat to do that.")
    require_seats_exist(draft.state, seats)


def require_seats_exist(state: TableState, seats: Iterable[int]) -> None:
    for seat in seats:
        if seat > state.settings.seats:
            raise Refused("not_allowed", f"There is no seat {seat}.")


def require_host(draft: Draft) -> None:
    if not draft.actor.host:
        raise Refused("not_allowed", "Only the host can do that.")


def named_space(draft: Draft, space_id: int) -> Space:
    found = draft.actor.find_space(space_id)
    if found is None:
        raise Refused("not_allowed", "There is no such space.")
    return draft.state.spaces[found]


def grasp_source(draft: Draft, command: OnSource) -> Space | Piece:
    """A space, a pile, a bag, a bowl or a lone piece. The top card of a stack or pile stands for the whole."""
    if command.space:
        space = named_space(draft, command.space)
        require_reach(draft, space)
        return space
    piece = draft.state.outermost(grasp(draft, command.pile))
    if piece.kind == "annotation":
        raise Refused("not_allowed", "That is only an annotation.")
    around = draft.state.spaces.get(piece.place)
    return around if around and around.arrangement == "stack" and not KINDS[piece.kind].dispenses else piece


def all_cards(state: TableState, source: Space | Piece) -> list[Piece]:
    """Bottom first."""
    return state.cards_in(state.members(source.id) if isinstance(source, Space) or source.kind == "bag" else [source])


def top_cards(draft: Draft, source: Space | Piece, count: int) -> list[Piece]:
    """The top one first. A bag has no top, and gives them at random."""
    state = draft.state
    if state.is_bag(source.id):
        there = state.count(source.id)
        found = [state.member(source.id, index) for index in draft.random.sample(range(there), min(count, there))]
    else:
        pieces: Iterable[Piece] = state.from_top(source.id) if isinstance(source, Space) else [source]
        opened = (card for each in pieces for card in (state.from_top(each.id) if each.kind == "pile" else (each,)))
        found = list(islice(opened, count))
    if len(found) < count:
        where = space_name(source, draft.actor.seat) if isinstance(source, Space) else f"the {source.kind}"
        noun = "piece" if state.is_bag(source.id) else "card"
        has = f"has only {counted(len(found), noun)}" if found else "is empty"
        raise Refused("not_enough", f"That takes {counted(count, noun)}, and {where} {has}.")
    return found


def place_of(source: Space | Piece) -> int:
    """Where the source's cards are."""
    if isinstance(source, Space) or source.kind == "pile" or KINDS[source.kind].dispenses:
        return source.id
    return source.place


def bottom_first(state: TableState, pieces: Sequence[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: layer(state, state.outermost(piece))) if len(pieces) > 1 else list(pieces)
