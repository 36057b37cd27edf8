"""Spaces inside spaces, and the host's edits of them."""

import pytest

from tests.tables import at, card, faces, laid, refused, start

NESTED = """
outer: {at: [0, 0], size: [300, 200], spaces: {inner: {at: [100, 0], size: [80, 100]}}}
other: {at: [300, 0], size: [80, 100]}
"""
AREAS = "table: {size: [1400, 1400], playerAreas: true}"


def nested():
    return start(NESTED, laid(("A", "inner"), ("B", (-100, 0))))


def test_an_inner_space_moves_and_turns_with_the_outer_pieces_included():
    host = nested().host()
    host.move_space("outer", (0, 100), 90)
    assert (at(host.view().space("inner")), host.view().space("inner").rotation) == ((0, 200), 90)
    assert (at(card(host, "A")), card(host, "A").rotation, at(card(host, "B"))) == ((0, 200), 90, (0, 0))


def test_pulling_one_edge_leaves_what_is_inside_where_it_is():
    host = nested().host()
    host.move_space("outer", (20, 0), size=(260, 200))
    assert (at(host.view().space("inner")), at(card(host, "A")), at(card(host, "B"))) == ((100, 0), (100, 0), (-100, 0))


def test_a_space_put_wholly_inside_sits_in_it_until_dragged_wholly_out():
    host = nested().host()
    host.move_space("other", (-110, 50))
    host.move_space("inner", (300, 0))
    host.move_space("outer", (0, 100))
    assert (at(host.view().space("other")), at(host.view().space("inner"))) == ((-110, 150), (300, 0))


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda host: host.move_space("other", (-150, 0)), "Other would overlap Outer"),
        (lambda host: host.move_space("inner", (150, 0)), "Inner would overlap Outer"),
        (lambda host: host.move_space("other", (191, 0)), "under 2 mm from Outer"),
        (lambda host: host.move_space("other", (195, 0), 45), "would overlap Outer"),
        (lambda host: host.move_space("outer", size=(200, 200)), "too small for Inner"),
        (lambda host: host.add_space("new", {"at": [60, 0]}), "New would overlap Inner"),
        (lambda host: host.copy_space("other", (330, 0)), "would overlap Other"),
    ],
)
def test_half_in_or_too_near_is_refused_with_that_reason_and_changes_nothing(edit, reason):
    table = nested()
    before = table.inspect()
    assert reason in refused("overlap", edit, table.host())
    assert table.inspect() == before


def test_the_gap_is_judged_by_outlines_and_not_by_their_boxes():
    host = start("a: {at: [0, 0], shape: ellipse, size: [100, 100]}").host()
    host.add_space("b", {"at": [75, 75], "shape": "ellipse", "size": [100, 100]})
    refused("overlap", host.move_space, "b", (71.5, 71.5))


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"at": [0, 0], "points": [[0, 0], [50, 50], [50, 0], [0, 50]]}, "crosses itself"),
        ({"at": [0, 0], "capacity": "lots"}, "`capacity`"),
        ({"at": [0, 0], "view": "owner"}, "needs an owner"),
        ({"at": [5000, 0]}, "past the edge"),
    ],
)
def test_an_unsound_space_is_refused_at_the_table(settings, reason):
    assert reason in refused("not_allowed", start().host().add_space, "new", settings)


def test_only_the_host_edits_spaces():
    seat = nested().seat(1)
    for edit, *arguments in (
        (seat.move_space, "other", (400, 0)),
        (seat.trash_space, "other"),
        (seat.add_space, "x", {}),
    ):
        assert refused("not_allowed", edit, *arguments) == "Only the host can do that."


def test_trashing_a_space_trashes_those_inside_and_leaves_the_pieces():
    host = nested().host()
    host.trash_space("outer")
    assert {"outer", "inner"}.isdisjoint(space.name for space in host.view().spaces)
    assert sorted((piece.card, piece.space, piece.x) for piece in host.view().pieces) == [
        ("A", None, 100),
        ("B", None, -100),
    ]
    host.restore_space("outer")
    host.move_space("outer", (0, 100))
    assert at(host.view().space("inner")) == (100, 100)


def test_a_copy_keeps_the_nesting_and_is_empty():
    host = nested().host()
    host.copy_space("outer", (0, -250))
    host.move_space("outer 2", (50, -250))
    assert (at(host.view().space("inner 2")), host.view().space("inner 2").count) == ((150, -250), 0)


def test_a_space_in_a_player_area_goes_round_with_it_and_goes_with_its_seat():
    table = start(setup=laid(("A", (0, 0))), more=AREAS, players=3)
    host = table.host()
    host.add_space("shelf", {"at": at(host.view().space("area", seat=3)), "size": [70, 70], "arrangement": "slot"})
    host.send(card(host, "A"), "shelf")
    host.set_seats(4)
    view = host.view()
    assert view.space("shelf").seat == 3
    assert at(card(host, "A")) == at(view.space("shelf")) == pytest.approx(at(view.space("area", seat=3)), abs=0.02)
    host.set_seats(2)
    assert "shelf" not in [space.name for space in host.view().spaces]
    assert card(host, "A").space != "shelf"


def test_an_inner_space_belongs_to_the_outer_ones_seat_and_is_counted_with_it():
    closed = "access: owner, othersSee: count, spaces: {tent: {at: [100, 0]}}"
    spaces = f"camp: {{scope: perSeat, at: [0, 250], size: [300, 120], {closed}}}"
    table = start(spaces, laid(("A", "tent", "seat: 1"), ("B", "camp", "seat: 1")))
    assert faces(table.seat(1), "tent") == ["A"]
    view = table.seat(2).view()
    assert (view.space("camp", seat=1).count, view.space("tent", seat=1).count, view.pieces) == (2, None, [])
