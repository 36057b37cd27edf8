import gc
import itertools
import random
import weakref

import msgspec
import pytest

from tests.faces.games import Game, bounds, items, lines, run, words
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.colors import INK, WHITE
from tuckbox.faces.model.display import Box, Picture, Text
from tuckbox.faces.text.fonts import BOLD, ITALIC
from tuckbox.game.loading.load import load_game

RULES = "When this arrives, each opponent discards a card."
KNIGHT = {"name": "Knight", "type": "Unit", "cost": "3", "text": RULES, "attack": "4", "hit_points": "5"}


def band_color(face):
    return items(face, Box)[0].color


def test_each_column_has_its_place(tmp_path):
    [face] = Game(tmp_path, [KNIGHT]).fronts
    title, kind, cost, rules, value, label = (run(face, text) for text in ("Knight", "Unit", "3", "When", "5", "Hit"))
    assert title.x < 500 and title.size > rules.size > 400
    assert cost.x > 4500 and cost.y < kind.y
    assert title.y < kind.y < rules.y < value.y < label.y
    assert label.text == "Hit points"


def test_wide_values_side_by_side_do_not_read_as_one(tmp_path):
    values = {"fee": "$12.00", "odds": "5%", "worth": "10 VP", "time": "5:00"}
    [face] = Game(tmp_path, [{"name": "Saffron", "text": RULES, **values}]).fronts
    for left, right in itertools.pairwise(run(face, value) for value in values.values()):
        assert right.x - left.x - left.width > 0.4 * max(left.size, right.size)


def test_bookkeeping_and_empty_cells_are_left_out(tmp_path):
    books = {"count": "2", "template": "a/card.html", "overlay": "frames\\gold.png", "notes": ""}
    rows = [
        {"key": "K1", "name": "Knight", "speed": "", **books},
        {"key": "K2", "name": "Scout", "speed": "fast", **books},
    ]
    knight, scout = Game(tmp_path, rows).fronts
    assert words(knight) == ["Knight", "Knight"]
    assert sorted(words(scout)) == ["Scout", "Scout", "Speed", "fast"]


@pytest.mark.parametrize(
    ("cells", "is_printed"),
    [
        ({"Designer's notes": "Weak"}, False),
        ({"To do": "Weak"}, False),
        ({"text": "Charge.", "Comments": "Weak"}, False),
        ({"Notes": "Weak"}, True),
    ],
)
def test_the_designers_own_remarks_are_left_out(tmp_path, cells, is_printed):
    [face] = Game(tmp_path, [{"name": "Knight", **cells}]).fronts
    assert ("Weak" in words(face)) == is_printed


def test_cards_of_a_type_share_a_colour(tmp_path):
    rows = [{"name": name, "type": kind} for name, kind in (("Imp", "Unit"), ("Zap", "Spell"), ("Ogre", "unit"))]
    imp, zap, ogre = map(band_color, Game(tmp_path, rows).fronts)
    assert imp == ogre != zap


def test_a_colour_column_paints_the_band_and_the_title_stays_readable(tmp_path):
    night, day = Game(tmp_path, [{**KNIGHT, "color": "#000080"}, {**KNIGHT, "color": "#ff0"}]).fronts
    assert (band_color(night), run(night, "Knight").color) == ("#000080", WHITE)
    assert (band_color(day), run(day, "Knight").color) == ("#ffff00", INK)
    assert "#000080" not in words(night)


def test_a_column_plays_one_part_for_the_whole_set(tmp_path):
    rows = [{"name": "Imp", "victory": "Win.", "power": "1"}, {"name": "Ogre", "victory": RULES, "power": "2"}]
    imp, ogre = Game(tmp_path, rows).fronts
    assert run(imp, "Win.").x == run(ogre, "When").x


def test_several_long_columns_are_labelled_and_flavour_comes_last_in_italics(tmp_path):
    row = {"name": "Imp", "flavor": "Small.", "upkeep": "Pay one gold every single turn", "text": RULES}
    [face] = Game(tmp_path, [row]).fronts
    assert run(face, "Upkeep:").font == BOLD
    assert (lines(face)[-1], run(face, "Small.").font) == ("Small.", ITALIC)


