"""Reads one table's journal for the report: what each entry did, and what people wrote."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from tuckbox.game.revisions.changes import card_changes
from tuckbox.game.revisions.name_identity import new_component_names
from tuckbox.game.revisions.revision import Revision, stored_revision
from tuckbox.game.schema.game_file import AnswerKind
from tuckbox.playtest.history.lines import Lines, turning_of
from tuckbox.playtest.history.replay import contents_after, ledger_at
from tuckbox.room.ledger import Entry, Ledger, Note, decode_entry
from tuckbox.room.membership import Person
from tuckbox.store.contract import Store
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import BOX, TRASH, TURN, Piece, Turn
from tuckbox.table.model.state import TableState

Card = tuple[str, str]
"""A component and a key."""
Question = tuple[str, AnswerKind]

_CHORES = ("recalled", "shuffledBack", "turnedBack", "tookBlind")


class Deed(NamedTuple):
    kind: Literal["drawn", "played"]
    seat: int
    card: Card


@dataclass
class JournalStep:
    seconds: float = 0
    """Since the entry before it."""
    turn: int = 0
    """Who had the turn marker as it was made."""
    actor: int = 0
    """The seat, if it was a move."""
    is_by_a_bot: bool = False
    deeds: Sequence[Deed] = ()
    cancels: int = 0
    """The entry that it undoes."""
    renames: dict[Card, Card] | None = None
    """Not None if the game's files changed."""


class AtTheEnd(NamedTuple):
    revision: Revision
    takers: dict[int, Person]
    """By seat."""
    hands: Counter[tuple[int, Card]]
    components: dict[str, str]
    """The revision's names for those that were played under earlier ones."""


class Reply(NamedTuple):
    name: str
    answer: int | str


class PinnedNote(NamedTuple):
    table: str
    at: float
    revision: Revision
    note: Note
    is_blind: bool


class Chronicle:
    """Secret notes of a game that is still going on are left out, as whoever reads this may be playing in it."""

    def __init__(self, store: Store, table: str) -> None:
        self._store, self.table = store, table
        ledger, (began, *journal) = ledger_at(store, table, 0), store.journal(table)
        self.lines, self.steps = Lines(), [JournalStep(deeds=_hands_dealt(ledger.state))]
        self.origin, self.in_play = ledger.origin, [ledger.in_play.digest]
        self.is_blind = ledger.membership.blind is not None
        self.times = [began.at, *(each.at for each in journal)]
        self.ends: dict[int, AtTheEnd] = {}
        """By the entry that ended a game."""
        self.replies: dict[int, dict[tuple[int, Question], Reply]] = {}
        """By game, and then by person and question."""
        notes, settled, revision, surveyed = list[PinnedNote](), 0, ledger.published, 0
        for number, at, body in journal:
            entry = decode_entry(body)
            position = self.lines.add(turning_of(entry))
            self.in_play.append(entry.edition[0] if entry.edition else self.in_play[-1])
            self.steps.append(self._step(ledger, number, entry))
            if entry.edition:
                revision = stored_revision(store.blob(entry.edition[1]) or b"")
            if position.ended_at == number:
                takers = {seat: ledger.membership.people[person] for seat, person in ledger.membership.seats.items()}
                hands = Counter((deed.seat, deed.card) for deed in _hands_dealt(ledger.state))
                in_play = (
                    stored_revision(store.blob(self.in_play[-1]) or b"")
                    if self.in_play[-1] != revision.digest
                    else revision
                )
                self.ends[number] = AtTheEnd(
                    revision, takers, hands, new_component_names(in_play.definition, revision.definition)
                )
            if entry.ending:
                surveyed = position.game
            if entry.note:
                notes.append(PinnedNote(table, at, revision, entry.note, self.is_blind))
            if (answers := entry.answers) and ledger.survey:
                given = zip(ledger.survey.questions, answers.given, strict=True)
                self.replies.setdefault(surveyed, {}).update(
                    ((answers.person, asked), Reply(answers.name, each)) for asked, each in given if each is not None
                )
            if position.is_over or entry.begins_a_game:
                settled = len(notes)
            ledger.absorb(entry)
        self.notes = [each for index, each in enumerate(notes) if index < settled or not each.note.is_secret]

    def renames(self, since: int, until: int, in_play: str) -> dict[Card, Card] | None:
        """A rewind or a branch plays on with the cards of a later entry. None if those are the same."""
        if self.in_play[since] == in_play:
            return None
        digests = self.in_play[since], in_play
        old, new = (stored_revision(self._store.blob(each) or b"").definition for each in digests)
        changes = card_changes(old, new, partial(contents_after, self._store, self.table, since, until))
        return {(c.component, c.before.key): (c.component, c.after.key) for c in changes if c.before and c.after}

    def _step(self, ledger: Ledger, number: int, entry: Entry) -> JournalStep:
        """Applies the entry's change."""
        state, change = ledger.state, entry.change
        # A stored table's times may run backwards, where the wall clock was set back.
        step = JournalStep(max(self.times[number] - self.times[number - 1], 0), _turn(state))
        if not change:
            return step
        verb = change.events[0].verb if change.events else None
        undone = ledger.history.latest(change.actor, verb == "undid") if verb in ("undid", "redid") else None
        held = _holders(state, (before for before, _ in change.edits if isinstance(before, Piece)))
        state.apply(change)
        if entry.begins_a_game:
            step.deeds = _hands_dealt(state)
        elif entry.rewound_to is not None:
            step.renames = self.renames(entry.rewound_to, number, self.in_play[number])
        elif entry.edition:
            step.renames = _renames(change)
        elif entry.takes_back:
            step.cancels = entry.takes_back
        elif undone:
            step.cancels = undone.number
        elif change.events:
            step.deeds = list(_deeds(state, change, held))
            # A timer acts for a seat, even an empty one.
            if person := entry.receipt and ledger.membership.people.get(entry.receipt.person):
                step.actor, step.is_by_a_bot = change.actor, person.is_bot
        return step


