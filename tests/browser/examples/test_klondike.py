import csv
import shutil
from pathlib import Path

import pytest

import tuckbox
from tests.browser.player import card_in, cards_in, keys_of, space_in

SUITS = "CDHS"
IN_ORDER = [rank + suit for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"] for suit in SUITS]


@pytest.fixture
def winnable(tmp_path):
    """The example, unshuffled, with the low cards uppermost in the columns and the high ones in order in the stock."""
    folder = shutil.copytree(Path(tuckbox.__file__).parent / "examples" / "klondike", tmp_path / "klondike")
    game, catalogue = folder / "game.yaml", folder / "data" / "cards.csv"
    game.write_text(game.read_text("utf-8").replace("  - shuffle: {space: stock}\n", ""), "utf-8")
    header, *rows = csv.reader(catalogue.read_text("utf-8").splitlines())
    by_key, low = {row[0]: row for row in rows}, iter(IN_ORDER)
    columns = [[next(low) for _ in range(length)] for length in range(1, 8)]
    dealt = [key for column in columns for key in reversed(column)]
    with catalogue.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *(by_key[key] for key in reversed([*dealt, *low]))])
    return folder


def column(drawn, number):
    return keys_of(cards_in(drawn, f"column{number}"))


def move(player, key, space):
    """A card is taken near its top, where the cards on it leave it showing."""
    drawn = player.drawn()
    card = card_in(drawn, key)
    grip = {"x": card["x"], "y": card["y"] - card["width"] * 0.55}
    target = [space_in(drawn, space), *cards_in(drawn, space)][-1]
    return player.drag(grip, {"x": target["x"], "y": target["y"] - card["width"] * 0.55})


def test_a_game_of_klondike_is_won_with_the_mouse(serve, new_player, winnable):
    player = new_player().join(serve(winnable).host, "Solo", 1)
    assert [column(player.settle(), number)[-1] for number in range(1, 8)] == ["AC", "AD", "AS", "2H", "3H", "4S", "6D"]

    assert column(move(player, "3H", "column6"), 5) == [None, None, None, "3S"]
    before_the_run = move(player, "AS", "column4")
    assert column(before_the_run, 4) == [None, None, None, "2H", "AS"]

    after_the_run = move(player, "2H", "column5")
    assert column(after_the_run, 5) == [None, None, None, "3S", "2H", "AS"]
    assert column(after_the_run, 4) == [None, None, "2S"]

    player.press_button("Undo")
    undone = player.settle(lambda drawn: len(column(drawn, 4)) == 5)
    assert [column(undone, number) for number in (4, 5)] == [column(before_the_run, number) for number in (4, 5)]
    assert column(move(player, "2H", "column5"), 4) == [None, None, "2S"]

    stock = player.space("stock")
    for key in IN_ORDER:
        if key in IN_ORDER[28:]:
            player.page.mouse.dblclick(stock["x"], stock["y"])
            player.settle(lambda drawn, key=key: card_in(drawn, key))
        foundation = f"foundation{SUITS.index(key[-1]) + 1}"
        assert keys_of(cards_in(move(player, key, foundation), foundation)) == [key]

    won = player.settle()
    assert [(card["key"], card["count"]) for card in won["cards"]] == [(f"K{suit}", 13) for suit in SUITS]
