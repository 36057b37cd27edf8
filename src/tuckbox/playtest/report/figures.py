"""Builds a game's playtest report for each revision, with people's, blind testers' and bots' games counted apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from msgspec import Struct

from tuckbox.game.revisions.revision import Revision, stored_revision
from tuckbox.game.schema.game_file import SCALE, AnswerKind
from tuckbox.game.text.progress import report_progress
from tuckbox.playtest.report.balance import Mark, PlayerResult, marks
from tuckbox.playtest.report.estimates import Estimate, mean, rate
from tuckbox.playtest.report.journal_reading import Card, PinnedNote, Question, Reply
from tuckbox.playtest.report.played_games import PlayedBy, PlayedGame, Playtests, counted_for_wins
from tuckbox.store.contract import Store, StoredRevision

LEAST_GAMES = 20
"""With fewer that count in win rates, cards are not ranked."""


class ReportPart(Struct, rename="camel"):
    pass


class SeatFigures(ReportPart):
    seat: int
    wins: int
    win_rate: Estimate
    score: Estimate
    turn_seconds: Estimate


class CardFigures(ReportPart):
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
    stands_out: Mark


class SurveyFigures(ReportPart):
    question: str
    kind: AnswerKind
    figure: Estimate
    answers: list[tuple[str, str]]
    """In words, each with its writer."""


class GameGroup(ReportPart):
    revision: int
    name: str
    players: PlayedBy
    games: int
    caution: str
    revised_in_play: int
    minutes: Estimate
    moves: Estimate
    turns: Estimate
    seats: list[SeatFigures]
    cards: list[CardFigures]
    survey: list[SurveyFigures]
    games_in_win_rates: int
    with_a_winner: Estimate


class NoteFigures(ReportPart):
    revision: int
    at: float
    writer: str
    seat: int
    card: str
    text: str
    table: str
    passage: str
    """Of the rules, which it marks as unclear."""
    is_blind: bool


class RevisionFigures(ReportPart):
    number: int
    name: str
    created_at: float


class Report(ReportPart):
    revisions: list[RevisionFigures]
    groups: list[GameGroup]
    notes: list[NoteFigures]
    tables: int
    title: str
    """The game's name in its latest revision."""


def report_of(store: Store, lineage: str) -> Report:
    revisions, left_out = {each.id: each for each in store.revisions(lineage)}, store.facts("left out")
    every = store.tables(None, lineage)
    tables = [each for each in every if not (each.deleted_at and each.id in left_out)]
    playtests = Playtests(store, every)
    groups, notes = defaultdict[tuple[str, PlayedBy], list[PlayedGame]](list), list[PinnedNote]()
    for done, table in enumerate(sorted(tables, key=lambda each: each.created_at)):
        report_progress("Reading the tables", done, len(tables))
        games, pinned = playtests.at(table)
        notes += pinned
        for game in games:
            groups[game.revision.id, game.played_by].append(game)
    # A table that has moved to a copy of its game has played revisions that the copy never had.
    for revision in {*(games[0].revision for games in groups.values()), *(each.revision for each in notes)}:
        if revision.id not in revisions:
            revisions[revision.id] = store.note_revision(lineage, revision.id, revision.digest)
    figures = (_group(revisions[revision], games) for (revision, _), games in groups.items())
    latest = max(revisions.values(), key=lambda each: each.number, default=None)
    return Report(
        [RevisionFigures(each.number, each.name, each.created_at) for each in revisions.values()],
        sorted(figures, key=lambda group: (group.revision, get_args(PlayedBy).index(group.players))),
        [
            NoteFigures(
                revisions[revision.id].number,
                at,
                note.name,
                note.seat,
                note.card_name,
                note.text,
                table,
                note.passage,
                is_blind,
            )
            for table, at, revision, note, is_blind in sorted(notes, key=lambda each: each.at)
        ],
        len(tables),
        stored_revision(store.blob(latest.digest) or b"").definition.file.name if latest else "",
    )


def _group(revision: StoredRevision, surveyed: Sequence[PlayedGame]) -> GameGroup:
    games = [game for game in surveyed if game.has_ended]
    # A program's moves are all stored at its end, so they have no times.
    timed, contests = [game for game in games if not game.is_recorded], counted_for_wins(games)
    seats = max((seat for game in games for seat in game.players), default=0)
    return GameGroup(
        revision.number,
        revision.name,
        surveyed[0].played_by,
        len(games),
        _caution(games, len(contests)),
        sum(game.was_revised for game in games),
        mean([game.seconds / 60 for game in timed], least=0),
        mean([game.moves for game in games], least=0),
        mean([len(game.turns) for game in games], least=0),
        [_seat(seat, games, contests) for seat in range(1, seats + 1)],
        _cards(surveyed[0].revision, games, contests),
        _survey(surveyed),
        len(contests),
        rate(sum(bool(game.winners) for game in games), len(games)),
    )


