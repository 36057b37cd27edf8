"""What lies round the cards in a sheet that someone works in, and what only looks as if it did."""

import datetime
import io
import zipfile

import pytest
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor

from tests.game.folders import picture
from tests.sheets.saving import cards, cells, guesses, ods_file, read, refusal, text_file, with_part_changed, xlsx_file
from tests.sheets.test_workbooks import FIRST_SHEET, TREES, row, words
from tuckbox.sheets.workbooks.pictures import picture_bytes

OAK_AND_ELM = [("Oak", 2), ("Elm", 3)]


def workbook(folder, rows, adjust):
    return xlsx_file(folder, {"Cards": rows}, lambda book: adjust(book["Cards"]))


@pytest.mark.parametrize("code", ["mm-dd-yy", "[$-407]d. mmmm", "[$-F800]dddd", "[DBNum1]yyyy"])
def test_a_format_that_cannot_be_had_is_warned_of(tmp_path, code):
    def adjust(sheet):
        sheet["B2"].number_format = code

    spreadsheet = read(workbook(tmp_path, [["Name", "Day"], ["Oak", datetime.date(2020, 3, 4)]], adjust))
    assert cells(spreadsheet)[0]["Day"] == "2020-03-04"
    assert "B2 has a format" in spreadsheet.warnings[0].message


@pytest.mark.parametrize(("value", "code", "count"), [(1000, "#,##0", 1000), (3, '0" copies"', 3), (2.6, "0", 3)])
def test_a_formatted_quantity_counts(tmp_path, value, code, count):
    def adjust(sheet):
        sheet["B2"].number_format = code

    assert cards(read(workbook(tmp_path, [["Name", "Qty"], ["Oak", value]], adjust))) == [("Oak", count)]


def test_a_card_that_is_merged_over_two_rows_is_one_card(tmp_path):
    def adjust(sheet):
        sheet.merge_cells("A2:A3")
        sheet.merge_cells("B2:B3")

    assert cards(read(workbook(tmp_path, [TREES[0], TREES[1], [], TREES[2]], adjust))) == OAK_AND_ELM


def test_hidden_rows_are_settled_either_way(tmp_path):
    def adjust(sheet):
        sheet.row_dimensions[3].hidden = True

    path = workbook(tmp_path, TREES, adjust)
    assert "`--hidden-rows skip`" in read(path).warnings[0].message
    kept, skipped = read(path, hidden_rows="keep"), read(path, hidden_rows="skip")
    assert (cards(kept), cards(skipped), kept.warnings, skipped.warnings) == (OAK_AND_ELM, [("Oak", 2)], (), ())
    assert "is hidden, so it was skipped" in guesses(skipped)
    assert "`--hidden-rows keep`" in refusal(path, hidden_rows="maybe").message


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Name,ID,Cost\nOak,1,2\n,2,\nElm,3,1\n,4,7\n,5,#N/A\n", 2),
        ("Prompt,No\nSing a song,1\nTell a joke,2\n,7\n,8\n", 2),
        ("Name,Value\n,9\n,10\nJack,11\n", 3),
        ("Value,Special\n1,\n2,Skip a turn\n7,\n9,\n", 4),
        ("Name,Value\n,5\n,2\n,4\n", 3),
        ("key,name,count\n100,Oak,1\n101,,1\n102,,1\n", 3),
    ],
)
def test_rows_that_are_only_numbered_are_skipped_but_cards_that_are_only_numbers_stay(tmp_path, text, rows):
    spreadsheet = read(text_file(tmp_path, text), header_row=1)
    assert len(cells(spreadsheet)) == rows
    assert ("only numbers or formulas" in guesses(spreadsheet)) == (rows < text.count("\n") - 1)


@pytest.mark.parametrize(
    ("sides", "headers"),
    [
        ([",", "Share,", "Tree,3", "Bush,1", ","], []),
        (["Type,Count", "Tree,3", "Bush,1", ",", ","], []),
        (["Cost,Text", "1,Tall", "2,Wide", "3,Old", "4,Low"], ["Cost", "Text"]),
        (["Text,Bonus", "Tall,1", "Wide,2", ",", ","], ["Text", "Bonus"]),
        ([",", "Tall,", "Wide,", "Old,", "Low,"], ["D"]),
    ],
)
def test_a_summary_at_the_side_is_skipped_but_not_columns_after_a_spacer(tmp_path, sides, headers):
    lines = zip(["Name,Type", "Oak,Tree", "Elm,Tree", "Ash,Tree", "Box,Bush"], sides, strict=True)
    spreadsheet = read(text_file(tmp_path, "".join(f"{main},,{side}\n" for main, side in lines)))
    assert list(spreadsheet.sheets[0].headers) == ["Name", "Type", *headers]
    assert [count for _, count in cards(spreadsheet)] == [1] * 4
    assert ("stands apart" in guesses(spreadsheet)) == (not headers)


@pytest.mark.parametrize("column", [40, 1_000, 1_001, 16_384])
@pytest.mark.parametrize("kind", ["csv", "xlsx", "ods"])
def test_a_stray_cell_far_to_the_right_is_warned_of(tmp_path, kind, column):
    if kind == "csv":
        path = text_file(tmp_path, f"Name,Qty\nOak,2{',' * (column - 2)}x\nElm,3\n")
    elif kind == "xlsx":
        path = workbook(tmp_path, TREES, lambda sheet: sheet.cell(2, column, "x"))
    else:
        first = row(words("Oak"), words("2"), words("", repeat=column - 3), words("x"))
        path = ods_file(tmp_path, row(words("Name"), words("Qty")) + first + row(words("Elm"), words("3")))
    spreadsheet = read(path)
    assert cells(spreadsheet) == [{"Name": "Oak", "Qty": "2"}, {"Name": "Elm", "Qty": "3"}]
    assert [(warning.line, "skipped" in warning.message) for warning in spreadsheet.warnings] == [(2, True)]


