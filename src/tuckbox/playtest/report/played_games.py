"""Finds the games played at a table: who took part, what they did that was not undone or rewound, and who won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tuckbox.game.revisions.revision import Revision
from tuckbox.playtest.history.branches import traced
from tuckbox.playtest.report.journal_reading import (
    AtTheEnd,
    Card,
    Chronicle,
    Deed,
    JournalStep,
    PinnedNote,
    Question,
    Reply,
)
from tuckbox.room.ledger import Ending
from tuckbox.store.contract import Store, TableSummary

LONGEST_PAUSE = 600
"""Seconds. A longer silence is a break, and counts as this much."""

PlayedBy = Literal["people", "blind", "bots"]
"""Blind testers started their table from the game's page."""

_Setup = tuple[str, int]
"""A table, and an entry of it."""


@dataclass
class PlayedGame:
    revision: Revision
    """The one that it ended under."""
    is_recorded: bool
    survey: dict[Question, list[Reply]]
    has_ended: bool
    """One whose ending was taken back has no figures, and is here for its survey."""
    setup: _Setup = ("", 0)
    """A branch shares it with the game that it came from."""
    is_by_bots: bool = False
    is_blind: bool = False
    players: frozenset[int] = frozenset()
    """The seats that took part."""
    winners: frozenset[int] = frozenset()
    scores: dict[int, float] = field(default_factory=dict)
    left_in_hand: Counter[Card] = field(default_factory=Counter)
    deeds: list[Deed] = field(default_factory=list)
    moves: int = 0
    seconds: float = 0
    turns: list[tuple[int, float]] = field(default_factory=list)
    """Each as a seat and its seconds."""
    was_revised: bool = False

    @property
    def played_by(self) -> PlayedBy:
        return "bots" if self.is_by_bots else "blind" if self.is_blind else "people"

    @property
    def is_decided(self) -> bool:
        """Some won and some did not. Any other game says nothing of what it takes to win."""
        return bool(self.winners and self.players - self.winners)


def counted_for_wins(games: Sequence[PlayedGame]) -> list[PlayedGame]:
    """Of games that share a setup only the first, as ten branches of one good hand are no more evidence than one."""
    first: dict[_Setup, PlayedGame] = {}
    for game in games:
        if game.is_decided:
            first.setdefault(game.setup, game)
    return list(first.values())


class Playtests:
    def __init__(self, store: Store, tables: Sequence[TableSummary]) -> None:
        """`tables` are all of one game's, since a branch goes on from the play at another."""
        self._store, self._tables = store, tables
        self._originals: dict[str, Chronicle] = {}
        self._forks: dict[str, tuple[Chronicle, int] | None] = {}

    def at(self, table: TableSummary) -> tuple[list[PlayedGame], list[PinnedNote]]:
        chronicle = Chronicle(self._store, table.id)
        positions, games = chronicle.lines.positions, []
        last_ended = {positions[number].game: number for number in chronicle.ends}
        for start, once_ended in last_ended.items():
            latest = positions[chronicle.lines.latest[start]]
            ended_at, result = latest.ended_at or once_ended, latest.result or positions[once_ended].result
            assert result
            survey: dict[Question, list[Reply]] = {asked: [] for asked in result.survey}
            for (_, asked), reply in chronicle.replies.get(start, {}).items():
                survey.setdefault(asked, []).extend([reply] if reply.answer != "" else [])
            if latest.result or any(survey.values()):
                end = chronicle.ends[ended_at]
                game = PlayedGame(end.revision, table.is_recorded, survey, has_ended=latest.result is not None)
                line = list(self._back_from(chronicle, ended_at))
                game.setup, game.is_blind = line[-1][0], chronicle.is_blind
                _settle(game, _tally(game, line), end, result)
                games.append(game)
        return games, chronicle.notes

    def _back_from(self, chronicle: Chronicle, last: int) -> Iterator[tuple[_Setup, JournalStep]]:
        """Gives the steps that led to an entry, through any tables that this one branched from."""
        while True:
            *later, first = chronicle.lines.back_from(last)
            yield from (((chronicle.table, number), chronicle.steps[number]) for number in later)
            if first or not (fork := self._fork_of(chronicle)):
                yield (chronicle.table, first), chronicle.steps[first]
                return
            original, last = fork
            until = sum(at <= chronicle.times[0] for at in original.times)
            yield (chronicle.table, 0), JournalStep(renames=original.renames(last, until, chronicle.in_play[0]))
            chronicle = original

    def _fork_of(self, branch: Chronicle) -> tuple[Chronicle, int] | None:
        if branch.origin and branch.table not in self._forks:
            origin = branch.origin if branch.origin.table else traced(self._store, branch.table, self._tables)
            # The original may have been erased.
            origin = origin if origin and self._store.table_keys(origin.table) else None
            if origin and origin.table not in self._originals:
                self._originals[origin.table] = Chronicle(self._store, origin.table)
            self._forks[branch.table] = (self._originals[origin.table], origin.number) if origin else None
        return self._forks.get(branch.table)


def _tally(game: PlayedGame, line: Sequence[tuple[_Setup, JournalStep]]) -> set[int]:
    """Goes back from the end, since only that shows what was later undone. Gives the seats that moved."""
    cancelled, renamed, moves, pauses = set[_Setup](), dict[Card, Card](), list[JournalStep](), [0.0]
    is_before_a_change = False
    for (table, number), step in line:
        if (table, number) not in cancelled:
            cancelled.add((table, step.cancels or -1))
            game.deeds += (deed._replace(card=renamed.get(deed.card, deed.card)) for deed in step.deeds)
            if step.actor:
                moves.append(step)
                pauses.append(0)
                game.was_revised |= is_before_a_change
        pauses[-1] += step.seconds
        if step.renames is not None:
            is_before_a_change = True
            renamed |= {old: renamed.get(new, new) for old, new in step.renames.items()}
    # The game's time runs from its first move.
    pauses[-1] = 0
    for move, pause in zip(reversed(moves), reversed(pauses), strict=False):
        seat, seconds = move.turn or move.actor, min(pause, LONGEST_PAUSE)
        so_far = game.turns.pop()[1] if game.turns and game.turns[-1][0] == seat else 0
        game.turns.append((seat, so_far + seconds))
        game.seconds += seconds
    game.moves, game.is_by_bots = len(moves), game.is_recorded or any(move.is_by_a_bot for move in moves)
    return {move.actor for move in moves}


def _settle(game: PlayedGame, movers: set[int], end: AtTheEnd, result: Ending) -> None:
    scores = {seat: score for seat, score in enumerate(result.scores, 1) if score is not None}
    named = {*result.winners, *(seat for seat, score in scores.items() if score)}
    # Where one person moved for everybody, only the seating tells who played. A program's table is always full.
    seated = end.takers if len(movers) < 2 and not (game.is_recorded and movers) else ()
    game.players, game.winners = frozenset((*movers, *named, *seated)), frozenset(result.winners)
    game.scores = {seat: score for seat, score in scores.items() if seat in game.players}

    def named_now(card: Card) -> Card:
        return end.components.get(card[0], card[0]), card[1]

    game.deeds = [deed._replace(card=named_now(deed.card)) for deed in game.deeds if deed.seat in game.players]
    game.left_in_hand = Counter(named_now(card) for seat, card in end.hands.elements() if seat in game.players)
    game.is_by_bots |= any(person.is_bot for seat, person in end.takers.items() if seat in game.players)
