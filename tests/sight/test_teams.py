"""A space whose `view` is a list of seats."""

import pytest

import tuckbox
from tests.tables import IN_THE_DECK, USUAL_SPACES, faces, refused, start, top

TEAM = "team: {at: [0, 0], size: [300, 100], arrangement: row, view: [1, 3]}"


def test_a_team_sees_and_reaches_its_space_and_no_one_else_does():
    table = start(TEAM, players=4)
    first, second, third = map(table.seat, (1, 2, 3))
    first.send(top(first, "deck"), "team")
    assert [faces(viewer, "team") for viewer in (first, second, third, table.spectator())] == [["F"], [], ["F"], []]
    assert second.view().space("team").count == 1
    assert "Fig" in third.view().log[-1]
    assert "Fig" not in "".join(second.view().log)
    refused("no_access", second.draw, "team")
    third.draw("team")
    assert faces(third, "hand") == ["F"]


def test_a_game_master_sees_every_hand_and_each_owner_their_own():
    usual = USUAL_SPACES.replace("view: owner", "view: [1]")
    table = start(setup=f"{IN_THE_DECK}\n- deal: {{from: deck}}", usual=usual, players=3)
    seen = [[faces(table.seat(viewer), "hand", seat) for seat in (1, 2, 3)] for viewer in (1, 2)]
    assert seen == [[["F"], ["E"], ["D"]], [[], ["E"], []]]


@pytest.mark.parametrize(("seats", "words"), [("[1, 9]", "There is no seat 9"), ("[]", "or a list of seats")])
def test_the_seats_must_exist(seats, words):
    with pytest.raises(tuckbox.GameError, match=words):
        start(TEAM.replace("[1, 3]", seats))
