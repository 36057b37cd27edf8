"""Finds the cards on one PDF page, and what they show. Lengths are millimetres from its top left corner, as shown."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, islice, pairwise, product, takewhile
from statistics import median
from typing import Any, NamedTuple

import pypdfium2
from msgspec.structs import replace
from PIL import Image
from pypdfium2 import raw

from tuckbox.exchange.common.cut_marks import MARK_KEY, CutMark, cut_from
from tuckbox.exchange.importers.files.seams import Box, divided, find_cells, is_card_shaped
from tuckbox.game.content.card_sets import Size

_MM = 25.4 / 72
_MOST_OBJECTS = 20_000
_MOST_SEGMENTS = 400
_MOST_LETTERS = 50_000
_LONGEST_TITLE = 60
_SMALLEST_CARD, _LARGEST_CARD = 25, 160
_ALIKE = 0.6
"""Lengths that differ by less are the same."""

_Line = tuple[float, float, float]
"""Where it lies on one axis, and where it starts and ends on the other."""


class _Letter(NamedTuple):
    character: str
    x: float
    y: float
    size: float
    line: int


class PdfPage:
    def __init__(self, page: Any) -> None:
        self._page, self._turn = page, page.get_rotation()
        left, bottom, right, top = page.get_bbox()
        self.size: Size = (page.get_width() * _MM, page.get_height() * _MM)
        self._corner = left, top
        self._as_shown = _turning(self._turn, (left, bottom, right, top))

    def close(self) -> None:
        self._page.close()

    def own_cuts(self) -> list[CutMark]:
        """Those that tuckbox noted when it wrote the page."""
        notes, buffer, length = dict[str, None](), (ctypes.c_ushort * 4096)(), ctypes.c_ulong()
        for index in range(min(raw.FPDFPage_CountObjects(self._page), _MOST_OBJECTS)):
            thing = raw.FPDFPage_GetObject(self._page, index)
            mark = raw.FPDFPageObj_CountMarks(thing) > 0 and raw.FPDFPageObj_GetMark(thing, 0)
            if mark and raw.FPDFPageObjMark_GetParamStringValue(mark, MARK_KEY.encode(), buffer, 8192, length):
                notes[bytes(buffer)[: length.value - 2].decode("utf-16-le", "replace")] = None
        return [cut for cut in map(self._turned, filter(None, map(cut_from, notes))) if self._holds(cut.box)]

    def _turned(self, cut: CutMark) -> CutMark:
        """The page may have been turned since it was written."""
        if not self._turn:
            return cut
        x, y = self._corner[0] + cut.centre[0] / _MM, self._corner[1] - cut.centre[1] / _MM
        return replace(cut, centre=self._as_shown.on_point(x, y), quarter_turns=cut.quarter_turns + self._turn // 90)

    def drawn_cells(self) -> list[Box]:
        """By its crop marks, or else by the pictures or frames that it repeats. A small page is one card."""
        if max(self.size) <= _LARGEST_CARD:
            trim = self._box(self._page.get_trimbox())
            return [trim if self._holds(trim) else (0, 0, *self.size)]
        frames, upright, level = self._shapes
        return [cell for cell in _between_marks(upright, level) if self._holds(cell)] or _repeated(frames)

    def seen_cells(self, grid: tuple[int, int] | None, size: Size | None) -> list[Box]:
        """By its pixels, as for a scan. With both a grid and a size, the cards touch, in the middle of the page."""
        if grid and size and self._holds((0, 0, across := grid[0] * size[0], down := grid[1] * size[1])):
            left, top = (self.size[0] - across) / 2, (self.size[1] - down) / 2
            return divided((left, top, left + across, top + down), *grid)
        image = self.picture((0, 0, *self.size), 1199)
        scale = self.size[0] / image.width
        found = find_cells(image, grid, has_margins=True)
        cells = [(left * scale, top * scale, right * scale, bottom * scale) for left, top, right, bottom in found]
        return cells if grid or (len(cells) > 1 and _could_be_a_card(cells[0])) else []

    def words(self, box: Box) -> str:
        """Without spaces, which the reader puts in as it sees fit."""
        return "".join(each.character for each in self._letters_in(box) if not each.character.isspace())

    def title(self, box: Box) -> str:
        """The largest line of words, with the line that it runs on to. A lone number is not one."""
        lines = []
        for _, run in groupby(self._letters_in(box), lambda each: each.line):
            letters = list(run)
            text = " ".join("".join(each.character for each in letters).split())
            if text.isprintable() and len(sizes := [each.size for each in letters if each.character.isalpha()]) > 1:
                lines.append((round(median(sizes), 1), text))
        if not lines:
            return ""
        largest = max(lines, key=lambda line: line[0])
        run_on = [text for _, text in takewhile(lambda line: line[0] == largest[0], lines[lines.index(largest) :])]
        is_a_heading = len(run_on) == 2 < len(lines) and len(" ".join(run_on)) <= _LONGEST_TITLE / 2
        return (" ".join(run_on) if is_a_heading else largest[1])[:_LONGEST_TITLE]

    def _letters_in(self, box: Box) -> Iterator[_Letter]:
        return (each for each in self._letters if box[0] <= each.x <= box[2] and box[1] <= each.y <= box[3])

    @cached_property
    def _letters(self) -> list[_Letter]:
        letters, line, matrix, x, y = list[_Letter](), 0, raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        for index in range(min(self._text.count_chars(), _MOST_LETTERS)):
            character = chr(min(raw.FPDFText_GetUnicode(self._text, index), 0x10FFFF))
            if character in "\r\n":
                line += 1
            elif character == " " and letters:
                # One that the reader put in has no place of its own.
                letters.append(letters[-1]._replace(character=" "))
            elif raw.FPDFText_GetCharOrigin(self._text, index, x, y) and raw.FPDFText_GetMatrix(
                self._text, index, matrix
            ):
                # Some programs set all text at one size, and scale it.
                size = raw.FPDFText_GetFontSize(self._text, index) * math.hypot(matrix.c, matrix.d)
                across, down = self._as_shown.on_point(x.value, y.value)
                letters.append(_Letter(character, across, down, size, line))
        return letters

    @cached_property
    def _text(self) -> Any:
        return self._page.get_textpage()

    def picture(self, box: Box, long_side: int) -> Image.Image:
        """The box's corner falls exactly on a pixel's, so that copies of a card come out the same."""
        left, top, right, bottom = box
        scale = long_side / max(right - left, bottom - top, 1)
        width, height = max(round((right - left) * scale), 1), max(round((bottom - top) * scale), 1)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
        matrix = raw.FS_MATRIX(scale * _MM, 0, 0, scale * _MM, -left * scale, -top * scale)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        return image

    def _holds(self, box: Box) -> bool:
        return -1 <= box[0] < box[2] <= self.size[0] + 1 and -1 <= box[1] < box[3] <= self.size[1] + 1

    def _box(self, bounds: tuple[float, float, float, float]) -> Box:
        box: Box = self._as_shown.on_rect(*bounds)
        return box

    @cached_property
    def _shapes(self) -> tuple[list[Box], list[_Line], list[_Line]]:
        frames, upright, level = list[Box](), list[_Line](), list[_Line]()
        outer = {0: pypdfium2.PdfMatrix()}
        for thing in islice(self._page.get_objects(max_depth=4), _MOST_OBJECTS):
            if thing.type not in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH):
                continue
            matrix = thing.get_matrix().multiply(outer[thing.level])
            if thing.type == raw.FPDF_PAGEOBJ_FORM:
                outer[thing.level + 1] = matrix
            elif thing.type == raw.FPDF_PAGEOBJ_IMAGE:
                frames.append(self._box(matrix.on_rect(0, 0, 1, 1)))
            else:
                for xs, ys in _strokes(thing, matrix):
                    left, top, right, bottom = box = self._box((min(xs), min(ys), max(xs), max(ys)))
                    if right - left < _ALIKE < bottom - top:
                        upright.append(((left + right) / 2, top, bottom))
                    elif bottom - top < _ALIKE < right - left:
                        level.append(((top + bottom) / 2, left, right))
                    elif len(xs) == 3 and max(right - left, bottom - top) < _SMALLEST_CARD / 2:
                        corner = self._box((xs[1], ys[1], xs[1], ys[1]))
                        upright.append((corner[0], top, bottom))
                        level.append((corner[1], left, right))
                    else:
                        frames.append(box)
        return [frame for frame in frames if self._holds(frame) and _could_be_a_card(frame)], upright, level


def _turning(degrees: int, bounds: Box) -> Any:
    """From a page's own points, whose y runs up, to where they are shown once it is turned clockwise."""
    left, bottom, right, top = bounds
    matrices = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }
    return pypdfium2.PdfMatrix(*matrices[degrees]).scale(_MM, _MM)


