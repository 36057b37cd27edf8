import json
import re

import msgspec
import pytest
from PIL import Image

from tests.faces.games import items, run, words
from tuckbox.faces.compose import compose_back, compose_front, face_warnings
from tuckbox.faces.model.display import Face, Oval, Picture, Polygon
from tuckbox.game.loading.load import example_names, load_game

SHAPES = [
    *({"kind": "token", "shape": shape} for shape in ("disc", "block", "pawn", "ring")),
    {"kind": "token", "shape": "image", "art": "a.png"},
    *({"kind": "tile", "shape": shape} for shape in ("rectangle", "disc", "hexagon")),
]
WITH_STATES = [
    *SHAPES,
    {"kind": "token", "text": "5"},
    {"kind": "token", "cards": [{"name": "A", "value": 1}]},
    {"kind": "tile", "art": "a.png"},
    {"kind": "card", "cards": [{"name": "Oak"}]},
    {"kind": "card", "cards": [{"name": "Oak", "art": "a.png"}]},
]
EVERY_LOOK = [
    *({**component, "states": ["plain", "worn"]} for component in WITH_STATES),
    *({"kind": "die", "sides": sides} for sides in (2, 4, 6, 8, 10, 12, 20)),
    *({"kind": kind} for kind in ("counter", "timer", "button", "sheet", "book", "bag", "bowl", "sleeve")),
    {"kind": "button", "art": "a.png"},
    {"kind": "die", "faces": [{"text": "Hit", "art": "a.png"}, ""]},
    {"kind": "sheet", "fields": [f"round {number}" for number in range(40)]},
    {"kind": "book", "art": "a.png", "pages": ["One", {"text": "Two", "art": "a.png"}, "Three"]},
]


class Thing:
    """One component, on line 4, with the front of its first row in each state."""

    def __init__(self, folder, **component):
        Image.new("RGB", (50, 70), "teal").save(folder / "a.png")
        (folder / "game.yaml").write_text(f"format: 1\nname: Test\ncomponents:\n  thing: {json.dumps(component)}")
        self.definition = load_game(folder).definition
        self.set = self.definition.sets["thing"]
        row = next(iter(self.set.cards.values()), self.set.row(""))
        states = range(len(self.set.states) or 1)
        self.fronts = [compose_front(self.definition, self.set, row, state) for state in states]
        self.front = self.fronts[0]
        self.back = compose_back(self.definition, self.set)
        self.warnings = [str(warning) for warning in face_warnings(self.definition)]


@pytest.mark.parametrize("size", [None, [1, 1], [300, 2], [2, 300], [100_000, 100_000]], ids=str)
def test_every_look_can_be_drawn_and_sent_at_any_size(tmp_path, size):
    for component in EVERY_LOOK:
        thing = Thing(tmp_path, **component, size=size)
        assert size or thing.warnings == []
        for face in (*thing.fronts, thing.back):
            assert face.items and msgspec.msgpack.decode(msgspec.msgpack.encode(face), type=Face) == face
            for part in (*face.items, *face.slots):
                assert isinstance(part, Polygon) or min(part.width, part.height if hasattr(part, "height") else 0) >= 0
                assert isinstance(part, Picture) or re.fullmatch("#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", part.color)


@pytest.mark.parametrize("component", WITH_STATES, ids=str)
def test_states_that_have_only_names_all_look_different(tmp_path, component):
    plain = Thing(tmp_path, **component).front
    fronts = Thing(tmp_path, **component, states=[f"state {number}" for number in range(30)]).fronts
    assert fronts[0] == plain
    assert len(set(map(msgspec.msgpack.encode, fronts))) == 30


@pytest.mark.parametrize("component", [{"kind": "token"}, {"kind": "tile"}, {"kind": "card", "cards": [{"name": "A"}]}])
def test_a_state_shows_its_own_text_colour_and_art(tmp_path, component):
    states = ["plain", {"name": "a", "text": "King"}, {"name": "b", "color": "navy"}, {"name": "c", "art": "a.png"}]
    plain, worded, coloured, pictured = Thing(tmp_path, **component, states=states).fronts
    assert "King" in words(worded) and coloured != plain
    assert [picture.art for picture in items(pictured, Picture)] == ["a.png"]


