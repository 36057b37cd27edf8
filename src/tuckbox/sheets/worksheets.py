"""Decides which of a workbook's sheets hold cards."""

from collections.abc import Collection

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.grid import CellGrid
from tuckbox.sheets.header import HeadedGrid, find_table
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.vocabulary import Part, names_a_side_sheet, part_of


def card_tables(grids: list[CellGrid], options: ReadOptions, expected: Collection[str]) -> list[HeadedGrid]:
    """The sheets headed like a list of cards. If none is, every sheet that is not plainly notes or settings."""
    tables: list[HeadedGrid] = []
    unclear: list[SheetError] = []
    for grid in grids:
        try:
            tables.append(find_table(grid, options, expected))
        except SheetError as error:
            unclear.append(error)
    tables = [table for table in tables if table.body]
    main = [table for table in tables if not names_a_side_sheet(table.grid.worksheet or "")]
    layouts = [_headers(table) for table in main]
    # A story game may well have cards called Settings. Its sheet then counts copies, or is headed like the others.
    candidates = [table for table in tables if table in main or "count" in _parts(table) or _headers(table) in layouts]
    named = {name.casefold() for name in expected}
    headed = [
        table for table in candidates if _parts(table) & {"name", "count", "text", "art"} or _headers(table) & named
    ]
    if headed:
        return headed
    for doubt in unclear:
        if not tables or not names_a_side_sheet(doubt.remark.worksheet or ""):
            raise doubt
    return candidates or tables


def _headers(table: HeadedGrid) -> set[str]:
    return {cell.casefold() for cell in table.header.filled} if table.header else set()


def _parts(table: HeadedGrid) -> set[Part | None]:
    return {part_of(table.heading(column)) for column in table.labels}
