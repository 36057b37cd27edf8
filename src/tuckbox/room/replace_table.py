"""Replaces the whole table: for a new revision of its game, for the next game, or for a rewind.

Each makes the new state beside the old, so a refusal leaves the ledger as it was.
"""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.game.content.definition import Definition
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.revisions.changes import Between, CardChange, card_changes, new_keys
from tuckbox.game.revisions.name_identity import new_component_names, under_names_in_play
from tuckbox.game.revisions.revision import Revision, carried_over
from tuckbox.room.hosting import without_lost_seats
from tuckbox.room.ledger import BRANCHED, Entry, Ledger, Origin
from tuckbox.room.membership import Person
from tuckbox.sight.differences import Differences
from tuckbox.sight.log import LogEntry
from tuckbox.sight.narration import Narrator
from tuckbox.sight.revision_log import amendments_seen
from tuckbox.table.lifecycle.new_revision import difference, revised, stopped
from tuckbox.table.model.commands import PlayAgain
from tuckbox.table.model.draft import Actor
from tuckbox.table.model.events import Event
from tuckbox.table.model.records import BOX
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import Marks, TableState
from tuckbox.table.rules import perform


class CannotReplace(Exception):
    """The text is a sentence for the host."""


class Update(NamedTuple):
    """It depends on no table, so all that play the same revision share one."""

    before: Revision
    in_play: Revision
    published: Revision
    cards: list[CardChange]


def update_from(before: Revision, published: Revision, between: Between = tuple) -> Update:
    named = under_names_in_play(before.definition, published.definition)
    changes = card_changes(before.definition, named, between)
    taken = published if named is published.definition else Revision(named)
    in_play = carried_over(before, taken, new_keys(each for each in changes if each.retired_as))
    # A set that became another kind stays as it was until the next game.
    was, now = before.definition.sets, in_play.definition.sets
    return Update(
        before, in_play, published, [each for each in changes if was[each.component] is not now[each.component]]
    )


def takes_cards_from_hands(ledger: Ledger, update: Update) -> bool:
    old = ledger.state
    if all(change.after and change.more_copies >= 0 for change in update.cards):
        return False
    state, _ = _revised(old, old.marks, update, Random(0))
    places = (old.space_at_place(old.pieces[each.id].place) for each in state.members(BOX) if each.id in old.pieces)
    return any(space and space.role == "hand" for space in places)


def revise(ledger: Ledger, update: Update, random: Random) -> Entry:
    old, definition = ledger.state, update.in_play.definition
    state, mixed = _revised(old, old.marks, update, random)
    told = amendments_seen(old, ledger.pictures, definition, update.cards)
    change = difference(old, state, (), mixed)
    if change.edits or _what_pieces_can_be(old.definition) != _what_pieces_can_be(definition):
        # This event ends every undo, as one could bring back a piece that the game no longer allows.
        change = replace(change, events=(Event("revised"),))
    entry = ledger.replace_table(state, change, update.in_play, update.published)
    entry.told = told
    entry.new_keys = [(*card, key) for card, key in new_keys(update.cards).items()]
    return entry


def play_the_published_game(ledger: Ledger, host: Person, actor: Actor, command: PlayAgain, random: Random) -> Entry:
    old = ledger.state
    state = TableState(ledger.published.definition, (old.settings, *old.table_spaces.values()), old.marks)
    change = replace(difference(old, state, perform(state, actor, command, random).events), actor=actor.seat)
    entry = ledger.replace_table(state, change, ledger.published, ledger.published)
    entry.new_components = new_component_names(old.definition, state.definition)
    entry.membership, lost = without_lost_seats(ledger.membership, state.settings.seats)
    entry.told = [*Narrator(state, change, Differences(), host.name, ledger.membership.name_of).lines(None), *lost]
    return entry


class Past(NamedTuple):
    ledger: Ledger
    at: int
    """In Unix milliseconds."""
    update: Update
    """From the revision then to the one published now: a rewind is for trying the same moment with today's cards."""


def rewind(ledger: Ledger, past: Past, news: str, random: Random) -> Entry:
    old, update = ledger.state, past.update
    state, _ = _revised(stopped(past.ledger.state, past.at), old.marks, update, random)
    # Every piece gets a new id, since one that kept its own would be known to be the same card as before.
    change = difference(old, state, [Event("rewound")], old.pieces)
    entry = ledger.replace_table(state, change, update.in_play, update.published)
    entry.membership, lost = without_lost_seats(ledger.membership, state.settings.seats)
    entry.told, entry.rewound_to = [LogEntry(news, notable=True), *lost], past.ledger.number
    entry.new_components = new_component_names(old.definition, state.definition)
    entry.game, entry.ending = past.ledger.game, past.ledger.ending
    return entry


def branch(past: Past, origin: Origin, random: Random) -> Ledger:
    """A new table, with new links and nobody at it."""
    then, update = stopped(past.ledger.state, past.at), past.update
    state, _ = _revised(then, then.marks, update, random)
    ledger = Ledger.of_a_new_table(state, update.in_play, update.published, random)
    ledger.origin = origin
    ledger.log.add(LogEntry(f"{BRANCHED}{origin.called}."))
    return ledger


def _revised(old: TableState, marks: Marks, update: Update, random: Random) -> tuple[TableState, tuple[int, ...]]:
    try:
        return revised(old, marks, update.in_play.definition, update.cards, random)
    except Refused as refusal:
        raise CannotReplace(f"The table cannot use the game's current cards. {refusal}") from None


def _what_pieces_can_be(definition: Definition) -> object:
    sets = {name: ([state.name for state in each.states], each.fields) for name, each in definition.sets.items()}
    return sets, value_rules(definition.card_schema), definition.card_schema.attachments
