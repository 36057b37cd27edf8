"""Divides a picture into levels of detail, and large levels into tiles. `web/src/cards/artLevels.ts` does the same."""

import math
from typing import NamedTuple

from tuckbox.game.content.definition import Definition
from tuckbox.game.content.matching import layouts_for
from tuckbox.game.schema.set_parts import Art

DOTS_PER_MM = 300 / 25.4
TILE = 512
OVERLAP = 3
"""A tile runs this far into those to its right and below it, so that no seam shows."""
LARGEST_WHOLE = 1_280
SMALLEST_LEVEL = 100
LARGEST_OVERVIEW = 2_048
LONGEST_SIDE = 16_384

_OFF_ANY_PIECE = (100, 100)
"""In millimetres: the room that an icon, a counter or a board's cell is taken to have."""


class Tile(NamedTuple):
    level: int
    """0 is the sharpest, and each after it has half the width and height."""
    column: int = 0
    row: int = 0

    @property
    def name(self) -> str:
        return "-".join(map(str, self))


class ScreenPicture(NamedTuple):
    """A picture by its content, and the size of its sharpest level in pixels."""

    digest: str
    width: int
    height: int

    @property
    def levels(self) -> range:
        return range(max(1, (max(self.width, self.height) // SMALLEST_LEVEL).bit_length()))

    @property
    def usual(self) -> Tile:
        """The sharpest level that is in one piece."""
        return Tile(next(level for level in self.levels if max(self.size_of(level)) <= LARGEST_WHOLE))

    def size_of(self, level: int) -> tuple[int, int]:
        return math.ceil(self.width / 2**level), math.ceil(self.height / 2**level)

    def boxes(self, level: int) -> dict[Tile, tuple[int, int, int, int]]:
        """Each tile of a level, with its left, top, right and bottom in that level."""
        width, height = self.size_of(level)
        step = LARGEST_WHOLE if max(width, height) <= LARGEST_WHOLE else TILE
        return {
            Tile(level, column, row): (left, top, min(left + step + OVERLAP, width), min(top + step + OVERLAP, height))
            for row, top in enumerate(range(0, height, step))
            for column, left in enumerate(range(0, width, step))
        }

    def batch_of(self, level: int) -> "Batch":
        overview = tuple(each for each in self.levels if max(self.size_of(each)) <= LARGEST_OVERVIEW)
        return Batch(self, overview if level in overview else (level,))

    @property
    def batches(self) -> list["Batch"]:
        """The coarsest first."""
        return list(dict.fromkeys(map(self.batch_of, reversed(self.levels))))


class Batch(NamedTuple):
    """Levels that are made and kept together: all the small ones, or one large one."""

    picture: ScreenPicture
    levels: tuple[int, ...]

    @property
    def tiles(self) -> list[Tile]:
        return [tile for level in self.levels for tile in self.picture.boxes(level)]


def screen_picture(path: str, art: Art, room: tuple[float, float] = _OFF_ANY_PIECE) -> ScreenPicture:
    """No sharper than the file, nor than it takes to cover `room` at 300 dots to the inch."""
    scale = min(DOTS_PER_MM * max(room[0] / art.width, room[1] / art.height), LONGEST_SIDE / max(art.width, art.height))
    scale = scale if path.lower().endswith(".svg") else min(scale, 1)
    return ScreenPicture(art.digest, max(round(art.width * scale), 1), max(round(art.height * scale), 1))


def screen_pictures(definition: Definition) -> dict[str, ScreenPicture]:
    """By path. The cards' own pictures come last, as every viewer needs the others."""
    uses: list[tuple[str | None, tuple[float, float]]] = [(definition.table_art, definition.file.table.size)]
    of_rows: list[tuple[str | None, tuple[float, float]]] = []
    for pieces in definition.sets.values():
        regions = (
            each for layout in layouts_for(definition.card_schema, pieces.name, pieces.kind) for each in layout.regions
        )
        larger = max((each.zoom * max(1, *each.rect[2:]) for each in regions), default=1)
        of_rows += [(row.art, _with_bleed(row.size, pieces.bleed, larger)) for row in pieces.cards.values()]
        of_rows += [(path, _with_bleed(pieces.size, pieces.bleed, larger)) for path in pieces.pictures.values()]
        size = _with_bleed(pieces.size, pieces.bleed)
        uses += [(path, size) for path in (pieces.art, pieces.back, *pieces.own_backs)]
        uses += [(state.art, state.size or size) for state in pieces.states]
        uses += [(page.art, pieces.size) for page in pieces.pages]
    on_pieces = {path for path, _ in (*uses, *of_rows)}
    uses += [(path, _OFF_ANY_PIECE) for path in definition.art if path not in on_pieces]
    found: dict[str, ScreenPicture] = {}
    for path, room in dict.fromkeys((*uses, *of_rows)):
        if path in definition.art:
            picture = screen_picture(path, definition.art[path], room)
            found[path] = max(picture, found.get(path, picture))
    return found


def _with_bleed(size: tuple[float, float], bleed: float, times: float = 1) -> tuple[float, float]:
    return (size[0] + 2 * bleed) * times, (size[1] + 2 * bleed) * times
