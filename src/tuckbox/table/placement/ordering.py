"""Orders the pieces in a place. Each has its own rank, so one can come or go without changing the rest."""

import math
from collections.abc import Collection, Sequence
from itertools import islice

from msgspec.structs import replace

from tuckbox.game.schema.model import MAX_PIECES
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import counted, space_name
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import family

UNDERNEATH = MAX_PIECES
_CLOSEST = 1e-6


def ranks(
    draft: Draft, place: int, arriving: Collection[int], depth: int, floor: float = -math.inf, count: int = 0
) -> list[float]:
    """Rising ranks for the arrivals, or for `count` of them, such that `depth` of the others there end up above them.

    They stay above `floor`, the rank of a tile that they stand on, wherever the order allows.
    """
    state, count = draft.state, count or len(arriving)
    if not depth and state.in_plain_sight(place):
        return list(range(state.highest_z + 1, state.highest_z + count + 1))
    below: Piece | None = None
    if depth >= state.count(place):
        start = floor if lies_freely(state, place) else -math.inf
        others = (piece for piece in state.at_or_above(place, start) if piece.id not in arriving and piece.z > start)
        above = next(others, None)
    else:
        passed = list(islice((piece for piece in state.from_top(place) if piece.id not in arriving), depth + 1))
        below = passed.pop() if len(passed) > depth else None
        above = passed[-1] if passed else None
    if above is None:
        highest = _highest(state, place, next((p for p in state.from_top(place) if p.id not in arriving), None))
        return list(range(highest + 1, highest + count + 1))
    if below is None and not -math.inf < floor < above.z:
        return [math.floor(above.z) - step for step in range(count, 0, -1)]
    # Just over a floor, most of the room is left for the next piece to go underneath.
    gap = (above.z - below.z) / (count + 1) if below else (above.z - floor) / (count + 64)
    if gap < _CLOSEST:
        _space_out(draft, place)
        return ranks(draft, place, arriving, depth, count=count)
    return [above.z - gap * step for step in range(count, 0, -1)]


def lies_freely(state: TableState, place: int) -> bool:
    return place == OPEN_TABLE or (place in state.spaces and state.spaces[place].is_free)


def ranked_together(state: TableState, one: int, other: int) -> bool:
    """Whether ranks in two places compare. Behind a veil and on a face they are counted apart."""
    if one == other:
        return True
    on_table = all(p == OPEN_TABLE or (p in state.table_spaces and state.spaces[p].on_table) for p in (one, other))
    return on_table and state.veil(one) == state.veil(other)


def make_way(draft: Draft, piece: Piece) -> None:
    """If another piece of its place has this one's rank, this one goes just above it."""
    others = (other for other in draft.state.at_or_above(piece.place, piece.z) if other.id != piece.id)
    rival = next(others, None)
    if rival and rival.z == piece.z:
        following = next(others, None)
        draft.write(piece.id, replace(piece, z=(piece.z + (following.z if following else piece.z + 1)) / 2))


def rearrange(draft: Draft, old: Sequence[Piece], new: Sequence[Piece]) -> None:
    """Each card of `new` takes over the spot of its counterpart in `old`.

    Angles stay with the spot: if they went with the card, they would mark it.
    """
    state = draft.state
    if any(state.is_pile(spot.place) for spot in old) and len({family(state, piece) for piece in old}) > 1:
        raise Refused("not_allowed", "Those pieces cannot change places, as they could not share a pile.")
    for spot, card in zip(old, new, strict=True):
        if card.link and card.id != spot.id:
            draft.update(card, link=None)
        draft.update(
            card, place=spot.place, z=spot.z, x=spot.x, y=spot.y,
            rotation=spot.rotation, turn=spot.turn, exhausted=spot.exhausted, on=spot.on,
            spot=spot.spot, offset=spot.offset,
        )  # fmt: skip


def turn_over(draft: Draft, cards: Sequence[Piece]) -> None:
    """Flip pieces as one block, which reverses their order. One with a single side keeps it up."""
    require_spaces_empty(draft, cards)
    rearrange(draft, cards, cards[::-1])
    for card in cards:
        if draft.state.definition.sets[card.component].two_sided:
            draft.update(card, face_up=not card.face_up)


def require_spaces_empty(draft: Draft, pieces: Sequence[Piece]) -> None:
    state = draft.state
    for piece in pieces:
        if taken := [space for space in state.spaces_on(piece.id) if state.count(space.id)]:
            in_the_way = " and ".join(_contents(state, space, draft.actor.seat) for space in taken[:3])
            raise Refused("occupied", f"That cannot turn over with {in_the_way}. Clear its spaces first.")


def _contents(state: TableState, space: Space, reader: int) -> str:
    if not sees_into(state.veil(space.id), reader) or space.arrangement == "bag":
        return f"something in {space_name(space, reader)}"
    kinds = {piece.kind for piece in state.members(space.id)}
    noun = kinds.pop() if len(kinds) == 1 and space.arrangement != "stack" else "piece"
    return f"{counted(state.count(space.id), noun)} in {space_name(space, reader)}"


def _highest(state: TableState, place: int, top: Piece | None) -> int:
    if state.in_plain_sight(place):
        return state.highest_z
    tops, veil = [top], state.veil(place)
    if veil and place in state.table_spaces:
        alike = state.with_inner(state.spaces[veil.space])
        tops += [state.top(space.id) for space in alike if space.id != place and state.veil(space.id) == veil]
    return max((math.floor(piece.z) for piece in tops if piece), default=0)


def _space_out(draft: Draft, place: int) -> None:
    members = draft.state.members(place)
    with draft.despite_holds():
        for piece, z in zip(members, ranks(draft, place, {piece.id for piece in members}, 0), strict=True):
            draft.update(piece, z=z)
