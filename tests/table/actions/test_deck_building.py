"""Looking through a catalogue, reading a deck list, and bringing a deck unseen."""

import pytest
from msgspec import json

import tuckbox
from tests.cards import schema_with, start
from tests.tables import act, faces, messages, refused, space_id
from tuckbox.game.content.deck_lists import CardIndex, read_deck_list
from tuckbox.protocol.messages import Catalogue, DeckList, Faces, Refusal
from tuckbox.protocol.requests import Browse, Leaf, ReadList
from tuckbox.table.model.commands import BringDeck, DeckPart

SHOP = """
shop:
  kind: card
  browsable: true
  cards: [{name: Épée, type: Gear, art: secret-file.png}, {name: 7 Seas}, {name: "Miller's Cat", key: C9}, {name: Deck}]
"""
OWN_DECK = "library: {scope: perSeat, at: [0, 300], role: draw, arrangement: stack}"


def table_with_a_shop(components=SHOP, **more):
    return start(schema_with(), "", OWN_DECK, components, **more)


def answer(seat, request):
    before = len(seat.frames)
    seat._session._exchange(json.encode(request).decode())
    return messages(seat.frames[before:], object)


def test_a_fields_label_names_its_filter_and_its_live_value():
    live = {"rect": [0, 0, 1, 1], "bind": {"field": "power", "live": "delta"}}
    fields = [{"key": "power", "type": "number", "label": "Might"}]
    schema = schema_with(live, fields=fields, filters=[{"field": "power"}])
    host = start(schema, "").host(record=True)
    assert b"Might" in b"".join(host.frames)
    [catalogue] = answer(host, Browse("crew"))
    assert [each.label for each in catalogue.filters] == ["Might"]


def test_a_guest_is_offered_only_browsable_sets_and_the_host_all():
    table = table_with_a_shop()
    guest, host = table.seat(1, record=True), table.host(record=True)
    [catalogue], [sent] = answer(guest, Browse("shop")), answer(guest, Leaf("shop", ("C9", "made up")))
    assert [name for _, name, _ in catalogue.cards] == ["Épée", "7 Seas", "Miller's Cat", "Deck"]
    assert ([each.label for each in catalogue.filters], [each.card for each in sent.faces]) == (["Type"], ["C9"])
    assert b"secret-file" not in b"".join(guest.frames)
    refusals = [answer(guest, each) for each in (Browse("crew"), Browse("none"), Leaf("crew", ("K",)))]
    assert refusals == [[Refusal(0, "not_allowed", "This table does not offer those cards.")]] * 3
    assert [type(each) for each in answer(host, Browse("crew")) + answer(host, Leaf("crew", ("K",)))] == [
        Catalogue,
        Faces,
    ]
    [read] = answer(guest, ReadList("Knight\nKnigt"))
    assert (read.cards, [miss.nearest for miss in read.misses]) == ((), [(), ()])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("4 Épée", [("Épée", 4, "")]),
        ("\ufeff4x EPEE\r\n\r\n// a note\r\n# another", [("Épée", 4, "")]),
        ('Épée x2\nÉpée\t3\n4,"Miller’s Cat"\nc9', [("Épée", 2, ""), ("Épée", 3, ""), ("C9", 4, ""), ("C9", 1, "")]),
        ("7 Seas\n2 7 Seas", [("7 Seas", 1, ""), ("7 Seas", 2, "")]),
        ("Main\n1 Épée (M21) 159\nSideboard\n2 [M21] Épée", [("Épée", 1, "Main"), ("Épée", 2, "Sideboard")]),
        ("Spare bits:\nDeck\nSB: 2 Épée", [("Deck", 1, ""), ("Épée", 2, "Sideboard")]),
    ],
)
def test_a_list_is_read_as_people_write_one(text, cards):
    [read] = answer(table_with_a_shop().seat(1, record=True), ReadList(text))
    assert read == DeckList(tuple(("shop", *card) for card in cards), ())


def test_a_line_that_names_no_card_is_reported_with_the_nearest():
    [read] = answer(table_with_a_shop().seat(1, record=True), ReadList("1 Épée\n\n3 Millers Kat\n5000 Épée"))
    assert [(miss.line, miss.text, miss.nearest) for miss in read.misses] == [
        (3, "3 Millers Kat", (("shop", "C9", "Miller's Cat"),)),
        (4, "5000 Épée", ()),
    ]
    assert read.misses[0].copies == 3


def test_a_deck_comes_to_the_seat_and_the_others_get_the_same_bytes_whatever_is_in_it():
    def bring(*keys):
        table = table_with_a_shop()
        player, other = table.seat(2), table.seat(1, record=True)
        cards = tuple(("shop", key, 3) for key in keys)
        act(player, BringDeck((DeckPart(cards, space_id(player, "library", 2)), DeckPart(cards[:1]))))
        return table, other

    (table, other), (_, twin) = bring("Épée", "C9"), bring("Deck", "7 Seas")
    assert other.frames == twin.frames
    assert other.view().log[-1] == "Seat 2 brought a deck of 9 cards."
    assert sorted(faces(table, "library", 2)) == ["C9"] * 3 + ["Épée"] * 3 != faces(table, "library", 2)[::-1]
    [spare] = [each for each in other.view().pieces if each.kind == "pile"]
    assert (spare.count, spare.card, spare.x < -300, spare.rotation) == (3, None, True, 120)


