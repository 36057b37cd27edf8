"""A round of the deck-builder, the draft and the hidden-roles game."""

import pytest

from tests.tables import faces, the
from tests.trials.trials import start


@pytest.mark.parametrize("players", [2, 4])
def test_the_deck_builder(players):
    table = start("deck-builder", players)
    piles = [faces(table, f"crew{number}") for number in range(1, 6)]
    assert [len(pile) for pile in piles] == [8] * 5
    assert len({card for pile in piles for card in pile}) == 5
    assert faces(table, "staples1") == ["Pearl"] * (2 * players + 4)
    for seat in range(1, players + 1):
        player = table.seat(seat)
        assert (player.view().turn, the(player, "purse").counters["value"]) == (seat, 0)
        shells = faces(player, "hand").count("Shell")
        while hand := player.view().space("hand").pieces:
            player.send(hand[0], "played")
        assert the(player, "purse").counters["value"] == shells
        player.send(player.view().space("staples1").pieces[-1], "discard")
        player.press(the(player, "endTurn"))
        assert [len(faces(table, space, seat)) for space in ("hand", "deck", "discard")] == [5, 4, 0]
        assert "Pearl" in faces(table, "hand", seat) + faces(table, "deck", seat)
    assert table.inspect().turn == 1


@pytest.mark.parametrize("players", [3, 6])
def test_the_draft(players):
    table, seats = start("draft", players), range(1, players + 1)
    assert len(faces(table, "deck")) == 6 * players
    for summer, way, sample in ((1, 1, "Radish"), (2, -1, "Marrow"), (3, 1, "Quince")):
        assert the(table, "summer").counters["value"] == summer
        assert sum(faces(table, "hand", seat).count(sample) for seat in seats) == 3
        for pick in range(3):
            left_over = [faces(table, "hand", seat)[1:] for seat in seats]
            for player in map(table.seat, seats):
                player.send(player.view().space("hand").pieces[0], "chosen")
            if pick < 2:
                assert [faces(table, "hand", (seat - 1 + way) % players + 1) for seat in seats] == left_over
    assert [len(faces(table.seat(1), "garden", seat)) for seat in seats] == [9] * players


@pytest.mark.parametrize("players", [5, 8])
def test_the_hidden_roles(players):
    table = start("hidden-roles", players)
    seats = {seat: table.seat(seat) for seat in range(1, players + 1)}
    roles = {seat: faces(table, "role", seat)[0] for seat in seats}
    smugglers = {seat: role for seat, role in roles.items() if role in ("Smuggler", "Forger")}
    for seat, player in seats.items():
        shown = [dict(zip(look.holders, [key for _, key in look.cards], strict=True)) for look in player.view().looks]
        assert shown == ([smugglers] if seat in smugglers or roles[seat] == "Inspector" else [])

    leader = seats[table.inspect().turn]
    for seat in (1, 2):
        leader.deal(the(leader, "lamps"), 1, into=leader.view().space("watch", seat=seat))
    leader.press(the(leader, "propose"))
    for seat, player in seats.items():
        player.choose(player.view().questions[0], "Nay" if seat == 3 else "Aye")
    assert leader.view().log[-1].endswith("; Nay: 1 (Seat 3).")
    leader.press(the(leader, "search"))
    assert [seat for seat, player in seats.items() if player.view().questions] == [1, 2]
    for seat, option in ((1, "Contraband"), (2, "Clean")):
        seats[seat].choose(seats[seat].view().questions[0], option)
    assert leader.view().log[-1] == "The vote “Is the hold clean?” ended. Clean: 1; Contraband: 1."
