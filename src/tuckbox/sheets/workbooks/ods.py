"""Reads OpenDocument spreadsheets.

The format stores each cell as it is shown, and says "repeat this a million times" freely. Reading it as a stream
checks every repeat against the limits before anything is allocated.
"""

import re
from functools import cache

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.grid import MAX_CELL_CHARACTERS, MAX_COLUMNS, MAX_WORKSHEETS, Budget, check_extent
from tuckbox.sheets.workbooks.cells import Cell, Font, Run, error_cell, shown_as, text_cell
from tuckbox.sheets.workbooks.date_formats import days_of
from tuckbox.sheets.workbooks.number_formats import number_text
from tuckbox.sheets.workbooks.ods_styles import OdsStyles, points
from tuckbox.sheets.workbooks.package import Attributes, Package, walk
from tuckbox.sheets.workbooks.worksheet import CROPPED, LINKED, PASSWORD, TOO_MANY, Area, Workbook, Worksheet

CONTENT_PART = "content.xml"

_CELLS = ("table-cell", "covered-table-cell")
_NOT_CELL_TEXT = ("annotation", "frame", "shapes", "custom-shape", "g", "rect", "ellipse", "line", "caption")
_TYPED_THAT_WAY = re.compile(r"\+|0\d|.*/")
_DURATION = re.compile(r"(-?)PT([0-9]+)H([0-9]+)M([0-9.]+)S")


def open_ods(package: Package) -> Workbook:
    if b"encryption-data" in package.part("META-INF/manifest.xml"):
        raise SheetError(PASSWORD)
    styles = OdsStyles()
    walk(package.part("styles.xml"), styles.start)
    reader = _OdsReader(package, styles)
    walk(package.part(CONTENT_PART), reader.start, reader.end, reader.text)
    reader.place_pictures()
    return Workbook(list(reader.sheets), reader.hidden, reader.sheets.__getitem__)


