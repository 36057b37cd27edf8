"""Sheets, score pads, ink and the ruler, as players meet them."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.trials.trials import HERE


@pytest.fixture
def gardeners(serve, new_player, tmp_path):
    server = serve(shutil.copytree(HERE / "roll-and-write", tmp_path / "game"), "--players", 2)
    return new_player().join(server.host, "Ann", 1), new_player().join(server.invite, "Bo", 2)


def on(piece, x, y, width):
    """A point of an upright piece that is `width` millimetres wide, from its middle."""
    scale = piece["width"] / width
    return piece["x"] + x * scale, piece["y"] + y * scale


def plot_of(player):
    return max((each for each in player.settle()["cards"] if each["component"] == "plot"), key=lambda each: each["y"])


def test_a_sheet_is_filled_in_and_a_pad_gives_the_scores(gardeners):
    ann, bo = gardeners
    ann.page.mouse.click(*on(plot_of(ann), -28, 55, 100))
    ann.page.mouse.dblclick(*on(plot_of(ann), 33, 56, 100))
    expect(ann.page.get_by_label("Waterings 2")).to_be_checked()
    expect(ann.page.get_by_label("Waterings 1")).not_to_be_checked()
    expect(ann.page.get_by_label("Beans", exact=True)).to_be_focused()
    ann.page.keyboard.type("many\n")
    expect(ann.page.get_by_role("alert")).to_contain_text("takes a number")
    ann.page.get_by_label("Beans", exact=True).fill("12")
    ann.press_button("Done")

    bo.page.mouse.dblclick(*on(bo.piece("harvest"), 45, 0, 140))
    expect(bo.page.get_by_label("Full rows of Bo")).to_be_focused()
    for score in ("7", "3", "-2"):
        bo.page.keyboard.type(score)
        bo.page.keyboard.press("Tab")
    bo.press_button("Done")
    bo.settle()
    ann.page.reload()
    ann.settle()
    ann.press_button("Game menu")
    ann.follow("End the game…")
    expect(ann.page.get_by_label("Score of Ann")).to_have_value("3")
    expect(ann.page.get_by_label("Score of Bo")).to_have_value("5")
