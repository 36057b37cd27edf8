"""A refused undo names who is in the way. That must not say who has a card now."""

import pytest

from tests.tables import act, card, faces, laid, loose, refused, space_id, start, the
from tuckbox.table.model import commands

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


def test_nor_does_it_say_which_of_two_drawn_cards_lay_higher_before_a_shuffle():
    reasons = set()
    for seed in range(8):
        table = start(setup="- place: {component: letters, in: discard}", players=3, seed=seed)
        north = table.seat(1)
        act(north, commands.PutBack(space_id(north, "discard"), into=space_id(north, "deck")))
        table.seat(2).draw("deck")
        table.seat(3).draw("deck")
        reasons.add(refused("conflict", north.undo))
    assert len(reasons) == 1


def test_nor_who_drew_it_after_a_timer_shuffled(monkeypatch):
    now, holders, reasons = [1_000_000], set(), set()
    monkeypatch.setattr("tuckbox.room.room._now", lambda: now[0])
    sand = "sand: {kind: timer, seconds: 1, triggers: [{event: timerEnded, run: mix}]}"
    setup = laid(("A", (0, 0)), ("B", "deck"), ("sand", (300, 0)))
    for seed in range(6):
        table = start("", setup, "sequences: {mix: [shuffle: {space: deck}]}", components=sand, players=3, seed=seed)
        north = table.seat(1)
        table.seat(2).timer(the(table.seat(2), "sand"), "start")
        north.send(card(north, "A"), "deck")
        now[0] += 2_000
        for seat in (2, 3):
            table.seat(seat).draw("deck")
        holders |= {seat for seat in (2, 3) if "A" in faces(table, "hand", seat)}
        reasons.add(refused("conflict", north.undo))
    assert (holders, reasons) == ({2, 3}, {"Someone has changed the same pieces since."})
