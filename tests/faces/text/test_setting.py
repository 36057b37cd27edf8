"""Where text goes: its order, its line breaks and its styles."""

import pytest

from tests.faces.games import Game, items, lines, region, run
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.display import Halo, Text
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.families import NUMBERS
from tuckbox.faces.text.fitting import Style, fit_text, read_text
from tuckbox.faces.text.fonts import BOLD, ITALIC, text_width


def set_in(text, ems=100, **style):
    return fit_text(read_text(text, {}), Rect(0, 0, 100 * ems, 100_000), Style(100, 100, "#000", **style), {}).items


def from_the_left(text):
    return [(each.text.strip(), each.rtl) for each in sorted(set_in(text), key=lambda each: each.x)]


def broken(text, ems):
    by_line = {}
    for each in set_in(text, ems):
        by_line[each.y] = by_line.get(each.y, "") + each.text
    return list(by_line.values())


def card(tmp_path, text, keywords=(), **style):
    layouts = [{"regions": [region(field="text", **style)]}]
    return Game(tmp_path, [{"name": "Oak", "text": text}], layouts=layouts, keywords=keywords).fronts[0]


def test_right_to_left_text_is_ordered_across_styles_numbers_and_brackets():
    assert from_the_left("שלוף **שני** 12 קלפים") == [("קלפים", True), ("12", False), ("שני", True), ("שלוף", True)]
    assert from_the_left("Say שלום עולם twice") == [("Say", False), ("שלום עולם", True), ("twice", False)]
    assert from_the_left("קלף Oak (red)") == [("Oak (red)", False), ("קלף", True)]


def test_a_right_to_left_paragraph_wraps_from_its_first_word_and_starts_on_the_right():
    first, second = set_in("אחת שתיים שלוש", 5.5)
    assert (first.text, second.text) == ("אחת שתיים", "שלוש")
    assert [each.x + each.width for each in (first, second)] == pytest.approx([550, 550], abs=2)
    assert set_in("אחת", align="left")[0].x == 0


def test_arabic_is_measured_joined_and_is_never_spaced():
    [word], font = set_in("بطاقتين", spacing=0.3), NUMBERS["arabic"]
    assert (word.font, word.spacing) == (font, 0)
    assert word.width < 80 * sum(text_width(letter, font) for letter in word.text)
    assert [each.text for each in set_in("بط<b>اقة</b>")] == ["بط\u200d", "\u200dاقة"]


@pytest.mark.parametrize(
    ("text", "ems", "expected"),
    [
        ("จั่วการ์ดสองใบจากกอง", 3.6, ["จั่วการ์ด", "สองใบ", "จากกอง"]),
        ("山札から。「一枚」引く", 4.1, ["山札か", "ら。「一", "枚」引く"]),
        ("山札<b>から</b>引く", 2.1, ["山札", "から", "引く"]),
        ("👨‍👩‍👧🇫🇷🇯🇵👍🏽", 1.1, ["👨‍👩‍👧", "🇫🇷", "🇯🇵", "👍🏽"]),
        ("किताबें", 1.2, ["कि", "ता", "बें"]),
        ("one\u200bthree", 3, ["one", "three"]),
        ("Oui « vite » !", 4.2, ["Oui", "« vite » !"]),
        ("a +1/-1 well-known", 3.4, ["a +1/-1", "well-", "known"]),
    ],
)
def test_lines_break_where_the_script_allows(text, ems, expected):
    assert broken(text, ems) == expected


def test_a_sign_is_an_emoji_only_if_it_asks_to_be_or_nothing_else_has_it():
    assert [each.font == NUMBERS["emoji"] for each in set_in("♥ ♥\ufe0f 1 🎲")] == [False, True, False, True]


@pytest.mark.parametrize(
    "text", ["\u2067א\u2069 \u202e(a\u202c \u0378 א)", "\u200d \u0301 \ufe0f\u200b", "<size=0>a</size>"]
)
def test_odd_text_is_set_inside_its_box(text):
    assert all(0 <= each.x <= each.x + each.width <= 1_001 and each.size > 0 for each in set_in(text, 10))


def test_markup_gives_colour_and_size_and_a_larger_word_has_a_higher_line(tmp_path):
    text = "a <color=red>b <color=#00f8>c</color></color>\n<size=200%>d</size> <size=5>e</size>\nf <color=rde>g</color>"
    face = card(tmp_path, text, color="green")
    assert [run(face, each).color for each in ("a", "b")] == ["#008000", "#ff0000"]
    assert [each.color for each in face.items if each.text == "c"] == ["#0000ff88"]
    a, _, _, d, e, last = face.items
    assert (d.size, e.size, e.y) == (2 * a.size, pytest.approx(a.size / 2, abs=1), d.y)
    assert (d.y - a.y, last.y - d.y) == pytest.approx((2.15 * a.size, 1.45 * a.size), abs=1)
    assert last.text == "f <color=rde>g</color>"


def test_capitals_spacing_and_line_height(tmp_path):
    face = card(tmp_path, "straße\nb", capitals=True, letterSpacing=0.5, lineHeight=2, align="center")
    first, second = face.items
    assert lines(face) == ["STRASSE", "B"]
    assert first.width == pytest.approx((text_width("STRASSE", 0) + 3.5) * first.size, abs=1)
    assert second.x + text_width("B", 0) * second.size / 2 == pytest.approx(face.width / 2, abs=1)
    assert second.y - first.y == pytest.approx(2 * first.size, abs=1)


def test_every_shadow_is_under_every_outline_and_that_under_every_letter(tmp_path):
    face = card(tmp_path, "a **b**", outline={"color": "red", "width": 0.5}, shadow={"offset": [1, 2], "blur": 1})
    [a, _], (shadow, _, outline, _) = items(face, Text), items(face, Halo)
    assert [type(each) for each in face.items] == [Halo] * 4 + [Text] * 2
    assert (shadow.x - a.x, shadow.y - a.y, shadow.spread, shadow.blur) == (100, 200, 50, 100)
    assert (outline.x, outline.y, outline.spread, outline.color) == (a.x, a.y, 50, "#ff0000")


KEYWORDS = [
    {"words": ["first", "飛行"], "color": "red"},
    {"words": "First strike", "bold": False, "italic": True, "capitals": True},
]


def test_keywords_are_whole_words_in_any_case_and_the_longest_wins(tmp_path):
    face = card(tmp_path, "FIRST, firstly, first  strike, <color=blue>first</color> が飛行を", KEYWORDS, size=5)
    assert [(each.text, each.font, each.color) for each in face.items if each.font] == [
        ("FIRST", BOLD, "#ff0000"),
        ("FIRST STRIKE", ITALIC, "#1f2328"),
        ("first", BOLD, "#0000ff"),
        ("飛行", BOLD, "#ff0000"),
    ]


def test_keywords_are_styled_in_the_plain_layout(tmp_path):
    [face] = Game(tmp_path, [{"name": "Oak", "text": "It always goes first."}], keywords=KEYWORDS).fronts
    assert (run(face, "first").text, run(face, "first").color) == ("first", "#ff0000")


def test_a_drawing_knows_which_texts_shrank_and_which_were_cut(tmp_path):
    drawing = Drawing(Game(tmp_path, [{"name": "Oak"}]).definition, (60, 90), "", 0)
    for what, count in {"short": 1, "long": 6, "endless": 200}.items():
        drawing.write(what, "word " * count, Rect(0, 0, 2_000, 500), Style(352.7, 140, "#000"))
    assert (drawing.shrunk, drawing.cut_short) == (["long"], ["endless"])
