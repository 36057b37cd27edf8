"""Which points a space covers, and how it lines its pieces up."""

import pytest

from tests.tables import at, card, every, faces, laid, loose, refused, start, the

NOTCHED = "points: [[-100, -100], [100, -100], [100, 100], [40, 100], [40, -40], [-40, -40], [-40, 100], [-100, 100]]"


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ("shape: point", (14, 14), (15, 15)),
        ("shape: point, reach: 50", (49, 0), (51, 0)),
        ("shape: ellipse, size: [200, 100]", (95, 0), (80, 40)),
        ("shape: ellipse, size: [200, 100], rotation: 90", (0, 95), (95, 0)),
        ("shape: hexagon, size: [200, 174]", (95, 0), (90, 60)),
        (NOTCHED, (70, 50), (0, 50)),
        (f"{NOTCHED}, rotation: 180", (0, 70), (0, -50)),
    ],
)
def test_a_piece_is_in_a_space_when_its_centre_is_inside_the_outline_as_seen(shape, inside, outside):
    seat = start(f"zone: {{at: [0, 0], {shape}}}", loose(A=(300, 0))).seat(1)
    for point, space in ((inside, "zone"), (outside, None)):
        seat.move(card(seat, "A"), point)
        assert (card(seat, "A").space, at(card(seat, "A"))) == (space, point)


def test_a_polygon_centres_a_piece_inside_itself_even_if_its_middle_is_cut_away():
    seat = start(f"zone: {{at: [0, 0], arrangement: slot, {NOTCHED}}}", loose(A=(300, 0))).seat(1)
    seat.move(card(seat, "A"), (70, 80))
    x, y = at(card(seat, "A"))
    assert max(abs(x), abs(y)) < 100 and (abs(x) > 40 or y < -40)


@pytest.mark.parametrize(
    ("settings", "places"),
    [
        ("arrangement: column", [(0, -84), (0, 0), (0, 84)]),
        ("arrangement: column, align: start, gap: -60", [(0, -110), (0, -90), (0, -70)]),
        ("arrangement: row, gap: -20", [(-40, 0), (0, 0), (40, 0)]),
        ("arrangement: grid, columns: 2", [(-32, -84), (32, -84), (-32, 0)]),
        ("arrangement: slot", [(0, 0)] * 3),
        ("arrangement: row, rotation: 90", [(0, -64), (0, 0), (0, 64)]),
    ],
)
def test_arrangements(settings, places):
    table = start(f"zone: {{at: [0, 0], size: [300, 300], {settings}}}", laid(*((key, "zone") for key in "ABC")))
    assert [at(piece) for piece in table.seat(1).view().space("zone").pieces] == places


def test_a_scatter_place_depends_on_the_drop_point_and_is_no_other_pieces():
    seat = start(
        "pond: {at: [0, 0], size: [300, 300], arrangement: scatter}", laid(("@token", (300, 0), "count: 8"))
    ).seat(1)
    for number, token in enumerate(every(seat, "@token")):
        seat.move(token, (100 if number % 2 else -100, 0))
    places = [at(piece) for piece in seat.view().space("pond").pieces]
    assert len(set(places)) == 8
    assert [x > 0 for x, _ in places] == [False, True] * 4


def test_a_bag_space_lists_nothing_and_gives_a_blind_draw():
    drawn = set()
    for seed in range(10):
        seat = start("well: {at: [0, 0], arrangement: bag}", laid(("A", "well"), ("B", "well")), seed=seed).seat(1)
        assert (seat.view().space("well").count, seat.view().pieces) == (2, [])
        seat.draw("well")
        drawn.update(faces(seat, "hand"))
    assert drawn == {"A", "B"}


def test_a_layout_is_ordinary_spaces_at_the_table():
    table = start(
        "plot: {at: [0, 0], size: [50, 50], layout: {rows: 2, columns: 2, gap: 10}, arrangement: slot}",
        loose(A=(300, 0)),
    )
    table.seat(1).move(card(table.seat(1), "A"), (20, -20))
    table.host().move_space("plot2", (200, 200))
    assert (card(table, "A").space, at(card(table, "A"))) == ("plot2", (200, 200))
    assert at(table.inspect().space("plot4")) == (30, 30)


def test_a_space_that_is_switched_off_keeps_its_rules():
    seat = start("slot: {at: [0, 0], arrangement: slot, visible: false}", loose(A=(300, 0))).seat(1)
    seat.move(card(seat, "A"), (20, 20))
    assert at(card(seat, "A")) == (0, 0)


@pytest.mark.parametrize(("mode", "space"), [("enforced", None), ("advisory", "slot")])
def test_an_advisory_capacity_stops_nothing(mode, space):
    seat = start(
        f"slot: {{at: [0, 0], arrangement: slot, capacity: 1, capacityMode: {mode}}}",
        laid(("A", "slot"), ("B", (300, 0))),
    ).seat(1)
    seat.move(card(seat, "B"), (20, 20))
    assert card(seat, "B").space == space


def test_a_draw_into_a_full_hand_is_refused():
    seat = start(
        usual="\n  deck: {at: [0, 0], arrangement: stack}\n  hand: {scope: perSeat, role: hand, capacity: 1}\n"
    ).seat(1)
    seat.draw("deck")
    refused("full", seat.draw, "deck")


def test_a_flick_changes_membership_but_keeps_a_place_in_the_order():
    seat = start("zone: {at: [0, 0], size: [300, 200]}", loose(A=(-100, 0), B=(100, 0), C=(200, 0))).seat(1)
    seat.flick(card(seat, "A"), (100, 0))
    seat.flick(card(seat, "C"), (140, 0))
    assert faces(seat, "zone") == ["A", "B", "C"]
    seat.move(card(seat, "A"), (-100, 0))
    seat.flick(card(seat, "C"), (160, 0))
    assert faces(seat, "zone") == ["B", "A"]


def test_a_row_keeps_a_flicked_piece_while_its_centre_is_in_the_whole_rectangle():
    seat = start(
        "row: {at: [0, 0], size: [400, 200], shape: ellipse, arrangement: row}", laid(("A", "row"), ("B", "row"))
    ).seat(1)
    seat.flick(card(seat, "A"), (190, 90))
    assert faces(seat, "row") == ["A", "B"]
    seat.flick(card(seat, "A"), (210, 90))
    assert faces(seat, "row") == ["B"]


def test_a_moved_space_takes_its_pieces_and_a_shrunk_one_releases_them():
    table = start("zone: {at: [0, 0], size: [300, 200]}", loose(A=(100, 0), B=(0, 20)))
    host = table.host()
    host.move_space("zone", (100, 100), 90)
    assert [(*at(piece), piece.rotation) for piece in host.view().pieces] == [(100, 200, 90), (80, 100, 90)]
    host.move_space("zone", size=(100, 100))
    assert (card(host, "A").space, at(card(host, "A")), faces(host, "zone")) == (None, (100, 200), ["B"])
    host.move_space("zone", size=(300, 200))
    assert card(host, "A").space == "zone"


def test_exhausting_is_relative_to_the_slot():
    for rotate in ("follow", "fit"):
        seat = start(
            f"slot: {{at: [0, 0], rotation: 30, arrangement: slot, rotate: {rotate}}}", laid(("A", "slot"))
        ).seat(1)
        seat.set_state(the(seat, "letters"), "exhausted")
        assert (card(seat, "A").rotation, card(seat, "A").state) == (120, "exhausted")
