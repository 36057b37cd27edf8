"""The table does what it seems to do, and the log says no more than happened."""

import pytest

import tuckbox
from tests.tables import act, at, every, laid, refused, start, the
from tuckbox.table.model import commands

PIECES = """
lives: {kind: counter, min: 0, max: 3, start: 3}
land: {kind: tile, size: 50, cards: [{name: Moor}]}
coin: {kind: token}
bank: {kind: bowl, of: coin}
pad: {kind: sheet, fields: [notes]}
"""


def seat_with(*placements, spaces=""):
    table = start(spaces, laid(*placements), components=PIECES)
    return table, table.seat(1)


def test_a_counter_at_its_limit_logs_nothing_and_one_set_past_it_says_so():
    _, seat = seat_with(("lives", (0, 0)))
    seat.adjust(the(seat, "lives"), "value", 1)
    assert seat.view().log == []
    act(seat, commands.Adjust((the(seat, "lives").id,), to=-5))
    assert seat.view().log == ["Seat 1 set Lives to 0, the least it can be."]
    seat.undo()
    assert the(seat, "lives").counters == {"value": 3}


def test_a_peek_at_a_tile_is_not_at_a_card():
    table, seat = seat_with(("land", (0, 0), "faceUp: false"))
    seat.peek(the(seat, "land"))
    assert table.seat(2).view().log == ["Seat 1 peeked at a tile."]


def test_a_bowls_token_does_not_land_in_the_next_bowl():
    _, seat = seat_with(("bank", (0, 0)), ("bank", (75, 0)))
    seat.draw(every(seat, "bank")[0])
    assert the(seat, "coin").x == 0 and the(seat, "coin").y > 30


@pytest.mark.parametrize("name", ["waste", "foundation4"])
def test_a_card_taken_out_in_klondike_lands_in_no_other_space(name):
    seat = tuckbox.load("klondike").start(players=1, seed=1).seat(1)
    seat.send(seat.view().space("column1").pieces[-1], name)
    [card] = seat.view().space(name).pieces
    seat.take_out(name)
    assert seat.view().piece(card.id).space is None


def test_a_building_nudged_on_its_own_spot_keeps_its_row_unless_one_is_chosen():
    rows = "token: [{name: Hut, state: hut}, {name: Hall, state: hall, rotation: 45}]"
    board = f"plot: {{at: [0, 0], grid: {{columns: 2, rows: 1, cell: 100}}, dropPolicy: {{{rows}}}}}"
    seat = start(board, laid(("home", (0, 300))), components="home: {kind: token, states: [hut, hall]}").seat(1)

    def moved(to, **how):
        seat.move(the(seat, "home"), to, **how)
        home = the(seat, "home")
        return home.state, home.rotation, at(home)

    assert moved((50, 0), row=2) == moved((55, 5)) == ("hall", 45, (50, 0))
    assert moved((55, 5), row=1)[0] == "hut"


def test_words_are_not_written_over_by_someone_who_has_not_seen_them():
    table, north = seat_with(("pad", (0, 0)))
    south = table.seat(2)
    act(north, commands.Write(the(north, "pad").id, "notes", "First", was=""))
    refused("conflict", act, south, commands.Write(the(south, "pad").id, "notes", "Second", was=""))
    assert the(south, "pad").values["notes"] == "First"
