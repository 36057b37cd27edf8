"""Cuts the cards out of an imported PDF, and sorts them into decks by their sizes and backs."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from PIL import Image
from pypdfium2 import PdfiumError

from tuckbox.exchange.common.cut_marks import CutMark
from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.import_report import Guess
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.files.decks import NO_BACK, Pictured, check_total, given_back, given_size, size_in_words
from tuckbox.exchange.importers.files.pdf_backs import WAYS, BackFinder, alike, is_paper, thumbnail
from tuckbox.exchange.importers.files.pdf_pages import PdfPage
from tuckbox.exchange.importers.files.seams import Box, given_grid, grid_of
from tuckbox.exchange.importers.files.source_files import refusal
from tuckbox.faces.pictures.raster import as_jpeg
from tuckbox.game.content.card_sets import Size
from tuckbox.game.schema.components import CARD_SIZES

_PIXELS = 1050
_BACKS_COMPARED = 20
_NO_CARDS = "No cards were found on it."
_SAME_SIZE = 1.5
"""Cards whose sides differ by fewer millimetres are of one size."""
_FEWEST_IN_A_DECK = 4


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
        readable = sorted(set(range(len(self._document))) - self._damaged)
        finder = BackFinder(self._cells, readable, self._page)
        way = self._way(finder)
        on_pages = {number: self._first_on(number) for number in self._pages_named(way)}
        given = None if on_pages or way in WAYS else given_back(self._source, self._options, self._builder)
        cards, used = list[Pictured](), set[int | None](on_pages)
        for front, back in finder.sheets(way):
            if front not in on_pages:
                self._builder.progress("Cutting out cards", front, len(self._document))
                shared = on_pages[min((n for n in on_pages if n > front), default=max(on_pages))] if on_pages else given
                cut = self._cut(front, back, finder.pairs(front, back, way), way, len(cards))
                cards += cut if back is not None else (card._replace(back=shared) for card in cut)
                used |= {front, back}
        for number in readable:
            if number not in used:
                self._builder.report.skip(f"page {number + 1}", _NO_CARDS)
        for number, art in on_pages.items():
            if all(card.back != art for card in cards):
                self._builder.report.skip(f"page {number + 1}", "This is a back that no card uses.")
        return _in_decks(cards)

    def _way(self, finder: BackFinder) -> str:
        """Where the backs are, as the option says it."""
        way = (self._options.back or "").lower()
        # Pairs are folded too, each down its own middle.
        if way == "fold" and not finder.are_paired(way) and finder.are_paired("beside"):
            way = "beside"
        elif way:
            return way
        way = way or finder.guess()
        sentence = WAYS.get(way) or f"Pages {way.replace(',', ', ')} hold the backs of the cards before them."
        self._builder.report.guessed.append(Guess(sentence, "back", way, tuple(dict.fromkeys((way, *WAYS)))))
        return way

    def _pages_named(self, way: str) -> list[int]:
        if way == "last":
            return [max(self._cells)]
        are_numbers = re.fullmatch(r"[0-9]{1,6}( *, *[0-9]{1,6})*", way)
        return sorted(int(number) - 1 for number in way.split(",")) if are_numbers else []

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
        chosen = None if given in WAYS else given_back(self._source, self._options, self._builder)
        return [
            Pictured(cut.component, cut.name, front, chosen or back, size=cut.size, kind=cut.kind, shape=cut.shape)
            for cut in fronts
            if (front := art[cut.face])
            for back in [art[backs[cut.place]] if cut.place in backs and given != NO_BACK else None]
        ]

    def _find_cells(self) -> None:
        size = given_size(self._source, self._options)
        found = self._cells_by("Finding cards", PdfPage.drawn_cells)
        # The grid that would be guessed gives the same cards when it is asked for.
        if not found and not (self._grid and size):
            seen = self._cells_by("Looking at pages", lambda page: page.seen_cells(None, None))
            found = seen if self._grid in (None, grid_of(max(seen.values(), key=len, default=[]))) else {}
        if self._grid and self._grid not in map(grid_of, found.values()):
            found = self._cells_by("Looking at pages", lambda page: page.seen_cells(self._grid, size))
        self._cells = found
        check_total(self._source, sum(map(len, self._cells.values())) // 2)
        if self._cells and not self._grid:
            columns, rows = grid_of(max(self._cells.values(), key=len))
            sentence = f"A page's cards lie {columns} across and {rows} down."
            self._builder.report.guessed.append(Guess(sentence, "grid", f"{columns}x{rows}"))

    def _cells_by(self, activity: str, find: Callable[[PdfPage], list[Box]]) -> dict[int, list[Box]]:
        found = {number: cells for number, page in self._pages(activity) if (cells := find(page))}
        sizes = {number: (cells[0][2] - cells[0][0], cells[0][3] - cells[0][1]) for number, cells in found.items()}
        # One picture on a page of rules is no card, unless it is as large as the cards.
        usual = {sizes[number] for number, cells in found.items() if len(cells) > 1}
        return {n: cells for n, cells in found.items() if not usual or any(_are_one(sizes[n], each) for each in usual)}

    def _cut(
        self, front: int, back: int | None, pairs: list[tuple[Box, Box | None]], way: str, before: int
    ) -> list[Pictured]:
        cards, behind = list[Pictured](), list[Box | None]()
        with self._page(front) as page:
            for cell, place in pairs:
                if is_paper(seen := page.picture(cell, _PIXELS)):
                    continue
                name = page.title(cell) or f"Card {before + len(cards) + 1}"
                if art := self._builder.add_art(name, as_jpeg(seen)):
                    cards.append(Pictured("", name, art, None, size=_usual((cell[2] - cell[0], cell[3] - cell[1]))))
                    behind.append(place)
        if back is None:
            return cards
        with self._page(back) as page:
            turn = 180 * (way == "duplex-short")
            backs = (self._back(page.picture(place, _PIXELS).rotate(turn)) if place else None for place in behind)
            return [card._replace(back=art) for card, art in zip(cards, backs, strict=True)]

    def _first_on(self, number: int) -> str | None:
        if number not in self._cells:
            raise refusal(self._source, f"No card was found on page {number + 1}, to be the back.")
        with self._page(number) as page:
            return next(filter(None, (self._back(page.picture(cell, _PIXELS)) for cell in self._cells[number])), None)

    def _back(self, picture: Image.Image) -> str | None:
        """Backs that differ by a stray pixel must be one picture, or players could tell the cards apart."""
        if is_paper(picture):
            return None
        glance = thumbnail(picture)
        for known, art in self._backs[:_BACKS_COMPARED] + self._backs[-_BACKS_COMPARED:]:
            if alike(known, glance):
                return art
        self._backs.append((glance, self._builder.add_art("back", as_jpeg(picture))))
        return self._backs[-1][1]


def _in_decks(cards: list[Pictured]) -> list[Pictured]:
    """A set for each size, and for each back unless some cards have backs of their own."""
    sizes: dict[Size, Size] = {}
    for size, _ in Counter(card.size for card in cards if card.size).most_common():
        sizes[size] = next((each for each in sizes.values() if _are_one(each, size)), size)
    by_size: dict[Size, list[Pictured]] = {size: [] for size in sizes.values()}
    for card in cards:
        if card.size:
            by_size[sizes[card.size]].append(card)
    sorted_out: list[Pictured] = []
    for size, own in by_size.items():
        name, backs = size_in_words(size) if sorted_out else "cards", Counter(card.back for card in own)
        are_decks = min(backs.values()) >= _FEWEST_IN_A_DECK and len(backs) <= _BACKS_COMPARED
        names = {back: f"{name} {number}" if are_decks and number > 1 else name for number, back in enumerate(backs, 1)}
        sorted_out += (card._replace(component=names[card.back], size=size) for card in own)
    return sorted_out


def _are_one(size: Size, other: Size) -> bool:
    return all(abs(a - b) < _SAME_SIZE for a, b in zip(sorted(size), sorted(other), strict=True))


def _usual(size: Size) -> Size:
    usual = (turned for each in CARD_SIZES.values() for turned in (each, each[::-1]))
    return next((each for each in usual if math.dist(each, size) < 0.45), (round(size[0], 1), round(size[1], 1)))
