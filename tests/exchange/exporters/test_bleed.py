"""Art that has bleed of its own, or clear corners, in print."""

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from tests.game.folders import write
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError

RED, BLUE = (255, 0, 0), (0, 0, 255)


def with_bleed():
    """A blue card of 60 by 90 mm, in 3 mm of red."""
    image = Image.new("RGB", (660, 960), RED)
    image.paste(BLUE, (30, 30, 630, 930))
    return image


def game_with(folder, image, keys):
    image.save(folder / "a.png")
    cards = f"{{size: [60, 90], back: a.png, cards: [{{name: A, art: a.png, count: 4}}], {keys}}}"
    return load_game(write(folder, {"game.yaml": f"format: 1\nname: Cut\ncomponents: {{cards: {cards}}}\n"}))


def colours(game, folder, bleed, side, points):
    """At these millimetres from the cut's top left corner."""
    export(game, Export("images", bleed=bleed, dpi=127), out := folder / f"out-{side}-{bleed}")
    with Image.open(out / "cards" / f"{side}.png") as image:
        return [image.convert("RGB").getpixel((round(5 * (x + bleed)), round(5 * (y + bleed)))) for x, y in points]


@pytest.mark.parametrize("side", ["1-a", "back"])
def test_the_arts_own_bleed_is_trimmed_and_is_printed_past_the_cut(tmp_path, side):
    game = game_with(tmp_path, with_bleed(), "kind: card, bleed: 3")
    inside = [(0.6, 45), (59.2, 45), (30, 0.6), (30, 89.2)]
    assert colours(game, tmp_path, 0, side, inside) == [BLUE] * 4
    assert colours(game, tmp_path, 2, side, [*inside, (-0.6, 45), (61.6, 91.6)]) == [BLUE] * 4 + [RED] * 2
    assert colours(game, tmp_path, 5, side, [(0.6, 45), (-1, 45), (-4.6, -4.6)]) == [BLUE, RED, RED]


def test_a_round_token_has_bleed_and_a_pawn_cannot(tmp_path):
    game = game_with(tmp_path, with_bleed(), "kind: token, bleed: 3")
    assert colours(game, tmp_path, 3, "1-a", [(3, 45), (-2.6, 45)]) == [BLUE, RED]
    with pytest.raises(GameError, match="has no `bleed`"):
        game_with(tmp_path, with_bleed(), "kind: token, shape: pawn, bleed: 3")


@pytest.mark.parametrize("bleed", [0, 3])
def test_clear_corners_take_the_cards_colour_and_a_window_stays_clear(tmp_path, bleed):
    image = Image.new("RGBA", (600, 900))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 599, 899), 50, BLUE)
    image.paste((0, 0, 0, 0), (200, 400, 400, 500))
    export(
        game_with(tmp_path, image, "kind: card"),
        Export("pdf", bleed=bleed, backs="none", crop_marks=False),
        tmp_path / "a.pdf",
    )
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as document:
        page = document[0].render(scale=2 * 25.4 / 72).to_pil().convert("RGB")
    red, _, blue = page.split()
    left, top, right, _ = Image.composite(blue, Image.new("L", page.size), red.point(lambda v: 255 * (v < 9))).getbbox()
    corners, windows = (
        page.crop((left + 2, top + 2, right - 2, top + 2 * depth)).getchannel("R") for depth in (15, 50)
    )
    assert corners.getextrema()[1] < 128 and windows.getextrema()[1] == 255


def test_a_frame_near_the_edge_is_not_mirrored_into_the_bleed_and_missing_art_is_named(tmp_path):
    game = "format: 1\nname: Plain\ncomponents: {set: {kind: card, color: navy, cards: [{name: A, art: lost.png}]}}"
    exported = export(
        load_game(write(tmp_path / "game", {"game.yaml": game})), Export("images", bleed=5), tmp_path / "out"
    )
    assert "`lost.png` was not found" in str(exported.notes)
    [back] = (tmp_path / "out").rglob("*back*")
    with Image.open(back) as image:
        assert len(image.convert("RGB").crop((2, 2, 55, image.height - 2)).getcolors()) == 1
