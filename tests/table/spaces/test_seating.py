"""Seats that are square to the table's sides, or all the same way up."""

from itertools import combinations
from random import Random

import pytest

import tuckbox
from tests.tables import at, every, refused, start
from tuckbox.geometry.pose import reach

MAT = "mat: {scope: perSeat, at: [0, 300], size: [300, 120]}\nboard: {at: [0, 0], size: [700, 400]}"


def game(seating, players, spaces=MAT, more="", setup=""):
    head = f"players: {{min: 1, max: 12}}\ntable: {{seating: {seating}, {more}}}"
    return start(spaces, setup, head, "\n", players=players)


def mats(table):
    return [space for space in table.inspect().spaces if space.name == "mat"]


def random_layout(random):
    sizes, lines = {}, []
    shared = random.sample([(x, y) for x in (-440, -220, 0, 220, 440) for y in (-300, -100, 100)], random.randint(0, 8))
    own = random.sample([(x, 310) for x in (-440, -220, 0, 220)], random.randint(1, 3))
    for number, point in enumerate([*shared, *own]):
        sizes[f"s{number}x"] = size = [random.randint(30, 150), random.randint(30, 120)]
        scope, turn = "perSeat" if point in own else "shared", random.choice([0, 0, 30, 90])
        lines.append(f"s{number}x: {{scope: {scope}, at: {list(point)}, size: {size}, rotation: {turn}}}")
    return sizes, "\n".join(lines)


def assert_all_apart_and_on_the_table(table, sizes):
    view, boxes = table.inspect(), []
    for space in view.spaces:
        across, down = reach(sizes[space.name], space.rotation)
        boxes.append((space.x - across, space.y - down, space.x + across, space.y + down))
    for one, other in combinations(boxes, 2):
        assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
    player = table.seat(1)
    player.view()
    felt = player._session.picture.tabletop
    assert all(
        2 * max(-a, c) <= felt.width / 100 + 0.1 and 2 * max(-b, d) <= felt.height / 100 + 0.1 for a, b, c, d in boxes
    )


@pytest.mark.parametrize("seating", ["sides", "upright"])
@pytest.mark.parametrize("seed", range(5))
def test_no_seat_lies_over_anything_at_any_player_count(seating, seed):
    random = Random(seed)
    sizes, spaces = random_layout(random)
    for players in range(1, 13):
        table = game(seating, players, spaces)
        assert_all_apart_and_on_the_table(table, sizes)
    for players in random.sample(range(1, 12), 3):
        table.host().set_seats(players)
        assert_all_apart_and_on_the_table(table, sizes)


def test_seats_go_clockwise_and_are_turned_only_at_the_sides():
    assert [(*at(mat), mat.rotation) for mat in mats(game("sides", 4))] == [
        (0, 300, 0), (-450, 0, 90), (0, -300, 180), (450, 0, 270),
    ]  # fmt: skip
    assert {mat.rotation for mat in mats(game("upright", 5))} == {0}


def test_seats_keep_off_a_board_that_is_a_piece():
    head = "table: {seating: upright}"
    parts = (
        MAT.splitlines()[0],
        "- place: {component: map, at: [0, 0]}",
        head,
        "\n",
        "map: {kind: tile, size: [900, 600]}",
    )
    table = start(*parts, players=4)
    assert all(abs(mat.x) >= 450 + 150 or abs(mat.y) >= 300 + 60 for mat in mats(table))


@pytest.mark.parametrize("players", [2, 3, 7, 12])
def test_player_areas_are_seated_too(players):
    table = game("sides", players, MAT.splitlines()[1], "playerAreas: true")
    areas = [space for space in table.inspect().spaces if space.name == "area"]
    assert len(areas) == players
    assert all(area.rotation % 90 == 0 and (abs(area.x) > 350 or abs(area.y) > 200) for area in areas)


def test_a_moved_seat_takes_its_pieces_and_holds_for_its_player_count():
    moved, setup = "seats: [{seat: 2, players: 2, at: [480, 0]}]", "- place: {component: gems, in: mat}"
    table = game("sides", 2, more=moved, setup=setup)
    assert (*at(mats(table)[1]), mats(table)[1].rotation) == (480, 0, 270)
    table.host().set_seats(3)
    assert at(mats(table)[1]) == (-450, 0)
    assert [piece.x < -350 for piece in every(table, "gems") if piece.seat == 2] == [True, True]


def test_the_host_changes_the_seating_and_takes_it_back():
    table = game("sides", 4)
    host, before = table.host(), mats(table)
    host.set_table({"seating": "upright"})
    assert {mat.rotation for mat in mats(table)} == {0}
    host.undo()
    assert mats(table) == before
    assert "sides" in refused("not_allowed", host.set_table, {"seats": [{"seat": 2}]})


def test_a_moved_seat_needs_square_seating():
    with pytest.raises(tuckbox.GameError, match=r"game.yaml:4: A seat can be moved only"):
        game("round", 2, more="seats: [{seat: 2, at: [480, 0]}]")
