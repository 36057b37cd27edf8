from tests.tables import card, loose, pile, start, top
from tuckbox.protocol.views import LOG_LENGTH


def test_the_log_says_who_did_what_in_words_fitted_to_each_viewer():
    table = start()
    north, south = table.seat(1), table.seat(2)
    north.deal("deck", 2)
    north.send(card(north, "F"), north.view().space("hand", seat=2))
    north.flip(card(north, "D"))
    south.send(card(south, "E"), "discard")
    south.send(card(south, "C"), "deck", depth=1)
    south.split("deck", 2)
    south.shuffle(pile(south))
    south.draw("discard")
    assert north.view().log == [
        "Seat 1 dealt 2 cards to each seat.",
        "Seat 1 gave Fig to Seat 2.",
        "Seat 1 flipped Damson.",
        "Seat 2 played Elder to Discard.",
        "Seat 2 played a card to Deck, under a card.",
        "Seat 2 split 2 cards off Deck.",
        "Seat 2 shuffled a pile.",
        "Seat 2 drew Elder from Discard.",
    ]
    assert table.spectator().view().log[1:3] == ["Seat 1 gave a card to Seat 2.", "Seat 2 played Elder to Discard."]
    assert south.view().log[3] == "Seat 2 played Cedar to Deck, under a card."


def test_nudging_pieces_about_is_said_once():
    north = start(setup=loose(A=(0, 0))).seat(1)
    for x in range(5):
        north.move(card(north, "A"), to=(x, 0))
    assert north.view().log == ["Seat 1 moved pieces on the table."]


def test_a_long_log_is_the_same_for_one_who_stayed_and_one_who_joins():
    table = start()
    north = table.seat(1)
    north.draw("deck")
    for _ in range(LOG_LENGTH):
        north.flip(top(north, "hand"))
        north.flip(top(north, "deck"))
        north.say("again")
    for seat in (1, 2):
        assert table.seat(seat).view() == table.seat(seat, record=True).view()
        assert len(table.seat(seat).view().log) == len(table.seat(seat).view().chat) == LOG_LENGTH
