"""Tells an XLSX, XLS or ODS workbook by its content, and reads its sheets."""

from tuckbox.sheets.card_sheet import SheetError, shortened
from tuckbox.sheets.grid import MAX_WORKSHEETS, Budget, CellGrid
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.workbooks.ods import CONTENT_PART, open_ods
from tuckbox.sheets.workbooks.package import Package
from tuckbox.sheets.workbooks.worksheet import TOO_MANY, Workbook
from tuckbox.sheets.workbooks.xls import open_xls
from tuckbox.sheets.workbooks.xlsx import WORKBOOK_PART, open_xlsx

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(content: bytes, options: ReadOptions) -> tuple[list[CellGrid], list[str]]:
    """The sheet asked for, or else every visible one; and the names of those passed over for being hidden."""
    try:
        workbook, budget = _open(content), Budget()
        if len(workbook.names) > MAX_WORKSHEETS:
            raise SheetError(TOO_MANY)
        if options.worksheet is not None:
            return [workbook.read(_named(options.worksheet, workbook.names)).grid(budget)], []
        grids = [workbook.read(name).grid(budget) for name in workbook.names if name not in workbook.hidden]
        return grids, [name for name in workbook.names if name in workbook.hidden]
    except SheetError:
        raise
    except Exception:  # zipfile, expat and xlrd raise many unrelated types for a damaged file.
        damaged = "The workbook is damaged or incomplete. Open it in a spreadsheet program, and save it again."
        raise SheetError(damaged) from None


def _named(wanted: str, names: list[str]) -> str:
    alike = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    if not alike:
        raise SheetError(f"There is no worksheet called `{shortened(wanted)}`. The worksheets are {', '.join(names)}.")
    return wanted if wanted in alike else alike[0]


def _open(content: bytes) -> Workbook:
    if content.startswith(_OLD_OFFICE):
        return open_xls(content)
    package = Package(content)
    if WORKBOOK_PART in package:
        return open_xlsx(package)
    if CONTENT_PART in package:
        return open_ods(package)
    raise SheetError("This is not a workbook that can be read. Save the cards as XLSX, ODS or CSV.")
