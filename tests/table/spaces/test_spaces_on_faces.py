"""Spaces on either face of a card, mat or board."""

import pytest

from tests.tables import at, card, every, faces, laid, refused, start, the

COMPONENTS = """
mat:
  kind: tile
  size: [240, 120]
  spaces:
    front: {rack: {at: [60, 0], size: [110, 100], arrangement: row}, dish: {at: [-80, 0], size: [60, 60]}}
    back: {cellar: {at: [0, 0]}}
plank: {kind: tile, size: [200, 120]}
ship:
  kind: card
  size: [60, 80]
  cards: [{key: S, name: Sloop}]
  spaces: {front: {hold: {at: [0, 10], size: [40, 40], arrangement: slot}}}
"""


def table_with(*placements, spaces=""):
    return start(spaces, laid(*placements), components=COMPONENTS)


def names_on(viewer, piece):
    return sorted(space.name for space in viewer.view().spaces if space.on == piece.id)


def test_each_piece_has_its_own_spaces_and_one_added_belongs_to_that_piece_alone():
    host = table_with(("mat", (0, 0)), ("mat", (0, 200)), ("A", (400, 0))).host()
    first, second = every(host, "mat")
    host.move(card(host, "A"), (60, 200))
    host.add_space("notch", {"at": [-25, 30], "size": [20, 20]})
    assert [host.view().space("rack", on=mat).count for mat in (first, second)] == [0, 1]
    assert (names_on(host, first), names_on(host, second)) == (["dish", "notch", "rack"], ["dish", "rack"])


def test_a_space_dragged_onto_a_piece_joins_its_upper_face_until_dragged_wholly_off():
    host = table_with(("plank", (0, 0)), ("A", "tray"), spaces="tray: {at: [300, 0]}").host()
    host.move_space("tray", (40, 0))
    host.move_space("tray", rotation=90, size=(60, 60))
    host.move(the(host, "plank"), (0, 200))
    assert (host.view().space("tray").on, at(card(host, "A"))) == (the(host, "plank").id, (40, 200))
    host.move_space("tray", (300, 0))
    assert (host.view().space("tray").on, at(card(host, "A")), faces(host, "tray")) == (None, (300, 0), ["A"])


def test_a_layout_added_on_a_piece_joins_its_face():
    host = table_with(("plank", (0, 0))).host()
    host.add_space("cell", {"at": [0, 0], "size": [40, 40], "layout": {"columns": 3}})
    assert names_on(host, the(host, "plank")) == ["cell1", "cell2", "cell3"]


@pytest.mark.parametrize(
    ("code", "settings", "reason"),
    [
        ("overlap", {"at": [0, 0], "size": [300, 50]}, "too big for the face"),
        ("overlap", {"at": [-30, 55], "size": [20, 20]}, "All of it must fit"),
        ("overlap", {"at": [-39, 0], "size": [20, 20]}, "under 2 mm from Dish"),
        (
            "not_allowed",
            {"at": [-25, 0], "size": [30, 30], "spaces": {"in": {"at": [0, 0], "size": [9, 9]}}},
            "holds other",
        ),
    ],
)
def test_a_space_that_does_not_fit_the_face_is_refused_with_the_reason(code, settings, reason):
    table = table_with(("mat", (0, 0)))
    before = table.inspect()
    assert reason in refused(code, table.host().add_space, "new", settings)
    assert table.inspect() == before


def test_contents_move_and_turn_with_the_piece_once_and_in_order_even_where_they_overhang():
    seat = table_with(("mat", (0, 0)), ("A", "rack"), ("B", "rack"), ("C", (400, 0))).seat(1)
    seat.move(card(seat, "C"), (-105, 25))
    seat.move(the(seat, "mat"), (100, 100))
    seat.rotate(the(seat, "mat"), 90)
    assert [(piece.card, *at(piece), piece.rotation) for piece in seat.view().space("rack").pieces] == [
        ("A", 100, 135, 90),
        ("B", 100, 185, 90),
    ]
    assert (card(seat, "C").space, at(card(seat, "C"))) == ("dish", (75, -5))


def test_a_space_exhausts_with_its_card():
    seat = table_with(("ship", (0, 0), "faceUp: true"), ("@token", "hold")).seat(1)
    seat.exhaust(the(seat, "ship"))
    assert (at(the(seat, "@token")), seat.view().space("hold").rotation) == ((-10, 0), 90)


