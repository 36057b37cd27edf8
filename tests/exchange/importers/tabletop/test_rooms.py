import pytest

from tests.exchange.importers.tabletop.making import imported, literal, picture, whole_room, write_room
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.colors import INK
from tuckbox.faces.model.display import Text
from tuckbox.game.loading.load import load_game


@pytest.fixture
def room(tmp_path):
    return imported(write_room(tmp_path, whole_room(), {"icon": picture(["red"])}), tmp_path)


def press(room, component):
    seat = room.table.seat(1)
    seat.press(next(piece for piece in seat.view().pieces if piece.component == component))
    return seat


def test_each_widget_becomes_its_piece(room):
    view = room.table.inspect()
    assert view.space("quests").count == 5
    assert [(piece.rotation, piece.face_up) for piece in room.pieces("card") if not piece.space] == [(90, True)]
    assert room.names(room.table.seat(2).view().space("hand").pieces) == ["B"]
    assert {piece.state for piece in room.pieces("die", "token")} == {"Right", "Miss", "crowned"}
    assert (room.sets["score"].counting.start, room.sets["score"].counting.most) == (3, 9)
    assert room.colour(room.sets["board"].art) == (1, 0, 0) and len(view.annotations) == 1
    assert {card.name: card.count for card in room.game.cards} == {"A": 2, "B": 3, "C": 2, "D": 0}
    assert "Shop (urlButton)" in room.skipped and "step 3 (SING) of Offer" in room.skipped


def test_a_template_becomes_a_layout_over_one_picture(room):
    definition = load_game(room.folder).definition
    [layout], row = definition.card_schema.layouts, definition.sets["quests"].cards["a"]
    shown = [(each.bind.text or row.fields[each.bind.field], each.face, each.color) for each in layout.regions]
    assert shown == [("Do A", "front", "#ffffff"), ("many", "front", None), ("Quests", "back", None)]
    assert row.full_art and room.colour(row.art) == (1, 0, 0)


def test_buttons_do_what_they_did(room):
    seat = press(room, "offer")
    assert room.names(seat.view().space("market").pieces) == ["B", "A"]
    assert "5" in repr([dict(piece.values) | dict(piece.counters) for piece in room.pieces("counter")])
    press(room, "deal")
    assert [room.table.inspect().space("hand", number).count for number in (1, 2)] == [1, 2]
    press(room, "reset")
    assert seat.view().space("quests").count == 7 and sum(card.face_up for card in room.pieces("card")) == 1
    press(room, "offer")
    seat.answer(*press(room, "recall_and_shuffle").view().questions, True)
    assert seat.view().space("quests").count == 7 and not any(card.face_up for card in room.pieces("card"))


@pytest.mark.parametrize("schema", ["none", "3"])
def test_an_older_room_with_the_standard_deck(tmp_path, schema):
    steps = [{"func": "MOVE_CARDS_BETWEEN_HOLDERS", "args": literal(**{"from": ["pile"]}, to=["hand"])}]
    face = {"objects": [{"type": "image", "valueType": "dynamic", "value": "image"}]}
    types = {"x": {"label": "Ten", "image": "/img/cards/hearts-10.svg"}, "y": {"image": "/img/cards/joker-red.svg"}}
    widgets = [
        {"id": "hand", "type": "hand"},
        {"id": "pile", "type": "cardPile"},
        {"id": "deck", "type": "cardDeck", "cardTypes": types, "faceTemplate": face},
        {"type": "card", "deck": "deck", "cardType": "x", "parent": "pile"},
        {"type": "automationButton", "x": 300, "clickRoutine": steps if schema == "none" else {"steps": steps}},
    ]
    room = imported(write_room(tmp_path, widgets), tmp_path)
    assert room.names(press(room, "button").view().space("hand").pieces) == ["Ten"]
    assert [bool(row.art) for row in room.sets["cards"].cards.values()] == [True, False]


def test_holders_that_overlap_shrink_and_one_on_top_of_another_is_skipped(tmp_path):
    holders = [{"id": name, "type": "holder", "label": name, "x": x} for name, x in (("a", 0), ("b", 80), ("c", 80))]
    room = imported(write_room(tmp_path, holders), tmp_path)
    assert {space.name for space in room.table.inspect().spaces} == {"hand", "a", "b"}
    assert "c (holder): It lies on another" in room.skipped


def template(*objects):
    return {
        "objects": [{"type": kind, "valueType": "dynamic", "value": field, **more} for kind, field, more in objects]
    }


def test_pegs_and_checkers_are_tokens_of_their_colours(tmp_path):
    widgets = []
    for sort in ("pegs", "checkers"):
        types = {
            color: {"image": f"/img/pieces/{sort}/{color}.svg", "over": f"/img/pieces/{sort}/{color}-kinged.svg"}
            for color in ("red", "black")
        }
        sides = {"faceTemplate": template(("image", "image", {})), "backTemplate": template(("image", "over", {}))}
        keys = {"collectionType": "pieces", "cardTypes": types, "cardWidth": 50, "cardHeight": 50}
        widgets.append({"id": sort, "type": "cardDeck", "label": sort, **keys, **sides})
        for color in types:
            place = {"x": 100 * len(widgets), "faceup": color == "red"}
            widgets.append({"id": sort + color, "type": "piece", "deck": sort, "cardType": color, **place})
    room = imported(write_room(tmp_path, widgets), tmp_path)
    assert [(each.kind, each.form) for each in room.sets.values()] == [("token", "pawn"), ("token", "disc")]
    assert [(piece.card, piece.face_up, piece.state == "crowned") for piece in room.pieces("token")] == [
        ("red", True, False),
        ("black", True, False),
        ("red", True, False),
        ("black", True, True),
    ]
    definition, checkers = load_game(room.folder).definition, room.sets["checkers"]
    red, black = (compose_front(definition, checkers, row).paper for row in checkers.cards.values())
    assert int(red[1:3], 16) > 100 > int(black[1:3], 16)


def test_white_text_is_darkened_only_on_the_cards_whose_picture_is_missing(tmp_path):
    types = {"Here": {"image": "package://userassets/sky"}, "Gone": {"image": "https://art.invalid/sky.png"}}
    face = template(("image", "image", {}), ("text", "label", {"color": "white"}))
    named = {name: {"label": name, **fields} for name, fields in types.items()}
    widgets = [{"id": "d", "type": "cardDeck", "cardTypes": named, "faceTemplate": face}]
    widgets += ({"id": name, "type": "card", "deck": "d", "cardType": name} for name in types)
    room = imported(write_room(tmp_path, widgets, {"sky": picture(["blue"])}), tmp_path)
    definition, cards = load_game(room.folder).definition, room.sets["cards"]
    faces = (compose_front(definition, cards, row) for row in cards.cards.values())
    inks = {item.text: item.color for face in faces for item in face.items if isinstance(item, Text)}
    assert inks == {"Here": "#ffffff", "Gone": INK}
