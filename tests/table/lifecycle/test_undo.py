from tests.tables import act, card, faces, loose, refused, start, top
from tuckbox.protocol.requests import SetHouseRules

TWO = loose(A=(0, 100), B=(100, 100))


def test_each_seat_undoes_its_own_actions_newest_first_and_can_redo():
    table = start(setup=TWO)
    north, south = table.seat(1), table.seat(2)
    north.move(card(north, "A"), to=(0, 0))
    north.rotate(card(north, "A"), 90)
    south.move(card(south, "B"), to=(200, 0))
    north.undo()
    assert (card(north, "A").y, card(north, "A").rotation, card(north, "B").x) == (0, 0, 200)
    north.undo()
    assert card(north, "A").y == 100
    assert refused("not_allowed", north.undo) == "You have nothing to undo."
    north.redo()
    assert card(north, "A").y == 0
    north.flip(card(north, "A"))
    refused("not_allowed", north.redo)


def test_undo_is_refused_naming_who_has_changed_the_piece_until_they_undo_too():
    table = start(setup=TWO, players=3)
    north, third = table.seat(1), table.seat(3)
    north.move(card(north, "A"), to=(0, 0))
    table.seat(2).rotate(card(north, "B"), 90)
    third.rotate(card(third, "A"), 90)
    assert refused("conflict", north.undo) == "Seat 3 has changed the same pieces since."
    third.undo()
    north.undo()
    assert card(north, "A").y == 100


def test_undo_is_refused_when_the_slot_has_been_filled():
    table = start(
        "slot: {at: [0, -100], capacity: 1, role: play}", f"{TWO}\n- place: {{component: gems, count: 1, in: slot}}"
    )
    north, south = table.seat(1), table.seat(2)
    north.move(card(north, "X"), to=(300, 0))
    south.send(card(south, "A"), "slot")
    assert refused("conflict", north.undo) == "Seat 2 has filled Slot since."


def test_undoing_a_draw_tells_the_table_that_a_card_was_seen_but_not_which():
    table = start()
    north, south = table.seat(1), table.seat(2, record=True)
    north.draw("deck")
    south.draw("deck")
    north.undo()
    assert south.view().log[-1] == "Seat 1 undid a draw, which had shown a hidden card."
    assert faces(table, "deck") == list("ABCDF")
    assert b"Fig" not in b"".join(south.frames)


def test_the_host_can_forbid_undoing_what_showed_a_hidden_card():
    table = start()
    north = table.seat(1)
    act(table.host(), SetHouseRules(undo_reveals=False))
    north.flip(top(north, "deck"))
    assert "forbidden" in refused("not_allowed", north.undo)
    north.move(top(north, "deck"), to=(0, 0))
    north.undo()
    assert north.view().log[-1] == "Seat 1 undid a move."


def test_redo_repeats_the_same_shuffle():
    table = start(seed=None)
    north = table.seat(1)
    north.shuffle("deck")
    shuffled = faces(table, "deck")
    north.undo()
    assert faces(table, "deck") == list("ABCDEF")
    north.redo()
    assert faces(table, "deck") == shuffled


def test_undo_does_not_tell_whether_a_shuffle_left_the_card_where_it_was():
    for seed in range(12):
        table = start(setup=f"{TWO}\n- place: {{component: gems, count: 1, in: deck}}", seed=seed)
        table.seat(1).send(card(table.seat(1), "A"), "deck")
        table.seat(2).shuffle("deck")
        refused("conflict", table.seat(1).undo)


def test_undoing_a_gift_does_not_tell_what_the_other_seat_did_with_it():
    def heard(meanwhile):
        table = start(setup=f"{TWO}\n- place: {{component: gems, count: 1, in: hand, seat: 2}}")
        north, south = table.seat(1, record=True), table.seat(2)
        north.send(card(north, "A"), north.view().space("hand", seat=2))
        meanwhile(south)
        try:
            north.undo()
        except Exception as refusal:
            return north.frames, str(refusal)
        return north.frames, None

    assert heard(lambda south: None) == heard(lambda south: south.flip(card(south, "A")))
    played = [heard(lambda south, key=key: south.move(card(south, key), (0, 0), face_up=False)) for key in "AX"]
    assert played[0][1] == played[1][1] == "Seat 2 has changed the same pieces since."