def test_piles_that_are_brought_keep_clear_of_the_seats_spaces_and_of_each_other():
    table = tuckbox.load("skirmish").start(players=2, seed=1)
    player, part = table.seat(1), DeckPart((("army", tuckbox.load("skirmish").cards[0].key, 3),))
    act(player, BringDeck((part, part)))
    first, second = (each for each in player.view().pieces if each.kind == "pile")
    assert abs(first.x - second.x) > 63 and all(abs(pile.x) > 240 and pile.y > 240 for pile in (first, second))


def test_a_deck_with_a_card_that_is_not_offered_is_refused_whole():
    table = table_with_a_shop()
    reasons = {
        refused("not_allowed", act, table.seat(1), BringDeck((DeckPart((("shop", "C9", 1), card)),)))
        for card in [("crew", "K", 1), ("crew", "made up", 1), ("shop", "made up", 1)]
    }
    refused("full", act, table.seat(1), BringDeck((DeckPart((("shop", "C9", 50_000), ("shop", "Deck", 1))),)))
    assert (len(reasons), table.inspect().pieces) == (1, [])


def test_what_it_takes_to_join_does_not_depend_on_the_size_of_the_catalogue():
    def join_size(rows):
        cards = ", ".join(f"{{name: Card {number}}}" for number in range(rows))
        table = table_with_a_shop(f"shop: {{kind: card, browsable: true, cards: [{cards}]}}")
        return sum(map(len, table.seat(1, record=True).frames))

    assert join_size(2) == join_size(400)


@pytest.mark.parametrize(
    ("text", "cards", "missed"),
    [
        ("Knight (2)\nArcher: 3\nKnight [12]\nArcher (x4)", [("K", 2), ("A", 3), ("K", 12), ("A", 4)], []),
        ("Gold (2)\nGold (2) (3)\n3 Knight (159)", [("G", 1), ("G", 3), ("K", 3)], []),
        ("Knigt (2)\nArcher (2)", [("A", 2)], ["Knigt (2)"]),
        ("Knigt: 3\n2 Archer", [("A", 2)], ["Knigt: 3"]),
        ("Gear (5)\n2 Knight\n3 Archer\n\nCreatures (9)\nKnight (2)", [("K", 2), ("A", 3), ("K", 2)], []),
    ],
)
def test_a_number_after_a_name_is_its_copies_and_no_heading(text, cards, missed):
    index = CardIndex([("crew", "K", "Knight"), ("crew", "A", "Archer"), ("crew", "G", "Gold (2)")])
    listed, misses, _ = read_deck_list(text, index)
    assert ([(each.card, each.copies) for each in listed], [miss.text for miss in misses]) == (cards, missed)


def test_a_heading_that_is_no_section_leaves_its_cards_where_they_are():
    text = "Units:\n2 Knight\nArmy:\n1 Knight\nSideboard\nGear:\n3 Knight"
    listed, *_ = read_deck_list(text, CardIndex([("crew", "K", "Knight")]), ["Army"])
    assert [each.section for each in listed] == ["", "Army", "Sideboard"]


def test_a_catalogue_has_the_numbers_that_a_plain_card_prints_among_its_text():
    card = f"{{name: Oar, {', '.join(f'stat{number}: {700 + number}' for number in range(10))}}}"
    host = start(schema_with(), "", OWN_DECK, f"shop: {{kind: card, cards: [{card}]}}").host(record=True)
    [catalogue] = answer(host, Browse("shop"))
    assert catalogue.cards[0][2] == tuple(str(700 + number) for number in range(10))


PRIVATE = {"fields": [{"key": "Status", "private": True}]}


def printing(*binds, **more):
    return {"layouts": [{"regions": [{"rect": [0, 0, 1, 1], "bind": bind, **more} for bind in binds]}]}


@pytest.mark.parametrize(
    ("more", "sent"),
    [
        ({}, {"Row", "drafted"}),
        ({"filters": [{"field": "@Balance"}]}, {"Row", "drafted", "weak"}),
        (printing({"text": "{{notes}}"}), {"cut it"}),
        (printing({"field": "text"}), {"Row"}),
        (printing({"field": "text"}, hidden=True), set()),
        (PRIVATE, {"Row"}),
        (PRIVATE | printing({"field": "Status"}, {"text": "{{text}} {{status}}"}), {"Row"}),
        (printing({"field": "Status"}, **{"if": {"field": "text", "op": "empty"}}), set()),
    ],
)
def test_a_catalogue_has_only_what_each_card_prints_and_what_the_game_filters_by(more, sent):
    card = "{name: Oar, text: Row, Status: drafted, Designer notes: too strong, Notes: cut it, '@Balance': weak}"
    host = start(schema_with() | more, "", OWN_DECK, f"shop: {{kind: card, cards: [{card}]}}").host(record=True)
    [catalogue] = answer(host, Browse("shop"))
    [face] = answer(host, Leaf("shop", ("Oar",)))
    said = repr(catalogue)
    assert ("drafted" in repr(face)) == ("drafted" in sent)
    assert {words for words in ("Row", "drafted", "too strong", "cut it", "weak") if words in said} == sent


def test_a_private_field_cannot_be_a_filter():
    with pytest.raises(tuckbox.GameError, match="`Status` is private, so it cannot be a filter"):
        start(schema_with() | PRIVATE | {"filters": [{"field": "Status"}]})
