import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from tests.game.folders import errors, write
from tests.sheets.saving import xlsx_file
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.load import ReadOptions, load_game

SAMPLES = Path(__file__).resolve().parents[4] / "shared" / "samples" / "spreadsheets"


def test_a_sheet_is_a_shuffled_deck_with_a_discard_and_hands(tmp_path):
    loaded = load_game(write(tmp_path, {"My trees.csv": "Name,Qty\nOak,2\n"}) / "My trees.csv")
    game = loaded.definition.file
    assert (game.name, list(loaded.definition.own_sets), game.players.max, game.table.size) == (
        "My trees",
        ["My trees"],
        8,
        (800, 620),
    )
    assert [(name, space.role, space.arrangement, space.view) for name, space in game.spaces.items()] == [
        ("deck", "draw", "stack", "public"),
        ("discard", "discard", "stack", "public"),
        ("hand", "hand", "fan", "owner"),
    ]
    assert (game.setup[0].place.space, game.setup[1].shuffle.space.name, len(game.setup)) == ("deck", ("deck",), 2)
    assert "My trees.csv: Quantities come from `Qty`." in loaded.guesses


def test_further_sheets_lie_face_down_apart_and_on_the_table(tmp_path):
    game = load_game(xlsx_file(tmp_path, {f"Set {n}": [["Name"], ["Oak"]] for n in range(45)})).definition.file
    piles = [step.place for step in game.setup[2:]]
    assert [(pile.component, pile.face_up) for pile in piles] == [(f"Set {n}", False) for n in range(1, 45)]
    points = [pile.at for pile in piles] + [game.spaces["deck"].at, game.spaces["discard"].at]
    assert all(abs(a[0] - b[0]) > 70 or abs(a[1] - b[1]) > 95 for a, b in combinations(points, 2))
    assert all(abs(x) + 35 < game.table.size[0] / 2 and abs(y) + 48 < game.table.size[1] / 2 for x, y in points)


def test_an_error_in_a_workbook_names_the_sheet_row_and_option(tmp_path):
    path = xlsx_file(tmp_path, {"Trees": [["Name", "No"], ["Oak", 4], ["Elm", 2]]})
    (message,) = errors(path, ReadOptions(style="keyword"))
    assert message.startswith("cards.xlsx:1: [Trees] ")
    assert "`count_column='No'`" in message


def test_a_few_stray_bytes_are_not_a_card(tmp_path):
    (message,) = errors(write(tmp_path, {"x.xlsx": b"\x00\x01nope"}) / "x.xlsx")
    assert message.startswith("x.xlsx: This is not a spreadsheet")


def test_a_plain_csv_loads_no_heavy_library(tmp_path):
    program = "import sys; from tuckbox.game.loading.load import load_game; load_game(sys.argv[1]); print(*sys.modules)"
    path = write(tmp_path, {"cards.csv": "Name\nOak\n"}) / "cards.csv"
    modules = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, check=True).stdout
    assert not {"PIL", "xlrd"} & set(modules.split())


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="other tools' sample files are not at ../shared/samples")
@pytest.mark.parametrize(
    ("file", "rows_and_copies"),
    [
        ("squib-sample.xlsx", [(3, 3), (3, 3), (3, 6)]),
        ("proxyprinter-example.ods", [(7, 7), (7, 7), (7, 13)]),
        ("cardmaker-sample.csv", [(4, 18)]),
        ("card-creatr-demo.csv", [(3, 3)]),
        ("cardspy-love-letter.csv", [(8, 16)]),
        ("pycard-pipe.csv", [(20, 21)]),
        ("gratticartes-fr.csv", [(36, 36)]),
        ("timeline-semicolon-cp850.csv", [(151, 151)]),
    ],
)
def test_other_tools_samples_load_with_no_option(file, rows_and_copies):
    definition = load_game(SAMPLES / file).definition
    sets = [cards.cards.values() for cards in definition.own_sets.values()]
    assert [(len(cards), sum(card.count for card in cards)) for cards in sets] == rows_and_copies
    assert all(len({card.name for card in cards}) == len(cards) for cards in sets)
    assert Definition.from_json(definition.to_json()) == definition
