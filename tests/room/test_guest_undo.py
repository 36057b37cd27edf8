"""The host takes back what one guest did."""

from tests.room.parlour import Parlour
from tests.servers import Wire
from tests.tables import IN_THE_DECK, loose
from tuckbox.protocol.messages import Done


def id_of(viewer, key):
    return next(piece.id for piece in viewer.picture.pieces.values() if piece.card == key)


def test_the_latest_action_is_undone_and_then_the_one_before(parlour):
    host, north = parlour.host(), parlour.guest("North", 1)
    north.draw()
    north.draw()
    for hand in (["F"], []):
        host.do("undoGuest", person=north.person)
        assert (north.faces(), host.faces()) == (hand, [])
    assert north.picture.log[-1] == "Host undid the latest action of North."
    assert host.act("undoGuest", person=north.person) == "North has done nothing that can be undone."
    assert north.act("redo") == "You have nothing to redo."


def test_a_recall_and_a_trashing_are_undone_after_the_guest_is_removed(tmp_path):
    parlour = Parlour(tmp_path, "", f"{IN_THE_DECK}\n- place: {{component: gems, card: X, at: [0, 0], faceUp: true}}")
    host, north, vandal = parlour.host(seat=3), parlour.guest("North", 1), parlour.guest("Vandal", 2)
    north.draw()
    vandal.do("recall", component="letters", space=vandal.space("deck"))
    vandal.do("trash", pieces=[id_of(vandal, "X")])
    host.do("removeGuest", person=vandal.person)
    host.do("undoGuest", person=vandal.person, everything=True)
    assert north.picture.log[-1] == "Host undid 2 actions of Vandal."
    assert (north.faces(), host.faces(), host.picture.pieces[id_of(host, "X")].space) == (["F", "X"], ["X"], 0)


def test_what_another_has_built_on_is_left_and_the_table_is_told(tmp_path):
    parlour = Parlour(tmp_path, "", loose(A=(0, 0), B=(200, 0)))
    host, north, east = parlour.host(), parlour.guest("North", 1), parlour.guest("East", 2)
    pieces = [id_of(north, key) for key in "AB"]
    for piece in pieces:
        north.do("flip", pieces=[piece])
    east.do("flip", pieces=[max(east.picture.pieces.values(), key=lambda each: each.x).id])
    assert "East" in host.act("undoGuest", person=north.person)
    assert host.faces() == ["B"]
    host.do("undoGuest", person=north.person, everything=True)
    assert host.faces() == ["A", "B"]
    assert host.picture.log[-1].startswith("Host undid 1 action of North. 1 could not be undone. East")


def test_an_earlier_players_actions_in_that_seat_are_not_the_guests(parlour):
    host, north = parlour.host(), parlour.guest("North", 1)
    north.draw()
    north.do("leaveSeat", seat=1)
    late = parlour.guest("Late", 1)
    late.draw()
    assert north.act("undoGuest", person=late.person) is not None
    host.do("undoGuest", person=late.person, everything=True)
    assert late.faces() == ["F"]


def test_undoing_a_guests_draw_is_announced_as_revealing_and_keeps_to_the_ban(parlour):
    host, north, east = parlour.host(), parlour.guest("North", 1), parlour.guest("East", 2)
    north.draw()
    north.do("undo")
    own_words = east.picture.log[-1]
    north.draw()
    host.do("setHouseRules", undoReveals=False)
    assert "forbidden" in host.act("undoGuest", person=north.person)
    host.do("setHouseRules", undoReveals=True)
    host.do("undoGuest", person=north.person)
    assert east.picture.log[-2] == own_words.replace("North", "Host")
    assert "hidden" in own_words


def test_undoing_a_move_made_before_the_guest_peeked_is_announced_too(tmp_path):
    parlour = Parlour(tmp_path, "", loose(A=(0, 0)))
    host, north = parlour.host(), parlour.guest("North", 1)
    north.do("flip", pieces=[north.newest()])
    north.do("peek", pieces=[north.newest()])
    host.do("undoGuest", person=north.person)
    assert host.picture.log[-2].endswith("made before a hidden card was seen.")


def test_it_holds_through_a_restart(server):
    host, north = Wire(server.host, "Host"), Wire(server.invite, "North", seat=1)
    for _ in range(3):
        north.act("draw", space=north.space("deck"))
    host.act("undoGuest", person=2)
    server.restart()
    host, north = (Wire(server.invite, token=each.token, seat=None, client="new") for each in (host, north))
    assert north.act("undo") == Done(1)
    host.act("undoGuest", person=2, everything=True)
    assert host.picture.log[-1] == "Host undid 1 action of North."