def test_the_spaces_of_the_face_turned_down_take_no_drops_and_reach_no_one():
    table = table_with(("mat", (0, 0)), ("ship", (300, 0)), ("@token", (400, 0)))
    seat = table.seat(1, record=True)
    seat.move(the(seat, "@token"), (300, 10))
    assert the(seat, "@token").space is None
    assert not any(name in b"".join(seat.frames).lower() for name in (b"cellar", b"hold"))
    seat.flip(the(seat, "mat"))
    assert names_on(seat, the(seat, "mat")) == ["cellar"]


def test_flipping_is_refused_while_a_space_holds_something():
    seat = table_with(("mat", (0, 0)), ("@token", "dish")).seat(1)
    assert "with a token in Dish" in refused("occupied", seat.flip, the(seat, "mat"))


@pytest.mark.parametrize("way", ["hand", "deck", "pile", "bag", "trash", "box"])
def test_contents_stay_on_the_table_when_the_piece_is_put_away(way):
    seat = table_with(("ship", (0, 0), "faceUp: true"), ("@token", "hold"), ("@bag", (200, 0)), ("A", (300, 0))).seat(1)
    ship = the(seat, "ship")
    if way in ("trash", "box"):
        getattr(seat, way)(ship)
    else:
        seat.send(ship, {"pile": card(seat, "A"), "bag": the(seat, "@bag")}.get(way, way))
    assert (the(seat, "@token").space, at(the(seat, "@token"))) == (None, (0, 10))
    assert "hold" not in [space.name for space in seat.view().spaces]
    seat.undo()
    assert the(seat, "@token").space == "hold"


def test_spaces_come_back_with_their_piece_and_go_for_good_with_the_trash():
    table = table_with(("plank", (0, 0)))
    host = table.host()
    host.add_space("dent", {"at": [50, 0], "size": [30, 30]})
    host.trash(the(host, "plank"))
    host.restore(host.view().trash)
    assert names_on(host, the(host, "plank")) == ["dent"]
    host.trash(the(host, "plank"))
    host.empty_trash()
    assert all(getattr(record, "name", "") != "dent" for record in table._room.ledger.state.records.values())


def test_a_copy_has_the_spaces_of_both_faces_empty():
    seat = table_with(("mat", (0, 0)), ("@token", "dish")).seat(1)
    seat.copy(the(seat, "mat"))
    copy = every(seat, "mat")[-1]
    assert (names_on(seat, copy), seat.view().space("dish", on=copy).count) == (["dish", "rack"], 0)
    seat.flip(copy)
    assert names_on(seat, copy) == ["cellar"]


def test_a_space_inherits_access_and_owner_from_where_its_piece_lies():
    camp = "camp: {at: [0, 0], size: [400, 200], owner: 1, access: owner}"
    table = table_with(("mat", "camp"), ("@token", "dish"), spaces=camp)
    owner, other = table.seat(1), table.seat(2)
    assert other.view().space("dish").seat == 1
    refused("no_access", other.move, the(other, "@token"), (400, 0))
    owner.move(the(owner, "mat"), (0, 250))
    other.move(the(other, "@token"), (400, 0))
    assert other.view().space("dish").seat is None


def test_contents_are_drawn_straight_above_their_piece():
    seat = table_with(("mat", (0, 0)), ("A", "rack"), ("plank", (0, 200))).seat(1)
    seat.layer(the(seat, "mat"), "front")
    assert [piece.component for piece in seat.view().pieces] == ["plank", "mat", "letters"]


def test_contents_stay_on_the_table_when_their_piece_rides_to_where_its_spaces_are_out_of_play():
    screen = "screen: {at: [300, 0], size: [300, 200], owner: 1, view: othersOnly}"
    table = table_with(("plank", (-100, 0)), ("ship", (-100, 0), "faceUp: true"), ("@token", "hold"), spaces=screen)
    table.seat(1).move(the(table.seat(1), "plank"), (300, 0))
    assert (the(table, "ship").space, the(table, "@token").space, at(the(table, "@token"))) == (
        "screen",
        None,
        (-100, 10),
    )


def test_what_spills_from_a_mat_that_loses_its_cover_does_not_land_on_its_other_face():
    vault = "vault: {at: [0, 0], size: [400, 200], owner: 1, access: owner, othersSee: count}"
    table = table_with(("mat", "vault"), ("@token", "rack"), spaces=vault)
    table.host().move_space("vault", (-40, 0))
    table.seat(1).add("@die", "rack", 3)
    table.host().trash_space("vault")
    assert {piece.space for piece in table.inspect().pieces} == {None}
