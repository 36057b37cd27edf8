import subprocess
import sys

import pytest

from tests.game.folders import errors, game, picture, warnings, write
from tuckbox.game.loading.load import load_game

NOTCHED = "points: [[-100, -100], [100, -100], [100, 100], [0, 0], [-100, 100]]"
SQUARE = "a: {at: [0, 0], size: [100, 100]}"


def table(*entries):
    """The first is on line 4."""
    return "spaces:\n" + "".join(f"  {entry}\n" for entry in entries)


def nested(outer, inner):
    """The inner one is on line 5."""
    return table(f"a: {{at: [0, 0], {outer},", f"  spaces: {{b: {{{inner}}}}}}}")


def face(*entries, piece="size: [200, 100]", side="front"):
    """The first is on line 6."""
    return f"components:\n  mat: {{kind: tile, {piece}, spaces:\n    {{{side}: {{\n" + (
        "".join(f"      {entry},\n" for entry in entries) + "    }}}\n"
    )


def test_a_layout_becomes_ordinary_spaces_in_reading_order(tmp_path):
    body = table("plot: {at: [100, 0], size: [40, 20], layout: {rows: 2, columns: 2, gap: 2}, capacity: 1}")
    loaded = load_game(game(tmp_path, body + "setup: [shuffle: {space: plot3}]"))
    assert {name: (one.at, one.capacity, one.layout) for name, one in loaded.definition.file.spaces.items()} == {
        "plot1": ((79, -11), 1, None),
        "plot2": ((121, -11), 1, None),
        "plot3": ((79, 11), 1, None),
        "plot4": ((121, 11), 1, None),
    }
    assert loaded.space_lines == {f"plot{number}": 4 for number in (1, 2, 3, 4)}


def test_layouts_inside_spaces_and_on_faces(tmp_path):
    pair = "at: [0, 0], layout: {columns: 2}"
    loaded = load_game(game(tmp_path, nested("size: [200, 100], owner: 2", pair) + face(f"c: {{{pair}}}", side="back")))
    inner = loaded.definition.file.spaces["a"].spaces
    assert {name: space.owner for name, space in inner.items()} == {"b1": 2, "b2": 2}
    assert list(loaded.definition.sets["mat"].spaces.back) == ["c1", "c2"]
    assert loaded.space_lines == {"a": 4, "b1": 5, "b2": 5, "c1": 9, "c2": 9}


def test_points_alone_make_a_polygon(tmp_path):
    spaces = load_game(game(tmp_path, table(f"a: {{at: [0, 0], {NOTCHED}}}"))).definition.file.spaces
    assert spaces["a"].shape == "polygon"


