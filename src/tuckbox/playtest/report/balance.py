"""Finds the cards that go with winning or losing more than luck can explain. docs/report.md states the method."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tuckbox.playtest.report.estimates import CONFIDENCE
from tuckbox.playtest.report.journal_reading import Card

Mark = Literal["", "strong", "weak"]

_NEGLIGIBLE = 1e-14
_LEAST_DEVIATIONS = 1.5
"""A count that is nearer than this to its mean is plainly usual, and its exact chance is not worked out."""

_Weights = tuple[float, ...]


class PlayerResult(NamedTuple):
    """How one player did in one game."""

    has_won: bool
    played: set[Card]


class _Chances(NamedTuple):
    """Of each count, from the least on."""

    least: int
    each: Sequence[float]


def marks(games: Sequence[Sequence[PlayerResult]]) -> dict[Card, Mark]:
    """If who wins has nothing to do with the cards, the chance that any is marked is at most `1 - CONFIDENCE`."""
    players_in, wins = defaultdict[Card, Counter[int]](Counter), Counter[Card]()
    for index, game in enumerate(games):
        for has_won, played in game:
            wins.update(played if has_won else ())
            for card in played:
                players_in[card][index] += 1
    # The risk is shared out over every card, and both directions.
    risk, kinds = (1 - CONFIDENCE) / 2 / max(len(players_in), 1), len(players_in)
    evenly = [_sides(game, [1] * len(game)) for game in games]
    # Where winners play more cards of every kind, as when the aim is to empty one's hand, no card is the cause.
    by_volume = [_sides(game, [len(each.played) / (kinds + 1 - len(each.played)) for each in game]) for game in games]

    def mark(card: Card) -> Mark:
        def against(sides: Sequence[tuple[_Weights, _Weights]]) -> Mark:
            chances = [_winners_among(count, *sides[index]) for index, count in players_in[card].items()]
            return _judged(wins[card], chances, risk)

        first = against(evenly)
        return first if first and first == against(by_volume) else ""

    return {card: mark(card) for card in players_in}


def _sides(game: Sequence[PlayerResult], weights: Sequence[float]) -> tuple[_Weights, _Weights]:
    """Gives the winners' weights and the losers'."""
    pairs = sorted(zip(weights, (each.has_won for each in game), strict=True))
    return tuple(weight for weight, won in pairs if won), tuple(weight for weight, won in pairs if not won)


@lru_cache(maxsize=4096)
def _winners_among(count: int, winners: _Weights, losers: _Weights) -> _Chances:
    """If so many players are picked, each by their weight. Equal weights give the hypergeometric distribution."""

    def ways_to_pick(weights: _Weights) -> list[float]:
        ways = [1.0] + [0.0] * count
        for weight in weights:
            ways = [same + weight * fewer for same, fewer in zip(ways, [0.0, *ways], strict=False)]
        return ways

    ways = [won * lost for won, lost in zip(ways_to_pick(winners), reversed(ways_to_pick(losers)), strict=True)]
    return _trimmed(0, [each / sum(ways) for each in ways])


def _judged(wins: int, games: Sequence[_Chances], risk: float) -> Mark:
    moments = list(map(_mean_and_variance, games))
    excess, variance = wins - sum(mean for mean, _ in moments), sum(spread for _, spread in moments)
    if abs(excess) <= _LEAST_DEVIATIONS * math.sqrt(variance):
        return ""
    total = _sum_of(games)
    as_far = sum(chance for count, chance in enumerate(total.each, total.least) if (count - wins) * excess >= 0)
    return "" if as_far > risk else "strong" if excess > 0 else "weak"


def _mean_and_variance(chances: _Chances) -> tuple[float, float]:
    counts = list(enumerate(chances.each, chances.least))
    mean = sum(count * chance for count, chance in counts)
    return mean, sum((count - mean) ** 2 * chance for count, chance in counts)


def _sum_of(games: Sequence[_Chances]) -> _Chances:
    """By halves, and with the far tails cut off, so that thousands of games take a moment."""
    if len(games) == 1:
        return games[0]
    first, second = _sum_of(games[: len(games) // 2]), _sum_of(games[len(games) // 2 :])
    both = [0.0] * (len(first.each) + len(second.each) - 1)
    for start, one in enumerate(first.each):
        for index, other in enumerate(second.each, start):
            both[index] += one * other
    return _trimmed(first.least + second.least, both)


def _trimmed(least: int, chances: Sequence[float]) -> _Chances:
    kept = [index for index, chance in enumerate(chances) if chance > _NEGLIGIBLE]
    return _Chances(least + kept[0], chances[kept[0] : kept[-1] + 1])
