"""Finds where an imported PDF keeps its backs, by comparing small pictures of its cells."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageStat

from tuckbox.exchange.importers.files.decks import NO_BACK
from tuckbox.exchange.importers.files.pdf_pages import PdfPage
from tuckbox.exchange.importers.files.seams import Box, is_blank

WAYS = {
    "duplex": "Each page of fronts is followed by their backs.",
    "duplex-short": "Each page of fronts is followed by their backs, flipped top to bottom.",
    "fold": "The backs lie across a fold from their fronts.",
    "beside": "Each back lies to the right of its front.",
    "beside-left": "Each back lies to the left of its front.",
    "last": "The last page holds the back.",
    NO_BACK: "No page holds backs.",
}
ON_ONE_PAGE = ("beside", "beside-left", "fold")

_GLANCE = 256
_PAGES_COMPARED = 6
_CELLS_COMPARED = 100
_MOST_WORDS_ON_A_BACK = 6
_SAME_DESIGN = 14
"""Fronts of one deck differ by less than this, of 255, on average."""

_Thing = TypeVar("_Thing")


class _Glance(NamedTuple):
    picture: Image.Image
    words: str

    def is_like(self, other: "_Glance") -> bool:
        return self.words == other.words and alike(self.picture, other.picture)


class BackFinder:
    def __init__(
        self,
        cells: Mapping[int, list[Box]],
        pages: Sequence[int],
        page: Callable[[int], AbstractContextManager[PdfPage]],
    ) -> None:
        """`cells` are those of each page that has any, and `pages` are all that can be read."""
        self._cells, self._readable, self._page = cells, set(pages), page

    def guess(self) -> str:
        """As the `back` option would say it: one of `WAYS`, or the numbers of pages."""
        sheets = list(self.sheets("duplex"))
        pairs = [(front, back) for front, back in sheets if back is not None]
        sample = list(dict.fromkeys(pairs[:_PAGES_COMPARED] + pairs[-1:]))
        for way in ("duplex", "duplex-short") if len(pairs) == len(sheets) else ():
            if self._are_behind(sample, way):
                return way
        if paired := next(filter(self.are_paired, ON_ONE_PAGE), None):
            return paired
        pages = self._pages_of_backs()
        return "last" if pages == [max(self._cells)] else ",".join(str(each + 1) for each in pages) or NO_BACK

    def sheets(self, way: str) -> Iterator[tuple[int, int | None]]:
        """Each page of fronts, with the page that has each one's own back."""
        behind = None
        for number in self._cells:
            if number != behind:
                behind = number if way in ON_ONE_PAGE else number + 1 if way.startswith("duplex") else None
                yield number, behind if behind in self._readable else None

    def pairs(self, front: int, back: int | None, way: str) -> list[tuple[Box, Box | None]]:
        """Each cell of a page that holds a front, with the place of its back."""
        cells = self._cells[front]
        if back is None:
            return [(cell, None) for cell in cells]
        if way.startswith("beside"):
            twos = list(zip(cells[::2], cells[1::2], strict=False))
            odd = [(cell, None) for cell in cells[2 * len(twos) :]]
            return [*(two if way == "beside" else (two[1], two[0]) for two in twos), *odd]
        with self._page(back) as page:
            size = page.size
        fronts = [cell for cell in cells if way != "fold" or cell[0] + cell[2] <= size[0]]
        return [(cell, _mirrored(cell, size, way, self._cells.get(back, ()))) for cell in fronts]

    def are_paired(self, way: str) -> bool:
        """Whether each front has a back on its own page in this way. Only backs that are much alike show it."""
        fronts, backs = list[_Glance](), list[_Glance]()
        for number in list(self._cells)[:_PAGES_COMPARED]:
            for pair in self.pairs(number, number, way)[:_CELLS_COMPARED]:
                front, back = self._glances(number, pair)
                if (front is None) != (back is None):
                    return False
                fronts += filter(None, [front])
                backs += filter(None, [back])
        kinds = _kinds(backs, _Glance.is_like)
        are_few = len(kinds) <= max(len(backs) // 4, 1) and len(kinds) < len(_kinds(fronts, _Glance.is_like))
        return are_few and not any(each.is_like(kind) for each in fronts for kind in kinds)

    def _are_behind(self, pairs: list[tuple[int, int]], way: str) -> bool:
        """There is one behind each front; and they are much alike, or a part-filled page shows that they mirror."""
        fronts, backs, is_mirrored = list[Image.Image](), list[Image.Image](), False
        for front, back in pairs:
            places = self.pairs(front, back, way)[:_CELLS_COMPARED]
            seen = self._glances(front, (cell for cell, _ in places))
            filled = [place for place, glance in zip(places, seen, strict=True) if glance]
            behind = self._glances(back, (place for _, place in filled))
            if not all(behind):
                return False
            is_mirrored |= not all(self._glances(back, (cell for cell, _ in filled)))
            fronts += (each.picture for each in seen if each)
            backs += (each.picture for each in behind if each)
        kinds = _kinds(backs, alike)
        are_few = len(backs) > 1 and len(kinds) <= max(len(backs) // 9, 1)
        return is_mirrored or (are_few and not any(alike(each, kind) for each in fronts for kind in kinds))

    def _pages_of_backs(self) -> list[int]:
        """Those that repeat one picture, if the last page does. A page of copies of a card is not one of them."""
        first, last = min(self._cells), max(self._cells)
        if first == last or self._repeated_on(last) is None:
            return []
        repeated = {
            number: glance for number in self._cells if number != first and (glance := self._repeated_on(number))
        }
        others = [number for number in self._cells if number not in repeated][:_CELLS_COMPARED]
        fronts = [each for number in others for each in self._glances(number, self._cells[number][:3]) if each]
        fullest = max(map(len, self._cells.values()))

        def is_a_back(number: int, glance: _Glance) -> bool:
            if number == last and len(self._cells[last]) == fullest:
                return True
            differences = (ImageStat.Stat(ImageChops.difference(glance.picture, each.picture)).mean for each in fronts)
            is_terse = len(glance.words.split()) <= _MOST_WORDS_ON_A_BACK
            return is_terse and all(max(each) > _SAME_DESIGN for each in differences)

        pages = [number for number, glance in repeated.items() if is_a_back(number, glance)]
        return pages if last in pages else []

    def _repeated_on(self, number: int) -> _Glance | None:
        # Two cells settle most pages.
        for cells in (self._cells[number][:2], self._cells[number][:_CELLS_COMPARED]):
            seen = list(filter(None, self._glances(number, cells)))
            if not all(each.is_like(seen[0]) for each in seen):
                return None
        return seen[0] if len(seen) > 1 else None

    def _glances(self, number: int, cells: Iterable[Box | None]) -> list[_Glance | None]:
        """None for a blank."""
        with self._page(number) as page:
            return [
                _Glance(thumbnail(seen), page.words(cell))
                if cell and not is_paper(seen := page.picture(cell, _GLANCE))
                else None
                for cell in cells
            ]


def _mirrored(cell: Box, page: tuple[float, float], way: str, cells_there: Iterable[Box]) -> Box:
    """Mirrored, and then moved onto the back page's own cell if it has one close by."""
    left, top, right, bottom = cell
    across, down = (right - left) / 2, (bottom - top) / 2
    x, y = (left + across, page[1] - top - down) if way == "duplex-short" else (page[0] - left - across, top + down)
    centres = (((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for box in cells_there)
    x, y = next((centre for centre in centres if math.dist(centre, (x, y)) < min(across, down)), (x, y))
    return x - across, y - down, x + across, y + down


def _kinds(things: Iterable[_Thing], are_alike: Callable[[_Thing, _Thing], bool]) -> list[_Thing]:
    kinds: list[_Thing] = []
    for thing in things:
        kinds += [thing] * (not any(are_alike(thing, kind) for kind in kinds))
    return kinds


def is_paper(picture: Image.Image) -> bool:
    return is_blank(picture) and picture.convert("L").getpixel((picture.width // 2, picture.height // 2)) > 127  # type: ignore[operator]


def thumbnail(picture: Image.Image) -> Image.Image:
    """Without the edges, where a neighbour or a crop mark may show."""
    width, height = picture.size
    return picture.resize((32, 32), Image.Resampling.BOX, (width * 0.03, height * 0.03, width * 0.97, height * 0.97))


def alike(one: Image.Image, other: Image.Image) -> bool:
    differences = ImageChops.difference(one, other).tobytes()
    return max(differences) < 28 and sum(differences) < 4 * len(differences)