@pytest.mark.parametrize("kind", ["token", "tile"])
def test_a_catalogued_piece_shows_its_row_on_the_front_only(tmp_path, kind):
    thing = Thing(tmp_path, kind=kind, size=30, art="a.png", cards=[{"name": "Q", "value": 10}])
    assert sorted(words(thing.front)) == ["10", "Q"]
    assert thing.back == Thing(tmp_path, kind=kind, size=30, cards=[{"name": "E", "value": 1, "color": "red"}]).back


def test_a_d6_has_pips_and_other_dice_have_numerals(tmp_path):
    assert [len(items(face, Oval)) for face in Thing(tmp_path, kind="die").fronts] == [1, 2, 3, 4, 5, 6]
    d10 = Thing(tmp_path, kind="die", sides=10)
    assert " ".join(words(face)[0] for face in d10.fronts) == "1 2 3 4 5 6. 7 8 9. 10"
    assert words(d10.back) == []


def test_a_ring_has_a_hole_and_a_sleeve_is_clear(tmp_path):
    ring, sleeve = Thing(tmp_path, kind="token", shape="ring").front, Thing(tmp_path, kind="sleeve").front
    assert ring.paper == sleeve.paper == ""
    assert all(oval.stroke for oval in items(ring, Oval))
    assert all(len(item.color) == len("#rrggbbaa") for item in sleeve.items)


@pytest.mark.parametrize("kind", ["counter", "timer", "bag", "bowl"])
def test_what_changes_in_play_has_one_slot(tmp_path, kind):
    face = Thing(tmp_path, kind=kind).front
    [slot] = face.slots
    assert 0 < slot.x < slot.x + slot.width < face.width and 0 < slot.y < slot.y + slot.height < face.height


def test_a_sheets_slots_follow_its_fields(tmp_path):
    face = Thing(tmp_path, kind="sheet", fields=["name", "hitPoints"]).front
    first, second = face.slots
    assert run(face, "Name").y < first.y < first.y + first.height < run(face, "Hit points").y < second.y


def test_a_book_shows_its_cover_then_two_pages_at_a_time(tmp_path):
    cover, first, last = Thing(tmp_path, kind="book", label="Lore", pages=["Ash", "Beech", "Cedar"]).fronts
    assert (words(cover), words(last), first.width) == (["Lore"], ["3", "Cedar"], 2 * cover.width)
    assert run(first, "Ash").x < cover.width < run(first, "Beech").x


def test_only_blank_and_name_only_cards_have_room_for_writing(tmp_path):
    thing = Thing(tmp_path, kind="card", cards=[{"name": "Oak"}, {"name": "Elm", "text": "It is tall."}])
    blank, named, full = (compose_front(thing.definition, thing.set, thing.set.row(key)) for key in ("", "Oak", "Elm"))
    assert (words(blank), len(blank.slots), full.slots) == ([], 1, ())
    assert named.slots[0].y >= named.height / 3


def test_the_stock_sets_can_be_drawn_and_their_backs_are_small():
    definition = load_game("hearts").definition
    stock = [pieces for name, pieces in definition.sets.items() if name not in definition.own_sets]
    fronts = {pieces.name: compose_front(definition, pieces, pieces.row("")) for pieces in stock}
    assert [name for name, face in fronts.items() if not (face.items or face.paper)] == ["@annotation"]
    backs = [compose_back(definition, pieces) for pieces in stock]
    assert not any(map(words, backs))
    assert len(msgspec.msgpack.encode(backs)) < 3_000


@pytest.mark.parametrize(
    ("component", "cause"),
    [
        ({"kind": "token", "text": "many words " * 50}, 'On the token "thing", the text does not fit'),
        ({"kind": "token", "shape": "ring", "art": "a.png"}, "the art is left out"),
        ({"kind": "token", "cards": [{"name": "long " * 60}]}, "the text does not fit"),
        ({"kind": "die", "faces": ["a", "many words " * 50]}, 'the face "many words'),
        ({"kind": "button", "label": "many words " * 90}, "the label does not fit"),
        ({"kind": "book", "pages": ["", "", "a\n" * 900]}, "page 3 does not fit"),
        ({"kind": "card", "cards": [{"name": "A"}], "states": [{"name": "a", "text": "word " * 90}]}, "state's text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_drawn_is_a_warning_at_its_line(tmp_path, component, cause):
    [warning] = Thing(tmp_path, **component).warnings
    assert warning.startswith("game.yaml:4: ") and cause in warning


@pytest.mark.parametrize("name", example_names())
def test_everything_in_the_examples_fits(name):
    assert face_warnings(load_game(name).definition) == []
