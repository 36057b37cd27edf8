import pytest

import tuckbox
from tests.servers import Wire
from tests.tables import refused
from tuckbox.protocol.messages import Closed, Done, Door, Refusal, Roster, Welcome
from tuckbox.protocol.views import Choices


def first(messages, kind):
    return next(message for message in messages if isinstance(message, kind))


def hand(wire):
    wire.news()
    return sorted(piece.card for piece in wire.picture.pieces.values() if piece.card and piece.space > 0)


def test_a_guest_is_shown_the_seats_and_nothing_else_until_they_give_a_name(server):
    Wire(server.invite, "North", seat=1)
    waiting = Wire(server.invite, name=" \u202e ")
    assert waiting.greeting == [Door("Test", False, ("North", None, None), Choices(1, 8, (), ""), False)]
    assert waiting.act("draw", space=1).code == "not_allowed"
    Wire(server.invite, "north", seat=3)
    assert waiting.until(Door).seats == ("North", None, "north (2)")


def test_a_seat_stays_its_takers_while_they_are_away_and_gives_the_same_hand_back(server):
    north = Wire(server.invite, "North", seat=1)
    north.act("draw", space=north.space("deck"))
    watcher = Wire(server.invite)
    north.socket.close()
    assert [(person.name, person.away) for person in watcher.until(Roster).people] == [
        ("North", True),
        ("Guest", False),
    ]
    assert refused("occupied", tuckbox.connect, server.invite, seat=1, name="North") == "North has seat 1."
    refused("not_allowed", tuckbox.connect, server.invite, seat=4)
    assert hand(Wire(server.invite, name="", seat=None, token=north.token)) == ["F"]
    assert hand(Wire(server.invite, seat=1, token=watcher.token)) == []


def test_one_person_may_play_several_seats_and_the_table_is_shown_that(server):
    solo, watcher = Wire(server.invite, "Solo", seat=1), Wire(server.invite)
    solo.act("draw", space=solo.space("deck"))
    solo.act("sit", seat=2)
    solo.act("draw", space=solo.space("deck"))
    assert hand(solo) == ["E"]
    solo.act("sit", seat=1)
    assert hand(solo) == ["F"]
    assert [seat.person for seat in first(watcher.news(), Roster).seats] == [1, 1, 0]
    assert list(watcher.picture.log)[-2:] == ["Solo now also plays seat 2.", "Solo (seat 2) drew a card from Deck."]
    assert watcher.act("sit", seat=2).code == "occupied"


def test_the_host_hands_a_seat_over_or_frees_it_and_each_is_announced(server):
    host, north, late = Wire(server.host, "Host"), Wire(server.invite, "North", seat=1), Wire(server.invite, "Late")
    north.act("draw", space=north.space("deck"))
    host.act("assignSeat", seat=1, person=first(late.greeting, Welcome).person)
    assert (hand(north), hand(late)) == ([], ["F"])
    assert north.act("draw", space=north.space("deck")).code == "not_allowed"
    host.act("assignSeat", seat=1, person=0)
    assert hand(late) == []
    assert list(late.picture.log)[-2:] == [
        "Host handed seat 1 to Late, which North had.",
        "Host freed seat 1, which Late had.",
    ]


@pytest.mark.parametrize(
    "command",
    [
        {"do": "assignSeat", "seat": 2, "person": 1},
        {"do": "removeGuest", "person": 1},
        {"do": "removeAbsent"},
        {"do": "letBack", "person": 1},
        {"do": "undoGuest", "person": 1},
        {"do": "takeEndingBack"},
        {"do": "renewLink"},
        {"do": "setHouseRules", "locked": True},
        {"do": "setSeats", "count": 2},
    ],
    ids=lambda command: command["do"],
)
def test_a_guest_cannot_do_the_hosts_work(command, server):
    guest = Wire(server.invite, seat=1)
    assert guest.act(**command) == Refusal(1, "not_allowed", "Only the host can do that.")
    assert first(guest.greeting, Roster).invite == ""


def test_a_locked_table_lets_back_only_those_it_knows(server):
    host, north = Wire(server.host, "Host"), Wire(server.invite, "North", seat=1)
    assert host.act("setHouseRules", locked=True) == Done(1)
    assert Wire(server.invite).greeting[0].cause == "locked"
    assert first(Wire(server.invite, token=north.token, seat=None).greeting, Welcome).seat == 1
    host.act("setHouseRules", locked=False)
    assert first(Wire(server.invite).greeting, Welcome).seat == 0


def test_a_removed_guest_loses_their_seat_and_a_renewed_link_keeps_them_out(server):
    host, north, stays = Wire(server.host, "Host"), Wire(server.invite, "North", seat=1), Wire(server.invite, seat=2)
    host.act("removeGuest", person=first(north.greeting, Welcome).person)
    assert north.until(Closed).cause == "removed"
    assert Wire(server.invite, token=north.token).greeting[0].cause == "removed"
    host.news()
    host.send(type="act", number=2, command={"do": "renewLink"})
    renewed = host.until(Roster).invite
    server.restart()
    assert Wire(server.invite).greeting[0].cause == "link"
    assert first(Wire(renewed, seat=1).greeting, Welcome).seat == 1
    assert first(Wire(server.invite, token=stays.token, seat=None).greeting, Welcome).seat == 2


def test_chat_reaches_everyone_as_one_line_of_text(server):
    with tuckbox.connect(server.invite, name="Watcher") as watcher, tuckbox.connect(server.invite, seat=1) as north:
        watcher.say("<b>hello</b>\nthere")
        assert north.view().chat == [("Watcher", "<b>hello</b> there")]
        refused("not_allowed", north.say, "x" * 1001)
