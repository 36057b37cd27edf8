"""Saves small spreadsheets for the tests, and reads them back."""

import zipfile

import openpyxl
import pytest

from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.reading import read_spreadsheet


def text_file(folder, content, name="cards.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def xlsx_file(folder, sheets, adjust=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if adjust:
        adjust(book)
    book.save(folder / "cards.xlsx")
    return folder / "cards.xlsx"


def with_part_changed(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    changed = change(parts[part])
    assert changed != parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | {part: changed}).items():
            archive.writestr(name, content)
    return path


def ods_file(folder, rows_xml):
    with zipfile.ZipFile(folder / "cards.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        table = f'<table:table table:name="Cards">{rows_xml}</table:table>'
        archive.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    return folder / "cards.ods"


def read(path, **options):
    return read_spreadsheet(path, ReadOptions(**options))


def cells(spreadsheet):
    (sheet,) = spreadsheet.sheets
    return [row.cells for row in sheet.rows]


def cards(spreadsheet, index=0):
    sheet = spreadsheet.sheets[index]
    return [(row.cells[sheet.columns.name], row.count) for row in sheet.rows]


def guesses(spreadsheet):
    return " ".join(guess.message for guess in spreadsheet.guesses)


def refusal(path, **options):
    with pytest.raises(SheetError) as raised:
        read(path, **options)
    return raised.value.remark
