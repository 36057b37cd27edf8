"""Ends the timers that run a sequence. Any other timer stores only its start, and nothing happens at its end."""

from collections.abc import Iterator

from tuckbox.table.actions.dice_and_counters import set_details
from tuckbox.table.automation.picks import is_in_play
from tuckbox.table.automation.trigger_events import listeners
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import NO_DETAILS, Piece
from tuckbox.table.model.state import TableState


def next_to_ring(state: TableState) -> tuple[int, int] | None:
    """When, in milliseconds on the server's clock, and which."""
    return min(_awaited(state), default=None)


def ring(draft: Draft, timer: Piece) -> None:
    draft.automatic = True
    with draft.despite_holds():
        set_details(draft, timer, elapsed=(timer.details or NO_DETAILS).seconds * 1000, since=0)
    draft.note("timerEnded", [timer])
    draft.tell("rang", [timer])


def acting_seat(state: TableState, timer: Piece) -> int:
    """The owner of the space that it lies in, or else whoever has the turn marker."""
    space = state.space_at_place(timer.place)
    return (space and state.owner(space)) or state.turn


def _awaited(state: TableState) -> Iterator[tuple[int, int]]:
    for timer in map(state.pieces.__getitem__, state.running_timers):
        details, space = timer.details or NO_DETAILS, state.space_at_place(timer.place)
        if details.seconds and is_in_play(state, timer) and any(listeners(state, "timerEnded", space, [timer])):
            yield details.since + details.seconds * 1000 - details.elapsed, timer.id
