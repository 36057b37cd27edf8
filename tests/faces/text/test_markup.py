import pytest

from tests.faces.games import Game, items, lines, region
from tuckbox.faces.model.display import Picture, Text
from tuckbox.faces.text.fonts import BOLD, ITALIC


def face_with(folder, text):
    layouts = [{"regions": [region(field="text", size=6)]}]
    rows = [{"name": "Card", "text": text}]
    return Game(folder, rows, pictures={"coin.png": (40, 20)}, icons={"coin": "coin.png"}, layouts=layouts).fronts[0]


@pytest.mark.parametrize(
    ("typed", "runs"),
    [
        ("Draw **two** cards", [("Draw ", 0), ("two", BOLD), (" cards", 0)]),
        ("<b>Haste</b>: go", [("Haste", BOLD), (": go", 0)]),
        ("*one* _two_ <I>three</I>", [("one", ITALIC), ("two", ITALIC), ("three", ITALIC)]),
        ("***both***", [("both", BOLD | ITALIC)]),
        ("**bold *both***", [("bold ", BOLD), ("both", BOLD | ITALIC)]),
        ("***both* bold**", [("both", BOLD | ITALIC), (" bold", BOLD)]),
        ("**_both_**", [("both", BOLD | ITALIC)]),
        ("(_even you_)", [("(", 0), ("even you", ITALIC), (")", 0)]),
        ("un<b>seen</b>", [("un", 0), ("seen", BOLD)]),
        ('<span size="small">Credits</span>', [("Credits", 0)]),
    ],
)
def test_marks_become_styles(tmp_path, typed, runs):
    assert [(item.text, item.font) for item in items(face_with(tmp_path, typed), Text)] == runs


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        "2 * 3 * 4",
        "2*3*4",
        "snake_case_name",
        "Pay {gold} or {{ coin }}",
        "I like ____ and ____.",
        "A */* creature",
        "<b>never closed, **nor this",
        "1 < 2 > 0 &amp; 007 +2 1/2",
    ],
)
def test_everything_else_is_shown_as_typed(tmp_path, typed):
    assert [(item.text, item.font) for item in items(face_with(tmp_path, typed), Text)] == [(typed, 0)]


def test_line_breaks_are_kept_and_a_blank_line_leaves_a_gap(tmp_path):
    face = face_with(tmp_path, "one\r\ntwo\n\nthree")
    one, two, three = (item.y for item in face.items)
    assert lines(face) == ["one", "two", "three"]
    assert three - two > two - one > 0


def test_an_icon_stands_in_the_line_and_keeps_its_shape(tmp_path):
    face = face_with(tmp_path, "Pay {coin}{coin} now")
    before, after = items(face, Text)
    first, second = items(face, Picture)
    assert (first.art, first.word) == ("coin.png", "coin")
    assert first.width == pytest.approx(2 * first.height, abs=2)
    assert before.x + before.width <= first.x < first.x + first.width <= second.x < after.x
