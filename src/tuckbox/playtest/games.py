"""What happened in each game that was played to its end at one table. What was undone or rewound does not count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from tuckbox.game.changes import Between, card_changes
from tuckbox.game.revisions import Revision, stored_revision
from tuckbox.playtest.replay import contents_after, ledger_at
from tuckbox.room.ledger import Answers, Ending, Note, decode_entry
from tuckbox.store.contract import Store, TableSummary
from tuckbox.table.change import Change
from tuckbox.table.records import BOX, TRASH, TURN, Piece, Turn
from tuckbox.table.state import TableState

LONGEST_PAUSE = 600
"""Seconds. A longer silence is a break, and counts as this much."""

Card = tuple[str, str]
"""A component and a key."""

_CHORES = ("recalled", "shuffledBack", "turnedBack", "tookBlind")


class Deed(NamedTuple):
    kind: Literal["drawn", "played"]
    seat: int
    card: Card


@dataclass
class _Step:
    before: int | None
    """The entry that it follows on from. None begins a game."""
    at: float
    turn: int
    """Who had the turn marker as it was made."""
    actor: int = 0
    """The seat, if it was a move."""
    deeds: Sequence[Deed] = ()
    cancels: int = 0
    renames: dict[Card, Card] | None = None
    """Not None if the game's files changed."""


@dataclass
class PlayedGame:
    table: TableSummary
    revision: Revision
    """The one that it ended under."""
    is_by_bots: bool
    seats: int
    ending: Ending
    left_in_hand: Counter[Card]
    deeds: list[Deed] = field(default_factory=list)
    moves: int = 0
    seconds: float = 0
    turns: list[tuple[int, float]] = field(default_factory=list)
    """Each as a seat and its seconds."""
    was_revised: bool = False
    answers: dict[int, Answers] = field(default_factory=dict)


class PinnedNote(NamedTuple):
    table: TableSummary
    at: float
    revision: Revision
    note: Note


def games_at(store: Store, table: TableSummary) -> tuple[list[PlayedGame], list[PinnedNote]]:
    """Secret notes of a game that is still going on are left out, as whoever reads this may be playing in it."""
    ledger, (began, *journal) = ledger_at(store, table.id, 0), store.journal(table.id)
    state, revision = ledger.state, ledger.published
    steps = [_Step(None, began.at, 0, deeds=_hands_dealt(state))]
    in_play = [ledger.in_play.digest]
    games, notes, settled = list[PlayedGame](), list[PinnedNote](), 0
    for number, at, body in journal:
        entry = decode_entry(body)
        step = _Step(number - 1 if entry.rewound_to is None else entry.rewound_to, at, _turn(state))
        steps.append(step)
        in_play.append(entry.edition[0] if entry.edition else in_play[-1])
        if change := entry.change:
            verb = change.events[0].verb if change.events else None
            undone = ledger.history.latest(change.actor, verb == "undid") if verb in ("undid", "redid") else None
            held = _holders(state, (before for before, _ in change.edits if isinstance(before, Piece)))
            state.apply(change)
            if entry.begins_a_game:
                step.before, step.deeds, settled = None, _hands_dealt(state), len(notes)
            elif entry.rewound_to is not None:
                between = partial(contents_after, store, table.id, entry.rewound_to, number)
                step.renames = _renames_at_a_rewind(store, in_play[entry.rewound_to], in_play[-1], between)
            elif entry.edition:
                step.renames = _renames(change)
            elif entry.takes_back:
                step.cancels = entry.takes_back
            elif undone:
                step.cancels = undone.number
            elif change.events:
                step.actor, step.deeds = change.actor, list(_deeds(state, change, held))
        if entry.edition:
            revision = stored_revision(store.blob(entry.edition[1]) or b"")
        if entry.ending and ledger.ending:
            games[-1].ending = entry.ending
        elif entry.ending:
            takers = filter(None, map(ledger.company.taker, ledger.company.seats))
            is_by_bots = table.is_recorded or any(person.is_bot for person in takers)
            left = Counter(deed.card for deed in _hands_dealt(state))
            games.append(PlayedGame(table, revision, is_by_bots, state.settings.seats, entry.ending, left))
            _tally(games[-1], steps)
        if entry.note:
            notes.append(PinnedNote(table, at, revision, entry.note))
        if entry.answers:
            games[-1].answers[entry.answers.person] = entry.answers
        ledger.absorb(entry)
        settled = len(notes) if ledger.ending else settled
    return games, [each for index, each in enumerate(notes) if index < settled or not each.note.is_secret]


def _tally(game: PlayedGame, steps: Sequence[_Step]) -> None:
    """Back from the end, since only that shows what was later undone or left behind."""
    cancelled, renamed, moves = set[int](), dict[Card, Card](), list[_Step]()
    number: int | None = len(steps) - 1
    is_before_a_change = False
    while number is not None:
        step = steps[number]
        if number not in cancelled:
            cancelled.add(step.cancels or -1)
            game.deeds += (deed._replace(card=renamed.get(deed.card, deed.card)) for deed in step.deeds)
            moves += [step] if step.actor else []
            game.was_revised |= is_before_a_change and bool(step.actor)
        if step.renames is not None:
            is_before_a_change = True
            renamed |= {old: renamed.get(new, new) for old, new in step.renames.items()}
        number = step.before
    moves.reverse()
    game.moves = len(moves)
    for last, move in zip([*moves[:1], *moves], moves, strict=False):
        seat, seconds = move.turn or move.actor, min(move.at - last.at, LONGEST_PAUSE)
        so_far = game.turns.pop()[1] if game.turns and game.turns[-1][0] == seat else 0
        game.turns.append((seat, so_far + seconds))
        game.seconds += seconds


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


def _renames_at_a_rewind(store: Store, then: str, now: str, between: Between) -> dict[Card, Card] | None:
    """A rewind plays on with the present cards. None if those are the same."""
    if then == now:
        return None
    old, new = (stored_revision(store.blob(digest) or b"").definition for digest in (then, now))
    changes = card_changes(old, new, between)
    return {(c.component, c.before.key): (c.component, c.after.key) for c in changes if c.before and c.after}


def _turn(state: TableState) -> int:
    turn = state.records[TURN]
    return turn.seat if isinstance(turn, Turn) else 0
