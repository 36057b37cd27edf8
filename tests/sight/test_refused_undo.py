"""A refused undo names who is in the way. That must not say who has a card now."""

import pytest

from tests.tables import act, card, faces, loose, refused, space_id, start
from tuckbox.table import commands

ROUTES = {
    "deck": lambda seat: (seat.shuffle("deck"), seat.draw("deck")),
    "well": lambda seat: seat.draw("well"),
    "hand": lambda seat: act(seat, commands.TakeBlind(4)),
}


@pytest.mark.parametrize("place", ROUTES)
def test_it_names_the_same_seat_whoever_drew_the_card(place):
    setup = f"{loose(A=(0, 0))}\n- place: {{component: gems, in: {place}}}"
    holders, reasons = set(), set()
    for seed in range(12):
        table = start("well: {at: [200, 0], arrangement: bag}", setup, players=4, seed=seed)
        north = table.seat(1)
        act(north, commands.Send((card(north, "A").id,), space_id(north, place, 4)))
        for seat in (2, 3):
            ROUTES[place](table.seat(seat))
        holders |= {seat for seat in (2, 3) if "A" in faces(table, "hand", seat)}
        reasons.add(refused("conflict", north.undo))
    assert holders == {2, 3}
    assert reasons == {"Seat 2 has changed the same pieces since."}
