"""The host sees everyone who could come back, and can shut them out."""

from tests.servers import Wire
from tuckbox.protocol.messages import Roster, Welcome
from tuckbox.room.membership import MAX_PEOPLE


def listed(viewer):
    return [(person.name, person.away, person.removed) for person in viewer.roster.people]


def test_a_second_browser_that_once_watched_is_shown_to_the_host_and_can_be_shut_out(parlour):
    host, north, spare = parlour.host(), parlour.guest("North", 1), parlour.guest("Spare")
    spare.close()
    assert listed(host) == [("Host", False, False), ("North", False, False), ("Spare", True, False)]
    assert [name for name, *_ in listed(north)] == ["Host", "North"]
    host.do("removeGuest", person=spare.person)
    assert parlour.guest(token=spare.token).turned_away == "removed"


def test_removing_the_absent_spares_hosts_and_those_with_a_seat(parlour):
    host, phone, north = parlour.host(), parlour.host("Phone"), parlour.guest("North", 1)
    parlour.guest("Here")
    for visitor in (phone, north, parlour.guest("One"), parlour.guest("Two")):
        visitor.close()
    host.do("removeAbsent")
    assert [name for name, _, removed in listed(host) if removed] == ["One", "Two"]
    assert host.act("removeAbsent") == "No watcher is away."


def test_a_host_who_is_removed_does_not_come_back_by_the_same_link(parlour):
    host, other = parlour.host(), parlour.host("Other")
    assert host.act("removeGuest", person=host.person) == "You cannot remove yourself."
    host.do("removeGuest", person=other.person)
    assert (other.turned_away, parlour.host(token=other.token).turned_away) == ("removed", "removed")
    host.do("letBack", person=other.person)
    assert parlour.guest(token=other.token).last(Welcome).host


def test_no_host_can_shut_the_owner_out(parlour):
    host, owner, unmarked = parlour.host(), parlour.owner(), parlour.host("Laptop")
    assert host.act("removeGuest", person=owner.person).startswith("Owner joined by the owner's own link")
    host.do("removeGuest", person=unmarked.person)
    assert parlour.owner(token=unmarked.token).last(Welcome).host


def test_one_who_is_let_back_has_the_same_seat_and_hand_even_after_a_restart(server):
    host, north = Wire(server.host, "Host"), Wire(server.invite, "North", seat=1)
    north.act("draw", space=north.space("deck"))
    host.act("removeGuest", person=2)
    server.restart()
    host = Wire(server.host, token=host.token, client="another")
    assert next(each for each in host.greeting if isinstance(each, Roster)).people[1].removed
    host.act("letBack", person=2)
    assert host.picture.log[-1] == "Host let North back in, with seat 1."
    assert Wire(server.invite, token=north.token, seat=None).id_of("F")


def test_absent_visitors_make_room_and_the_removed_stay_out_when_they_are_forgotten(parlour):
    first, north, unwanted = parlour.host("First"), parlour.guest("North", 1), parlour.guest("Unwanted")
    first.do("removeGuest", person=unwanted.person)
    first.close()
    north.close()
    ids = []
    for _ in range(MAX_PEOPLE + 20):
        visitor = parlour.host()
        ids.append(visitor.person)
        visitor.close()
    assert len(set(ids)) == len(ids)
    for number in range(MAX_PEOPLE):
        assert parlour.guest(f"Watcher {number}").turned_away == (None if number < MAX_PEOPLE - 11 else "full")
    assert unwanted.person not in parlour.ledger.membership.people
    assert parlour.guest(token=unwanted.token).turned_away == "removed"
    assert parlour.guest(token=first.token).last(Welcome).host
    assert parlour.guest(token=north.token, seat=None).picture.seat == 1
    assert (parlour.guest("Player", 2).picture.seat, parlour.host("Late").turned_away) == (2, None)