def _caution(games: Sequence[PlayedGame], contests: int) -> str:
    undecided, sentences = sum(not game.is_decided for game in games), []
    if contests < LEAST_GAMES:
        so_far = f"{contests} of the {LEAST_GAMES} games that it takes"
        sentences.append(f"The sample is too small to rank the cards: {so_far}.")
    reasons = (
        (undecided, "that had no winner or no loser"),
        (len(games) - undecided - contests, "that branched from the same play as another"),
    )
    if parts := [f"{count} {'game' if count == 1 else 'games'} {reason}" for count, reason in reasons if count]:
        sentences.append(f"Win rates leave out {', and '.join(parts)}.")
    return " ".join(sentences)


def _seat(seat: int, games: Sequence[PlayedGame], contests: Sequence[PlayedGame]) -> SeatFigures:
    games, won = [g for g in games if seat in g.players], [seat in g.winners for g in contests if seat in g.players]
    scores = [game.scores[seat] for game in games if seat in game.scores]
    turns = ([took for who, took in game.turns if who == seat] for game in games if not game.is_recorded)
    # One figure for each game, as a game's turns are not independent of one another.
    seconds = mean([fmean(each) for each in turns if each], least=0)
    return SeatFigures(seat, sum(won), rate(sum(won), len(won)), mean(scores), seconds)


def _cards(revision: Revision, games: Sequence[PlayedGame], contests: Sequence[PlayedGame]) -> list[CardFigures]:
    drawn, played, left, by_winner, players, winners = (Counter[Card]() for _ in range(6))
    for game in games:
        plays = [deed for deed in game.deeds if deed.kind == "played"]
        drawn.update(deed.card for deed in game.deeds if deed.kind == "drawn")
        played.update(deed.card for deed in plays)
        by_winner.update(deed.card for deed in plays if deed.seat in game.winners)
        left.update(game.left_in_hand)
    by_chance, showings = defaultdict[Card, float](float), list(map(_showings, contests))
    for game, seats in zip(contests, showings, strict=True):
        for has_won, own in seats:
            players.update(own)
            winners.update(own if has_won else ())
            for card in own:
                by_chance[card] += len(game.winners) / len(game.players)
    sets = revision.definition.own_sets
    held = {component for component, _ in drawn}
    names = {
        (name, key): row.name for name in sets if name in held for key, row in sets[name].cards.items() if row.count
    }
    names |= {card: _name(revision, card) for card in (*drawn, *played, *left) if card not in names}
    is_ranked = len(contests) >= LEAST_GAMES
    marked = marks(showings) if is_ranked else {}

    def figures(card: Card) -> CardFigures:
        return CardFigures(
            *card, names[card], drawn[card], played[card], left[card], by_winner[card],
            rate(played[card], drawn[card]), rate(left[card], drawn[card]), rate(winners[card], players[card]),
            by_chance[card] / players[card] if players[card] else None, marked.get(card, ""),
        )  # fmt: skip

    cards = list(map(figures, names))
    return sorted(cards, key=_sure_advantage, reverse=True) if is_ranked else cards


def _showings(game: PlayedGame) -> list[PlayerResult]:
    played = {seat: set[Card]() for seat in sorted(game.players)}
    for deed in game.deeds:
        if deed.kind == "played":
            played[deed.seat].add(deed.card)
    return [PlayerResult(seat in game.winners, cards) for seat, cards in played.items()]


def _name(revision: Revision, card: Card) -> str:
    pieces = revision.definition.sets.get(card[0])
    return pieces.cards[card[1]].name if pieces and card[1] in pieces.cards else card[1]


def _sure_advantage(card: CardFigures) -> float:
    """By the low end of the interval, so that a card that was played once, and won, does not come first."""
    low, expected = card.win_rate.low, card.expected_win_rate
    return -2 if low is None or expected is None else low - expected


def _survey(games: Sequence[PlayedGame]) -> list[SurveyFigures]:
    given: dict[Question, list[Reply]] = {}
    for game in games:
        for asked, replies in game.survey.items():
            given.setdefault(asked, []).extend(replies)
    figures = []
    for (question, kind), answers in given.items():
        numbers = [answer for _, answer in answers if isinstance(answer, int)]
        figure = rate(sum(numbers), len(numbers)) if kind == "yesNo" else mean(numbers, SCALE[0], SCALE[-1])
        words = [(name, answer) for name, answer in answers if isinstance(answer, str)]
        figures.append(SurveyFigures(question, kind, Estimate(len(words)) if kind == "text" else figure, words))
    return figures
