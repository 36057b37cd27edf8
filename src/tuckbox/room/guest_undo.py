"""Lets the host undo what one guest did. Each action is undone by the same rules as a player's own."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from tuckbox.protocol.requests import UndoGuest
from tuckbox.room.history import UndoStep
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.membership import Person
from tuckbox.room.playing import entry_for, reverse_step
from tuckbox.sight.differences import Differences
from tuckbox.sight.log import LogEntry
from tuckbox.table.model.draft import Actor
from tuckbox.table.model.refusal import Refused


def undo_guest(
    ledger: Ledger, host: Person, actor: Actor, command: UndoGuest, random: Random
) -> Iterator[tuple[Entry, Differences]]:
    """Each entry must be published before the next is asked for. The last one sums up, and changes no piece.

    What the guest did in private is neither counted nor refused, as the host may not know that it happened.
    """
    if not host.host:
        raise Refused("not_allowed", "Only the host can do that.")
    guest = ledger.membership.people.get(command.person)
    if guest is None or guest.host:
        raise Refused("not_allowed", "Only a guest's actions can be undone for them.")
    steps = ledger.history.done_by(guest.id)
    public = [step for step in steps if _is_public(step)]
    if not public:
        raise Refused("not_allowed", f"{guest.name} has done nothing that can be undone.")
    undone, refusals = 0, list[Refused]()
    for step in steps if command.everything else public[:1]:
        # Nothing may have changed if it all ends in a refusal.
        if not (undone or _is_public(step)):
            continue
        try:
            outcome = _taken_back(ledger, host, actor, step, random)
        except Refused as refusal:
            refusals += [refusal] * _is_public(step)
        else:
            undone += _is_public(step)
            yield outcome
    if not undone:
        raise refusals[0]
    what = "the latest action" if not command.everything else "1 action" if undone == 1 else f"{undone} actions"
    left = f" {len(refusals)} could not be undone. {refusals[0]}" if refusals else ""
    yield Entry(told=[LogEntry(f"{host.name} undid {what} of {guest.name}.{left}", notable=True)]), Differences()


def _taken_back(
    ledger: Ledger, host: Person, actor: Actor, step: UndoStep, random: Random
) -> tuple[Entry, Differences]:
    """It is judged by what the host's own seat may know, and told as a change to the guest's seat."""
    settings = ledger.state.settings
    change = replace(reverse_step(ledger, actor, step, True, random), actor=step.change.actor)
    entry, differences = entry_for(ledger, change, host.name)
    entry.takes_back, entry.revealed = step.number, step.revealed
    if ledger.state.settings is not settings:
        entry.membership = ledger.membership
    return entry, differences


def _is_public(step: UndoStep) -> bool:
    return any(event.heard_by is None for event in step.change.events)
