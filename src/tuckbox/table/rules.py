"""Applies a command to a table. The result is one whole change, or a refusal and no change at all."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib import import_module
from pkgutil import walk_packages
from random import Random

from tuckbox import table
from tuckbox.table.actions.hidden_shapes import shapes_withheld
from tuckbox.table.actions.settle import settle
from tuckbox.table.actions.sightings import note_sightings, note_uncovered
from tuckbox.table.automation import timers, triggers
from tuckbox.table.automation.trigger_events import Firing
from tuckbox.table.lifecycle.undo import Blame, reverse
from tuckbox.table.model import commands
from tuckbox.table.model.change import Change
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import Piece
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.selection import grasp_unlocked

# Importing a module registers its rules, so a new one needs no mention here.
for _module in walk_packages(table.__path__, "tuckbox.table."):
    import_module(_module.name)


def perform(
    state: TableState, actor: Actor, command: commands.Command, random: Random, in_editor: bool = False
) -> Change:
    """Leaves the state with the change applied. An edit of the game itself reaches and sees into every space."""
    draft = Draft(state, actor, random)
    draft.unrestricted = in_editor
    fired: list[Firing] = []
    draft.end_stage = partial(triggers.end_stage, draft, fired)
    with _guarding(draft):
        rule.run(draft, command)
        by_hand = set(draft.before)
        settle(draft)
        # What the table does by itself, in setup or when the host edits a space, fires nothing.
        if state.definition.file.sequences and not draft.unrestricted:
            triggers.run_triggers(draft, actor.seat, fired)
        if not in_editor:
            note_sightings(draft, by_hand)
    return draft.finish()


def _guarding(draft: Draft) -> AbstractContextManager[None]:
    return _also_withholding_shapes(draft) if draft.state.can_glimpse_shapes else draft


@contextmanager
def _also_withholding_shapes(draft: Draft) -> Iterator[None]:
    with draft, shapes_withheld(draft):
        yield


def end_timer(state: TableState, timer: int, random: Random, with_triggers: bool) -> Change:
    draft = Draft(state, Actor(), random)
    with _guarding(draft):
        timers.ring(draft, state.pieces[timer])
        settle(draft)
        if with_triggers:
            triggers.run_triggers(draft, timers.acting_seat(state, state.pieces[timer]))
        note_sightings(draft, ())
    return draft.finish()


def take_back(state: TableState, actor: Actor, change: Change, blame: Blame, random: Random) -> Change:
    draft = Draft(state, actor, random)
    with draft:
        reverse(draft, change, blame)
        settle(draft)
        note_uncovered(draft, change)
    return draft.finish()


def pick_up(state: TableState, actor: Actor, handles: Iterable[int], random: Random) -> list[Piece]:
    """The pieces that a drag would move, if it may start. Nothing changes."""
    pieces = grasp_unlocked(Draft(state, actor, random), handles)
    for piece in pieces:
        for part in (piece, state.outermost(piece), state.uppermost(piece)):
            actor.require_not_held(part.id)
    return pieces
