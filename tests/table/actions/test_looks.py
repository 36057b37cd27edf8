import pytest

from tests.tables import act, faces, loose, refused, start, top
from tuckbox.table.model.commands import EndLook


def looking(seat):
    return ["".join(key for _, key in look.cards) for look in seat.view().looks]


def test_a_peek_shows_one_seat_the_face_and_the_log_says_that_it_did():
    table = start()
    north, south = table.seat(1), table.seat(2, record=True)
    north.peek(top(north, "deck"))
    assert (looking(north), looking(south)) == (["F"], [])
    assert south.view().log == ["Seat 1 peeked at a card from Deck."]
    assert b"Fig" not in b"".join(south.frames)
    north.end_look(north.view().looks[0])
    assert looking(north) == []


@pytest.mark.parametrize("disturbance", ["shuffle", "cut", "draw"])
@pytest.mark.parametrize("look", ["peek", "search", "look_at_top"])
def test_a_look_ends_when_its_cards_are_disturbed(look, disturbance):
    table = start()
    north = table.seat(1)
    getattr(north, look)(top(north, "deck"), *([2] if look == "look_at_top" else []))
    assert looking(north)
    getattr(table.seat(2), disturbance)("deck")
    assert looking(north) == []


def test_a_card_can_be_shown_to_chosen_seats_and_taken_back():
    table = start(players=3)
    north = table.seat(1)
    north.draw("deck")
    north.show(top(north, "hand"), [3])
    assert (looking(table.seat(2)), looking(table.seat(3))) == ([], ["F"])
    assert table.seat(2).view().log[-1] == "Seat 1 showed a card to Seat 3."
    act(table.seat(2), EndLook(seat=3, by=1))
    assert looking(table.seat(3)) == ["F"]
    act(north, EndLook(seat=3, by=1))
    assert looking(table.seat(3)) == []


def test_being_shown_a_card_does_not_tell_which_card_is_then_played_face_down():
    def heard(played):
        table = start()
        north, south = table.seat(1), table.seat(2, record=True)
        north.draw("deck", 2)
        north.show(top(north, "hand"), [2])
        north.move(north.view().space("hand").pieces[played], to=(0, 0), face_up=False)
        return south.frames

    assert heard(0) == heard(1)


def test_a_search_is_listed_sorted_and_picking_keeps_the_rest_in_order():
    table = start()
    north = table.seat(1)
    north.shuffle("deck")
    order = faces(table, "deck")
    north.search("deck")
    assert looking(north) == ["ABCDEF"] and order != list("ABCDEF")
    north.pick("letters", "C")
    assert (faces(north, "hand"), looking(north)) == (["C"], ["ABDEF"])
    assert faces(table, "deck") == [key for key in order if key != "C"]
    refused("unknown_piece", north.pick, "letters", "C")


def test_nobody_learns_where_in_the_deck_a_picked_card_was():
    def heard(picked):
        table = start()
        south = table.seat(2, record=True)
        table.seat(1).search("deck")
        table.seat(1).pick("letters", picked)
        for _ in range(5):
            table.seat(1).draw("deck")
        return south.frames

    assert heard("A") == heard("C") == heard("F")


def test_the_top_cards_can_be_shown_to_one_seat_for_reordering():
    table = start()
    north, south = table.seat(1), table.seat(2)
    north.look_at_top("deck", 3, seat=2)
    assert (looking(north), looking(south)) == ([], ["FED"])
    [look] = south.view().looks
    refused("not_allowed", south.reorder, look, [0, 0, 1])
    refused("conflict", north.reorder, look, [2, 0, 1])
    south.reorder(look, [2, 0, 1])
    assert (faces(table, "deck"), looking(south)) == (list("ABCEFD"), [])


def test_a_space_can_forbid_peeking_and_searching():
    sealed = "sealed: {at: [0, 0], arrangement: stack, peek: false, search: false}"
    north = start(sealed, "- place: {component: letters, in: sealed}").seat(1)
    refused("not_allowed", north.peek, top(north, "sealed"))
    refused("not_allowed", north.show, top(north, "sealed"), [2])
    refused("not_allowed", north.look_at_top, "sealed", 2)
    refused("not_allowed", north.search, "sealed")


def test_an_owner_can_never_look_at_their_outward_facing_cards():
    stand = "stand: {at: [0, 0], arrangement: stack, owner: 1, view: othersOnly, access: all}"
    table = start(stand, f"- place: {{component: gems, in: stand}}\n{loose(A=(200, 0))}")
    north, south = table.seat(1), table.seat(2)
    refused("not_allowed", north.peek, top(north, "stand"))
    refused("not_allowed", north.search, "stand")
    refused("not_allowed", north.look_at_top, "stand", 1)
    refused("not_allowed", south.show, top(south, "stand"), [1])
    refused("not_allowed", south.look_at_top, "stand", 1, seat=1)
