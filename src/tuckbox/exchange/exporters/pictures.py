"""Renders faces as pictures. They are drawn as PDF pages first, so they look the same as in print."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from tuckbox.exchange.common.pdfium import opened
from tuckbox.exchange.exporters.painter import Painter
from tuckbox.exchange.exporters.printables import Side
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.geometry.pose import Pose, Size

MAX_PIXELS = 100_000_000

_AT_A_TIME = 70


class Wanted(NamedTuple):
    side: Side
    pixels: tuple[int, int]
    """With its bleed."""
    size: Size
    bleed: float = 0
    rounded: bool = False


def pixels_for(game: LoadedGame, size: Size, dpi: int, bleed: float) -> tuple[int, int]:
    across, down = (max(round((length + 2 * bleed) * dpi / 25.4), 1) for length in size)
    if across * down > MAX_PIXELS:
        message = f"At {dpi} dpi one picture would have {across:,} by {down:,} pixels. Choose a lower dpi."
        raise GameError([Problem(game.file, None, message)])
    return across, down


def rendered(game: LoadedGame, wanted: Sequence[Wanted], notes: dict[str, None]) -> Iterator[Image.Image]:
    """Each is transparent outside its outline. A few are in memory at a time."""
    for start in range(0, len(wanted), _AT_A_TIME):
        batch = wanted[start : start + _AT_A_TIME]
        dpi = max(round(25.4 * each.pixels[0] / each.size[0]) for each in batch)
        painter = Painter(game, pages := io.BytesIO(), dpi, notes)
        for side, (across, down), (width, height), bleed, rounded in batch:
            # A page has one point for each pixel, so that the picture has no ragged last row.
            with painter.page((across * 25.4 / 72, down * 25.4 / 72)):
                painter.canvas.scale(across * 25.4 / 72 / (width + 2 * bleed), down * 25.4 / 72 / (height + 2 * bleed))
                with painter.at(Pose(width / 2 + bleed, height / 2 + bleed)):
                    painter.side(side, (width, height), bleed, rounded)
        painter.canvas.save()
        for index, each in enumerate(batch):
            with opened(pages.getvalue()) as document:
                image = (
                    document[index]
                    .render(scale=1 - 1e-6, fill_color=(255, 255, 255, 0), rev_byteorder=True)
                    .to_pil()
                    .copy()
                )
            yield image if image.size == each.pixels else image.resize(each.pixels)
