import csv
import io
import random
import re

import pytest

from tests.sheets.saving import cards, cells, read, refusal, text_file


def test_text_stays_as_typed(tmp_path):
    typed = ["+2", "007", "1/2", "3.0", "=1+1", "TRUE", "NaN", '"Run!" she said', '6" range', "a\\nb", "^"]
    path = text_file(tmp_path, "Name,Text\n" + "".join(f"Card {n},{text}\n" for n, text in enumerate(typed)))
    assert [row["Text"] for row in cells(read(path))] == typed


def test_a_row_is_reported_at_the_line_where_it_starts(tmp_path):
    (sheet,) = read(text_file(tmp_path, 'Name,Text\r\nOak,"one\r\n\r\n""two"""\r\n\r\nElm\r\n')).sheets
    assert [(row.line, row.cells["Text"]) for row in sheet.rows] == [(2, 'one\n\n"two"'), (6, "")]


@pytest.mark.parametrize("seed", range(150))
def test_saving_another_way_reads_the_same(tmp_path, seed):
    chance = random.Random(seed)
    words = ["épée", "forêt", "garçon", "Drache", "gold,", "then;", "a|b", 'the "end"', "+2", "two\nlines", "007"]
    header = chance.sample(["Name", "Qty", "Cost", "Text"], 4)
    rows = [
        {
            "Name": f"{chance.choice(['Héros', 'Château', 'Fée dorée'])} {number}",
            "Qty": str(chance.randrange(5)),
            "Cost": chance.choice(["1", "X", "", "1,5"]),
            "Text": " ".join(chance.choices(words, k=chance.randrange(7))),
        }
        for number in range(chance.randint(3, 12))
    ]
    saved = io.StringIO()
    padding = [""] * chance.choice([0, 1, 300])
    writer = csv.writer(
        saved, delimiter=chance.choice(",;\t|"), quoting=chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    )
    writer.writerows(
        chance.choice([[], [["My game"], []], [["Cards", *padding]], [["Version", "3"], ["Name:", "Mine"]]])
    )
    writer.writerow(header + padding)
    for row in rows:
        writer.writerows([[row[column] for column in header] + padding, *[padding] * chance.randrange(2)])
    text = saved.getvalue().replace("\r\n", "\n").replace("\n", chance.choice(["\n", "\r\n", "\r"]))
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp850", "mac-roman"])

    # These few words are too few to tell an older encoding by.
    spreadsheet = read(text_file(tmp_path, text.encode(encoding)), encoding=None if "utf" in encoding else encoding)

    assert cells(spreadsheet) == rows
    assert cards(spreadsheet) == [(row["Name"], int(row["Qty"])) for row in rows]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        *(("Épée", "Une épée à deux mains", encoding) for encoding in ("cp1252", "cp850", "mac-roman")),
        *(("Bär", "Größe der Bären", encoding) for encoding in ("cp1252", "cp850", "mac-roman")),
        ("Trap", "It’s a “trap” – run…", "cp1252"),
        ("Łódź", "Żółta łódź płynie", "cp1250"),
        ("Kılıç", "Düşmanına üç hasar ver, sonra iki kart çek.", "cp1254"),
        ("Žynė", "Ištrauk kortą iš kaladės ir padėk ją ant stalo.", "cp1257"),
        ("Vrăjitor", "Adversarul pierde două vieţi şi o carte din mână.", "cp1250"),
        ("火の玉", "カードを二枚引く。", "cp932"),
        ("Меч", "Возьми карту", "cp1251"),
    ],
)
def test_an_older_encoding_is_a_guess_that_shows_some_words_and_can_be_settled(tmp_path, name, text, encoding):
    path = text_file(tmp_path, f"Name;Qty;Text\n{name};2;{text}\n".encode(encoding))
    assert cells(read(path)) == [{"Name": name, "Qty": "2", "Text": text}]
    (warning,) = read(path).warnings
    assert any(f"`{word}`" in warning.message for word in (name, *text.split()))
    settled = read(path, encoding=re.search(r"`--encoding (\S+)`", warning.message)[1])
    assert (cells(settled), settled.warnings) == (cells(read(path)), ())


@pytest.mark.parametrize(
    "name", ["Oak", "é", "×", "🎲", "a+AGE-b", "~{abc~}", "<meta charset='koi8-r'>é", "\ufffd", "x" * 30_000 + "é"],
    ids=lambda name: name[-20:],
)  # fmt: skip
@pytest.mark.parametrize("rows_before", [0, 12])
def test_utf8_is_never_doubted(tmp_path, name, rows_before):
    spreadsheet = read(text_file(tmp_path, "Name,Text\n" + f"Elm,{'y' * 30_000}\n" * rows_before + f"{name},z\n"))
    assert (cards(spreadsheet)[-1], spreadsheet.warnings) == ((name, 1), ())


