"""In fair games the report marks a card no more often than its confidence allows, and it finds an unfair one."""

import os
from itertools import accumulate
from math import comb
from random import Random

import pytest

from tests.playtest.club import Club
from tuckbox.playtest.report.balance import PlayerResult, marks
from tuckbox.playtest.report.estimates import CONFIDENCE

SEEDS = int(os.environ.get("TUCKBOX_SEEDS", 6))
PLANTED = "Card 7"


def most_by_luck(reports):
    """A method that errs just as often as it may would mark cards in more reports than this once in a hundred runs."""
    chances = (comb(reports, n) * (1 - CONFIDENCE) ** n * CONFIDENCE ** (reports - n) for n in range(reports + 1))
    return sum(so_far <= 0.99 for so_far in accumulate(chances))


def evening(folder, seed, games, planted=None):
    """Two to four people at four seats. The winner is drawn by lot, unless someone has played the planted card."""
    club, luck = Club(folder, seed), Random(seed)
    table = club.table(seats=(1, 2, 3, 4))

    def finish(table, seats, so_far):
        plays = so_far | {table.play(seat): seat for seat in seats}
        table.end(*([] if luck.random() < 0.15 else [plays.get(planted) or luck.choice(seats)]))

    for _ in range(games):
        seats = luck.sample((1, 2, 3, 4), luck.choice((2, 2, 3, 4)))
        opening = {table.play(seat): seat for seat in seats}
        half_way = table.now
        finish(table, seats, opening)
        if luck.random() < 0.1:
            # The same player wins each of these, as tends to happen from one position.
            winners, end = table.host.roster.ending.winners, table.now - 1
            for _ in range(3):
                table.branch(end).end(*winners)
        elif luck.random() < 0.2:
            table.rewind(half_way)
            finish(table, seats, opening)
        table.host.do("playAgain")
    group = club.group()
    assert 20 <= group.games_in_win_rates < group.games
    return {card.name: card.stands_out for card in group.cards if card.stands_out}


def test_with_empty_seats_rewinds_branches_and_no_winners_fair_cards_are_left_alone(tmp_path):
    marked = [seed for seed in range(SEEDS) if evening(tmp_path / str(seed), seed, 36)]
    print(f"{len(marked)} of {SEEDS} reports marked a card.")
    assert len(marked) <= most_by_luck(SEEDS)


def test_in_such_games_a_card_that_wins_is_found(tmp_path):
    assert evening(tmp_path / "planted", 0, 60, PLANTED) == {PLANTED: "strong"}


def drawn_by_lot(luck, cards, counts, more_for_winners=0):
    seats = luck.choice(counts)
    winners = luck.sample(range(seats), 1 + (seats > 3 and luck.random() < 0.3))
    sizes = ((seat in winners, luck.randint(1, 4) + more_for_winners * (seat in winners)) for seat in range(seats))
    return [PlayerResult(has_won, set(luck.sample(range(cards), size))) for has_won, size in sizes]


@pytest.mark.parametrize(
    ("cards", "counts", "games", "more_for_winners"),
    [(5, [2], 20, 0), (12, [2, 3, 4, 6], 40, 0), (150, [2, 6], 30, 0), (40, [8], 25, 0), (15, [2, 4], 40, 4)],
    ids=["few cards", "mixed player counts", "many rare cards", "rare wins", "winners play more cards"],
)
def test_over_many_reports_few_mark_any_fair_card(cards, counts, games, more_for_winners):
    luck, reports = Random(1), 50 * SEEDS
    samples = ([drawn_by_lot(luck, cards, counts, more_for_winners) for _ in range(games)] for _ in range(reports))
    marked = sum(any(marks(sample).values()) for sample in samples)
    print(f"{marked} of {reports} reports marked a card.")
    assert marked <= reports * (1 - CONFIDENCE)


@pytest.mark.parametrize(("wins", "expected"), [(23, "strong"), (22, ""), (8, ""), (7, "weak")])
def test_a_mark_needs_the_exact_chance_to_be_below_its_share_of_the_risk(wins, expected):
    """Of 30 tosses, 23 or more are heads at 0.0026, and 22 or more with 0.0081. Its share is 0.00625."""
    games = [[PlayerResult(game < wins, {"a", "b"}), PlayerResult(game >= wins, {"c", "d"})] for game in range(30)]
    assert marks(games)["a"] == expected