@pytest.mark.parametrize(
    "body",
    [
        table(SQUARE, "b: {at: [102, 0], size: [100, 100]}"),
        table(SQUARE, "b: {at: [25, 0], size: [50, 50]}"),
        table(SQUARE, "b: {at: [0, 0], shape: point}"),
        table(f"a: {{at: [0, 0], {NOTCHED}}}", "b: {at: [0, 70], size: [40, 40]}"),
        table(*(f"s{at}: {{at: [{at}, {at}], size: [100, 100], shape: ellipse}}" for at in (0, 75))),
        table("a: {at: [0, 0], owner: 1, access: owner, othersSee: count}"),
        table("a: {at: [0, 0], size: [200, 200], access: [1]}", "b: {at: [0, 0], othersSee: count}"),
        nested("size: [200, 200], access: [1]", "at: [0, 0], othersSee: nothing"),
        nested(NOTCHED, "at: [0, -50], size: [200, 100]"),
        face("a: {at: [65, 0], access: owner}", "b: {at: [-65, 0], access: neighbours, othersSee: count}"),
        face("a: {at: [0, 0], owner: 1, view: owner}"),
        face("a: {at: [0, 0], size: [200, 100]}"),
        face("a: {at: [0, 0], size: [100, 100], shape: ellipse}", piece="shape: disc, size: 100"),
    ],
)
def test_spaces_that_fit(tmp_path, body):
    assert warnings(game(tmp_path, body)) == []


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (table("a: {at: [0, 0], points: [[0, 0], [50, 50], [50, 0], [0, 50]]}"), 4, "crosses itself"),
        (table("a: {at: [0, 0], points: [[0, 0], [50, 0], [90, 0]]}"), 4, "encloses nothing"),
        (table("a: {at: [0, 0], points: [[0, 0], [50, 50]]}"), 4, "at least 3"),
        (table("a: {at: [0, 0], shape: polygon}"), 4, "at least 3"),
        (table("a: {at: [0, 0], shape: polygon, layout: {rows: 2}}"), 4, "at least 3"),
        (table(f"a: {{at: [0, 0], shape: ellipse, {NOTCHED}}}"), 4, "takes `size`, not `points`"),
        (table(f"a: {{at: [0, 0], size: [9, 9], {NOTCHED}}}"), 4, "takes `points`, not `size`"),
        (table("a: {at: [0, 0], shape: point, size: [9, 9]}"), 4, "takes `reach`, not `size`"),
        (table("a: {at: [0, 0], reach: 9}"), 4, "takes `size`, not `reach`"),
        (table("a: {at: [0, 0], arrangement: board}"), 4, "needs a `grid`"),
        (table(SQUARE, "b: {at: [50, 0]}"), 5, "`b` overlaps `a` (line 4)"),
        (table(SQUARE, "b: {at: [0, 0], size: [100, 100]}"), 5, "overlaps"),
        (table(SQUARE, "b: {at: [101, 0], size: [100, 100]}"), 5, "gap of 2 mm"),
        (table(SQUARE, "b: {at: [110, 0], size: [100, 100], rotation: 45}"), 5, "overlaps"),
        (table(SQUARE, "b: {at: [0, 60], scope: perSeat}"), 5, "overlaps"),
        (table(SQUARE, "b: {at: [0, 60], layout: {columns: 2}}"), 5, "overlaps"),
        (table("a: {scope: perSeat, layout: {rows: 2}}"), 4, "needs `at`"),
        (table("a: {at: [0, 0], layout: {gap: 1}}"), 4, "at least 2"),
        (table("a2: {at: [300, 0]}", "a: {at: [0, 0], layout: {rows: 2}}"), 5, "`a2`, on line 4. The layout of `a`"),
        (table("a: {at: [0, 0], layout: {rows: 2}}", "a2: {at: [300, 0]}"), 5, "`a2`, on line 4"),
        (table("a: {at: [0, 0], layout: {rows: 100, columns: 100}}"), 4, "The limit is 2,000"),
        (table("a: {at: [0, 0], scope: perSeat, layout: {rows: 16, columns: 16}}"), 4, "2,048 spaces"),
        (nested("layout: {rows: 2}", "at: [0, 0], size: [9, 9]"), 5, "cannot hold spaces"),
        (nested(NOTCHED, "at: [0, 70], size: [40, 40]"), 5, "fully inside"),
        (nested("size: [100, 100], shape: ellipse", "at: [0, 0], size: [80, 80]"), 5, "fully inside"),
        (nested("size: [100, 100]", "at: [0, 0], layout: {columns: 3}"), 5, "`b1` must be fully inside"),
        (nested("size: [300, 300]", "at: [0, 0]}, c: {at: [9, 0]"), 5, "`c` overlaps `b`"),
        (face("a: {at: [0, 0], size: [70, 101]}"), 6, "too big for the front of `mat`, which is 200 by 100"),
        (face("a: {at: [0, 0], layout: {columns: 3}}", side="back"), 6, "too big for the back"),
        (face("a: {at: [0, 0], size: [80, 80]}", piece="shape: disc, size: 100"), 6, "too big"),
        (face("a: {at: [66, 0]}"), 6, "fully on the front"),
        (face("a: {at: [22, 20], size: [10, 10]}", piece="shape: hexagon"), 6, "fully on the front"),
        (face("a: {at: [0, 0]}", "b: {at: [20, 0]}"), 7, "overlaps"),
        (face("a: {at: [0, 0]}", "b: {at: [0, 0], size: [9, 9]}"), 7, "only a track can go round"),
        (face("a: {at: [0, 0], spaces: {b: {at: [0, 0]}}}"), 6, "cannot hold spaces"),
        (face("a: {at: [0, 0], scope: perSeat}"), 6, "cannot be perSeat"),
        (face("a: {size: [9, 9]}"), 6, "needs `at`"),
        (face("a: {at: [0, 0], view: owner}"), 6, "its own `owner`"),
        (face("a: {at: [0, 0], owner: 9}"), 6, "no seat 9"),
        (face("a: {at: [0, 0]}") + table(SQUARE), 6, "already a space called `a`, on line 9"),
        (face("a: {at: [0, 0], size: [1, 1], layout: {rows: 23, columns: 23}}"), 5, "The limit is 512"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_mistake_in_a_space(tmp_path, body, line, cause):
    (message,) = errors(game(tmp_path, body))
    assert message.startswith(f"game.yaml:{line}: ")
    assert cause in message


def test_a_space_on_a_card_must_fit_the_cards_that_lie_sideways_too(tmp_path):
    cards = "cards: [{name: A}, {name: B, art: wide.png}]"
    body = f"components:\n  a: {{kind: card, {cards}, spaces: {{front: {{b: {{at: [0, 0], size: [50, 80]}}}}}}}}"
    (message,) = errors(game(tmp_path, body, {"wide.png": picture(70, 50)}))
    assert message == "game.yaml:4: `b` is too big for the front of `a`, which is 88.9 by 63.5."


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (table("a: {at: [0, 0], othersSee: count}"), 4, "every seat has access"),
        (nested("size: [200, 200]", "at: [0, 0], othersSee: nothing"), 5, "every seat has access"),
        (face("a: {at: [0, 0], access: all, othersSee: count}"), 6, "every seat has access"),
        (table("a: {at: [0, 0], columns: 3}"), 4, "`arrangement: grid`"),
    ],
)
def test_a_setting_with_no_effect_is_a_warning(tmp_path, body, line, cause):
    (message,) = warnings(game(tmp_path, body))
    assert message.startswith(f"game.yaml:{line}: ")
    assert cause in message


def test_games_whose_spaces_are_well_apart_do_not_load_shapely(tmp_path):
    sheet = write(tmp_path, {"a.csv": "Name\nOak\n"}) / "a.csv"
    program = (
        "import sys; from tuckbox.game.loading.load import load_game\n"
        "for source in sys.argv[1:]: load_game(source)\n"
        "assert 'shapely' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, "hearts", "klondike", sheet], check=True)
