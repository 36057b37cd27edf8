"""Reads Excel's older XLS workbooks, through xlrd."""

import io
from itertools import pairwise
from typing import Any

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.grid import Budget
from tuckbox.sheets.workbooks.cells import Cell, Font, Style, error_cell, number_cell, text_cell
from tuckbox.sheets.workbooks.format_codes import BUILT_IN
from tuckbox.sheets.workbooks.worksheet import PASSWORD, Area, Workbook, Worksheet

_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0\x00\x10JFIF", b"\xff\xd8\xff\xe1")
_DATES_OF_THE_REGION = (14, 22)


def open_xls(content: bytes) -> Workbook:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in content:
        raise SheetError(PASSWORD)
    try:
        book = xlrd.open_workbook(
            file_contents=content, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        raise (SheetError(PASSWORD) if "encrypted" in str(error) else error) from None
    budget, styles = Budget(), [_style(book, each) for each in book.xf_list]
    has_pictures = any(start in content for start in _PICTURE_STARTS)

    def read(name: str) -> Worksheet:
        source, sheet = book.sheet_by_name(name), Worksheet(name, budget)
        for row in range(source.nrows):
            for column in range(source.row_len(row)):
                sheet.put(row + 1, column, _cell(book, source, row, column, styles))
        sheet.merges = [Area(top + 1, left, bottom, right - 1) for top, bottom, left, right in source.merged_cells]
        sheet.hidden_rows = [range(row + 1, row + 2) for row, each in source.rowinfo_map.items() if each.hidden]
        for column in (column for column, each in source.colinfo_map.items() if each.hidden):
            sheet.hide_columns(column, column)
        if has_pictures and source.nrows:
            sheet.warn("The workbook has pictures, which are not read from XLS. Save it as XLSX to use them as art.")
        book.unload_sheet(name)
        return sheet

    names = book.sheet_names()
    # The public way to this is through a sheet, which would read every hidden one.
    return Workbook(names, {name for name, hidden in zip(names, book._sheet_visibility, strict=True) if hidden}, read)


def _style(book: Any, style: Any) -> Style:
    key, own = style.format_key, book.format_map.get(style.format_key)
    code = BUILT_IN[key] if key in _DATES_OF_THE_REGION else (own and own.format_str) or BUILT_IN.get(key, "[unknown]")
    return Style(code, _font(book, style.font_index))


def _font(book: Any, index: int) -> Font:
    font = book.font_list[index] if index < len(book.font_list) else None
    return Font(font.weight >= 600, bool(font.italic), bool(font.struck_out)) if font else Font()


def _cell(book: Any, source: Any, row: int, column: int, styles: list[Style]) -> Cell:
    import xlrd

    kind, value = source.cell_type(row, column), source.cell_value(row, column)
    if kind in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
        return Cell("")
    if kind == xlrd.XL_CELL_BOOLEAN:
        return Cell(str(bool(value)).upper())
    if kind == xlrd.XL_CELL_ERROR:
        return error_cell(xlrd.error_text_from_code.get(value, "#N/A"))
    style = styles[source.cell_xf_index(row, column)]
    if kind != xlrd.XL_CELL_TEXT:
        return number_cell(value, style, bool(book.datemode))
    changes = [(start, _font(book, font)) for start, font in source.rich_text_runlist_map.get((row, column), ())]
    # Runs are counted in halves of a character such as an emoji.
    units = value.encode("utf-16-le", "surrogatepass")
    edges = pairwise([(0, style.font), *changes, (len(units) // 2, style.font)])
    runs = [(units[2 * start : 2 * end].decode("utf-16-le", "ignore"), font) for (start, font), (end, _) in edges]
    return text_cell(runs, style.format)