class _OdsReader:
    def __init__(self, package: Package, styles: OdsStyles) -> None:
        self.sheets: dict[str, Worksheet] = {}
        self.hidden: set[str] = set()
        self._package, self._styles, self._budget = package, styles, Budget()
        self._font = cache(styles.font)
        self._name, self._sheet = "", Worksheet("", self._budget)
        self._column_styles: list[str | None] = []
        self._row, self._column = 1, 0
        self._row_attributes: Attributes = {}
        self._cells: list[tuple[range, Cell, bool]] = []
        self._cell: Attributes = {}
        self._runs: list[Run] = []
        self._fonts = [Font()]
        self._in_paragraph = False
        self._ignored_depth = 0
        self._frame: Attributes | None = None
        self._pictures: list[tuple[Worksheet, int, int, Attributes, str]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if self._ignored_depth or name in _NOT_CELL_TEXT:
            self._ignored_depth += 1
            self._look_for_a_picture(name, attributes)
        elif name in _CELLS:
            self._start_cell(attributes)
        elif name == "p":
            self._in_paragraph = True
            self.text("\n" * bool(self._runs))
        elif name == "span":
            self._fonts.append(self._font(attributes.get("text:style-name"), self._fonts[-1]))
        elif name == "s":
            spaces = min(int(attributes.get("text:c", 1)), MAX_CELL_CHARACTERS)
            self._sheet.spend(0, max(spaces, 0), self._row)
            self.text(" " * spaces)
        elif name in ("tab", "line-break"):
            self.text("\t" if name == "tab" else "\n")
        elif name == "table-row":
            self._row_attributes, self._cells, self._column = attributes, [], 0
        elif name == "table-column":
            self._add_columns(attributes)
        elif name == "table":
            self._start_sheet(attributes)
        else:
            self._styles.start(name, attributes)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._ignored_depth:
            self._runs.append((text, self._fonts[-1]))

    def end(self, name: str) -> None:
        if self._ignored_depth:
            self._ignored_depth -= 1
        elif name == "p":
            self._in_paragraph = False
        elif name == "span":
            self._fonts.pop()
        elif name in _CELLS:
            self._end_cell()
        elif name == "table-row":
            self._end_row()

    def place_pictures(self) -> None:
        """Once every row's height is known, since one that is anchored to the page comes before the rows."""
        for sheet, row, column, frame, path in self._pictures:
            row = sheet.heights.under(row, points(frame.get("svg:y", "")))
            column = sheet.widths.under(column, points(frame.get("svg:x", "")))
            if name := self._package.picture_name(path.removeprefix("./")):
                sheet.add_picture(row, column, name)
                if "draw:transform" in frame or self._styles.crops(frame.get("draw:style-name")):
                    sheet.note(row, column, CROPPED)
            else:
                sheet.note(row, column, LINKED)

    def _look_for_a_picture(self, name: str, attributes: Attributes) -> None:
        if name == "frame":
            self._frame = attributes
        elif name in ("image", "object", "object-ole"):
            # Any after the first in a frame only stand in for it, as the picture of a chart does.
            if name == "image" and self._frame is not None:
                path = attributes.get("xlink:href", "")
                self._pictures.append((self._sheet, self._row, self._column, self._frame, path))
            self._frame = None

    def _start_sheet(self, attributes: Attributes) -> None:
        self._name = attributes.get("table:name") or f"Sheet{len(self.sheets) + 1}"
        self._sheet = self.sheets[self._name] = Worksheet(self._name, self._budget)
        if len(self.sheets) > MAX_WORKSHEETS:
            raise SheetError(TOO_MANY)
        self._row, self._column, self._column_styles = 1, 0, []
        if self._styles.get(attributes.get("table:style-name"), "table:display") == "false":
            self.hidden.add(self._name)

    def _add_columns(self, attributes: Attributes) -> None:
        first, count = self._sheet.widths.following, _count(attributes, "columns-repeated")
        is_hidden = attributes.get("table:visibility", "visible") != "visible"
        if is_hidden:
            self._sheet.hide_columns(first, first + count - 1)
        width = points(self._styles.get(attributes.get("table:style-name"), "style:column-width"), 64)
        self._sheet.widths.add(0 if is_hidden else width, count)
        self._column_styles += [attributes.get("table:default-cell-style-name")] * min(count, MAX_COLUMNS - first)

    def _start_cell(self, attributes: Attributes) -> None:
        self._cell, self._runs, self._fonts = attributes, [], [self._cell_font(attributes, self._column)]
        rows, columns = _count(attributes, "rows-spanned"), _count(attributes, "columns-spanned")
        if rows > 1 or columns > 1:
            self._sheet.merges.append(Area(self._row, self._column, self._row + rows - 1, self._column + columns - 1))

    def _cell_font(self, cell: Attributes, column: int) -> Font:
        style = cell.get("table:style-name") or self._row_attributes.get("table:default-cell-style-name")
        return self._font(style or next(iter(self._column_styles[column : column + 1]), None), Font())

    def _end_cell(self) -> None:
        columns = range(self._column, self._column + _count(self._cell, "columns-repeated"))
        if (cell := self._read_cell()).typed:
            check_extent(1, columns.stop, self._name)
            self._cells.append((columns, cell, "table:formula" in self._cell))
        self._column = columns.stop

    def _end_row(self) -> None:
        attributes, sheet = self._row_attributes, self._sheet
        rows = range(self._row, self._row + _count(attributes, "rows-repeated"))
        is_hidden = attributes.get("table:visibility", "visible") != "visible"
        height = points(self._styles.get(attributes.get("table:style-name"), "style:row-height"), 13)
        sheet.heights.add(0 if is_hidden else height, len(rows))
        if self._cells:
            sheet.hidden_rows += [rows] * is_hidden
            for row in rows:
                for columns, cell, is_formula in self._cells:
                    for column in columns:
                        sheet.put(row, column, cell, is_formula)
        self._row = rows.stop

    def _read_cell(self) -> Cell:
        cell, font = self._cell, self._fonts[0]
        kind, shown = cell.get("office:value-type"), "".join(text for text, _ in self._runs)
        if cell.get("calcext:value-type") == "error":
            return error_cell(shown)
        if kind == "boolean":
            return Cell(cell.get("office:boolean-value", shown).upper())
        number = _number(cell)
        if number is None:
            return text_cell(self._runs or [(cell.get("office:string-value", ""), font)])
        bare = cell.get("office:date-value") or number_text(number)
        typed = bare if not shown.strip() or (kind == "float" and not _TYPED_THAT_WAY.match(shown)) else shown
        # With no paragraph at all, the program that wrote it left the spelling to its reader.
        return shown_as(typed, " ".join(filter(None, shown.split(" "))) if self._runs else bare, number, font)


def _count(attributes: Attributes, of: str) -> int:
    return max(int(attributes.get(f"table:number-{of}", 1)), 1)


def _number(cell: Attributes) -> float | None:
    if cell.get("office:value-type") == "string":
        return None
    if stored := cell.get("office:value"):
        return float(stored)
    if time := _DURATION.fullmatch(cell.get("office:time-value", "")):
        return (int(time[2]) * 3600 + int(time[3]) * 60 + float(time[4])) / (-86_400 if time[1] else 86_400)
    try:
        return days_of(cell.get("office:date-value", ""))
    except ValueError:
        return None
