"""Decides which pages of an imported PDF hold fronts and which hold backs, and pairs them."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from pypdfium2 import PdfiumError

from tuckbox.exchange.common.cut_marks import CutMark
from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.decks import NO_BACK, Pictured, check_total, given_back, given_size, size_in_words
from tuckbox.exchange.importers.files.pdf_pages import PdfPage
from tuckbox.exchange.importers.files.seams import Box, given_grid, grid_of, is_blank
from tuckbox.exchange.importers.files.source_files import refusal
from tuckbox.faces.pictures.raster import as_jpeg
from tuckbox.game.content.card_sets import Size
from tuckbox.game.schema.components import CARD_SIZES

_PIXELS, _GLANCE = 1050, 256
_PAIRS_COMPARED = 6
_BACKS_COMPARED = 20
_NO_CARDS = "No cards were found on it."
_BACKS = {
    "duplex": "Each page of fronts is followed by their backs.",
    "duplex-short": "Each page of fronts is followed by their backs, flipped top to bottom.",
    "fold": "The backs lie across a fold from their fronts.",
    "last": "The last page holds the back.",
    NO_BACK: "No page holds backs.",
}


class Cutter:
    def __init__(self, source: Path, document: Any, options: ImportOptions, builder: Builder) -> None:
        self._source, self._document, self._options, self._builder = source, document, options, builder
        self._grid = given_grid(source, options)
        self._cells: dict[int, list[Box]] = {}
        self._damaged: set[int] = set()
        self._backs: list[tuple[Image.Image, str | None]] = []

    def cards(self) -> list[Pictured]:
        if not self._grid and (own := self._as_noted()):
            return own
        self._find_cells()
        if not self._cells:
            return []
        backs = (self._options.back or "").lower() or self._guess_backs()
        back_page = (
            max(self._cells) if backs == "last" else int(backs) - 1 if re.fullmatch("[0-9]{1,6}", backs) else None
        )
        shared = None if back_page is None else self._first_on(back_page)
        if back_page is None and backs not in _BACKS:
            shared = given_back(self._source, self._options, self._builder)
        cards, used = list[Pictured](), {back_page}
        for front, back in self._sheets(backs):
            if front != back_page:
                self._builder.progress("Cutting out cards", front, len(self._document))
                cards += self._cut(front, back, backs, shared, len(cards))
                used |= {front, back}
        for number in sorted(set(range(len(self._document))) - used - self._damaged):
            self._builder.report.skip(f"page {number + 1}", _NO_CARDS)
        return cards

    @contextmanager
    def _page(self, number: int) -> Iterator[PdfPage]:
        with closing(PdfPage(self._document[number])) as page:
            yield page

    def _pages(self, activity: str) -> Iterator[tuple[int, PdfPage]]:
        for number in range(len(self._document)):
            self._builder.progress(activity, number, len(self._document))
            try:
                with self._page(number) as page:
                    yield number, page
            except PdfiumError:
                if number not in self._damaged:
                    self._builder.report.skip(f"page {number + 1}", "It is damaged.")
                self._damaged.add(number)

    def _as_noted(self) -> list[Pictured]:
        fronts, backs, art, bare = list[CutMark](), dict[int, int](), dict[int, str | None](), list[int]()
        for number, page in self._pages("Cutting out cards"):
            cuts = page.own_cuts()
            bare += [number + 1] * (not cuts)
            for cut in cuts:
                if cut.face not in art:
                    picture = page.picture(cut.box, _PIXELS).rotate(90 * cut.quarter_turns, expand=True)
                    art[cut.face] = self._builder.add_art("back" if cut.is_back else cut.name, as_jpeg(picture))
                if cut.is_back:
                    backs[cut.place] = cut.face
                else:
                    fronts.append(cut)
            check_total(self._source, len(fronts))
        if not fronts:
            return []
        for number in bare:
            self._builder.report.skip(f"page {number}", "It is blank, or has part of a board.")
        given = (self._options.back or "").lower()
        chosen = None if given in _BACKS else given_back(self._source, self._options, self._builder)
        return [
            Pictured(cut.component, cut.name, front, chosen or back, size=cut.size, kind=cut.kind, shape=cut.shape)
            for cut in fronts
            if (front := art[cut.face])
            for back in [art[backs[cut.place]] if cut.place in backs and given != NO_BACK else None]
        ]

    def _find_cells(self) -> None:
        size = given_size(self._source, self._options)
        found = {number: cells for number, page in self._pages("Finding cards") if (cells := page.drawn_cells())}
        if self._grid and self._grid not in map(grid_of, found.values()):
            found = {}
        if not found:
            pages = self._pages("Looking at pages")
            found = {number: cells for number, page in pages if (cells := page.seen_cells(self._grid, size))}
        # One picture on a page of rules is no card, unless it is as large as the cards.
        usual = {_rounded(cells[0]) for cells in found.values() if len(cells) > 1}
        self._cells = {n: cells for n, cells in found.items() if not usual or _rounded(cells[0]) in usual}
        check_total(self._source, sum(map(len, self._cells.values())) // 2)
        if self._cells and not self._grid:
            columns, rows = grid_of(max(self._cells.values(), key=len))
            sentence = f"A page's cards lie {columns} across and {rows} down."
            self._builder.report.guessed.append(Guess(sentence, "grid", f"{columns}x{rows}"))

    def _sheets(self, backs: str) -> Iterator[tuple[int, int | None]]:
        """Each page of fronts, with the page of their backs."""
        behind = None
        for number in self._cells:
            if number != behind:
                has_next = backs.startswith("duplex") and number + 1 < len(self._document)
                behind = number if backs == "fold" else number + 1 if has_next else None
                yield number, None if behind in self._damaged else behind

    def _guess_backs(self) -> str:
        pairs = [(front, back) for front, back in self._sheets("duplex") if back is not None]
        sample = list(dict.fromkeys(pairs[:_PAIRS_COMPARED] + pairs[-1:]))
        is_even = len(pairs) == len(list(self._sheets("duplex")))
        backs = next((way for way in ("duplex", "duplex-short") if is_even and self._are_backs(sample, way)), NO_BACK)
        if backs == NO_BACK and len(self._cells) > 1:
            last = self._glances(max(self._cells), self._cells[max(self._cells)])
            is_full = len(last) == max(map(len, self._cells.values())) > 1
            backs = "last" if is_full and all(each and last[0] and _alike(each, last[0]) for each in last) else backs
        self._builder.report.guessed.append(Guess(_BACKS[backs], "back", backs, tuple(_BACKS)))
        return backs

    def _are_backs(self, pairs: list[tuple[int, int]], way: str) -> bool:
        """There is one behind each front; and they are much alike, or a part-filled page shows that they mirror."""
        fronts, backs, is_mirrored = list[Image.Image](), list[Image.Image](), False
        for front, back in pairs:
            seen = self._glances(front, self._cells[front])
            cells = [cell for cell, glance in zip(self._cells[front], seen, strict=True) if glance]
            behind = self._glances(back, self._behind(cells, back, way))
            if not all(behind):
                return False
            is_mirrored |= not all(self._glances(back, cells))
            fronts += filter(None, seen)
            backs += filter(None, behind)
        kinds: list[Image.Image] = []
        for glance in backs:
            kinds += [glance] * (not any(_alike(glance, kind) for kind in kinds))
        are_few = len(backs) > 1 and len(kinds) <= max(len(backs) // 9, 1)
        return is_mirrored or (are_few and not any(_alike(each, kind) for each in fronts for kind in kinds))

    def _glances(self, number: int, cells: list[Box]) -> list[Image.Image | None]:
        """None for a blank."""
        with self._page(number) as page:
            pictures = [page.picture(cell, _GLANCE) for cell in cells[:100]]
        return [None if _is_paper(picture) else _thumbnail(picture) for picture in pictures]

    def _behind(self, cells: list[Box], back: int, way: str) -> list[Box]:
        """Mirrored, and then moved onto the back page's own cell if it has one close by."""
        with self._page(back) as page:
            width, height = page.size
        found = []
        for left, top, right, bottom in cells:
            across, down = (right - left) / 2, (bottom - top) / 2
            x, y = (
                (left + across, height - top - down) if way == "duplex-short" else (width - left - across, top + down)
            )
            centres = (((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for box in self._cells.get(back, ()))
            x, y = next((centre for centre in centres if math.dist(centre, (x, y)) < min(across, down)), (x, y))
            found.append((x - across, y - down, x + across, y + down))
        return found

    def _cut(self, front: int, back: int | None, way: str, shared: str | None, before: int) -> list[Pictured]:
        cards, kept = list[Pictured](), list[Box]()
        with self._page(front) as page:
            for cell in self._cells[front]:
                if (way == "fold" and cell[0] + cell[2] > page.size[0]) or _is_paper(
                    seen := page.picture(cell, _PIXELS)
                ):
                    continue
                name = _title(page.words(cell)) or f"Card {before + len(cards) + 1}"
                if art := self._builder.add_art(name, as_jpeg(seen)):
                    size = _usual(page.size_of(cell))
                    component = "cards" if _rounded(cell) == self._most_common_size else size_in_words(size)
                    cards.append(Pictured(component, name, art, shared, size=size))
                    kept.append(cell)
        if back is None:
            return cards
        behind = self._behind(kept, back, way)
        with self._page(back) as page:
            pictures = (page.picture(cell, _PIXELS).rotate(180 * (way == "duplex-short")) for cell in behind)
            return [card._replace(back=self._back(picture)) for card, picture in zip(cards, pictures, strict=True)]

    @cached_property
    def _most_common_size(self) -> tuple[int, int]:
        return Counter(_rounded(cells[0]) for cells in self._cells.values()).most_common(1)[0][0]

    def _first_on(self, number: int) -> str | None:
        if number not in self._cells:
            raise refusal(self._source, f"No card was found on page {number + 1}, to be the back.")
        with self._page(number) as page:
            return next(filter(None, (self._back(page.picture(cell, _PIXELS)) for cell in self._cells[number])), None)

    def _back(self, picture: Image.Image) -> str | None:
        """Backs that differ by a stray pixel must be one picture, or players could tell the cards apart."""
        if _is_paper(picture):
            return None
        glance = _thumbnail(picture)
        for known, art in self._backs[:_BACKS_COMPARED] + self._backs[-_BACKS_COMPARED:]:
            if _alike(known, glance):
                return art
        self._backs.append((glance, self._builder.add_art("back", as_jpeg(picture))))
        return self._backs[-1][1]


def _is_paper(picture: Image.Image) -> bool:
    return is_blank(picture) and picture.convert("L").getpixel((picture.width // 2, picture.height // 2)) > 127  # type: ignore[operator]


def _thumbnail(picture: Image.Image) -> Image.Image:
    """Without the edges, where a neighbour or a crop mark may show."""
    width, height = picture.size
    return picture.resize((32, 32), Image.Resampling.BOX, (width * 0.03, height * 0.03, width * 0.97, height * 0.97))


def _alike(one: Image.Image, other: Image.Image) -> bool:
    differences = ImageChops.difference(one, other).tobytes()
    return max(differences) < 28 and sum(differences) < 4 * len(differences)


def _rounded(box: Box) -> tuple[int, int]:
    """Coarsely, and away from the lengths that cards usually have."""
    return int((box[2] - box[0] + 1.7) // 3), int((box[3] - box[1] + 0.4) // 3)


def _usual(size: Size) -> Size:
    usual = (turned for each in CARD_SIZES.values() for turned in (each, each[::-1]))
    return next((each for each in usual if math.dist(each, size) < 0.45), (round(size[0], 1), round(size[1], 1)))


def _title(words: str) -> str:
    lines = (" ".join(line.split()) for line in words.splitlines())
    return next((line[:60] for line in lines if line.isprintable() and sum(map(str.isalpha, line)) > 1), "")