def test_a_stray_byte_in_utf8_is_warned_of_and_then_located(tmp_path):
    path = text_file(tmp_path, "Name\nÉpée\nForêt\n".encode() + b"Caf\xe9\n")
    assert "not UTF-8" in read(path).warnings[0].message
    assert refusal(path, encoding="utf-8").line == 4


def test_the_encoding_can_be_named(tmp_path):
    path = text_file(tmp_path, "Name\n火の玉\n".encode("cp932"))
    assert cards(read(path, encoding="cp932")) == [("火の玉", 1)]
    assert "no encoding called `klingon`" in refusal(path, encoding="klingon").message


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nName;Qty\nOak, old;2\n",
        'Name, Qty\n"Oak, old", 2\n',
        '```csv\nName,Qty\n"Oak, old",2\n```\n',
        "| Name | Qty |\n|---|---|\n| Oak, old | 2 |\n",
        "Name\tQty\nOak, old\t2",
    ],
)
def test_ways_of_separating(tmp_path, text):
    assert cards(read(text_file(tmp_path, text))) == [("Oak, old", 2)]


@pytest.mark.parametrize("header", ["Name\n", ""])
def test_commas_in_a_single_column_do_not_split_it(tmp_path, header):
    path = text_file(tmp_path, f"{header}Ready, set, go\nStop\nWait, what?\n")
    assert cards(read(path)) == [("Ready, set, go", 1), ("Stop", 1), ("Wait, what?", 1)]


def test_two_equally_good_separators_are_a_question(tmp_path):
    path = text_file(tmp_path, "Oak;1,5\nElm;2,5\n")
    assert "`--separator semicolon` or `--separator comma`" in refusal(path).message
    assert cells(read(path, separator="semicolon"))[0] == {"A": "Oak", "B": "1,5"}


def test_an_unclosed_quote_does_not_swallow_the_rows_below(tmp_path):
    remark = refusal(text_file(tmp_path, 'Name,Text\nOak,tall\nElm,"wide\nAsh,"grey"\n'))
    assert remark.line == 3
    assert "never closed" in remark.message


def test_a_row_longer_than_the_header_is_kept_with_a_warning(tmp_path):
    spreadsheet = read(text_file(tmp_path, "Name,Text\nOak,tall\nElm,wide, and old\n"))
    assert cells(spreadsheet)[1] == {"Name": "Elm", "Text": "wide", "C": "and old"}
    assert [warning.line for warning in spreadsheet.warnings] == [3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b",,\n,,\n", "empty"),
        (b"Name,Qty\n", "nothing is below the header"),
        (b"%PDF-1.7\n", "not a spreadsheet"),
        (random.Random(1).randbytes(3000), "not a spreadsheet"),
        (b"Name,Qty\n" + b"a,1\n" * 100_001, "100,000 rows"),
        (b"Name,Qty\na,1" + b",x" * 2000, "1,000 columns"),
        (b"Name,Text\na," + b"x" * 40_000, "32,767 characters"),
        (b"Name,Qty\n" + b"a,1\n" * 3000 + b"a," * 900, "2,000,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, content, cause):
    assert cause in refusal(text_file(tmp_path, content)).message


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "cards.csv").open("wb") as file:
        file.truncate(50_000_001)
    assert "50 MB" in refusal(tmp_path / "cards.csv").message


def test_cardmaker_escapes_are_spelled_out_but_paths_are_not(tmp_path):
    path = text_file(tmp_path, "Count,Title,Image,Text\n2,Oak,art\\queen\\new.png,Say \\qhi\\q.\\nRest.\n")
    assert list(cells(read(path))[0].values()) == ["2", "Oak", "art\\queen\\new.png", 'Say "hi".\nRest.']


def test_other_backslashes_show_that_a_file_is_not_cardmakers(tmp_path):
    assert cells(read(text_file(tmp_path, "Qty,Name,Text\n1,Nu,\\nu + \\pi\n")))[0]["Text"] == "\\nu + \\pi"


@pytest.mark.parametrize("count", ["@count", "@COUNT"])
def test_cards_py_shorthand_is_spelled_out(tmp_path, count):
    rows = "2,Oak,{{ name }} beats {{ name #4 }}\n^,Elm,^\n1,Ash,{{ other }}\n"
    path = text_file(tmp_path, f"{count},name,text\n{rows}")
    assert [row["text"] for row in cells(read(path))] == ["Oak beats Ash", "Elm beats Ash", "{{ other }}"]
    assert cards(read(path)) == [("Oak", 2), ("Elm", 2), ("Ash", 1)]
