"""Holds the code that all the host's edits of spaces share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tuckbox.game.schema.space_settings import MAX_SPACES, needs_an_owner
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.poses import is_on_the_table
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.selection import require_host
from tuckbox.table.spaces.move import gather_loose_pieces
from tuckbox.table.spaces.nesting import nest, opens_up
from tuckbox.table.spaces.on_faces import require_clear_on_face


@contextmanager
def editing(draft: Draft) -> Iterator[None]:
    """The table is told of each space that someone sees further into afterwards, whether or not it holds anything."""
    require_host(draft)
    state = draft.state
    veils = {space.id: state.veil(space.id) for space in state.spaces.values() if is_in_sight(state, space)}
    draft.unrestricted = True
    # A grip behind a veil is private, so it cannot be what stops an edit.
    with draft.despite_holds():
        yield
    seats = state.settings.seats
    opened = {key for key, old in veils.items() if key in state.spaces and opens_up(old, state.veil(key), seats)}
    outermost = (state.spaces[key] for key in opened if state.spaces[key].parent not in opened)
    for label in sorted({space.label for space in outermost}):
        draft.announce(Event("exposed", name=label))


def require_clear(draft: Draft, spaces: Sequence[Space], by_hand: bool = True) -> None:
    if draft.unplaced is not None:
        draft.unplaced.update(space.id for space in spaces)
        return
    require_clear_on_face(draft, [space for space in spaces if space.bearer])
    if on_table := {space.id for space in spaces if not space.bearer}:
        nest(draft, on_table, by_hand)


def require_owners(draft: Draft, spaces: Sequence[Space]) -> None:
    for space in spaces:
        if needs_an_owner(space.view) and not (space.owner if space.bearer else draft.state.owner(space)):
            raise Refused("not_allowed", f"{space.label} is hidden, so it needs an owner.", ("view",))


def gather(draft: Draft, spaces: Sequence[Space]) -> None:
    if draft.unplaced is None:
        gather_loose_pieces(draft, spaces)


def require_room(draft: Draft, more: int) -> None:
    if len(draft.state.table_spaces) + more > MAX_SPACES:
        raise Refused("full", f"A table holds at most {MAX_SPACES:,} spaces.")


def require_on_the_table(draft: Draft, pose: Pose) -> None:
    if not is_on_the_table(draft.state.settings.size, pose):
        raise Refused("not_allowed", "That is past the edge of the table.")


def require_in_sight(draft: Draft, space: Space) -> None:
    if not is_in_sight(draft.state, space):
        raise Refused("no_access", f"{space.label} is on a piece in a private area. Bring that out first.")


def is_in_sight(state: TableState, space: Space) -> bool:
    """Whether everyone knows of the space itself."""
    bearer = state.pieces.get(space.bearer)
    return not space.bearer or bool(bearer and not state.veil(bearer.place) and state.in_play(space))


def restorable(state: TableState) -> list[Space]:
    """The latest first."""
    trashed = (each for each in state.records.values() if isinstance(each, Space) and each.trashed_with == each.id)
    return sorted((space for space in trashed if is_in_sight(state, space)), key=lambda s: (-s.stamp, s.name, s.owner))
