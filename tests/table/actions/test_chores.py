"""The dealer's chores, the turn marker, and playing again."""

from tests.tables import IN_THE_DECK, card, faces, laid, refused, start, the


def test_the_discards_are_shuffled_back_face_down_and_cannot_be_followed():
    table = start(setup=laid(*((key, "discard") for key in "ABCDEF")))
    seat = table.seat(1)
    known = card(seat, "F").id
    seat.put_back("discard", "deck")
    [top] = seat.view().pieces
    assert (top.space, top.card, top.id == known) == ("deck", None, False)
    assert sorted(faces(table, "deck")) == list("ABCDEF") != faces(table, "deck")[::-1]


def test_the_discards_can_be_turned_back_over_as_a_block():
    table = start(setup=laid(*((key, "discard") for key in "ABC")))
    table.seat(1).put_back("discard", "deck", shuffle=False)
    assert faces(table, "deck") == list("CBA")


def test_a_set_is_recalled_from_hands_bags_and_the_table():
    table = start(
        setup=laid(("A", "hand", "seat: 2"), ("B", (0, 0)), ("@bag", (200, 0)))
        + "\n- place: {component: letters, card: C, into: '@bag'}"
    )
    seat = table.seat(1, record=True)
    seat.recall("letters", "deck")
    assert (sorted(faces(table, "deck")), faces(seat, "deck")) == (list("ABC"), [None])
    assert b"Alder" not in b"".join(seat.frames)


def test_a_hand_is_sorted_in_private():
    table = start(setup=laid(*((key, "hand", "seat: 1") for key in "CAFB")))
    other = table.seat(2, record=True)
    heard = len(other.frames)
    table.seat(1).sort("hand")
    assert (faces(table.seat(1), "hand"), len(other.frames)) == (list("ABCF"), heard)


def test_a_card_is_taken_at_random_and_only_the_two_seats_learn_which():
    taken = set()
    for seed in range(10):
        table = start(setup=laid(("A", "hand", "seat: 2"), ("B", "hand", "seat: 2")), players=3, seed=seed)
        table.seat(1).take_at_random(2)
        taken.update(faces(table.seat(1), "hand"))
        assert table.seat(3).view().log == ["Seat 1 took a card at random from Seat 2."]
    assert taken == {"A", "B"}
    refused("not_enough", table.seat(1).take_at_random, 3)


def test_the_turn_marker_goes_round_the_table():
    table = start(players=3)
    turns = [table.seat(2).view().turn]
    for seat in (None, 3, None, 0):
        table.seat(1).pass_turn(seat)
        turns.append(table.seat(2).view().turn)
    assert turns == [None, 1, 3, 1, None]


def test_playing_again_runs_the_setup_anew_for_the_same_seats():
    table = start(setup=f"{IN_THE_DECK}\n- deal: {{from: deck, to: hand}}", players=3)
    seat = table.seat(1)
    seat.draw("deck")
    seat.add("@die", (0, 0))
    refused("not_allowed", seat.play_again)
    table.host().play_again()
    assert [piece.card for piece in seat.view().pieces] == [None, "F"]
    assert seat.view().space("deck").count == 3
    refused("not_allowed", seat.undo)


def test_players_can_write_on_a_blank_card_and_not_on_a_printed_one():
    printed = "spells: {kind: card, cards: [{name: Spark, text: Draw a card.}]}"
    table = start(setup=laid(("spells", (200, 0), "faceUp: true")), components=printed)
    seat = table.seat(1)
    refused("not_allowed", seat.write, the(seat, "spells"), "text", "Mine")
    seat.add("gems", (0, 0))
    seat.write(the(seat, "gems"), "text", "Wild")
    assert the(table.seat(2), "gems").values == {"text": "Wild"}
    seat.flip(the(seat, "gems"))
    assert the(table.seat(2), "gems").values == {}
