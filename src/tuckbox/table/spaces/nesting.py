"""Nests each space in the smallest one that completely contains it. Other spaces must not overlap."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from tuckbox.geometry.regions import GAP, Area, Relation, lies_within, neighbours, relation
from tuckbox.table.model.access import Veil
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.facing import turn_down
from tuckbox.table.placement.ordering import ranks


class Overlap(Refused):
    def __init__(self, one: Space, other: Space, how: Relation, reader: int) -> None:
        first, second = space_name(one, reader), space_name(other, reader)
        fault = f"be under {GAP} mm from {second}" if how == "near" else f"overlap {second}"
        super().__init__(
            "overlap", f"{first[0].upper()}{first[1:]} would {fault}. Put it fully inside, or move it away."
        )
        self.names = (one.name, other.name)
        self.regions = (region_of(one), region_of(other))


def region_of(space: Space) -> Area:
    return Area(space.pose, space.outline)


def nest(draft: Draft, changed: Collection[int], by_hand: bool) -> None:
    """Find what the changed spaces now sit in and hold, or refuse.

    The table lays player areas out with no regard for the game's own spaces, so only a move by hand must clear them.
    """
    state = draft.state
    spaces = sorted((space for space in state.table_spaces.values() if space.on_table), key=lambda space: space.id)
    regions = [region_of(space) for space in spaces]
    around: dict[int, list[Space]] = {space.id: [] for space in spaces if space.id in changed}
    for first, second in neighbours(regions):
        one, other = spaces[second], spaces[first]
        if one.id not in changed and other.id not in changed:
            continue
        if one.id not in changed:
            one, other = other, one
        how = _relation(draft, one, other)
        inner, outer = (one, other) if how == "inside" else (other, one)
        if how in ("inside", "around") and not inner.player_area:
            around.setdefault(inner.id, [state.spaces[inner.parent]] if inner.parent else []).append(outer)
        elif how in ("near", "overlaps"):
            together = one.id in changed and other.id in changed
            if (by_hand and not together) or not (one.player_area or other.player_area):
                raise Overlap(one, other, how, draft.actor.seat)
    depths = {space.id: len(state.around(space)) for space in spaces}
    for space_id, outers in around.items():
        parent = min(outers, key=lambda outer: (round(outer.outline.area), -depths[outer.id], outer.id), default=None)
        if (parent.id if parent else 0) != state.spaces[space_id].parent:
            draft.put(replace(state.spaces[space_id], parent=parent.id if parent else 0))


@contextmanager
def keeping_secrets(draft: Draft, spare: Collection[int] = (), opened: Collection[int] = ()) -> Iterator[None]:
    """For any edit of spaces. Pieces that it brings into someone's sight turn face down.

    Not those to `spare`, nor those of a space that is `opened` on purpose.
    """
    state = draft.state
    veils, seats = {space: state.veil(space) for space in state.spaces}, state.settings.seats
    yield
    for space_id, old in veils.items():
        members = state.members(space_id) if space_id in state.spaces else []
        members, new = [piece for piece in members if piece.id not in spare], state.veil(space_id)
        if not members or old == new:
            continue
        with draft.despite_holds():
            if old and space_id not in opened and _shows_more(old, new, seats):
                for piece in members:
                    turn_down(draft, piece)
            if (old and old.space) != (new and new.space):
                # Ranks behind a veil are counted apart from the rest.
                for piece, z in zip(members, ranks(draft, space_id, {piece.id for piece in members}, 0), strict=True):
                    draft.update(piece, z=z)
            else:
                # With them in the change, an undo can put them back just as they were, and need not turn them down.
                for piece in state.cards_in(members) + members:
                    draft.update(piece)
        draft.disturbed.update((space_id, *(piece.id for piece in members)))
        draft.crossed.update(veil.space for veil in (old, new) if veil)


def opens_up(old: Veil | None, new: Veil | None, seats: int) -> bool:
    """Whether anyone gets more than before. Pieces that come to face outwards are shown even if they are face down."""
    if new and new.blind and not (old and old.blind):
        return True
    return old is not None and (_shows_more(old, new, seats) or bool(new and new.counted and not old.counted))


def _relation(draft: Draft, one: Space, other: Space) -> Relation:
    """An inner space may fill its outer one exactly, which would be an overlap for unrelated spaces."""
    state = draft.state
    if other in state.around(one) and lies_within(region_of(one), region_of(other)):
        return "inside"
    if one in state.around(other) and lies_within(region_of(other), region_of(one)):
        return "around"
    return relation(region_of(one), region_of(other))


def _shows_more(old: Veil, new: Veil | None, seats: int) -> bool:
    if new is None:
        return True
    return any(seat <= seats for seat in new.seers - old.seers) or bool((old.blind & new.seers) - new.blind)
