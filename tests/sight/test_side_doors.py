"""Whatever route brings a hidden face into a seat's sight, the same rules hold."""

import pytest

import tuckbox
from tests.tables import IN_THE_DECK, act, card, faces, pile, refused, space_id, start, the, top
from tuckbox.protocol.requests import SetHouseRules
from tuckbox.table.model.commands import PutBack, Send

NOOK = "nook: {scope: perSeat, at: [0, 330], size: [300, 120], view: owner, othersSee: nothing}"
SEALED = "sealed: {at: [0, 0], size: [70, 95], arrangement: stack, peek: false, search: false}"
OWN_DECKS = "library: {scope: perSeat, at: [300, 330], size: [70, 95], role: draw, arrangement: stack%s}"
STOCK = "stock: {at: [0, 0], size: [70, 95], arrangement: stack, accepts: {kinds: [card]}}"
IN_SOUTHS_DECK = "- place: {component: letters, in: library, seat: 2}"


def point_in(seat, name):
    space = seat.view().space(name)
    return space.x, space.y


def in_nook(seat):
    return seat.view().space("nook").pieces[-1]


def souths_top(seat):
    return seat.view().space("library", seat=2).pieces[-1]


def last_line(seat):
    return seat.view().log[-1]


def forbid_revealing_undos(table):
    act(table.host(), SetHouseRules(undo_reveals=False))


def test_what_may_not_be_peeked_at_cannot_be_copied():
    table = start(f"{NOOK}\n{SEALED}", "- place: {component: letters, in: sealed}")
    north, before = table.seat(1), table.inspect()
    why = refused("not_allowed", north.paste, top(north, "sealed"), point_in(north, "nook"))
    assert why == "A copy would reveal hidden cards. This game does not allow peeking into Sealed."
    refused("not_allowed", north.copy, top(north, "sealed"))
    assert table.inspect() == before


def test_a_copy_of_a_hidden_card_is_a_peek_that_everyone_is_told_of():
    table = start(NOOK)
    north, south = table.seat(1), table.seat(2)
    north.paste(top(north, "deck"), point_in(north, "nook"))
    assert last_line(south) == "Seat 1 copied hidden cards from Deck, which counts as looking at them."
    north.undo()
    assert last_line(south).endswith("which had shown a hidden card.")


def test_the_copy_of_a_pile_keeps_nothing_of_its_order():
    orders = set()
    for seed in range(8):
        north = start(NOOK, "- place: {component: letters, at: [0, 0]}", seed=seed).seat(1)
        north.paste(pile(north), point_in(north, "nook"))
        north.draw(in_nook(north), 6)
        orders.add(tuple(faces(north, "hand")))
    assert len(orders) > 5


def test_cards_that_face_away_from_their_owner_cannot_be_copied_by_them():
    table = tuckbox.load("lanterns").start(players=2, seed=1)
    north, before = table.seat(1), table.inspect()
    hand = north.view().space("hand", seat=1).pieces
    assert "face away from their owner" in refused("not_allowed", north.paste, hand, (250, 200))
    assert table.inspect() == before


def through_a_bag(north):
    north.move(top(north, "deck"), to=(200, 0))
    north.send(the(north, "pouch"), "hand")
    north.take_out(the(north, "pouch"), to="hand")
    return 3


def through_a_sleeve(north):
    north.move(top(north, "deck"), to=(-200, 0))
    north.send(the(north, "cover"), "hand")
    north.release(the(north, "cover"))
    return 3


def through_a_hidden_space(north):
    north.move(top(north, "deck"), to=point_in(north, "nook"), face_up=False)
    north.flip(in_nook(north))
    return 2


def by_a_peek_on_the_way(north):
    north.move(top(north, "deck"), to=(0, 100))
    north.peek(next(piece for piece in north.view().pieces if (piece.x, piece.y) == (0, 100)))
    return 1


ROUTES = [through_a_bag, through_a_sleeve, through_a_hidden_space, by_a_peek_on_the_way]


def with_holders():
    placed = "- place: {component: pouch, at: [200, 0]}\n- place: {component: cover, at: [-200, 0]}"
    return start(NOOK, f"{IN_THE_DECK}\n{placed}", components="pouch: {kind: bag}\ncover: {kind: sleeve}")


@pytest.mark.parametrize("route", ROUTES)
def test_putting_a_seen_card_back_by_undo_is_announced(route):
    table = with_holders()
    north = table.seat(1)
    for _ in range(route(north)):
        north.undo()
    assert faces(table, "deck") == list("ABCDEF")
    assert "hidden card" in last_line(table.seat(2))


@pytest.mark.parametrize("route", ROUTES)
def test_the_hosts_ban_holds_on_every_route(route):
    table = with_holders()
    forbid_revealing_undos(table)
    north = table.seat(1)
    steps = route(north)
    with pytest.raises(tuckbox.Refused, match="forbidden"):
        for _ in range(steps):
            north.undo()
    assert faces(table, "deck") == list("ABCDE")


def test_under_the_ban_what_came_after_the_sighting_can_still_be_undone():
    table = start(setup=f"{IN_THE_DECK}\n- place: {{component: gems, card: X, at: [0, 0], faceUp: true}}")
    forbid_revealing_undos(table)
    north = table.seat(1)
    north.draw("deck")
    north.flip(card(north, "F"))
    north.flip(north.view().space("hand").pieces[0])
    north.move(card(north, "X"), to=(50, 50))
    for _ in range(3):
        north.undo()
    assert faces(north, "hand") == ["F"]
    refused("not_allowed", north.undo)


