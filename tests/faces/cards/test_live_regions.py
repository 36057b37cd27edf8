"""What a face leaves clear for the browser, and how round its corners are."""

import pytest

from tests.cards import live, put, schema_with, start
from tests.faces.games import Game, region
from tests.tables import messages
from tuckbox.faces.model.display import Picture, Text
from tuckbox.faces.text.fonts import BOLD, SERIF
from tuckbox.protocol.messages import Faces, Welcome


def sent(schema, component="crew", **more):
    """The set and the first face, as a player gets them."""
    frames = start(schema, more.pop("setup", put("K", (0, 0))), **more).seat(1, record=True).frames
    [cards] = [each for each in messages(frames, Welcome)[0].components if each.name == component]
    return cards, messages(frames, Faces)[0].faces[0]


def test_a_live_field_and_a_counter_are_left_to_the_browser():
    number = {"rect": [0, 0.5, 0.5, 0.2], "bind": {"counters": ["damage"]}}
    area = {
        "rect": [0, 0.75, 1, 0.25],
        "bind": {"counters": ["shield", "damage"], "minSize": 5, "maxSize": 20},
        "color": "red",
    }
    _, front = sent(schema_with(live("power"), number, area, counters=[{"key": "damage"}, {"key": "shield"}]))
    assert [item for item in front.face.items if isinstance(item, Text)] == []
    assert [(each.name, each.printed) for each in front.face.live] == [("power", "4"), ("damage", "")]
    [tokens] = front.face.token_areas
    assert (tokens.counters, tokens.y, tokens.smallest, tokens.largest, tokens.color) == (
        ("shield", "damage"),
        6000,
        400,
        1600,
        "#ff0000",
    )


def test_a_live_region_keeps_its_look_and_its_side():
    power = live("power", font="serif", size=18, color="#112233", align="right")
    _, front = sent(schema_with(power, live("mood", "replace", face="back")))
    [text] = front.face.live
    assert (text.name, text.font, text.size, text.color, text.align) == ("power", SERIF, 635, "#112233", "right")


def test_a_live_region_is_on_the_back_only_if_every_card_has_it_and_never_with_what_is_printed():
    cards, _ = sent(schema_with(live("power", face="both")))
    assert cards.back.live == ()
    cards, _ = sent({"format": 1, "layouts": [{"regions": [live("power", face="both")]}]})
    assert [(each.name, each.printed) for each in cards.back.live] == [("power", "")]


@pytest.mark.parametrize(
    ("of_deck", "of_set", "back", "front"),
    [("", {}, 8, 20), ("", {"cornerRounding": 0}, 0, None), ("cornerRounding: 3,", {"cornerRounding": 0}, 3, None)],
)
def test_a_decks_rounding_beats_the_sets_which_beats_a_cards_own(of_deck, of_set, back, front):
    component = f"odd: {{kind: card, {of_deck} cards: [{{name: Round, cornerRounding: 20}}]}}"
    setup = "- place: {component: odd, at: [0, 0], faceUp: true}"
    cards, face = sent({"format": 1, **of_set}, "odd", components=component, setup=setup)
    assert (cards.corner_rounding, face.corner_rounding) == (back, front)


def test_live_rules_text_is_set_like_any_text(tmp_path):
    text = "Pay 2 {coin} to **draw** a card, and then put it on top of any deck."
    still = region(field="text", capitals=True, outline="white", letterSpacing=0.1)
    layouts = [{"regions": [still, still | {"bind": {"field": "text", "live": "replace"}}]}]
    more = {"pictures": {"coin.png": (9, 9)}, "icons": {"coin": "coin.png"}}
    [face] = Game(tmp_path, [{"name": "Oak", "text": text}], layouts=layouts, **more).fronts
    assert face.live[0].items == face.items
    assert Picture in map(type, face.items)


@pytest.mark.parametrize(("visible_when", "on_the_back"), [("faceUp", []), ("always", [("very ", 0), ("cross", BOLD)])])
def test_what_is_written_over_a_value_is_set_for_those_who_may_read_it(visible_when, on_the_back):
    mood = live("mood", "replace", face="both", changedBy="anySeat", visibleWhen=visible_when)
    table = start({"format": 1, "layouts": [{"regions": [mood]}]}, put("K", (0, 0)))
    writer = table.seat(1, record=True)
    writer.write(writer.view().pieces[0], "mood", "very **cross**")

    def set_for(seat):
        faces = [each.face for message in messages(seat.frames, Faces) for each in message.rewritten]
        return [(item.text, item.font) for face in faces for item in face.live[0].items]

    assert set_for(writer) == [("very ", 0), ("cross", BOLD)]
    writer.flip(writer.view().pieces[0])
    assert set_for(table.seat(2, record=True)) == on_the_back
