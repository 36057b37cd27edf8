"""Seats' colours and places, and how much of the window the game gets."""

import io
import shutil

from PIL import Image
from playwright.sync_api import expect

from tests.browser.editing import Editor
from tests.browser.player import pieces_in
from tests.trials.trials import HERE


def colour_at(player, point):
    return Image.open(io.BytesIO(player.page.screenshot())).convert("RGB").getpixel((point["x"], point["y"]))


def test_pieces_take_the_colour_that_their_player_chooses(serve, new_player, tmp_path):
    folder = shutil.copytree(HERE / "worker-placement", tmp_path / "game")
    Image.new("RGB", (64, 64), "#0000c8").save(folder / "art/cloth.png")
    file = folder / "game.yaml"
    file.write_text(file.read_text().replace("seating: upright", "seating: upright, art: art/cloth.png"))
    server = serve(folder, "--players", 3)
    ann, bo = new_player().join(server.host, "Ann", 1), new_player().join(server.invite, "Bo", 2)
    assert bo.settle()["view"]["angle"] == 0
    bo.until(lambda _: colour_at(bo, bo.pixel(-400, -300))[2] > 150)

    def anns_worker():
        worker = next(each for each in pieces_in(bo.settle(), "worker", "farm") if each["seat"] == 1)
        return colour_at(bo, worker)

    assert anns_worker() == (238, 129, 109)
    ann.press_button("People")
    expect(ann.page.get_by_role("button", name="blue, which Bo has")).to_be_disabled()
    ann.press_button("green")
    bo.until(lambda _: anns_worker() == (133, 205, 114))
    bo.page.reload()
    assert anns_worker() == (133, 205, 114)


def test_an_empty_hand_folds_away_and_still_takes_a_card(new_player, host_link):
    south = new_player().join(host_link, "South", 1, whole_table=False)
    height = south.page.viewport_size["height"]
    assert south.space("hand", 1)["y"] > height - 30
    south.drag(south.space("deck"), south.space("hand", 1))
    assert len(south.hand()) == 1
    assert south.space("hand", 1)["y"] < height - 60


def test_a_designer_drags_a_seat_and_gives_a_piece_its_seats_colour(serve, new_player, tmp_path):
    folder = shutil.copytree(HERE / "worker-placement", tmp_path / "game")
    designer = new_player(viewport={"width": 1300, "height": 760})
    designer.page.goto(serve("studio", folder).host)
    editor = Editor(designer)

    def farm(seat):
        return tuple(round(designer.space("farm", seat)["onTable"][axis]) for axis in "xy")

    (x, y), first = farm(2), farm(1)
    editor.drag((x - 95, y), (x - 95, y - 200))
    designer.until(lambda _: abs(farm(2)[1] - (y - 200)) < 20)
    assert farm(1) == first
    editor.press("Control+z")
    designer.until(lambda _: farm(2) == (x, y))
    editor.show("sun")
    designer.page.get_by_label("Its seat\u2019s colour").check()
    designer.press_button("Save")
    designer.until(lambda _: "shape: pawn, color: seat" in (folder / "game.yaml").read_text())
