"""Turns a connection's command on the table into the journal entry that records it."""

from operator import countOf
from random import Random

from msgspec.structs import replace

from tuckbox.protocol.requests import Redo, Undo
from tuckbox.room.history import UndoStep
from tuckbox.room.hosting import without_lost_seats
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.membership import Person
from tuckbox.room.replace_table import play_the_published_game
from tuckbox.sight.differences import Differences
from tuckbox.sight.log import LogEntry
from tuckbox.sight.narration import Narrator
from tuckbox.table.model.change import Change
from tuckbox.table.model.commands import Command, LayoutEdit, PlayAgain, SetSeats, Together
from tuckbox.table.model.draft import Actor
from tuckbox.table.model.refusal import Refused
from tuckbox.table.rules import end_timer, perform, take_back


def play(ledger: Ledger, person: Person, actor: Actor, command: Command, random: Random) -> tuple[Entry, Differences]:
    membership, settings, kind = ledger.membership, ledger.state.settings, type(command)
    if membership.blind and isinstance(command, LayoutEdit | Together):
        membership.require_editor(person.id)
    if kind is Undo or kind is Redo:
        change = _reverse_latest(ledger, actor, kind is Undo, random)
    elif ledger.published is not ledger.in_play and isinstance(command, PlayAgain):
        return play_the_published_game(ledger, person, actor, command, random), Differences()
    else:
        change = perform(ledger.state, actor, command, random)
    plays_several = actor.seat and countOf(membership.seats.values(), person.id) > 1
    entry, differences = entry_for(
        ledger, change, f"{person.name} (seat {actor.seat})" if plays_several else person.name
    )
    # The seats have moved, if not changed, so everyone needs the roster again.
    if kind is SetSeats or kind is PlayAgain or ledger.state.settings is not settings:
        entry.membership, announcements = without_lost_seats(membership, ledger.state.settings.seats)
        entry.told.extend(announcements)
    return entry, differences


def time_up(ledger: Ledger, timer: int, random: Random) -> tuple[Entry, Differences]:
    """A timer ends even if its sequence is refused. With no one to refuse, the reason goes into the log."""
    try:
        return entry_for(ledger, end_timer(ledger.state, timer, random, with_triggers=True), "")
    except Refused as refusal:
        entry, differences = entry_for(ledger, end_timer(ledger.state, timer, random, with_triggers=False), "")
        hearers = entry.change.events[0].heard_by if entry.change else None
        own = dict.fromkeys(hearers or (), str(refusal))
        entry.told.append(LogEntry(str(refusal) if hearers is None else None, own, notable=True))
        return entry, differences


def entry_for(ledger: Ledger, change: Change, who: str) -> tuple[Entry, Differences]:
    differences = ledger.pictures.follow(change)
    narrator = Narrator(ledger.state, change, differences, who, ledger.membership.name_of)
    told = narrator.lines(ledger.log.last_public())
    return Entry(change=change, revealed=_revealed(ledger, change), told=told), differences


def _reverse_latest(ledger: Ledger, actor: Actor, undoing: bool, random: Random) -> Change:
    step = ledger.history.latest(actor.seat, undoing)
    if step is None:
        raise Refused("not_allowed", f"You have nothing to {'undo' if undoing else 'redo'}.")
    return reverse_step(ledger, actor, step, undoing, random)


def reverse_step(ledger: Ledger, actor: Actor, step: UndoStep, undoing: bool, random: Random) -> Change:
    event = step.reversal(undoing)
    if event.revealed and not ledger.membership.undo_reveals:
        raise Refused("not_allowed", "That showed something hidden or random, and the host has forbidden undoing it.")
    if event.seen_since and not ledger.membership.undo_reveals:
        raise Refused("not_allowed", "A hidden card has been seen since, and the host has forbidden undoing past that.")

    def blame(record: int) -> str:
        seat = ledger.history.first_to_change(record, since=step)
        name = "Someone" if seat is None else ledger.membership.name_of(seat)
        return name if seat in ledger.membership.seats else name.capitalize()

    return replace(take_back(ledger.state, actor, step.change, blame, random), events=(event,))


def _revealed(ledger: Ledger, change: Change) -> bool:
    """An undo or a redo shows again what its action showed."""
    verb = change.events[0].verb if change.events else None
    if verb in ("undid", "redid"):
        step = ledger.history.latest(change.actor, verb == "undid")
        return bool(step and step.revealed)
    return change.sighting is not None or any(event.verb == "rolled" for event in change.events)
