"""A round of the auction, of the trick-taking game for partners, and of the co-operative game."""

from itertools import combinations

import pytest

from tests.tables import at, every, faces, the
from tests.trials.trials import start


def bid(player, name):
    player.send(next(each for each in player.view().space("hand").pieces if each.card == name), "sealed")


@pytest.mark.parametrize("players", [2, 5])
def test_the_highest_sealed_bid_wins_and_a_tie_sells_nothing(players):
    table = start("auction", players)
    first, second = table.seat(1), table.seat(2)
    [lot] = faces(first, "block")
    bid(first, "Two")
    bid(second, "Five")
    assert [first.view().space("sealed", seat=seat).total for seat in (1, 2)] == [2, None]
    first.press(the(first, "reveal"))
    assert {each.whose: each.spot for each in every(first, "paddle") if each.spot != "0"} == {1: "2", 2: "5"}
    first.press(the(first, "settle"))
    assert (faces(first, "won", 2), faces(first, "bank"), first.view().turn) == ([lot], ["Five"], 2)
    assert {each.spot for each in every(first, "paddle")} == {"0"}
    [lot] = faces(first, "block")
    for player in (first, second):
        bid(player, "One")
    for button in ("reveal", "settle"):
        second.press(the(second, button))
    assert faces(first, "unsold") == [lot]
    assert [player.view().space("hand").total for player in (first, second)] == [9, 4]


def test_partners_swap_cards_and_score_their_tricks_together():
    table = start("partners", 4)
    seats, gifts = [table.seat(seat) for seat in (1, 2, 3, 4)], []
    for player in seats:
        player.choose(player.view().questions[0], "Keys")
        gift = player.view().space("hand").pieces[:2]
        gifts.append({each.card for each in gift})
        player.send(gift, "gift")
    assert [set(faces(player, "hand")[-2:]) for player in seats] == gifts[2:] + gifts[:2]
    seats[3].press(the(seats[3], "signal"))
    assert [len(player.view().looks) for player in seats] == [0, 1, 0, 0]
    for winner in (0, 2, 2, 1, 0, 3):
        for player in seats:
            player.send(player.view().space("hand").pieces[0], "trick")
        seats[winner].press(the(seats[winner], "take"))
    seats[0].press(the(seats[0], "next"))
    seats[0].answer(seats[0].view().questions[0], True)
    assert {each.seat: each.counters["value"] for each in every(table, "score")} == {1: 4, 2: 2, 3: 4, 4: 2}
    assert "set Score in Seat 1's tally to 4, Score in Seat 2's tally to 2," in " ".join(seats[2].view().log)
    assert [len(faces(player, "hand")) for player in seats] == [6] * 4


@pytest.mark.parametrize("players", [1, 4])
def test_each_third_of_the_deck_has_a_storm_that_raises_the_water(players):
    table = start("co-operative", players)
    player, deck = table.seat(1), faces(table, "deck")
    assert [deck[part : part + 5].count("Storm") for part in (0, 5, 10)] == [1, 1, 1]
    pawns = every(player, "pawn")
    assert all(abs(one.x - other.x) + abs(one.y - other.y) > 20 for one, other in combinations(pawns, 2))
    home = at(pawns[0])
    player.move(pawns[0], (50, 0))
    assert player.view().piece(pawns[0].id).space == "dyke"
    for _ in range(3):
        player.press(the(player, "turn"))
    rise = sum({"Storm": 3, "Rain": 1}.get(card, 0) for card in deck[-6:])
    assert (the(player, "water").spot, at(player.view().piece(pawns[0].id))) == (str(rise), home)
