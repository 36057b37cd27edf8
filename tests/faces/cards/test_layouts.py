import random
import time

import pytest

from tests.faces.games import Game, bounds, items, lines, region, run, words
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.display import Box, Picture, Text
from tuckbox.faces.text.fonts import BOLD, ITALIC, SERIF

SENTENCE = "Each player draws a card and then discards one. "


def game_of_texts(folder, texts, rect=(0.1, 0.1, 0.8, 0.3), **settings):
    rows = [{"name": f"Card {number}", "text": text} for number, text in enumerate(texts)]
    layouts = [{"regions": [region(rect, field="text", **settings)]}]
    return Game(folder, rows, pictures={"coin.png": (9, 9)}, icons={"coin": "coin.png"}, layouts=layouts)


def test_a_region_sets_font_size_colour_background_and_alignment(tmp_path):
    look = {"font": "serif", "bold": True, "italic": True, "size": 18, "color": "#112233", "background": "#eeddcc"}
    game = game_of_texts(tmp_path, ["Hit"], (0.5, 0.5, 0.5, 0.2), align="right", verticalAlign="bottom", **look)
    panel, text = game.fronts[0].items
    assert panel == Box(3000, 4500, 3000, 1800, "#eeddcc")
    assert (text.font, text.size, text.color) == (SERIF | BOLD | ITALIC, 635, "#112233")
    assert bounds(text)[2:] == pytest.approx((6000, 6300), abs=250)


def test_text_wraps_then_shrinks_then_is_cut_short_with_a_warning(tmp_path):
    game = game_of_texts(tmp_path, ["Pass.", SENTENCE, SENTENCE * 6, SENTENCE * 60])
    short, wrapped, shrunk, cut = game.fronts
    assert short.items[0].size == wrapped.items[0].size > shrunk.items[0].size > cut.items[0].size
    assert len(lines(wrapped)) == 2
    assert words(shrunk) == (SENTENCE * 6).split()
    assert lines(cut)[-1].endswith("…")
    [warning] = game.warnings
    assert str(warning).startswith('data/cards.csv:5: On the card "Card 3", the region "text" does not fit')


def test_a_long_word_shrinks_rather_than_breaks(tmp_path):
    assert lines(game_of_texts(tmp_path, ["Thunderstorms"], size=40).fronts[0]) == ["Thunderstorms"]


def test_japanese_wraps_without_spaces_and_no_line_starts_with_a_full_stop(tmp_path):
    texts = ["あ" * extra + "カードを引く。" * 6 for extra in range(7)]
    for text, face in zip(texts, game_of_texts(tmp_path, texts).fronts, strict=True):
        assert len(lines(face)) > 1
        assert "".join(lines(face)) == text
        assert not any(line.startswith("。") for line in lines(face))


@pytest.mark.parametrize("piece", ["word ", "x", "*a ", "<b>", "<span ", "{", "漢", "\u0301", "! "])
def test_a_huge_cell_is_quick(tmp_path, piece):
    game = game_of_texts(tmp_path, ["a" + piece * (32_000 // len(piece))])
    started = time.process_time()
    compose_front(game.definition, game.set, game.set.cards["Card 0"])
    assert time.process_time() - started < 0.5
    assert sum("no font has" not in warning.message for warning in game.warnings) == 1


def test_the_first_matching_layout_is_used_and_other_cards_are_plain(tmp_path):
    rows = [{"name": "Sloop", "type": "Ship"}, {"name": "Cook", "type": "Crew"}]
    layouts = [{"types": ["Ship"], "background": "#ddeeff", "regions": [region(text="Afloat")]}]
    ship, crew = Game(tmp_path, rows, layouts=layouts).fronts
    assert (ship.paper, words(ship)) == ("#ddeeff", ["Afloat"])
    assert set(words(crew)) == {"Cook", "Crew"}


def test_a_region_bound_to_the_art_field_draws_the_picture(tmp_path):
    layouts = [{"regions": [region((0, 0.1, 1, 0.5), field="art")]}]
    game = Game(tmp_path, [{"name": "Sloop", "art": "a.png"}], pictures={"a.png": (30, 20)}, layouts=layouts)
    assert game.fronts[0].items == (Picture(0, 900, 6000, 4500, "a.png"),)


def test_full_art_lies_under_the_regions(tmp_path):
    layouts = [{"regions": [region(field="name")]}]
    game = Game(tmp_path, [{"name": "Sloop", "art": "a.png"}], pictures={"a.png": (60, 90)}, layouts=layouts)
    assert game.fronts[0].items == (Picture(0, 0, 6000, 9000, "a.png"), run(game.fronts[0], "Sloop"))


# Each as typed, and as it should read.
VOCABULARY = [
    *(
        (word, word)
        for word in ("a", "draw", "Ærø", "Σπαθί", "колода", "W" * 45, "well-known", "山札を引く。", "🎲", "!")
    ),
    ("**bold**", "bold"),
    ("*leaning*", "leaning"),
    ("{coin}", ""),
    ("\n", ""),
]


@pytest.mark.parametrize("seed", range(25))
def test_random_text_stays_in_its_region_and_loses_nothing_without_a_warning(tmp_path, seed):
    chance = random.Random(seed)
    x, y = chance.uniform(0, 0.9), chance.uniform(0, 0.9)
    width, height = chance.uniform(0.01, 1 - x), chance.uniform(0.01, 1 - y)
    texts = [chance.choices(VOCABULARY, k=chance.choice([1, 3, 10, 40, 200])) for _ in range(12)]
    game = game_of_texts(
        tmp_path,
        [" ".join(typed for typed, _ in text) for text in texts],
        (x, y, width, height),
        size=chance.choice([3, 8, 14, 90]),
        font=chance.choice(["sans", "serif"]),
        align=chance.choice(["left", "center", "right"]),
        verticalAlign=chance.choice(["top", "middle", "bottom"]),
    )
    warned = {warning.line for warning in game.warnings if "no font has" not in warning.message}
    for text, row, face in zip(texts, game.set.cards.values(), game.fronts, strict=True):
        for left, top, right, bottom in map(bounds, face.items):
            # The display list rounds to whole hundredths of a millimetre.
            assert x * 6000 - 1 <= left <= right <= (x + width) * 6000 + 1
            assert y * 9000 - 1 <= top <= bottom <= (y + height) * 9000 + 1
        is_whole = "".join(words(face)) == "".join(shown for _, shown in text)
        has_every_icon = len(items(face, Picture)) == text.count(("{coin}", ""))
        assert (is_whole and has_every_icon) == (row.line not in warned)
        assert row.line in warned or not any("…" in item.text for item in items(face, Text))
