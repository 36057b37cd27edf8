import pytest

from tests.tables import act, card, faces, loose, pile, piled, refused, start, top
from tuckbox.table.model.commands import Copy, EmptyTrash, Flip, FlipNewTop

TWO = loose(A=(0, 100), B=(100, 100))
A_PILE = "- place: {component: letters, at: [0, 0]}"


def test_flipping_hides_and_shows_a_face_and_keeps_the_id():
    table = start(setup=TWO)
    north, south = table.seat(1), table.seat(2)
    piece = card(south, "A")
    north.flip(card(north, "A"))
    assert (south.view().piece(piece.id).card, south.view().piece(piece.id).face_up) == (None, False)
    south.flip(piece)
    assert south.view().piece(piece.id) == piece


def test_a_selection_flips_in_one_action():
    north = start(setup=TWO).seat(1)
    act(north, Flip((card(north, "A").id, card(north, "B").id)))
    assert [piece.face_up for piece in north.view().pieces] == [False, False]
    assert north.view().log == ["Seat 1 flipped Alder and Birch."]


def test_turning_stays_under_a_full_circle_and_exhausting_adds_a_quarter():
    north = start(setup=TWO).seat(1)
    north.rotate(card(north, "A"), -30)
    north.exhaust(card(north, "A"))
    assert (card(north, "A").rotation, card(north, "A").state) == (60, "exhausted")
    north.ready(card(north, "A"))
    assert (card(north, "A").rotation, card(north, "A").state) == (330, None)


def test_a_locked_card_stays_as_it_is_until_unlocked():
    north = start(setup=TWO).seat(1)
    piece = card(north, "A")
    north.lock(piece)
    for action, *arguments in (
        (north.move, (5, 5)),
        (north.flip,),
        (north.rotate, 90),
        (north.send, "deck"),
        (north.trash,),
        (north.draw,),
    ):
        refused("locked", action, piece, *arguments)
    north.move(card(north, "B"), to=(0, 100))
    assert [each.kind for each in north.view().pieces] == ["card", "card"]
    north.unlock(piece)
    north.move(piece, to=(-200, 0))
    assert card(north, "A").x == -200


def test_a_locked_pile_cannot_be_dragged_but_can_be_drawn_from():
    north = start(setup=A_PILE).seat(1)
    north.lock(pile(north))
    refused("locked", north.move, pile(north), (50, 50))
    north.draw(pile(north))
    assert faces(north, "hand") == ["F"]


def test_copies_land_just_right_of_the_originals():
    north = start(setup=TWO).seat(1)
    act(north, Copy((card(north, "A").id, card(north, "B").id)))
    assert [(piece.card, piece.x, piece.y) for piece in north.view().pieces[2:]] == [("A", 165, 100), ("B", 265, 100)]


def test_a_copy_of_a_face_down_pile_shows_no_face():
    table = start(setup=A_PILE)
    north = table.seat(1)
    north.copy(pile(north))
    assert [(piece.count, piece.card, piece.x) for piece in north.view().pieces] == [(6, None, 0), (6, None, 65)]
    north.draw(north.view().pieces[1], 6)
    assert sorted(faces(north, "hand")) == list("ABCDEF")


def test_a_full_table_refuses_a_copy():
    north = start(setup="- place: {component: letters, card: A, count: 501, at: [0, 0]}").seat(1)
    before = north.view()
    assert refused("full", north.copy, pile(north), 100) == "A table holds at most 50,000 pieces."
    assert north.view() == before


def test_a_trashed_card_comes_back_where_it_was_until_the_host_empties_the_trash():
    table = start(setup=TWO)
    north, piece = table.seat(1), card(table.seat(1), "A")
    north.trash(piece)
    assert [each.card for each in north.view().pieces] == ["B"]
    refused("unknown_piece", north.flip, piece)
    north.restore(north.view().trash[0])
    assert card(north, "A") == piece
    north.trash(piece)
    refused("not_allowed", act, north, EmptyTrash())
    act(table.host(), EmptyTrash())
    assert north.view().trash == []
    refused("unknown_piece", north.restore, piece)


