import pytest

from tests.servers import Wire
from tuckbox.protocol.messages import Done, Holding, Pinged, Pointer, Refusal
from tuckbox.protocol.views import Ghost


@pytest.fixture
def players(server):
    north, east = Wire(server.invite, "North", seat=1), Wire(server.invite, "East", seat=2)
    north.news()
    return north, east


def seen_by(viewer, actor, **request):
    viewer.news()
    actor.send(**request)
    actor.news()
    return viewer.news()


def test_others_watch_a_held_piece_move_and_cannot_take_it(players):
    north, east = players
    piece = north.id_of("A")
    assert seen_by(east, north, type="hold", grips=[{"piece": piece, "dx": 2}]) == [Holding(1, (Ghost(piece, 0, 200),))]
    assert seen_by(east, north, type="point", at=[10, 20]) == [Pointer(1, (1000, 2000))]
    east.send(type="hold", grips=[{"piece": piece}])
    assert east.until(Refusal) == Refusal(0, "held", "North is holding that.")
    assert east.act("flip", pieces=[piece]).code == "held"
    assert north.act("move", drops=[{"piece": piece, "x": 10, "y": 20}]) == Done(1)
    assert Holding(1) in east.news()
    assert east.act("flip", pieces=[piece]) == Done(2)


@pytest.mark.parametrize("ending", ["cancel", "refused drop", "disconnect"])
def test_a_hold_ends_and_the_piece_is_where_it_was(players, ending):
    north, east = players
    piece = north.id_of("A")
    seen_by(east, north, type="hold", grips=[{"piece": piece}])
    if ending == "cancel":
        north.send(type="hold")
    elif ending == "refused drop":
        north.act("send", pieces=[piece], space=999)
    else:
        north.socket.close()
    assert east.until(Holding) == Holding(1)
    assert east.picture.pieces[piece].x == 0
    assert east.act("flip", pieces=[piece]) == Done(1)


def test_the_top_card_of_a_deck_cannot_be_drawn_out_of_someones_hand(players):
    north, east = players
    [top] = [piece.id for piece in north.picture.pieces.values() if piece.space == north.space("deck")]
    seen_by(east, north, type="hold", grips=[{"piece": top}])
    assert east.act("draw", space=east.space("deck")).code == "held"
    assert east.act("shuffle", space=east.space("deck")).code == "held"


def test_a_drag_within_a_hidden_space_is_not_shared_and_shows_only_a_back_outside_it(players):
    north, east = players
    north.act("draw", space=north.space("deck"))
    assert seen_by(east, north, type="hold", grips=[{"piece": north.id_of("F"), "dx": 7}]) == []
    assert seen_by(east, north, type="point", at=[300, 0]) == []
    assert seen_by(east, north, type="ping", at=[300, 0]) == []
    assert seen_by(east, north, type="point", at=[0, 200]) == [Pointer(1, (0, 20000)), Holding(1, (Ghost(0, 0),))]
    assert seen_by(east, north, type="point", at=[310, 5]) == [Pointer(1), Holding(1)]
    assert seen_by(east, north, type="ping", at=[1, 2]) == [Pinged(1, (100, 200))]


def test_a_newcomer_sees_a_drag_under_way_and_a_restart_ends_it(players, server):
    north, _ = players
    north.send(type="hold", grips=[{"piece": north.id_of("A")}])
    north.news()
    assert any(isinstance(message, Holding) for message in Wire(server.invite).greeting)
    server.restart()
    assert not any(isinstance(message, Holding) for message in Wire(server.invite).greeting)
