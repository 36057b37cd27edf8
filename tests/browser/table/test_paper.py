"""Sheets, score pads, ink and the ruler, as players meet them."""

import io
import shutil

import pytest
from PIL import Image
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


def sweep(player, *points):
    player.page.mouse.move(*points[0])
    player.page.mouse.down()
    for point in points[1:]:
        player.page.mouse.move(*point, steps=3)
    player.page.mouse.up()


def is_inked(player, piece, x, y):
    left, top = on(piece, x, y, 100)
    patch = player.page.screenshot(clip={"x": left - 2, "y": top - 2, "width": 4, "height": 4})
    return Image.open(io.BytesIO(patch)).convert("L").getextrema()[0] < 160


def test_ink_rides_on_a_sheet_until_it_is_erased_and_a_guest_has_the_ruler(gardeners):
    ann, bo = gardeners
    # Another's pointer is dark enough to pass for ink.
    bo.page.mouse.move(5, 300)
    ann.press("l", over=plot_of(ann))
    plot = plot_of(ann)
    ann.page.keyboard.press("d")
    for y in (-25, 25):
        sweep(ann, on(plot, -25, y, 100), on(plot, 25, y, 100))
    ann.press_button("Done")
    sweep(ann, on(plot, 0, 0, 100), on(plot, 150, 0, 100))
    ann.page.mouse.move(5, 300)
    bo.until(lambda drawn: plot_of(bo)["x"] > bo.piece("harvest")["x"])
    # The sheet's picture arrives in its own time.
    ann.until(lambda _: [is_inked(ann, plot_of(ann), 5, y) for y in (-25, 5, 25)] == [True, False, True])
    bo.until(lambda _: is_inked(bo, plot_of(bo), 5, 25))
    plot = plot_of(ann)
    assert not [each for each in ann.settle()["cards"] if each["component"] == "@annotation"]

    ann.page.keyboard.press("d")
    ann.press_button("Eraser")
    sweep(ann, on(plot, 5, 10, 100), on(plot, 5, 40, 100))
    ann.until(lambda _: [is_inked(ann, plot, 5, y) for y in (-25, 25)] == [True, False])
    ann.press_button("Undo")
    ann.until(lambda drawn: is_inked(ann, plot, 5, 25))

    bo.press_button("Game menu")
    bo.follow("Ruler")
    sweep(bo, on(plot_of(bo), -50, 0, 100), on(plot_of(bo), 50, 0, 100))
    expect(bo.page.get_by_role("toolbar", name="The tool in hand")).to_contain_text("3.9 in")
