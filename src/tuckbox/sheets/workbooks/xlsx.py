"""Reads Excel's XLSX workbooks as a stream, so that a limit stops the reading before memory is set aside."""

import re

from tuckbox.sheets.grid import MAX_COLUMNS, MAX_ROWS, Budget, column_index
from tuckbox.sheets.workbooks.cells import Cell, Style, error_cell, number_cell, text_cell
from tuckbox.sheets.workbooks.date_formats import days_of
from tuckbox.sheets.workbooks.package import Attributes, Package, elements, walk
from tuckbox.sheets.workbooks.worksheet import Area, Workbook, Worksheet
from tuckbox.sheets.workbooks.xlsx_parts import (
    TextReader,
    is_on,
    linked,
    links_of,
    runs_of,
    strings_in,
    styles_in,
    unescaped,
)
from tuckbox.sheets.workbooks.xlsx_pictures import add_floating_pictures, pictures_in_cells

WORKBOOK_PART = "xl/workbook.xml"

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]{1,10})")
_POINTS_IN_A_CHARACTER = 5.25
_UNCALCULATED = "has no stored result for its formula, and reads as empty. Save the file from a spreadsheet program"


def open_xlsx(package: Package) -> Workbook:
    links, shared, budget = links_of(package, WORKBOOK_PART), _Shared(package), Budget()
    listed = [(each, linked(each, links)) for each in elements(package.part(WORKBOOK_PART), "sheet")]
    parts = {each["name"]: link.path for each, link in listed if link.kind in ("worksheet", "")}

    def read(name: str) -> Worksheet:
        if parts[name] not in package:
            raise KeyError(name)
        sheet = Worksheet(name, budget)
        reader = _SheetReader(sheet, shared)
        walk(package.part(parts[name]), reader.start, reader.end, reader.text)
        for link in links_of(package, parts[name]).values():
            if link.kind == "drawing":
                add_floating_pictures(package, link.path, sheet)
        return sheet

    return Workbook(
        list(parts), {each["name"] for each, _ in listed if each.get("state", "visible") != "visible"}, read
    )


class _Shared:
    def __init__(self, package: Package) -> None:
        named = {link.kind: link.path for link in links_of(package, WORKBOOK_PART).values()}
        styles = styles_in(package.part(named.get("styles", "xl/styles.xml")))
        self.styles = {str(index): style for index, style in enumerate(styles)}
        self.strings = strings_in(package.part(named.get("sharedStrings", "xl/sharedStrings.xml")))
        self.pictures = pictures_in_cells(package)
        self.from_1904 = any(
            is_on(each.get("date1904")) for each in elements(package.part(WORKBOOK_PART), "workbookPr")
        )


class _SheetReader:
    def __init__(self, sheet: Worksheet, shared: _Shared) -> None:
        self._sheet, self._shared = sheet, shared
        self._row, self._column = 0, -1
        self._usual_height, self._usual_width = 15.0, 48.0
        self._cell: Attributes = {}
        self._value: list[str] = []
        self._inline = TextReader()
        self._in_value = self._in_inline = self._is_formula = False

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self._cell, self._value, self._is_formula = attributes, [], False
            self._row, self._column = _place(attributes["r"]) if "r" in attributes else (self._row, self._column + 1)
        elif name == "v":
            self._in_value = True
        elif self._in_inline:
            self._inline.start(name, attributes)
        elif name == "is":
            self._in_inline = True
        elif name == "f":
            self._is_formula = True
        elif name == "row":
            self._start_row(attributes)
        elif name == "col":
            self._start_columns(attributes)
        elif name == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._sheet.merges.append(Area(*_place(first), *_place(last or first)))
        elif name == "sheetFormatPr":
            self._usual_height = float(attributes.get("defaultRowHeight", self._usual_height))

    def text(self, text: str) -> None:
        if self._in_value:
            self._value.append(text)
        elif self._in_inline:
            self._inline.text(text)

    def end(self, name: str) -> None:
        self._in_value = False
        if name == "c":
            if picture := self._shared.pictures.get(self._cell.get("vm", "")):
                self._sheet.add_picture(self._row, self._column, picture)
            else:
                self._sheet.put(self._row, self._column, self._read_cell(), self._is_formula)
        elif name == "is":
            self._in_inline = False
        elif self._in_inline:
            self._inline.end(name)
        elif name == "sheetData":
            self._sheet.heights.add(self._usual_height, MAX_ROWS)
            self._sheet.widths.add(self._usual_width, MAX_COLUMNS)

    def _start_row(self, attributes: Attributes) -> None:
        self._row, self._column = int(attributes.get("r", self._row + 1)), -1
        heights, height = self._sheet.heights, float(attributes.get("ht", self._usual_height))
        if self._row > MAX_ROWS or self._row < heights.following:
            return
        if is_on(attributes.get("hidden")) or not height:
            self._sheet.hidden_rows.append(range(self._row, self._row + 1))
        heights.add(self._usual_height, self._row - heights.following)
        heights.add(height)

    def _start_columns(self, attributes: Attributes) -> None:
        first, last, widths = int(attributes["min"]) - 1, int(attributes["max"]) - 1, self._sheet.widths
        width = float(attributes.get("width", self._usual_width / _POINTS_IN_A_CHARACTER))
        if is_on(attributes.get("hidden")) or not width:
            self._sheet.hide_columns(first, last)
        widths.add(self._usual_width, first - widths.following)
        widths.add(width * _POINTS_IN_A_CHARACTER, last + 1 - widths.following)

    def _read_cell(self) -> Cell:
        shared, kind, value = self._shared, self._cell.get("t", "n"), "".join(self._value)
        style, inline = shared.styles.get(self._cell.get("s", "0")) or Style(), self._inline.take()
        if kind in ("str", "inlineStr"):
            return text_cell(runs_of(inline or [(unescaped(value), None)], style.font), style.format)
        if not value.strip():
            return Cell("", fault=_UNCALCULATED * self._is_formula)
        match kind:
            case "s":
                text = shared.strings[int(value)]
                # One string of endless empty runs could be named by every cell.
                self._sheet.spend(0, len(text) - 1, self._row)
                return text_cell(runs_of(text, style.font), style.format)
            case "b":
                return Cell(str(is_on(value)).upper())
            case "e":
                return error_cell(value)
            case "d":
                return number_cell(days_of(value if "-" in value else f"1899-12-30T{value.lstrip('T')}"), style, False)
        return number_cell(float(value), style, shared.from_1904)


def _place(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if found is None:
        raise ValueError(reference)
    return int(found[2]), column_index(found[1])
