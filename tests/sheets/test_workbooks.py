import datetime
import re

import pytest

from tests.sheets.saving import cards, cells, guesses, ods_file, read, refusal, text_file, with_part_changed, xlsx_file

TREES = [["Name", "Qty"], ["Oak", 2], ["Elm", 3.0]]
FIRST_SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (1.005, "0.00", "1.01"),
        (-2, '[=1]0" card";0" cards"', "-2 cards"),
        (12, "0 m", "12 m"),
        ("007", "@", "007"),
        (7, "000", "007"),
        (2, "+0;-0", "+2"),
        (0.07, "0%", "7%"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "TRUE"),
        (datetime.datetime(2020, 3, 4), "yyyy-mm-dd", "2020-03-04"),
        ("#DIV/0!", "General", "#DIV/0!"),
    ],
)
def test_values_read_as_they_show(tmp_path, value, number_format, text):
    def adjust(book):
        book["Cards"]["B2"].number_format = number_format

    path = xlsx_file(tmp_path, {"Cards": [["Name", "Value"], ["Oak", value]]}, adjust)
    assert cells(read(path)) == [{"Name": "Oak", "Value": text}]


def test_a_formula_gives_its_stored_result_or_a_warning(tmp_path):
    path = xlsx_file(tmp_path, {"Cards": [["Name", "Qty"], ["Oak", "=2*3"]]})
    assert "B2 has no stored result" in read(path).warnings[0].message
    with_part_changed(path, FIRST_SHEET, lambda xml: re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>6</v>", xml))
    assert cards(read(path)) == [("Oak", 6)]
    assert not read(path).warnings


def test_only_sheets_of_cards_are_read_and_the_rest_are_mentioned(tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    sheets = {
        "About": [["Made by me"], ["Do not share"]],
        "Trees": [[], [None, "Spring set"], *([None, *row] for row in TREES)],
        "Empty": [],
        "Old": TREES,
        "Print settings": [["Name", "Value"], ["Bleed", 3]],
        "Prompts": [["Type", "Text"], ["Dare", "Sing a song"]],
    }
    path = xlsx_file(tmp_path, sheets, hide)
    spreadsheet = read(path)
    assert [sheet.worksheet for sheet in spreadsheet.sheets] == ["Trees", "Prompts"]
    assert [row.line for row in spreadsheet.sheets[0].rows] == [4, 5]
    assert all(name in guesses(spreadsheet) for name in ("About", "Old", "Print settings"))
    assert cards(read(path, worksheet="old")) == [("Oak", 2), ("Elm", 3)]
    assert "About, Trees" in refusal(path, worksheet="Shrubs").message


def test_a_named_column_applies_to_the_sheets_that_have_it(tmp_path):
    spreadsheet = read(xlsx_file(tmp_path, {"A": TREES, "B": [["Name", "Run"], ["Ash", 4]]}), count_column="Run")
    assert (cards(spreadsheet, 0), cards(spreadsheet, 1)) == ([("Oak", 2), ("Elm", 3)], [("Ash", 4)])


@pytest.mark.parametrize(("cell", "limit"), [("ALL3:ALM3", "columns"), ("A1048576:A1048576", "rows")])
def test_cards_that_run_past_a_limit_are_refused(tmp_path, cell, limit):
    def adjust(book):
        for each in book["Cards"][cell][0]:
            each.value = "x"

    remark = refusal(xlsx_file(tmp_path, {"Cards": TREES}, adjust))
    assert (remark.worksheet, limit in remark.message) == ("Cards", True)


def test_a_far_cell_that_is_only_formatted_does_no_harm(tmp_path):
    def adjust(book):
        book["Cards"]["XFD1048576"].number_format = "0%"

    assert cards(read(xlsx_file(tmp_path, {"Cards": TREES}, adjust))) == [("Oak", 2), ("Elm", 3)]


def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    path = with_part_changed(xlsx_file(tmp_path, {"Cards": TREES}), FIRST_SHEET, lambda xml: xml + b" " * 100_000_000)
    assert "100 MB" in refusal(path).message


def test_xml_entities_are_refused(tmp_path):
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet'
    path = with_part_changed(
        xlsx_file(tmp_path, {"Cards": TREES}), FIRST_SHEET, lambda xml: xml.replace(b"<worksheet", entity)
    )
    assert "document type" in refusal(path).message


def test_the_content_decides_the_format_and_damage_is_named(tmp_path):
    content = xlsx_file(tmp_path, {"Cards": TREES}).read_bytes()
    assert cards(read(text_file(tmp_path, content, "misnamed.csv"))) == [("Oak", 2), ("Elm", 3)]
    assert cards(read(text_file(tmp_path, "Name\tQty\nOak\t2\n", "misnamed.xls"))) == [("Oak", 2)]
    assert "damaged" in refusal(text_file(tmp_path, content[:900], "cut.xlsx")).message


def row(*cells, repeat=1):
    return f'<table:table-row table:number-rows-repeated="{repeat}">{"".join(cells)}</table:table-row>'


def cell(text="", attributes="", repeat=1):
    return f'<table:table-cell table:number-columns-repeated="{repeat}" {attributes}>{text}</table:table-cell>'


def words(text, **settings):
    return cell(f"<text:p>{text}</text:p>", **settings)


def test_ods_repeats_comments_and_formats(tmp_path):
    commented = "<office:annotation><text:p>Too strong?</text:p></office:annotation><text:p>a</text:p>"
    path = ods_file(
        tmp_path,
        row(*map(words, ["Name", "Qty", "Cost", "Code", "Text"]), cell(repeat=16_000))
        + row(cell(repeat=16_384), repeat=3)
        + row(
            words("Oak"),
            words("2,00", attributes='office:value-type="float" office:value="2"', repeat=2),
            words("007", attributes='office:value-type="float" office:value="7"'),
            cell(f'{commented}<text:p>b<text:s text:c="2"/><text:span>c</text:span></text:p>'),
            repeat=2,
        )
        + row(cell(repeat=16_384), repeat=1_048_000),
    )
    assert cells(read(path)) == [{"Name": "Oak", "Qty": "2,00", "Cost": "2,00", "Code": "007", "Text": "a\nb  c"}] * 2
    assert [(row.line, row.count) for row in read(path).sheets[0].rows] == [(5, 2), (6, 2)]


@pytest.mark.parametrize(("rows", "columns"), [(10**9, 1), (1, 10**9), (90_000, 900)])
def test_ods_repeats_are_held_to_the_limits(tmp_path, rows, columns):
    assert "limit" in refusal(ods_file(tmp_path, row(words("x", repeat=columns), repeat=rows))).message