def _strokes(path: Any, matrix: Any) -> Iterator[tuple[tuple[float, ...], ...]]:
    """The x and the y of the points of each part of a path."""
    parts: list[list[tuple[float, float]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(min(raw.FPDFPath_CountSegments(path), _MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if not parts or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            parts.append([])
        parts[-1].append(matrix.on_point(x.value, y.value))
    return (tuple(zip(*points, strict=True)) for points in parts)


def _could_be_a_card(box: Box) -> bool:
    sides = box[2] - box[0], box[3] - box[1]
    return min(sides) >= _SMALLEST_CARD and max(sides) <= _LARGEST_CARD and is_card_shaped(*sides)


def _between_marks(upright: list[_Line], level: list[_Line]) -> list[Box]:
    def spans(lines: list[_Line], crossing: list[_Line]) -> list[tuple[float, float]]:
        """A crop mark reaches out beyond all the cuts that cross it, as a line on a card never does."""
        first, last = min(line[0] for line in crossing), max(line[0] for line in crossing)
        cuts = sorted({round(at, 2) for at, start, end in lines if start < first - _ALIKE or end > last + _ALIKE})
        found = [(start, end) for start, end in pairwise(cuts) if end - start >= _SMALLEST_CARD]
        usual = Counter(round(end - start) for start, end in found).most_common(1)
        return [(start, end) for start, end in found if abs(end - start - usual[0][0]) < 2 * _ALIKE]

    if not upright or not level:
        return []
    rows, columns = spans(level, upright)[:50], spans(upright, level)[:50]
    cells = [(left, top, right, bottom) for (top, bottom), (left, right) in product(rows, columns)]
    return cells if cells and _could_be_a_card(cells[0]) else []


def _repeated(frames: list[Box]) -> list[Box]:
    """The outermost frames, of the size that covers the most of the page."""
    outermost: list[Box] = []
    for box in sorted(frames, key=lambda box: (box[0] - box[2]) * (box[3] - box[1])):
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        if not any(left < x < right and top < y < bottom for left, top, right, bottom in outermost):
            outermost.append(box)
    sizes = Counter((round(box[2] - box[0]), round(box[3] - box[1])) for box in outermost)
    width, height = max(sizes, key=lambda size: sizes[size] * size[0] * size[1], default=(0, 0))
    cells = [box for box in outermost if abs(box[2] - box[0] - width) < 1.5 and abs(box[3] - box[1] - height) < 1.5]
    rows = {top: min(box[1] for box in cells if abs(box[1] - top) < 3) for _, top, _, _ in cells}
    return sorted(cells, key=lambda box: (rows[box[1]], box[0]))
