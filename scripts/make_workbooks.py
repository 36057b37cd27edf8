"""Has LibreOffice write the workbooks in tests/sheets/libreoffice, and beside them what it shows in each cell.

Run it as `python -m scripts.make_workbooks`, with `soffice` on the path. The tests need only what it leaves.
"""

import csv
import datetime
import io
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawing
from openpyxl.styles import Font
from PIL import Image

FOLDER = Path(__file__).parents[1] / "tests" / "sheets" / "libreoffice"
KINDS = ("xlsx", "ods", "xls")
AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true,false,false,-1"

NUMBERS = (0, 1, 3, -3, 1 / 3, 10 / 3, 2.5, -2.5, 0.005, -0.004, 0.12, 0.999, 1234.5, -1234567.891, 123456789)
NUMBER_FORMATS = (
    *("General", "0", "0.0", "0.00", "0.##", "#", "#.0#", "000", "0.0?", "#,##0", "#,##0.00", "0,000", "#,##0,"),
    *('0.0,,"M"', "0%", "0.0%", "0 %", '0"%"', '"$"#,##0.00', "$0", "[$€-407] #,##0.00", "#,##0.00\\ [$£-809]"),
    *('0" VP"', '"Level "0', '"×"0.0', 'General" gold"', "+0;-0;0", "+0;−0;±0", '0;-0;"none"', "0;-0;", "0;;"),
    *("#,##0_);[Red](#,##0)", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "[Blue]0.0", ";;;"),
    *(
        '[=1]0" card";[<0]"none";0" cards"',
        '[>=1000]0.0,"k";[<0]"owes "0;0',
        "[<1]0%;0.0",
        '[<-2]0" low";0',
        "00-00",
        '"C-"000',
    ),
    *("0.00E+00", "##0.0E+0", "# ?/?", "# ??/??", "?/?", "# ?/4", "?/8", "0 ?/?", "@"),
)
MOMENTS = (
    datetime.datetime(2024, 1, 3),
    datetime.datetime(1999, 12, 31, 23, 59, 58),
    datetime.datetime(2031, 9, 14, 12, 5, 9, 250_000),
    datetime.time(0, 1, 30),
    datetime.timedelta(hours=27, minutes=4),
)
DATE_FORMATS = (
    *("m/d", "m-d", "d.m.yy", "dd/mm/yyyy", "yyyy-mm-dd hh:mm", "d mmm", "mmmm d, yyyy", "ddd", "dddd", "mmm-yy"),
    *("h:mm", "h:mm AM/PM", "hh:mm:ss", "m:ss", "mm:ss.00", "[h]:mm", "[mm]:ss", '[s]" s"', 'h"h "mm"m"'),
    '[$-409]d" of "mmmm',
)
COLORS = {"Ferry": "red", "Barge": "green", "Pilot": "blue"}


def formats(book: Any) -> None:
    for title, codes, values in (("Numbers", NUMBER_FORMATS, NUMBERS), ("Dates", DATE_FORMATS, MOMENTS)):
        sheet = book.create_sheet(title)
        sheet.append(["Name", *(f"Value {number}" for number in range(1, len(values) + 1))])
        for code in codes:
            sheet.append([f"As {code}", *values])
            for cell in sheet[sheet.max_row][1:]:
                cell.number_format = code
    sheet = book.create_sheet("Others")
    sheet.append(["Name", "Value"])
    others = (
        ("+2", "@"),
        ("Oak", '"The "@'),
        ("Oak", ";;;"),
        (True, "General"),
        ("=1/3", "0.0"),
        ('="a"&1', "General"),
    )
    for number, (value, code) in enumerate((*others, ("two\nlines", "General"), ("a  b 🎲", "General"))):
        sheet.append([f"Other {number}", value])
        sheet.cell(sheet.max_row, 2).number_format = code


def cards(book: Any) -> None:
    def styled(text: str, **font: bool) -> TextBlock:
        return TextBlock(InlineFont(**font), text)

    sheet = book.create_sheet("Cards")
    haste = CellRichText(styled("Haste.", b=True), " Move one crate. ", styled("All aboard.", i=True))
    for row in (
        [None, None, None, None, None, "Gives", None, "Needs"],
        ["Type", "Name", "Qty", "Text", "Art", "Wood", "Stone", "Wood", "Stone", "Balance", "Price"],
        ["Ship", "Ferry", 4, haste, None, 1, None, None, 2, 1.5, 10, None, None, "Share by type"],
        [None, "Barge", None, CellRichText("Draw ", styled("3", strike=True), " 2 cards."), None, 2, 1, 1, 1, 3, 2.5],
        [None, "Sloop", None, CellRichText("Un", styled("sink", b=True, i=True), "able."), None, 0, 1, 2, 0, 4, 9],
        ["Crew", "Pilot", 2, "The sea is wide.", None, 1, 1, 1, 1, 2, 1 / 3],
        [None, "Cook", None, "Cut for now.", None, 1, 1, 1, 1, 2, 1],
        ["Crew", "Stowaway", 1, "Cut for good.", None, 1, 1, 1, 1, 2, 1],
        *([None] * 9 + [f"=F{line}*2+1"] for line in range(9, 13)),
    ):
        sheet.append(row)
    sheet["N4"], sheet["O4"], sheet["N5"], sheet["O5"], sheet["IV4"] = "Ship", 12, "Crew", 4, "stray"
    for area in ("F1:G1", "H1:I1", "A3:A5", "C3:C5", "A6:A7", "C6:C7"):
        sheet.merge_cells(area)
    sheet["D6"].font, sheet["B8"].font = Font(italic=True), Font(strike=True)
    for cell in sheet[2]:
        cell.font = Font(bold=True)
    for line in range(3, 9):
        sheet.cell(line, 11).number_format = '"$"0.00'
        sheet.row_dimensions[line].height = 40
    sheet.row_dimensions[7].hidden = sheet.column_dimensions["J"].hidden = True
    for line, color in zip((3, 4, 6), COLORS.values(), strict=True):
        Image.new("RGB", (60, 40), color).save(picture := io.BytesIO(), "PNG")
        sheet.add_image(Drawing(picture), f"E{line}")


def convert(source: Path, kind: str, folder: Path) -> None:
    profile = f"-env:UserInstallation={(source.parents[1] / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", str(folder), str(source)]
    subprocess.run(command, check=True, capture_output=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        drafts, saved = Path(scratch, "drafts"), Path(scratch, "saved")
        drafts.mkdir()
        for fill in (formats, cards):
            book = openpyxl.Workbook()
            book.remove(book.worksheets[0])
            fill(book)
            book.save(draft := drafts / f"{fill.__name__}.xlsx")
            for kind in KINDS:
                convert(draft, kind, saved)
                file = Path(shutil.copy(saved / f"{draft.stem}.{kind}", FOLDER))
                convert(saved / file.name, AS_SHOWN, saved)
                shown = {name: _rows(saved / f"{draft.stem}-{name}.csv") for name in book.sheetnames}
                text = json.dumps(shown, ensure_ascii=False).replace("], [", "],\n[")
                file.with_name(f"{file.name}.json").write_text(f"{text}\n", encoding="utf-8")


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as stream:
        return [row[:16] for row in csv.reader(stream)]


if __name__ == "__main__":
    main()
