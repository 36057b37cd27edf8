"""Reads the sheets of an XLSX, XLS or ODS workbook."""

import io
import re
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tuckbox.sheets.card_sheet import SheetError, shortened
from tuckbox.sheets.formats import formatted, value_text
from tuckbox.sheets.grid import MAX_WORKSHEETS, Budget, CellGrid, check_extent, column_letter
from tuckbox.sheets.ods import read_ods
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.package import unpack
from tuckbox.sheets.xlsx_survey import SheetNotes, XlsxSurvey

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PASSWORD = "The workbook is protected by a password. Save a copy without one."


@dataclass(frozen=True)
class _Workbook:
    names: list[str]
    hidden: set[str]
    read: Callable[[str], CellGrid]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(content: bytes, options: ReadOptions) -> tuple[list[CellGrid], list[str]]:
    """The sheet asked for, or else every visible one; and the names of those passed over for being hidden."""
    try:
        workbook = _open(content)
        if len(workbook.names) > MAX_WORKSHEETS:
            raise SheetError(f"The workbook has more than {MAX_WORKSHEETS} worksheets, which is the limit.")
        if options.worksheet is not None:
            return [workbook.read(_named(options.worksheet, workbook.names))], []
        grids = [workbook.read(name) for name in workbook.names if name not in workbook.hidden]
        return grids, [name for name in workbook.names if name in workbook.hidden]
    except (SheetError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine's Rust is not an Exception.
        damaged = "The workbook is damaged or incomplete. Open it in a spreadsheet program, and save it again."
        raise SheetError(_PASSWORD if type(error).__name__ == "PasswordError" else damaged) from None


def _named(wanted: str, names: list[str]) -> str:
    alike = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    if not alike:
        raise SheetError(f"There is no worksheet called `{shortened(wanted)}`. The worksheets are {', '.join(names)}.")
    return wanted if wanted in alike else alike[0]


def _open(content: bytes) -> _Workbook:
    if content.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise SheetError(_PASSWORD)
        return _open_excel(content, lambda _: SheetNotes())
    parts = unpack(content)
    if "xl/workbook.xml" in parts:
        return _open_excel(_repacked(parts), XlsxSurvey(parts).of_sheet)
    if "content.xml" not in parts:
        raise SheetError("This is not a workbook that can be read. Save the cards as XLSX, ODS or CSV.")
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        raise SheetError(_PASSWORD)
    grids, hidden = read_ods(parts["content.xml"])
    by_name = {str(grid.worksheet): grid for grid in grids}
    return _Workbook([str(grid.worksheet) for grid in grids], hidden, by_name.__getitem__)


def _repacked(parts: dict[str, bytes]) -> bytes:
    """calamine gets exactly the bytes that were surveyed, less the sizes they claim, which it would reserve."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, re.sub(rb"<(\w+:)?dimension\b[^<>]*/>|\suniqueCount=\"\d+\"", b"", part))
    return packed.getvalue()


def _open_excel(content: bytes, survey: Callable[[str], SheetNotes]) -> _Workbook:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    budget = Budget()

    def read(name: str) -> CellGrid:
        notes = survey(name)
        sheet = book.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        check_extent(last_row + 1, last_column + 1, name)
        Budget().spend(sheet.height * sheet.width // 2, 0, None, name)
        return _grid(CellGrid(name, budget), sheet.to_python(skip_empty_area=False), notes)

    hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
    return _Workbook([sheet.name for sheet in sheets], hidden, read)


def _grid(grid: CellGrid, rows: Sequence[Sequence[object]], notes: SheetNotes) -> CellGrid:
    def text(row: int, column: int, value: object) -> str:
        if (row, column) in notes.formats and type(value) in (int, float):
            return formatted(float(str(value)), notes.formats[row, column])
        return notes.errors.get((row, column)) or value_text(value)

    for row, values in enumerate(rows, 1):
        if notes.errors or values.count("") < len(values):
            grid.add(row, [text(row, column, value) for column, value in enumerate(values, 1)])
    for cells, problem in (
        (list(notes.errors), "gave an error"),
        (notes.uncalculated, "has no stored result, and reads as empty. Save the file from a spreadsheet program"),
    ):
        if cells:
            row, column = cells[0]
            others = f" The same is true for {len(cells) - 1:,} more." if len(cells) > 1 else ""
            grid.warn(f"The formula in {column_letter(column - 1)}{row} {problem}.{others}", row)
    return grid
