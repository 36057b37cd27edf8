"""Columns that carry a run, and turn up their new top card."""

import pytest

from tests.tables import act, at, card, faces, laid, pile, start, the, top
from tuckbox.table.model.commands import Drop, Move

COLUMN = "size: [70, 300], arrangement: column, align: start, gap: -60, accepts: {kinds: [card]}"
DOWN = "faceUp: false"


def columns(*placements, left="carryOnTop: true", right="", components=""):
    spaces = f"left: {{at: [0, 0], {COLUMN}, {left}}}\nright: {{at: [200, 0], {COLUMN}, {right}}}"
    return start(spaces, laid(*placements), components=components)


@pytest.mark.parametrize(
    ("left", "right", "dragged", "result"),
    [
        ("carryOnTop: true", "", "B", "DBC"),
        ("carryOnTop: true", "order: prepend", "B", "BCD"),
        ("carryOnTop: true", "", "C", "DC"),
        ("", "", "B", "DB"),
    ],
)
def test_a_card_takes_those_above_it_in_the_same_order(left, right, dragged, result):
    seat = columns(("A", "left"), ("B", "left"), ("C", "left"), ("D", "right"), left=left, right=right).seat(1)
    seat.move(card(seat, dragged), (200, 0))
    assert faces(seat, "right") == list(result)


def test_a_locked_card_stays_out_of_the_run():
    seat = columns(("A", "left"), ("B", "left", "locked: true"), ("C", "left")).seat(1)
    seat.move(card(seat, "A"), (200, 0))
    assert (faces(seat, "left"), faces(seat, "right")) == (["B"], ["A", "C"])


def test_a_pile_whose_top_card_is_dragged_too_stays_out_of_the_run():
    yard = "yard: {at: [0, 0], size: [300, 200], carryOnTop: true}"
    seat = start(yard, laid(("A", (-100, 0)), ("B", (100, 0)), ("C", (0, 200)), ("D", (400, 0)))).seat(1)
    dragged = card(seat, "C").id
    seat.move(dragged, (100, 0))
    act(seat, Move((Drop(card(seat, "A").id, 400, 0), Drop(dragged, 400, 0))))
    assert (faces(seat, "yard"), pile(seat).count) == (["B"], 3)


def test_a_token_rides_a_card_of_the_run_and_moves_alone():
    seat = columns(("A", "left"), ("B", "left"), ("@token", (0, -70))).seat(1)
    seat.move(card(seat, "A"), (200, 0))
    assert at(the(seat, "@token")) == (200, -70)
    seat.move(the(seat, "@token"), (400, 0))
    assert faces(seat, "right") == ["A", "B"]


def test_a_run_is_carried_from_a_space_on_a_mat():
    lane = f"lane: {{at: [0, 0], {COLUMN}, carryOnTop: true}}"
    mat = f"mat: {{kind: tile, size: [100, 320], spaces: {{front: {{{lane}}}}}}}"
    seat = columns(("mat", (400, 0)), ("A", "lane"), ("B", "lane"), components=mat).seat(1)
    seat.move(card(seat, "A"), (200, 0))
    assert faces(seat, "right") == ["A", "B"]


@pytest.mark.parametrize("route", ["move", "send", "draw", "trash", "flick"])
def test_the_new_top_card_turns_up_by_any_route_and_one_undo_turns_it_back(route):
    table = columns(("A", "left", DOWN), ("B", "left", DOWN), ("C", "left"), left="flipNewTop: true")
    seat = table.seat(1)
    arguments = {"move": [(400, 0)], "flick": [(400, 0)], "send": ["right"]}.get(route, [])
    getattr(seat, route)("left" if route == "draw" else card(seat, "C"), *arguments)
    assert faces(table.seat(2), "left") == [None, "B"]
    seat.undo()
    assert faces(table.seat(2), "left") == [None, None, "C"]
    assert seat.view().log[-1].endswith("which had shown a hidden card.")


@pytest.mark.parametrize("route", ["copy", "paste"])
@pytest.mark.parametrize("original", [0, 1])
def test_a_copy_uncovers_nothing(route, original):
    seat = columns(("A", "left", DOWN), ("B", "left", DOWN), left="flipNewTop: true").seat(1)
    getattr(seat, route)(seat.view().space("left").pieces[original], *[(400, 0)] * (route == "paste"))
    assert faces(seat, "left") == [None, None]


def test_taking_from_below_turns_nothing_and_a_bulk_removal_turns_only_the_last_top():
    table = columns(*((key, "left", DOWN) for key in "ABCDE"), left="flipNewTop: true")
    seat = table.seat(1)
    seat.trash(seat.view().space("left").pieces[0])
    assert faces(seat, "left") == [None] * 4
    seat.deal("left", 2, into="right")
    assert (faces(seat, "left"), faces(seat, "right")) == ([None, "C"], [None, None])


@pytest.mark.parametrize(
    ("under", "settings"),
    [
        (("A", "left", f"{DOWN}, locked: true"), "flipNewTop: true"),
        (("base", "left"), "flipNewTop: true"),
        (("A", "left", DOWN), ""),
    ],
)
def test_locked_cards_and_cards_that_bear_spaces_are_not_turned_nor_any_by_default(under, settings):
    base = "base: {kind: card, cards: [{name: Base}], spaces: {front: {dock: {at: [0, 0], size: [20, 20]}}}}"
    seat = columns(under, ("B", "left"), left=settings, components=base).seat(1)
    seat.trash(card(seat, "B"))
    assert not top(seat, "left").face_up