def test_drawing_takes_the_top_cards_into_the_hand():
    north = start().seat(1)
    north.draw("deck", 2)
    assert (faces(north, "hand"), north.view().space("deck").count) == (["F", "E"], 4)


def test_in_a_game_without_hands_drawn_cards_cascade_beside_the_deck():
    north = start(usual="\n  deck: {at: [0, 0], size: [70, 95], arrangement: stack}\n").seat(1)
    north.draw("deck", 2)
    assert [(piece.x, piece.y, piece.space) for piece in north.view().pieces[1:]] == [(70, 0, None), (80, 10, None)]


def test_dealing_goes_round_the_table_one_card_at_a_time():
    table = start(players=3)
    table.seat(2).deal("deck", 1)
    table.seat(2).deal("deck", 1, seats=[3, 1])
    assert [faces(table, "hand", seat) for seat in (1, 2, 3)] == [["F", "C"], ["E"], ["D", "B"]]


def test_a_deal_or_draw_that_cannot_be_completed_does_nothing():
    table = start()
    before = table.inspect()
    assert refused("not_enough", table.seat(1).deal, "deck", 4) == "That takes 8 cards, and Deck has only 6 cards."
    refused("not_enough", table.seat(1).draw, "discard")
    assert table.inspect() == before


def test_a_deal_that_overfills_the_second_hand_leaves_the_first_alone():
    usual = (
        "\n  deck: {at: [0, 0], arrangement: stack}\n  hand: {scope: perSeat, role: hand, view: owner, capacity: 2}\n"
    )
    table = start(usual=usual)
    table.seat(2).draw("deck")
    before = table.inspect()
    refused("full", table.seat(1).deal, "deck", 2)
    refused("full", table.seat(2).draw, "deck", 2)
    assert table.inspect() == before


def test_shuffles_follow_the_seed_and_without_one_differ():
    def order(seed):
        table = start(setup="- place: {component: letters, in: deck}\n" * 5, seed=seed)
        table.seat(1).shuffle("deck")
        return faces(table, "deck")

    assert order(3) == order(3) != order(4)
    assert order(None) != order(None)
    assert sorted(order(3)) == sorted("ABCDEF" * 5)


def test_a_cut_keeps_the_cycle_and_changes_the_top():
    table = start()
    table.seat(1).cut("deck")
    order = "".join(faces(table, "deck"))
    assert order in "ABCDEF" * 2 and order != "ABCDEF"


def test_splitting_sets_the_top_cards_beside_in_order_and_undo_rejoins_them():
    table = start()
    north = table.seat(1)
    north.split("deck", 2)
    assert (piled(table), pile(north).x, faces(table, "deck")) == (["E", "F"], -330, list("ABCD"))
    north.undo()
    assert faces(table, "deck") == list("ABCDEF")


@pytest.mark.parametrize("setup", [A_PILE, "- place: {component: letters, in: deck}"])
def test_flipping_a_pile_or_a_stack_reverses_it(setup):
    table = start(setup=setup)
    north = table.seat(1)
    north.flip(pile(north) if setup == A_PILE else "deck")
    assert north.view().pieces[0].card == "A"
    assert (piled(table) if setup == A_PILE else faces(table, "deck")) == list("FEDCBA")


def test_a_pile_can_turn_up_its_new_top_card_in_the_same_action():
    north = start(setup=A_PILE).seat(1)
    act(north, FlipNewTop((pile(north).id,), on=True))
    north.move(pile(north).top, to=(0, 0))
    assert pile(north).card is None
    north.draw(pile(north), 2)
    assert pile(north).card == "D"
    north.draw(pile(north), 3)
    assert card(north, "A").face_up
    north.undo()
    north.undo()
    assert (pile(north).count, pile(north).card) == (6, None)


def test_the_top_card_of_a_stack_stands_for_it_as_a_source():
    north = start().seat(1)
    north.draw(top(north, "deck"), 3)
    assert faces(north, "hand") == ["F", "E", "D"]
