"""Pieces go along with what they lie on."""

import json

import pytest

from tests.tables import act, at, card, laid, pile, refused, start, the
from tuckbox.table.model.commands import Drop, Move

COMPONENTS = """
board: {kind: tile, size: [300, 200]}
strip: {kind: tile, size: [320, 20]}
disc: {kind: tile, shape: disc, size: 200}
coin: {kind: token, size: 10}
guide: {kind: book, size: [100, 150], pages: [a, b]}
"""


def table_with(*placements, spaces=""):
    return start(spaces, laid(*placements), components=COMPONENTS)


@pytest.mark.parametrize(
    ("base", "rider", "rides"),
    [
        (("board", (0, 0)), ("coin", (145, 0)), True),
        (("board", (0, 0)), ("coin", (146, 0)), False),
        (("board", (0, 0)), ("strip", (0, 0)), False),
        (("board", (0, 0), "rotation: 90"), ("coin", (0, 140)), True),
        (("board", (0, 0), "rotation: 90"), ("coin", (140, 0)), False),
        (("disc", (0, 0)), ("coin", (60, 60)), True),
        (("disc", (0, 0)), ("coin", (85, 85)), False),
        (("guide", (0, 0)), ("coin", (80, 0)), False),
        (("guide", (0, 0), "state: 1-2"), ("coin", (80, 0)), True),
    ],
)
def test_a_piece_rides_when_it_is_smaller_and_wholly_inside_the_outline_as_seen(base, rider, rides):
    seat = table_with(base, rider).seat(1)
    seat.move(the(seat, base[0]), (0, 100))
    assert the(seat, rider[0]).y - rider[1][1] == (100 if rides else 0)


def test_a_piece_drawn_under_another_does_not_ride_it():
    seat = table_with(("coin", (0, 0)), ("board", (0, 0))).seat(1)
    seat.move(the(seat, "board"), (100, 100))
    assert at(the(seat, "coin")) == (0, 0)


def test_a_pile_carries_what_lies_on_its_top_card():
    seat = table_with(("letters", (0, 0)), ("coin", (20, 20))).seat(1)
    seat.move(pile(seat), (100, 0))
    assert at(the(seat, "coin")) == (120, 20)


def test_a_drag_or_a_turn_carries_every_layer_once_and_one_undo_takes_it_all_back():
    seat = table_with(("board", (0, 0)), ("A", (50, 0)), ("coin", (60, 10))).seat(1)
    before = seat.view().pieces
    act(seat, Move((Drop(the(seat, "board").id, 100, 0), Drop(the(seat, "coin").id, 160, 10))))
    assert [at(piece) for piece in seat.view().pieces] == [(100, 0), (150, 0), (160, 10)]
    seat.rotate(the(seat, "board"), 90)
    assert [(*at(piece), piece.rotation) for piece in seat.view().pieces] == [(100, 0, 90), (100, 50, 90), (90, 60, 90)]
    seat.undo()
    seat.undo()
    assert seat.view().pieces == before


ROW = "row: {at: [0, 0], size: [400, 100], arrangement: row, accepts: {kinds: [card]}}"


def test_a_row_that_closes_up_carries_what_was_put_down_on_its_cards():
    seat = table_with(("A", "row"), ("B", "row"), ("coin", (300, 0)), spaces=ROW).seat(1)
    seat.move(the(seat, "coin"), (40, 10))
    seat.trash(card(seat, "A"))
    assert (at(card(seat, "B")), at(the(seat, "coin"))) == ((0, 0), (8, 10))


def test_a_piece_that_was_only_pushed_onto_a_card_stays_when_the_table_moves_that():
    seat = table_with(("A", "row"), ("B", "row"), ("coin", (300, 0)), spaces=ROW).seat(1)
    seat.flick(the(seat, "coin"), (40, 10))
    seat.trash(card(seat, "A"))
    assert at(the(seat, "coin")) == (40, 10)


def test_a_card_that_slides_into_its_slot_brings_its_token():
    seat = table_with(("A", (300, 0)), ("coin", (310, 0)), spaces="slot: {at: [0, 0], arrangement: slot}").seat(1)
    seat.move(card(seat, "A"), (20, 30))
    assert (at(card(seat, "A")), at(the(seat, "coin"))) == ((0, 0), (10, 0))


def test_a_moved_space_carries_what_was_put_down_on_its_pieces():
    table = table_with(("A", "row"), ("coin", (10, 10)), spaces=ROW)
    table.host().move_space("row", (0, 200), 90)
    assert at(the(table, "coin")) == (-10, 210)


def test_a_locked_piece_rides_though_it_cannot_be_moved_by_itself():
    seat = table_with(("board", (0, 0)), ("A", (50, 0), "locked: true")).seat(1)
    refused("locked", seat.move, card(seat, "A"), (0, 0))
    seat.move(the(seat, "board"), (100, 0))
    assert at(card(seat, "A")) == (150, 0)


def test_a_piece_that_another_seat_holds_stays_behind_and_on_top():
    table = table_with(("board", (0, 0)), ("coin", (50, 0)), ("A", (-50, 0)))
    seat, other = table.seat(1), table.seat(2)
    other._session._exchange(json.dumps({"type": "hold", "grips": [{"piece": the(other, "coin").id}]}))
    seat.move(the(seat, "board"), (20, 0))
    assert {piece.component: piece.x for piece in seat.view().pieces} == {"board": 20, "coin": 50, "letters": -30}
    assert seat.view().pieces[0].component == "board"


def test_a_piece_out_of_reach_stays_behind_and_on_top():
    vault = "vault: {at: [50, 0], size: [40, 40], access: [2]}"
    seat = table_with(("board", (0, 0)), ("coin", "vault"), spaces=vault).seat(1)
    seat.move(the(seat, "board"), (20, 0))
    assert [(piece.component, piece.x) for piece in seat.view().pieces] == [("board", 20), ("coin", 50)]


def test_riders_join_and_leave_the_free_spaces_that_they_are_carried_over():
    zone = "zone: {at: [300, 0], size: [60, 60]}"
    seat = table_with(("board", (0, 0)), ("coin", (100, 0)), spaces=zone).seat(1)
    seat.move(the(seat, "board"), (200, 0))
    assert (the(seat, "board").space, the(seat, "coin").space) == (None, "zone")
    seat.move(the(seat, "board"), (0, 0))
    assert the(seat, "coin").space is None
