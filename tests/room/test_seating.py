"""Second seats, giving a seat up, and being told what the host did with one."""

import pytest

from tests.room.parlour import Parlour


def takers(viewer):
    return [seat.person for seat in viewer.roster.seats]


@pytest.fixture
def dealt(parlour):
    """The host watches, and seats 1 and 2 hold F and E. Seat 2 is free."""
    host, north, east = parlour.host(), parlour.guest("North", 1), parlour.guest("East", 2)
    north.draw()
    east.draw()
    east.do("leaveSeat", seat=2)
    return host, north, east


def test_a_second_seat_with_hidden_cards_waits_for_the_hosts_yes(dealt):
    host, north, _ = dealt
    north.do("sit", seat=2)
    assert (takers(host), north.faces()) == ([north.person, 0, 0], ["F"])
    assert [person.wants_seat for person in host.roster.people] == [0, 2, 0]
    assert north.act("sit", seat=2) == "You have asked for seat 2. The host has not answered yet."
    host.do("assignSeat", seat=2, person=north.person)
    assert (north.picture.seat, north.faces(), host.roster.people[1].wants_seat) == (2, ["E"], 0)


def test_only_the_host_can_say_no_and_the_asker_is_told(dealt):
    host, north, east = dealt
    north.do("sit", seat=2)
    assert east.act("dropSeatRequest", person=north.person) == "Only the host can do that."
    host.do("dropSeatRequest", person=north.person)
    assert (north.roster.notice, north.faces()) == ("Host did not give you seat 2.", ["F"])


def test_giving_up_ones_own_seat_first_is_no_way_round(dealt):
    host, north, east = dealt
    assert north.act("leaveSeat", seat=2) == "You do not have seat 2."
    north.do("leaveSeat", seat=1)
    north.do("sit", seat=2)
    assert (takers(host), north.faces()) == ([0, 0, 0], [])
    east.do("sit", seat=2)
    assert (east.faces(), north.roster.notice) == (["E"], "Seat 2, which you asked for, went to East.")


def test_an_empty_seat_a_first_seat_and_the_hosts_seats_need_no_yes(dealt, parlour):
    host, north, _ = dealt
    north.do("sit", seat=3)
    assert parlour.guest("Late", 2).faces() == ["E"]
    for seat in (1, 2):
        host.do("assignSeat", seat=seat, person=0)
        host.do("sit", seat=seat)
    assert takers(host) == [host.person, host.person, north.person]


def test_the_answer_does_not_tell_whether_a_space_with_no_count_is_empty(tmp_path):
    parlour = Parlour(tmp_path, "safe: {at: [300, 0], size: [99, 99], owner: 2, view: owner, othersSee: nothing}")
    north = parlour.guest("North", 1)
    north.do("sit", seat=2)
    assert takers(north) == [north.person, 0, 0]


def test_a_person_is_told_of_their_seat_until_they_have_read_it_even_if_they_were_away(parlour):
    host, north, late = parlour.host(), parlour.guest("North", 1), parlour.guest("Late")
    north.close()
    host.do("assignSeat", seat=1, person=late.person)
    north = parlour.guest(token=north.token)
    assert [each.roster.notice for each in (host, north, late)] == [
        "",
        "Host handed seat 1 to Late, which you had.",
        "Host handed seat 1 to you.",
    ]
    north.do("dismissNotice")
    host.do("assignSeat", seat=1, person=0)
    assert (north.roster.notice, late.roster.notice) == ("", "Host freed seat 1, which you had.")


@pytest.mark.parametrize("way", ["door", "panel", "host"])
def test_whoever_takes_a_dealt_seat_next_hears_who_has_seen_its_cards(dealt, parlour, way):
    host, north, _ = dealt
    parlour.guest("Stranger", 2).do("leaveSeat", seat=2)
    late = parlour.guest("Late", 2 if way == "door" else 0)
    if way == "panel":
        late.do("sit", seat=2)
    if way == "host":
        host.do("assignSeat", seat=2, person=late.person)
    news = "Seat 2 was held earlier by East and Stranger, who may know its hidden cards."
    assert north.picture.log[-1] == news and late.roster.notice.endswith(news)


def test_nothing_is_said_of_an_empty_seat_ones_own_seat_or_an_earlier_game(dealt, parlour):
    host, north, east = dealt
    parlour.guest("Stranger", 3).do("leaveSeat", seat=3)
    parlour.guest("Late", 3)
    east.do("sit", seat=2)
    east.do("leaveSeat", seat=2)
    host.do("playAgain")
    north.do("deal", space=north.space("deck"), seats=[2])
    assert parlour.guest("Later", 2).faces()
    assert not any("held earlier" in line for line in north.picture.log)
