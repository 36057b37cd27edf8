"""Writes the print-and-play PDF at true size, with every back behind its own front."""

from collections.abc import Sequence
from pathlib import Path

from tuckbox.exchange.common.cut_marks import CutMark, mark_for
from tuckbox.exchange.common.progress import Progress
from tuckbox.exchange.exporters.credits import credits_of
from tuckbox.exchange.exporters.page_layout import MARGIN, Backs, Cell, PageLayout, PaperSheet, impose
from tuckbox.exchange.exporters.painter import Painter
from tuckbox.exchange.exporters.printables import Printable, Side
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Pose

MAX_SHEETS = 10_000

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}

_Numbers = dict[object, int]
"""For each cell and side, in the order in which they come."""


def write_pdf(
    game: LoadedGame,
    things: Sequence[Printable],
    target: Path,
    press: PageLayout,
    dpi: int,
    notes: dict[str, None],
    progress: Progress,
) -> int:
    """Returns how many pages it has."""
    paper = sum(thing.count * thing.front.size[0] * thing.front.size[1] for thing in things)
    if paper > MAX_SHEETS * press.page[0] * press.page[1]:
        raise GameError([Problem(game.file, None, f"This would take more than {MAX_SHEETS:,} sheets of paper.")])
    sheets, painter = impose(things, press), Painter(game, target, dpi, notes)
    if credits := " ".join(credits_of(game.definition)):
        painter.canvas.setSubject(credits)
    is_duplex = press.backs in _DUPLEX and any(thing.back for thing in things)
    advise_the_printer(painter, game.definition.file.name, press.backs if is_duplex else "none")
    numbers: _Numbers = {}
    for number, sheet in enumerate(sheets):
        progress("Drawing sheets", number, len(sheets))
        has_backs = any(cell.thing.back for cell in _cells(sheet))
        is_folded = press.backs == "fold" and has_backs and not sheet.part
        with painter.page(press.page):
            _draw(painter, press, sheet, numbers, of_backs=False)
            if credits:
                painter.caption(credits, MARGIN, MARGIN - 1.5)
            if is_folded:
                _draw(painter, press, sheet, numbers, of_backs=True)
                painter.line((press.page[0] / 2, MARGIN), (press.page[0] / 2, press.page[1] - MARGIN), dashed=True)
        # In duplex, even an empty back page is needed, or the next front would be printed behind this one.
        if is_duplex or (press.backs == "fold" and has_backs and not is_folded):
            with painter.page(press.page):
                _draw(painter, press, sheet, numbers, of_backs=True)
    pages: int = painter.canvas.getPageNumber() - 1
    painter.canvas.save()
    return pages


def advise_the_printer(painter: Painter, title: str, backs: Backs) -> None:
    painter.canvas.setTitle(title)
    painter.canvas.setCreator("tuckbox")
    painter.canvas.setViewerPreference("PrintScaling", "None")
    if backs in _DUPLEX:
        painter.canvas.setViewerPreference("Duplex", _DUPLEX[backs])


def _cells(sheet: PaperSheet) -> list[Cell]:
    return [sheet.part.cell] if sheet.part else sheet.cells


def _draw(painter: Painter, press: PageLayout, sheet: PaperSheet, numbers: _Numbers, of_backs: bool) -> None:
    part = sheet.part
    centre = (press.behind(part.centre) if of_backs else part.centre) if part else (0, 0)
    with painter.at(Pose(*centre)):
        if part:
            painter.clip(Outline("rectangle", (part.size[0] + 2 * press.bleed, part.size[1] + 2 * press.bleed)))
            painter.canvas.translate(-centre[0], -centre[1])
        for cell in _cells(sheet):
            if side := cell.thing.back if of_backs else cell.thing.front:
                _draw_side(painter, press, cell, side, of_backs, None if part else numbers)
    if of_backs:
        return
    for mark in sheet.marks if press.crop_marks else ():
        painter.line(*mark)
    if part:
        painter.caption(
            part.caption, part.centre[0] - part.size[0] / 2 + 2, part.centre[1] + part.size[1] / 2 + press.bleed + 5
        )


def _draw_side(
    painter: Painter, press: PageLayout, cell: Cell, side: Side, is_back: bool, numbers: _Numbers | None
) -> None:
    """A side that is wider than it is high lies across its cell. With no `numbers`, it is not noted as a cut."""
    is_sideways = side.size[0] > side.size[1]
    pose, size = (
        cell.pose._replace(rotation=cell.pose.rotation - 90 * is_sideways),
        cell.size[:: -1 if is_sideways else 1],
    )
    pose, thing = press.back_pose(pose) if is_back else pose, cell.thing
    with painter.at(pose):
        if numbers is not None:
            what = thing.component[:100], thing.kind, side.shape, thing.name[:200]
            where = (pose.x, pose.y), (size[0], size[1]), round(pose.rotation / 90) % 4
            place, face = numbers.setdefault(id(cell), len(numbers)), numbers.setdefault(side, len(numbers))
            painter.canvas.addLiteral(mark_for(CutMark(1, *what, place, face, is_back, *where)))
        painter.side(side, (size[0], size[1]), press.bleed)
        if numbers is not None:
            painter.canvas.addLiteral("EMC")
        if press.crop_marks and not is_back and side.shape != "rectangle":
            painter.stroke(Outline(side.shape, (size[0], size[1])), "#00000080", 0.1)