def _deeds(state: TableState, change: Change, held: dict[int, int]) -> Iterator[Deed]:
    chosen = {
        piece for each in change.events if not each.automatic and each.verb not in _CHORES for piece in each.pieces
    }
    cards = [after for _, after in change.edits if isinstance(after, Piece) and after.card]
    holding = _holders(state, cards)
    for card in cards:
        was, now = held.get(card.id), holding.get(card.id)
        if now and not was:
            yield Deed("drawn", now, (card.component, card.card))
        elif was == change.actor and not now and card.id in chosen and not _is_put_back(state, card):
            yield Deed("played", was, (card.component, card.card))


def _is_put_back(state: TableState, card: Piece) -> bool:
    space, is_out = state.space_at_place(card.place), state.outermost(card).place in (BOX, TRASH)
    return is_out or state.is_bag(card.place) or bool(space and space.role == "draw")


def _holders(state: TableState, pieces: Iterable[Piece]) -> dict[int, int]:
    """The seat, for each of these that is in a hand."""
    lying = ((piece, state.space_at_place(piece.place)) for piece in pieces)
    return {piece.id: state.owner(space) for piece, space in lying if space and space.role == "hand"}


def _hands_dealt(state: TableState) -> list[Deed]:
    cards = [piece for piece in state.pieces.values() if piece.card]
    held = _holders(state, cards)
    return [Deed("drawn", held[card.id], (card.component, card.card)) for card in cards if held.get(card.id)]


def _renames(change: Change) -> dict[Card, Card]:
    pairs = ((was, now) for was, now in change.edits if isinstance(was, Piece) and isinstance(now, Piece))
    return {(was.component, was.card): (now.component, now.card) for was, now in pairs if was.card != now.card}


def _turn(state: TableState) -> int:
    turn = state.records[TURN]
    return turn.seat if isinstance(turn, Turn) else 0
