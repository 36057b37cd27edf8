"""What happened across a game's playtests: for each revision, with people's games and bots' apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from tuckbox.game.gamefile import SCALE, AnswerKind
from tuckbox.playtest.estimates import CONFIDENCE, Estimate, mean, rate
from tuckbox.playtest.games import Card, PinnedNote, PlayedGame, games_at
from tuckbox.store.contract import Store, StoredRevision

LEAST_GAMES = 20
"""With fewer, cards are not ranked."""


class Part(Struct, rename="camel"):
    pass


class SeatFigures(Part):
    seat: int
    wins: int
    win_rate: Estimate
    score: Estimate
    turn_seconds: Estimate


class CardFigures(Part):
    component: str
    key: str
    name: str
    drawn: int
    played: int
    left_in_hand: int
    played_by_winner: int
    play_rate: Estimate
    left_rate: Estimate
    win_rate: Estimate
    """Of the players who played it in a game, the share who won that game."""
    expected_win_rate: float | None
    """What that would be by chance."""
    stands_out: Literal["", "strong", "weak"]


class SurveyFigures(Part):
    question: str
    kind: AnswerKind
    figure: Estimate
    answers: list[tuple[str, str]]
    """In words, each with its writer."""


class Group(Part):
    revision: int
    name: str
    players: Literal["people", "bots"]
    games: int
    caution: str
    revised_in_play: int
    minutes: Estimate
    moves: Estimate
    turns: Estimate
    seats: list[SeatFigures]
    cards: list[CardFigures]
    survey: list[SurveyFigures]


class NoteFigures(Part):
    revision: int
    at: float
    writer: str
    seat: int
    card: str
    text: str
    table: str


class RevisionFigures(Part):
    number: int
    name: str
    created_at: float


class Report(Part):
    revisions: list[RevisionFigures]
    groups: list[Group]
    notes: list[NoteFigures]
    tables: int


def report_of(store: Store, lineage: str) -> Report:
    tables, revisions = store.tables(lineage=lineage), {each.id: each for each in store.revisions(lineage)}
    groups, notes = defaultdict[tuple[str, bool], list[PlayedGame]](list), list[PinnedNote]()
    for table in tables:
        games, pinned = games_at(store, table)
        notes += pinned
        for game in games:
            groups[game.revision.id, game.is_by_bots].append(game)
    # A table that has moved to a copy of its game has played revisions that the copy never had.
    for revision in {*(games[0].revision for games in groups.values()), *(each.revision for each in notes)}:
        if revision.id not in revisions:
            revisions[revision.id] = store.note_revision(lineage, revision.id, revision.digest)
    figures = (_group(revisions[revision], games) for (revision, _), games in groups.items())
    return Report(
        [RevisionFigures(each.number, each.name, each.created_at) for each in revisions.values()],
        sorted(figures, key=lambda group: (group.revision, group.players == "bots")),
        [
            NoteFigures(revisions[revision.id].number, at, note.name, note.seat, note.card_name, note.text, table.id)
            for table, at, revision, note in sorted(notes, key=lambda each: each.at)
        ],
        len(tables),
    )


def _group(revision: StoredRevision, games: Sequence[PlayedGame]) -> Group:
    # A program's moves are all stored at its end, so they have no times.
    timed, count = [game for game in games if not game.table.is_recorded], len(games)
    caution = f"The sample is too small to rank the cards: {count} of the {LEAST_GAMES} games that it takes."
    return Group(
        revision.number,
        revision.name,
        "bots" if games[0].is_by_bots else "people",
        count,
        caution if count < LEAST_GAMES else "",
        sum(game.was_revised for game in games),
        mean([game.seconds / 60 for game in timed], least=0),
        mean([game.moves for game in games], least=0),
        mean([len(game.turns) for game in games], least=0),
        [_seat(seat, games) for seat in range(1, max(game.seats for game in games) + 1)],
        _cards(games),
        _survey(games),
    )


def _seat(seat: int, games: Sequence[PlayedGame]) -> SeatFigures:
    games = [game for game in games if game.seats >= seat]
    wins = sum(seat in game.ending.winners for game in games)
    scores = [score for game in games for score in game.ending.scores[seat - 1 : seat] if score is not None]
    turns = ([took for who, took in game.turns if who == seat] for game in games if not game.table.is_recorded)
    # One figure for each game, as a game's turns are not independent of one another.
    return SeatFigures(seat, wins, rate(wins, len(games)), mean(scores), mean([fmean(t) for t in turns if t], least=0))


def _cards(games: Sequence[PlayedGame]) -> list[CardFigures]:
    drawn, played, left, by_winner, players, winners = (Counter[Card]() for _ in range(6))
    by_chance = defaultdict[Card, float](float)
    for game in games:
        plays = [deed for deed in game.deeds if deed.kind == "played"]
        drawn.update(deed.card for deed in game.deeds if deed.kind == "drawn")
        played.update(deed.card for deed in plays)
        by_winner.update(deed.card for deed in plays if deed.seat in game.ending.winners)
        left.update(game.left_in_hand)
        for deed in set(plays):
            players[deed.card] += 1
            winners[deed.card] += deed.seat in game.ending.winners
            by_chance[deed.card] += len(game.ending.winners) / game.seats
    sets = games[0].revision.definition.own_sets
    held = {component for component, _ in drawn}
    names = {
        (name, key): row.name for name in sets if name in held for key, row in sets[name].cards.items() if row.count
    }
    names |= {card: _name(games[0], card) for card in (*drawn, *played, *left) if card not in names}
    is_ranked = len(games) >= LEAST_GAMES

    def figures(card: Card) -> CardFigures:
        expected = by_chance[card] / players[card] if players[card] else None
        # Among many cards, a few would stand out by luck alone. So this interval is widened for their number.
        sure = rate(winners[card], players[card], 1 - (1 - CONFIDENCE) / max(len(+players), 1))
        mark: Literal["", "strong", "weak"] = ""
        if is_ranked and expected is not None and sure.low is not None and sure.high is not None:
            mark = "strong" if sure.low > expected + 1e-9 else "weak" if sure.high < expected - 1e-9 else ""
        return CardFigures(
            *card, names[card], drawn[card], played[card], left[card], by_winner[card],
            rate(played[card], drawn[card]), rate(left[card], drawn[card]), rate(winners[card], players[card]),
            expected, mark,
        )  # fmt: skip

    cards = list(map(figures, names))
    return sorted(cards, key=_sure_advantage, reverse=True) if is_ranked else cards


def _name(game: PlayedGame, card: Card) -> str:
    pieces = game.revision.definition.sets.get(card[0])
    return pieces.cards[card[1]].name if pieces and card[1] in pieces.cards else card[1]


def _sure_advantage(card: CardFigures) -> float:
    """By the low end of the interval, so that a card that was played once, and won, does not come first."""
    low, expected = card.win_rate.low, card.expected_win_rate
    return -2 if low is None or expected is None else low - expected


def _survey(games: Sequence[PlayedGame]) -> list[SurveyFigures]:
    given: dict[tuple[str, AnswerKind], list[tuple[str, int | str]]] = {}
    for game in games:
        for index, asked in enumerate(game.ending.survey):
            replies = ((each.name, each.given[index]) for each in game.answers.values())
            given.setdefault(asked, []).extend((name, answer) for name, answer in replies if answer is not None)
    figures = []
    for (question, kind), answers in given.items():
        numbers = [answer for _, answer in answers if isinstance(answer, int)]
        figure = rate(sum(numbers), len(numbers)) if kind == "yesNo" else mean(numbers, SCALE[0], SCALE[-1])
        words = [(name, answer) for name, answer in answers if isinstance(answer, str)]
        figures.append(SurveyFigures(question, kind, Estimate(len(words)) if kind == "text" else figure, words))
    return figures
