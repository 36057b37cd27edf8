import pytest

import tuckbox
from tests.tables import act, card, faces, pile, refused, start, top
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.commands import SetSeats


def test_a_set_is_placed_with_its_first_row_at_the_bottom_and_dealt_to_each_seat():
    table = start(setup="- place: {component: letters, in: deck}\n- deal: {from: deck, to: hand, count: 2}")
    assert [faces(table, "deck"), faces(table, "hand", 1), faces(table, "hand", 2)] == [
        ["A", "B"],
        ["F", "D"],
        ["E", "C"],
    ]


def test_steps_can_be_limited_to_player_counts_or_a_variant():
    setup = """
        - place: {component: letters, card: A, in: deck, players: [3]}
        - place: {component: letters, card: B, in: deck, variant: long}
        - place: {component: letters, card: C, count: 2, in: deck}
    """
    more = "variants: {long: {name: The long game}}"
    assert faces(start(setup=setup.rstrip(), more=more), "deck") == ["C", "C"]
    assert faces(start(setup=setup.rstrip(), more=more, players=3, variant="long"), "deck") == ["A", "B", "C", "C"]


def test_a_placement_into_a_per_seat_space_is_made_for_each_seat_unless_it_names_one():
    table = start(
        setup="- place: {component: gems, in: hand}\n- place: {component: letters, count: 1, in: hand, seat: 2}"
    )
    assert [faces(table, "hand", seat) for seat in (1, 2)] == [["X", "Y"], ["X", "Y", "A"]]


def test_a_set_on_the_open_table_is_a_face_down_pile_but_in_a_space_it_is_not():
    table = start(
        "tray: {at: [200, 0]}",
        "- place: {component: letters, at: [0, 50], rotation: 90}\n- place: {component: gems, at: [200, 0]}",
    )
    found = pile(table.seat(1))
    assert (found.count, found.face_up, found.x, found.y, found.rotation) == (6, False, 0, 50, 90)
    assert faces(table, "tray") == ["X", "Y"]


@pytest.mark.parametrize(
    ("settings", "placement", "face_up"),
    [
        ("role: generic", "", False),
        ("role: draw", "", False),
        ("role: supply", "", True),
        ("role: discard, faceOnEnter: keep", "", True),
        ("role: play", "", True),
        ("role: draw, view: owner, owner: 1, faceOnEnter: keep", "", True),
        ("role: play, faceOnEnter: down", "", False),
        ("role: draw, faceOnEnter: up", "", True),
        ("role: play, faceOnEnter: up", ", faceUp: false", False),
    ],
)
def test_facing_at_setup(settings, placement, face_up):
    table = start(f"tray: {{at: [0, 0], {settings}}}", f"- place: {{component: gems, in: tray{placement}}}")
    assert top(table, "tray").face_up is face_up


def test_at_setup_a_bag_leaves_pieces_as_they_were_made_whatever_its_role():
    table = start(
        "tray: {at: [0, 0], arrangement: bag, role: supply}",
        "- place: {component: gems, card: X, in: tray}\n- place: {component: slab, in: tray}",
        components="slab: {kind: tile}",
    )
    facing = {piece.component: piece.face_up for piece in table.inspect().space("tray").pieces}
    assert facing == {"gems": False, "slab": True}


def test_a_step_that_cannot_be_done_names_its_line():
    with pytest.raises(tuckbox.GameError, match=r"game.yaml:\d+: This step fails with 4 players.*8 cards.*only 6"):
        start(setup="- place: {component: letters, in: deck}\n- deal: {from: deck, to: hand, count: 2}", players=4)


@pytest.mark.parametrize(
    ("choice", "cause"), [({"players": 9}, "for 1 to 8 players, not 9"), ({"variant": "x"}, "no variant named 'x'")]
)
def test_a_table_that_the_game_does_not_offer_is_refused(choice, cause):
    with pytest.raises(tuckbox.GameError, match=cause):
        start(**choice)


def test_a_per_seat_space_is_repeated_clockwise_round_the_table():
    view = start("front: {scope: perSeat, at: [50, 250]}", players=4).inspect()
    poses = [(space.x, space.y, space.rotation) for space in view.spaces if space.name == "front"]
    assert poses == [(50, 250, 0), (-250, 50, 90), (-50, -250, 180), (250, -50, 270)]


def test_a_hand_lies_off_the_table_and_takes_no_drop():
    north = start().seat(1)
    hand = north.view().space("hand")
    north.move(top(north, "deck"), to=(hand.x, hand.y))
    assert faces(north, "hand") == []


@pytest.mark.parametrize("players", range(1, 9))
def test_player_areas_lie_on_the_table_and_clear_of_each_other(players):
    table = start(setup="", more="table: {playerAreas: true}", players=players)
    areas = [space for space in table._room.ledger.state.spaces.values() if space.name == "area"]
    assert [area.owner for area in areas] == list(range(1, players + 1))
    for area in areas:
        for across in (-0.5, 0, 0.5):
            for down in (-0.5, 0.5):
                x, y, _ = area.pose.to_table(Pose(across * area.outline.size[0], down * area.outline.size[1]))
                assert abs(x) <= 600 and abs(y) <= 400
                assert [other for other in areas if other.outline.covers(other.pose, x * 0.9999, y * 0.9999)] in (
                    [area],
                    [],
                )


def test_adding_a_seat_lays_the_areas_out_again_with_their_cards():
    table = start(setup="- place: {component: letters, card: A, in: area, seat: 2}", more="table: {playerAreas: true}")
    refused("not_allowed", act, table.seat(1), SetSeats(4))
    act(table.host(), SetSeats(4))
    view = table.seat(1).view()
    area, moved = view.space("area", seat=2), card(table.seat(1), "A")
    assert (area.rotation, moved.x, moved.y, moved.space, moved.seat) == (90, area.x, area.y, "area", 2)
    assert view.space("hand", seat=4).count == 0


def test_a_removed_seats_hand_is_left_face_down_on_the_table():
    table = start(players=3)
    north, third = table.seat(1, record=True), table.seat(3)
    third.draw("deck", 2)
    act(table.host(), SetSeats(2))
    assert (pile(north).count, pile(north).face_up) == (2, False)
    assert b"Fig" not in b"".join(north.frames)
    assert "Seat 3, which Seat 3 had, is gone." in north.view().log
    assert third.view() == table.spectator().view()
