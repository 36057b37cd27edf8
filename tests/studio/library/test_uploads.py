import pytest

from tests.game.folders import write
from tuckbox.game.loading.load import load_game
from tuckbox.studio.library.uploads import put_picture

GAME = "format: 1\nname: Forts\ncomponents:\n  cards: {kind: card, sheet: cards.csv}\n"


def drawing(width):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="9"/>'.encode()


def test_a_picture_is_found_by_the_cell_that_names_it_whatever_is_in_its_name(tmp_path):
    names = [
        "किला.svg",
        "केला.svg",
        "knight@2x.svg",
        "#1 [face].svg",
        "50% – off/🐉.svg",
        f"{'long ' * 20}name.svg",
    ]
    sheet = "Name,Art\n" + "".join(f"Fort {number},{name}\n" for number, name in enumerate(names))
    write(tmp_path, {"game.yaml": GAME, "cards.csv": sheet})
    assert {put_picture(tmp_path, name, drawing(at), False).outcome for at, name in enumerate(names, 1)} == {"added"}
    definition = load_game(tmp_path).definition
    assert [definition.art[row.art].width for row in definition.sets["cards"].cards.values()] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("name", "saved"), [('a*b?"c.svg', "a_b__c.svg"), ("con.svg", "con_.svg"), (f"{'🐉' * 99}.svg", f"{'🐉' * 50}.svg")]
)
def test_a_name_that_some_system_refuses_is_changed(tmp_path, name, saved):
    assert put_picture(tmp_path, name, drawing(1), False).path == f"art/{saved}"