def test_a_bag_taken_into_a_hand_tells_the_table_that_it_can_be_seen_into():
    table = with_holders()
    north = table.seat(1)
    north.move(top(north, "deck"), to=(200, 0))
    north.send(the(north, "pouch"), "hand")
    assert last_line(table.seat(2)) == "Seat 1 can now see hidden cards from Pouch."


def test_only_its_owner_looks_through_a_seats_own_deck():
    table = start(OWN_DECKS % "", IN_SOUTHS_DECK)
    north, south = table.seat(1), table.seat(2)
    theirs = north.view().space("library", seat=2)
    assert refused("not_allowed", north.search, theirs) == "Only its owner may search seat 2's library."
    assert refused("not_allowed", north.peek, souths_top(north)).startswith("Only its owner may peek")
    refused("not_allowed", north.look_at_top, theirs, 2)
    refused("not_allowed", north.show, souths_top(north), [1])
    refused("not_allowed", north.copy, souths_top(north))
    south.search("library")
    assert len(south.view().looks[0].cards) == 6


def test_an_owner_can_let_another_seat_look():
    table = start(OWN_DECKS % "", IN_SOUTHS_DECK)
    table.seat(2).look_at_top("library", 2, seat=1)
    assert len(table.seat(1).view().looks[0].cards) == 2


def test_a_game_can_let_others_look_through_a_seats_deck():
    north = start(OWN_DECKS % ", peek: true, search: true", IN_SOUTHS_DECK).seat(1)
    north.peek(souths_top(north))
    north.search(north.view().space("library", seat=2))
    assert len(north.view().looks[0].cards) == 6


def test_a_look_at_shared_cards_shows_on_them_while_it_lasts():
    table = start()
    north, watcher = table.seat(1), table.spectator()

    def signs():
        watcher.view()
        return [(sign.piece, sign.seat, sign.is_searching) for sign in watcher._session.picture.onlookers]

    north.search("deck")
    assert signs() == [(top(watcher, "deck").id, 1, True)]
    north.peek(top(north, "deck"))
    assert signs() == [(top(watcher, "deck").id, 1, False)]
    north.end_look(north.view().looks[0])
    assert signs() == []


def test_the_log_says_where_a_card_that_is_put_away_came_from():
    table = start()
    north = table.seat(1)
    north.trash(top(north, "deck"))
    north.box(top(north, "deck"))
    assert table.seat(2).view().log == ["Seat 1 trashed a card from Deck.", "Seat 1 put a card from Deck in the box."]


def test_why_several_cannot_be_copied_does_not_tell_which_is_which():
    vault = "vault: {at: [150, 0], size: [70, 95], arrangement: stack, peek: false}"
    reasons = set()
    deals = (f"- deal: {{from: deck, to: {name}, count: 1}}" for name in ("sealed", "vault"))
    setup = "\n".join(["- place: {component: letters, in: deck}", "- shuffle: {space: deck}", *deals])
    for seed in range(8):
        north = start(f"{SEALED}\n{vault}", setup, seed=seed).seat(1)
        reasons.add(refused("not_allowed", north.paste, [top(north, "sealed"), top(north, "vault")], (0, 200)))
    assert len(reasons) == 1


def test_a_token_on_a_deck_does_not_tell_whether_a_shuffle_left_the_top_card_there():
    setup = "- place: {component: letters, in: stock}\n- place: {component: coin, at: [0, 200]}"
    for seed in range(30):
        north = start(STOCK, setup, components="coin: {kind: token}", seed=seed).seat(1)
        north.move(the(north, "coin"), point_in(north, "stock"))
        coin = the(north, "coin").id
        assert north._session.picture.pieces[coin].on
        north.shuffle("stock")
        assert not north._session.picture.pieces[coin].on


def test_the_words_for_shuffling_a_bag_back_do_not_tell_what_came_to_the_top():
    lines = set()
    for seed in range(20):
        setup = f"{IN_THE_DECK}\n- deal: {{from: deck, to: well, count: 1}}"
        north = start("well: {at: [0, 0], size: [70, 95], arrangement: bag}", setup, seed=seed).seat(1)
        act(north, PutBack(space=space_id(north, "well"), into=space_id(north, "deck"), shuffle=True))
        lines.add(last_line(north))
    assert len(lines) == 1


def test_a_face_that_an_undo_uncovers_counts_as_seen():
    setup = f"{IN_THE_DECK}\n- deal: {{from: deck, to: hand, count: 1}}\n- place: {{component: coin, at: [0, 0]}}"
    table = start(setup=setup, components="coin: {kind: token}", players=3)
    north, east, south = map(table.seat, (1, 2, 3))
    north.send(north.view().space("hand").pieces[0], "discard")
    south.move(the(south, "coin"), (100, 0))
    act(east, Send((east.view().space("hand").pieces[0].id,), space_id(east, "discard"), depth=1))
    north.undo()
    forbid_revealing_undos(table)
    assert "A hidden card has been seen since" in refused("not_allowed", south.undo)
