import subprocess
import sys
from pathlib import Path

import pytest

from tuckbox.faces.compose import compose_back, compose_front, face_warnings
from tuckbox.game.loading.load import load_game

PROJECT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def hearts():
    return load_game("hearts")


def test_it_is_a_standard_deck_with_nothing_to_warn_about(hearts):
    cards = hearts.definition.sets["cards"].cards
    assert cards.keys() == {rank + suit for rank in [*"23456789JQKA", "10"] for suit in "CDHS"}
    assert (cards["QS"].name, cards["QS"].fields["suit"], cards["QS"].fields["rank"]) == (
        "Queen of spades",
        "spades",
        "Q",
    )
    assert [*hearts.warnings, *face_warnings(hearts.definition)] == []


def test_each_face_is_its_own_picture_and_nothing_else(hearts):
    cards = hearts.definition.sets["cards"]
    for key, row in cards.cards.items():
        assert [item.art for item in compose_front(hearts.definition, cards, row).items] == [f"art/{key}.svg"]
    assert [item.art for item in compose_back(hearts.definition, cards).items] == ["art/back.svg"]


@pytest.mark.parametrize("example", ["hearts", "klondike"])
def test_the_committed_files_are_what_the_script_draws(example, tmp_path):
    subprocess.run([sys.executable, "-m", "scripts.draw_standard_deck", tmp_path], check=True, cwd=PROJECT)

    def texts(folder):
        return {file.name: file.read_text() for file in [*folder.glob("art/*"), folder / "data/cards.csv"]}

    assert texts(load_game(example).folder) == texts(tmp_path)