@pytest.mark.parametrize(
    "header",
    [
        ",,Gives,,Needs,\nName,Qty,Wood,Stone,Wood,Stone",
        "Name,Qty,Gives,,Needs,\n,,Wood,Stone,Wood,Stone",
        "My game\n\nName,Qty,Gives,,Needs,\nName,Qty,Wood,Stone,Wood,Stone",
    ],
)
def test_a_header_of_two_rows_is_joined(tmp_path, header):
    spreadsheet = read(text_file(tmp_path, f"{header}\nOak,2,1,,,2\nElm,3,,1,2,\n"))
    assert spreadsheet.sheets[0].headers[2:] == ("Gives Wood", "Gives Stone", "Needs Wood", "Needs Stone")
    assert cards(spreadsheet) == OAK_AND_ELM


def test_a_title_is_not_half_of_a_header_and_a_named_row_stands_alone(tmp_path):
    titled = read(text_file(tmp_path, "My game,,Second draft\nName,Qty,Wood,Stone\nOak,2,1,1\nElm,3,1,1\n"))
    assert titled.sheets[0].headers == ("Name", "Qty", "Wood", "Stone")
    alone = read(text_file(tmp_path, ",Gives,,Needs\nName,Wood,Stone,Wood,Stone\nOak,1,1,1,1\n"), header_row=2)
    assert alone.sheets[0].headers == ("Name", "Wood", "Stone", "Wood 2", "Stone 2")


def pictures_in(path, column):
    return [cell[column] and picture_bytes(path.parent / cell[column]) for cell in cells(read(path))]


def test_floating_pictures_are_fronts_and_backs_and_a_logo_is_neither(tmp_path):
    oak, elm, back, logo = (picture(width, 10) for width in (11, 12, 13, 14))

    def adjust(sheet):
        low_in_the_row_above = OneCellAnchor(AnchorMarker(col=2, row=1, rowOff=180_000))
        for content, place in ((oak, "C2"), (elm, low_in_the_row_above), (back, "D3"), (logo, "K2")):
            sheet.add_image(Image(io.BytesIO(content)), place)

    path = workbook(tmp_path, [["Name", "Qty", "Text", "backArt"], ["Oak", 2, "Tall"], ["Elm", 3, "Wide"]], adjust)
    assert (pictures_in(path, "Art"), pictures_in(path, "backArt")) == ([oak, elm], ["", back])
    assert (read(path).sheets[0].columns.art, cells(read(path))[0]["Text"]) == ("Art", "Tall")
    assert "picture at K2" in guesses(read(path))


def test_a_picture_placed_in_a_cell_is_art_and_no_error(tmp_path):
    path = xlsx_file(tmp_path, {"Cards": [["Name", "Look"], ["Oak", "#VALUE!"], ["Elm", "#VALUE!"]]})
    with_part_changed(
        path, FIRST_SHEET, lambda xml: xml.replace(b'"B2"', b'"B2" vm="2"').replace(b'"B3"', b'"B3" vm="1"')
    )
    parts = {
        "metadata.xml": '<m><metadataType name="XLRICHVALUE"/><x:rvb i="0"/><x:rvb i="1"/><valueMetadata>'
        '<rc t="1" v="0"/><rc t="1" v="1"/></valueMetadata></m>',
        "richData/rdrichvalue.xml": '<d><rv s="0"><v>5</v><v>0</v></rv><rv s="0"><v>5</v><v>1</v></rv></d>',
        "richData/rdrichvaluestructure.xml": '<d><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></d>',
        "richData/richValueRel.xml": '<d><rel r:id="a"/><rel r:id="b"/></d>',
        "richData/_rels/richValueRel.xml.rels": '<d><Relationship Id="a" Target="../media/a.png"/>'
        '<Relationship Id="b" Target="../media/b.png"/></d>',
        "media/a.png": picture(11, 10),
        "media/b.png": picture(12, 10),
    }
    with zipfile.ZipFile(path, "a") as archive:
        for name, content in parts.items():
            archive.writestr(f"xl/{name}", content)
    assert pictures_in(path, "Look") == [picture(12, 10), picture(11, 10)]
    assert (read(path).sheets[0].columns.art, read(path).warnings) == ("Look", ())


def test_an_ods_picture_on_the_page_goes_by_the_heights_of_the_rows(tmp_path):
    frames = "".join(
        f'<draw:frame svg:x="1cm" svg:y="{down}pt"><draw:image xlink:href="{link}"/></draw:frame>'
        for down, link in ((27, "Pictures/a.png"), (14, "../elsewhere.png"))
    )
    rows = "".join(row(*(words(str(cell)) for cell in cells)) for cells in TREES)
    path = ods_file(tmp_path, f"<table:shapes>{frames}</table:shapes>{rows}")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("Pictures/a.png", picture(11, 10))
    assert pictures_in(path, "Art") == ["", picture(11, 10)]
    assert "A2 has only a link" in read(path).warnings[0].message
