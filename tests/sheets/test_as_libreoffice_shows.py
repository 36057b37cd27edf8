"""Workbooks that LibreOffice wrote, against what it shows in them. `scripts/make_workbooks.py` makes both."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.sheets.saving import cards, guesses, read
from tuckbox.sheets.workbooks.pictures import picture_bytes

FOLDER = Path(__file__).parent / "libreoffice"
every_kind = pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])


def shown(path):
    """Without the spaces that line digits up in a column."""
    sheets = json.loads(Path(f"{path}.json").read_text("utf-8"))
    return {
        name: [[cell if name == "Others" else " ".join(cell.split()) for cell in row] for row in rows]
        for name, rows in sheets.items()
    }


@every_kind
def test_every_format_reads_cell_for_cell(kind):
    spreadsheet, answers = read(FOLDER / f"formats.{kind}"), shown(FOLDER / f"formats.{kind}")
    # From XLS, LibreOffice shows TRUE as 1, which Excel does not.
    answers["Others"][4][1] = "TRUE"
    assert {
        sheet.worksheet: [list(sheet.headers), *(list(row.cells.values()) for row in sheet.rows)]
        for sheet in spreadsheet.sheets
    } == answers
    assert not spreadsheet.warnings


@every_kind
def test_the_number_behind_a_cell_is_the_same_under_every_format(kind):
    numbers, dates, _ = read(FOLDER / f"formats.{kind}").sheets

    def behind(row, header):
        return row.looks[header].number if header in row.looks else float(row.cells[header])

    assert {behind(row, "Value 6") for row in numbers.rows} == {3.33333333333333}
    assert {behind(row, "Value 1") for row in dates.rows} == {45294}


@every_kind
def test_a_designers_sheet_reads_as_it_looks(kind):
    spreadsheet, answers = read(FOLDER / f"cards.{kind}"), shown(FOLDER / f"cards.{kind}")["Cards"]
    (sheet,) = spreadsheet.sheets
    assert sheet.headers[5:] == ("Gives Wood", "Gives Stone", "Needs Wood", "Needs Stone", "Balance", "Price")
    assert cards(spreadsheet) == [("Ferry", 4), ("Barge", 4), ("Sloop", 4), ("Pilot", 2), ("Cook", 2)]
    assert [row.cells["Type"] for row in sheet.rows] == ["Ship"] * 3 + ["Crew"] * 2
    assert [list(row.cells.values())[5:] for row in sheet.rows] == [row[5:11] for row in answers[2:7]]
    assert [row.cells["Text"] for row in sheet.rows] == [row[3].replace("3 2", "2") for row in answers[2:7]]
    assert [row.looks["Text"].styled for row in sheet.rows if "Text" in row.looks] == [
        "<b>Haste.</b> Move one crate. <i>All aboard.</i>",
        "Un<b><i>sink</i></b>able.",
        "<i>The sea is wide.</i>",
    ]
    assert sheet.hidden == ("Balance",)
    warned = " ".join(warning.message for warning in spreadsheet.warnings)
    assert all(words in warned for words in ("D4 has struck-out text", "IV4", "hides rows too: `Cook`"))
    assert all(words in guesses(spreadsheet) for words in ("columns N to O", "as were 3 more", "is struck out"))
    assert ("not read from XLS" in warned) == (kind == "xls")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_pictures_go_to_their_rows(kind, tmp_path):
    def colour(art):
        (tmp_path / "art.png").write_bytes(picture_bytes(FOLDER / art))
        with Image.open(tmp_path / "art.png") as picture:
            return picture.convert("RGB").getpixel((0, 0))

    rows = read(FOLDER / f"cards.{kind}").sheets[0].rows
    colours = [row.cells["Art"] and colour(row.cells["Art"]) for row in rows]
    assert colours == [(255, 0, 0), (0, 128, 0), "", (0, 0, 255), ""]