@pytest.mark.parametrize("name", ["Dragon", "Tell the player on your left about the best meal you ever had."])
def test_a_name_alone_is_centred_large_in_a_small_list(tmp_path, name):
    [face] = Game(tmp_path, [{"name": name, "count": "1"}]).fronts
    middle = [text for text in items(face, Text) if text.y > 1500]
    assert " ".join(text.text for text in middle) == name
    for text in middle:
        assert text.x + text.width / 2 == pytest.approx(3000, abs=2)
        assert text.size > 550
    assert len(msgspec.msgpack.encode(face)) < 300


def test_a_name_alone_is_repeated_where_a_fanned_hand_shows_it(tmp_path):
    corner, middle = items(Game(tmp_path, [{"name": "Dragon", "count": "1"}]).fronts[0], Text)
    assert corner.text == middle.text == "Dragon"
    assert corner.x < 500 and corner.y < 1000


def test_a_name_of_several_paragraphs_is_set_like_rules(tmp_path):
    game = Game(tmp_path, [{"name": name, "count": "1"} for name in ("Imp", "Ogre", f"**Rules**\n{RULES * 5}")])
    heading, *rest = items(game.fronts[2], Text)
    assert (heading.text, heading.font) == ("Rules", BOLD)
    assert {(text.x, text.font) for text in rest} == {(heading.x, 0)}
    assert game.warnings == []


def test_column_letters_are_not_shown_as_labels(tmp_path):
    sheet = tmp_path / "events.csv"
    sheet.write_text("Printing press,1440,10\nTelescope,1608,20\nSteam engine,1712,30\n")
    definition = load_game(sheet).definition
    [events] = definition.own_sets.values()
    assert set(words(compose_front(definition, events, events.cards["Telescope"]))) == {"Telescope", "1608", "20"}


def test_an_illustration_sits_between_the_title_and_the_rules(tmp_path):
    [face] = Game(tmp_path, [{**KNIGHT, "art": "a.png"}], pictures={"data/a.png": (50, 50)}, is_bare=True).fronts
    [picture] = items(face, Picture)
    assert run(face, "Unit").y < picture.y < picture.y + picture.height < run(face, "When").y
    assert picture.width == picture.height, "a square picture would lose too much if it were cropped to the frame"


def test_a_set_is_not_kept_alive_by_having_been_drawn(tmp_path):
    card_set = weakref.ref(Game(tmp_path, [KNIGHT]).set)
    gc.collect()
    assert card_set() is None


@pytest.mark.parametrize("size", [[63, 88], [88, 63], [44, 68], [70, 70], [20, 120], [200, 15]])
def test_random_cards_never_overlap_their_text_or_lose_a_value_unannounced(tmp_path, size):
    chance = random.Random(size[0])
    lengths = {"name": 4, "type": 2, "text": 60, "reward": 12, **{f"stat{letter}": 1 for letter in "abcdefghijk"}}
    rows = [
        {
            key: " ".join(f"w{chance.randrange(10**4)}" for _ in range(chance.randint(key == "name", longest)))
            for key, longest in lengths.items()
        }
        for _ in range(15)
    ]
    game = Game(tmp_path, rows, component={"size": size})
    warned = {warning.line for warning in game.warnings}
    for row, face in zip(game.set.cards.values(), game.fronts, strict=True):
        boxes = [bounds(text) for text in items(face, Text)]
        assert all(box[0] >= 0 and box[1] >= 0 and box[2] <= face.width and box[3] <= face.height for box in boxes)
        for one, other in itertools.combinations(items(face, Text), 2):
            side_by_side = min(one.x + one.width, other.x + other.width) - max(one.x, other.x) <= 2
            assert side_by_side or abs(one.y - other.y) >= min(one.size, other.size)
        shown = "".join(words(face))
        assert row.line in warned or all(word in shown for value in row.fields.values() for word in value.split())
