"""Finds where to cut a picture of several cards, from its pixels alone."""

import math
import re
from itertools import pairwise, product
from pathlib import Path
from statistics import fmean, pvariance

from PIL import Image, ImageChops

from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.source_files import refusal

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

MAX_GRID = 50

_MOST_GUESSED = 20
_SAMPLES_IN_A_CELL = 48
_NO_SEAMS = 0.3
"""The score for not cutting at all, which a cut has to beat."""
_SURE = 0.55
_INK = 12


def given_grid(source: Path, options: ImportOptions) -> tuple[int, int] | None:
    if options.grid is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*[x×X*]\s*([0-9]{1,3})\s*", options.grid)
    if not found or not all(1 <= int(number) <= MAX_GRID for number in found.groups()):
        example = options.reading.spell("grid", "10x7")
        raise refusal(source, f"A grid is columns by rows, each from 1 to {MAX_GRID}, as in {example}.")
    return int(found[1]), int(found[2])


def divided(box: Box, columns: int, rows: int) -> list[Box]:
    left, top, right, bottom = box
    across, down = (right - left) / columns, (bottom - top) / rows
    return [
        (left + column * across, top + row * down, left + (column + 1) * across, top + (row + 1) * down)
        for row, column in product(range(rows), range(columns))
    ]


def grid_of(cells: list[Box]) -> tuple[int, int]:
    return len({round(cell[0]) for cell in cells}), len({round(cell[1]) for cell in cells})


def is_card_shaped(width: float, height: float) -> bool:
    ratio = min(width, height) / max(width, height, 1e-9)
    return 0.54 <= ratio <= 0.82 or ratio > 0.97


def on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def is_blank(cell: Image.Image) -> bool:
    """White, black or clear, but for any outline and the crop marks that reach into it."""
    width, height = cell.size
    middle = on_white(cell.crop((width // 12, height // 12, width - width // 12, height - height // 12)))
    darkest, lightest = middle.convert("L").getextrema()
    return bool(darkest >= 255 - _INK or lightest <= _INK)  # type: ignore[operator]


def find_cells(image: Image.Image, grid: tuple[int, int] | None, *, has_margins: bool = False) -> list[Box]:
    """Row by row. A picture that shows no grid is one cell. Given the grid that it finds, it finds the same cells."""
    shrink = max(max(image.size) // 1200, 1)
    small = on_white(image.reduce(shrink))
    whole: Box = (0, 0, *small.size)
    sure, cut = _repeats(small)
    cells = divided(whole, *(grid or cut))
    if has_margins or sure < _SURE:
        paper = Image.new("RGB", small.size, small.getpixel((0, 0)))
        ink = ImageChops.difference(small, paper).convert("L").point(lambda value: 255 * (value > _INK))
        apart, inked = _between_gutters(ink), ink.getbbox() or (0, 0, *small.size)
        if len(apart) > 1 and grid in (None, grid_of(apart)):
            cells = apart
        else:
            surer, inner = _repeats(small.crop(inked))
            is_framed = has_margins or (surer > sure + 0.1 and grid in (None, inner))
            cells = divided(inked, *(grid or inner)) if is_framed else cells
    across, down = image.width / small.width, image.height / small.height
    return [(left * across, top * down, right * across, bottom * down) for left, top, right, bottom in cells]


def _repeats(image: Image.Image) -> tuple[float, tuple[int, int]]:
    """Cards have their edges and frames in the same places, so the picture's edges repeat once for each."""
    across, down = _scores(image), _scores(image.transpose(Image.Transpose.TRANSPOSE))

    def merit(grid: tuple[int, int]) -> float:
        width, height = image.width / grid[0], image.height / grid[1]
        shape = -1 if not is_card_shaped(width, height) else 0.1 if height > 1.1 * width else 0
        # Whatever repeats eight times also repeats four times.
        finer = sum(0.2 * math.log2(n) * scores[n] for n, scores in zip(grid, (across, down), strict=True))
        return across[grid[0]] + down[grid[1]] + shape + finer

    columns, rows = max(product(across, down), key=merit)
    cuts = [scores[n] for n, scores in ((columns, across), (rows, down)) if n > 1]
    return min(cuts, default=0), (columns, rows)


def _scores(image: Image.Image) -> dict[int, float]:
    """For each number of columns, how much of the variety in the upright edges such a repeat explains."""
    edges = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).convert("L")
    strong = edges.point(lambda value: min(value * 16, 255)).convert("F").resize((image.width, 1), Image.Resampling.BOX)
    scores = {1: _NO_SEAMS}
    for count in range(2, min(_MOST_GUESSED, image.width // 20) + 1):
        samples = min(_SAMPLES_IN_A_CELL, image.width // count // 3)
        # Half a sample along, so that a seam lies in the middle of one and not between two.
        moved = ImageChops.offset(strong, image.width // count // samples // 2, 0)
        line = memoryview(moved.resize((count * samples, 1), Image.Resampling.BOX).tobytes()).cast("f").tolist()
        variety = pvariance(line)
        explained = pvariance([fmean(line[start::samples]) for start in range(samples)]) / variety if variety else 0
        scores[count] = (explained - 1 / count) / (1 - 1 / count)
    return scores


def _between_gutters(ink: Image.Image) -> list[Box]:
    def runs(image: Image.Image) -> list[tuple[int, int]]:
        line = bytes(image.getprojection()[0])
        found = [run.span() for run in re.finditer(b"\x01+", line)]
        longest = max((end - start for start, end in found), default=0)
        large = [(start, end) for start, end in found if end - start > longest / 3]
        return _with_blanks(large) if all(end - start > 0.94 * longest for start, end in large) else []

    rows = runs(ink.transpose(Image.Transpose.TRANSPOSE))
    columns = runs(ink.crop((0, rows[0][0], ink.width, rows[-1][1]))) if rows else []
    cells: list[Box] = [(left, top, right, bottom) for (top, bottom), (left, right) in product(rows, columns)]
    fit = cells and len(cells) <= MAX_GRID**2 and is_card_shaped(cells[0][2] - cells[0][0], cells[0][3] - cells[0][1])
    return cells if fit else []


def _with_blanks(runs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """With the empty rows or columns that lie between them, as on a sheet that has only its last cell below."""
    longest = max((end - start for start, end in runs), default=0)
    nearest = min((after[0] - before[0] for before, after in pairwise(runs)), default=0)
    pitch = nearest if nearest < 2 * longest else longest
    filled = runs[:1]
    for (start, end), after in pairwise(runs):
        steps = max(round((after[0] - start) / pitch), 1)
        shifts = (round(step * (after[0] - start) / steps) for step in range(1, steps))
        filled += [*((start + shift, end + shift) for shift in shifts), after]
    return filled
