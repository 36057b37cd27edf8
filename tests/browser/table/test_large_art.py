"""An illustrated board is sharp at any zoom, and a view fetches only the tiles that it shows."""

import io

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from tests.game.folders import write
from tuckbox.faces.text.fonts import FONT_FILES

WIDTH, HEIGHT = 840, 280
EIGHT_POINTS = 8 * 25.4 / 72
WORDS, PAPER = "Harbour tolls: pay 3 gold", "#f4ecd8"
GAME = """\
format: 1
name: Atlas
players: {min: 1, max: 1}
components:
  map: {kind: tile, size: [840, 280], art: art/%s}
setup:
  - place: {component: map, at: [0, 0], locked: true}
"""


def lettered(size, per_mm, at):
    image = Image.new("RGB", size, PAPER)
    font = ImageFont.truetype(FONT_FILES[0], EIGHT_POINTS * per_mm)
    ImageDraw.Draw(image).text(at, WORDS, "black", font, anchor="ms")
    return image


def board(name):
    if name.endswith(".svg"):
        text = f'<text x="420" y="140" font-size="{EIGHT_POINTS}" text-anchor="middle">{WORDS}</text>'
        paper = f'<rect width="100%" height="100%" fill="{PAPER}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{paper}{text}</svg>'
    lettered((WIDTH * 8, HEIGHT * 8), 8, (WIDTH * 4, HEIGHT * 4)).save(content := io.BytesIO(), "PNG", compress_level=1)
    return content.getvalue()


def ink_of(image):
    ink = image.convert("L").point(lambda grey: 255 * (grey < 130))
    return ink.crop(ink.getbbox())


@pytest.mark.parametrize("name", ["map.png", "map.svg"])
def test_small_print_on_a_large_board_is_legible_and_only_part_of_it_is_fetched(serve, new_player, tmp_path, name):
    folder = write(tmp_path / "atlas", {"game.yaml": GAME % name, f"art/{name}": board(name)})
    player = new_player().join(serve("play", folder).host, "Reader", 1)

    def sharp(drawn):
        return drawn["art"]["pixels"] > 0 and not drawn["art"]["awaited"]

    drawn = player.settle(sharp)
    player.page.mouse.move(drawn["middle"]["x"], drawn["middle"]["y"])
    while drawn["view"]["zoom"] < 9:
        player.page.mouse.wheel(0, -300)
        drawn = player.settle(lambda now, before=drawn: now["view"]["zoom"] > before["view"]["zoom"])
    drawn = player.settle(sharp)
    zoom, (x, y) = drawn["view"]["zoom"], drawn["middle"].values()
    screen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")

    seen = ink_of(screen.crop((x - 25 * zoom, y - 4 * zoom, x + 25 * zoom, y + 2 * zoom)))
    printed = ink_of(lettered((2_000, 200), 32, (1_000, 140))).resize(seen.size, Image.Resampling.BOX)
    assert seen.width == pytest.approx(
        ImageFont.truetype(FONT_FILES[0], 100).getlength(WORDS) * EIGHT_POINTS * zoom / 100, rel=0.05
    )
    assert ImageStat.Stat(ImageChops.difference(seen, printed)).mean[0] < 0.12 * 255
    # No seam shows where tiles meet.
    assert max(high - low for low, high in screen.crop((x - 500, y - 200, x + 500, y - 60)).getextrema()) <= 6

    sharpest = {request.url for request in player.requests if "?tile=0-" in request.url}
    assert 0 < len(sharpest) <= 20
