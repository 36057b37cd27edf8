"""Where new pieces land, and the trash and the box."""

import pytest

from tests.tables import at, card, every, laid, pile, refused, start, the

COMPONENTS = """
coin: {kind: token, size: 20}
bank: {kind: bowl, of: coin, size: 60}
pouch: {kind: bag, size: 60}
"""


def seat_with(*placements, spaces="", more=""):
    return start(spaces, laid(*placements) + more, components=COMPONENTS).seat(1)


def test_several_copies_cascade_from_just_right_of_the_original_over_what_is_there():
    seat = seat_with(("A", (0, 0)), ("B", (65, 0)))
    seat.copy(card(seat, "A"), 3)
    landed = [(piece.card, *at(piece)) for piece in seat.view().pieces]
    assert landed == [("A", 0, 0), ("B", 65, 0), ("A", 65, 0), ("A", 75, 10), ("A", 85, 20)]


@pytest.mark.parametrize("source", ["bank", "pouch"])
def test_what_comes_out_of_a_bowl_or_bag_cascades_beside_it(source):
    filling = "\n- place: {component: coin, count: 3, into: pouch}" * (source == "pouch")
    seat = seat_with((source, (0, 0)), more=filling)
    seat.draw(the(seat, source), 2)
    assert [at(coin) for coin in every(seat, "coin")] == [(45, 0), (55, 10)]


def test_cards_drawn_onto_the_table_cascade_beside_their_pile():
    seat = seat_with(("letters", (0, 0)))
    seat.take_out(pile(seat), 2)
    assert [at(piece) for piece in seat.view().pieces] == [(0, 0), (65, 0), (75, 10)]


def test_a_bowl_made_from_a_piece_lands_beside_it_and_supplies_more():
    seat = seat_with(("coin", (0, 0)))
    seat.make_bowl(the(seat, "coin"))
    assert at(the(seat, "@bowl")) == (10 + 5 + 32, 0)
    seat.draw(the(seat, "@bowl"))
    assert len(every(seat, "coin")) == 2


def test_a_paste_keeps_its_arrangement_centred_on_the_point():
    seat = seat_with(("A", (0, 0), "rotation: 20"), ("coin", (100, 40)))
    seat.paste(seat.view().pieces, (200, -200))
    assert [(*at(piece), piece.rotation) for piece in seat.view().pieces[2:]] == [(150, -220, 20), (250, -180, 0)]


def test_added_pieces_land_where_dropped_or_in_the_space_named():
    seat = seat_with(spaces="tray: {at: [300, 0], arrangement: slot, capacity: 1}")
    seat.add("coin", (10, 20), 2)
    seat.add("@die", "tray")
    assert [at(piece) for piece in seat.view().pieces] == [(10, 20), (20, 30), (300, 0)]
    refused("full", seat.add, "@die", "tray")
    refused("not_allowed", seat.add, "nothing", (0, 0))


def test_only_the_host_may_add_a_card_by_its_key():
    table = start(setup="")
    assert refused("not_allowed", table.seat(1).add, "letters", (0, 0), card="A") == refused(
        "not_allowed", table.seat(1).add, "letters", (0, 0), card="no such key"
    )
    table.host().add("letters", (0, 0), card="A")
    assert the(table, "letters").card == "A"


@pytest.mark.parametrize("route", ["copy", "paste", "add", "draw"])
def test_new_pieces_come_back_over_the_edge_together(route):
    seat = seat_with(("bank", (570, 370)), ("coin", (590, 370)))
    original = the(seat, "coin")
    {
        "copy": lambda: seat.copy(original, 2),
        "paste": lambda: (seat.paste(original, (900, 380)), seat.paste(original, (580, 370))),
        "add": lambda: seat.add("coin", (900, 370), 2),
        "draw": lambda: seat.take_out(the(seat, "bank"), 2, to=(900, 370)),
    }[route]()
    assert sorted(at(coin) for coin in every(seat, "coin") if coin.id != original.id) == [(580, 370), (590, 380)]


@pytest.mark.parametrize("route", ["copy", "paste", "add", "dispense", "unsleeve", "unring"])
def test_a_new_piece_joins_the_space_where_it_lands_wherever_its_source_is(route):
    source = {"dispense": "bank", "unsleeve": "@sleeve", "unring": "@pawn"}.get(route, "coin")
    seat = seat_with(
        (source, (0, 0)), ("A", (-200, 0)), ("@ring", (-300, 0)), spaces="zone: {at: [110, 0], size: [200, 100]}"
    )
    piece = the(seat, source)
    {
        "copy": lambda: seat.copy(piece),
        "paste": lambda: seat.paste(piece, (100, 0)),
        "add": lambda: seat.add("coin", (100, 0)),
        "dispense": lambda: seat.draw(piece),
        "unsleeve": lambda: (seat.send(card(seat, "A"), piece), seat.release(piece)),
        "unring": lambda: (seat.send(the(seat, "@ring"), piece), seat.release(piece)),
    }[route]()
    assert (seat.view().piece(piece.id).space, seat.view().space("zone").count) == (None, 1)


def test_a_copy_of_a_sleeve_has_its_layers_and_a_copy_of_a_bag_is_empty():
    filling = "\n- place: {component: letters, card: A, into: '@sleeve'}\n- place: {component: coin, into: pouch}"
    seat = seat_with(("@sleeve", (0, 0)), ("pouch", (0, 200)), more=filling)
    seat.copy(seat.view().pieces)
    assert [piece.holds for piece in every(seat, "@sleeve")] == [(("letters", "A"),)] * 2
    assert [piece.count for piece in every(seat, "pouch")] == [1, 0]


def test_a_copy_never_shows_a_face_that_the_copier_could_not_see():
    table = start("shop: {at: [80, 0], faceOnEnter: up}", laid(("A", (0, 0), "faceUp: false")))
    seat = table.seat(1, record=True)
    seat.copy(the(seat, "letters"))
    assert [piece.card for piece in seat.view().space("shop").pieces] == [None]
    assert b"Alder" not in b"".join(seat.frames)


def test_the_box_keeps_pieces_out_of_play_and_outlasts_emptying_the_trash():
    table = start(setup=laid(("A", (100, 50))) + "\n- place: {component: '@die', inBox: true}")
    seat = table.seat(1)
    seat.box(card(seat, "A"))
    table.host().empty_trash()
    assert (seat.view().pieces, [piece.kind for piece in seat.view().box]) == ([], ["die", "card"])
    seat.restore(seat.view().box[1])
    assert at(card(seat, "A")) == (100, 50)
