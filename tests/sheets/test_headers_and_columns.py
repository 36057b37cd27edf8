import pytest

from tests.sheets.saving import cards, cells, guesses, read, refusal, text_file

TWO = [("Oak", 2), ("Elm", 3)]
ONE_EACH = [("Oak", 1), ("Elm", 1)]


@pytest.mark.parametrize(
    "header",
    [
        "NAME,QTY",
        "Card Name,# of copies",
        "title,numCards",
        "Card,Number of cards",
        "Name,Copies in deck",
        "Name,#count",
        "Name,Amount",
        "Nom,Quantité",
        "Nom,Nombre",
        "Nom de la carte,Nombre d'exemplaires",
        "Kartenname,Stückzahl",
        "Nombre,Cantidad",
        "Título,Número de copias",
    ],
)
def test_usual_headers(tmp_path, header):
    assert cards(read(text_file(tmp_path, f"Cost,{header}\n9,Oak,2\n7,Elm,3\n"))) == TWO


@pytest.mark.parametrize(
    "header", ["Level", "Cost", "Rank", "Card number", "Card #", "Player count", "ID", "Nr", "Deck #"]
)
def test_other_numbers_are_never_quantities(tmp_path, header):
    assert cards(read(text_file(tmp_path, f"Name,{header}\nOak,4\nElm,2\n"))) == ONE_EACH


@pytest.mark.parametrize("header", ["Number", "No.", "#"])
def test_a_number_column_is_an_id_when_it_counts_up_and_otherwise_a_question(tmp_path, header):
    assert cards(read(text_file(tmp_path, f"{header},Name\n1,Oak\n2,Elm\n"))) == ONE_EACH
    path = text_file(tmp_path, f"{header},Name\n4,Oak\n2,Elm\n")
    assert "`--count-column none`" in refusal(path).message
    assert cards(read(path, count_column="none")) == ONE_EACH
    assert cards(read(path, count_column=header)) == cards(read(path, count_column="a")) == [("Oak", 4), ("Elm", 2)]


@pytest.mark.parametrize(
    ("style", "spelling"),
    [("flag", "`--count-column Qty`"), ("keyword", "`count_column='Qty'`"), ("key", "`countColumn: Qty`")],
)
def test_two_quantity_columns_that_differ_are_a_question(tmp_path, style, spelling):
    remark = refusal(text_file(tmp_path, "Name,Qty,Copies\nOak,1,1\nElm,2,3\n"), style=style)
    assert remark.line == 3
    assert spelling in remark.message


def test_ways_of_writing_a_quantity(tmp_path):
    written = ["", "0", "3.0", "4,0", "x5", "6×", "７", "lots"]
    spreadsheet = read(text_file(tmp_path, "Name;Qty\n" + "".join(f"Oak;{cell}\n" for cell in written)))
    assert [count for _, count in cards(spreadsheet)] == [1, 0, 3, 4, 5, 6, 7, 1]
    assert [(warning.line, "`lots`" in warning.message) for warning in spreadsheet.warnings] == [(9, True)]


@pytest.mark.parametrize("cell", ["-1", "2.5", "1.000", "1,000"])
def test_an_impossible_quantity_is_an_error(tmp_path, cell):
    remark = refusal(text_file(tmp_path, f"Name;Qty\nOak;1\nElm;{cell}\n"))
    assert remark.line == 3
    assert cell in remark.message


@pytest.mark.parametrize(
    "text",
    [
        "Trees\n\nName,Qty\nOak,2\nElm,3\n",
        "Title,Trees\nVersion,2\n\nName,Qty\nOak,2\nElm,3\n",
        "Card,Print\nName,Qty\nOak,2\nElm,3\n",
        "Name,Qty\nOak,2\nNAME,QTY\nElm,3\n",
        "Name,Qty\nOak,2\nElm,3\nTotal,5\n",
        "Name,Qty\nOak,2\nElm,3\n,5\n",
        "Name,Qty\nOak,2\nElm,3\nTotal,4\n",
        "Name,Qty\nOak,2\nElm,3\n,7\n",
        "Name,Qty\n,(pcs)\nOak,2\nElm,3\n",
        "Name,Qty,Done\nOak,2,TRUE\nElm,3,FALSE\n,,FALSE\n,,FALSE\n",
    ],
)
def test_rows_that_are_not_cards_are_skipped_and_mentioned(tmp_path, text):
    spreadsheet = read(text_file(tmp_path, text))
    assert cards(spreadsheet) == TWO
    assert "skipped" in guesses(spreadsheet)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Qty\nOak,2\nTotal,1\n", ["Oak", "Total"]),
        ("Name,Qty\n-,2\n+,1\n", ["-", "+"]),
        ("Name\nOak\nName\n", ["Oak", "Name"]),
        ("Oak,1\nElm,2\n", ["Oak", "Elm"]),
        ("Side Effect,1\nElm,2\n", ["Side Effect", "Elm"]),
        ("Qty,Name\n-,\n1,Oak\n", ["Oak"]),
        ("# Exported today\nOak,1\nElm,2\n", ["Oak", "Elm"]),
        ("Front,Back\nOak,Chêne\n", ["Oak"]),
        ("Oak\nElm\n", ["Oak", "Elm"]),
        ("Strike,Attack,1\nDefense,Power,2\n", ["Strike", "Defense"]),
        ("Oak,,\nElm,2,tall\nAsh,,\n", ["Oak", "Elm", "Ash"]),
        ("Oak,,\nElm,2,tall\nAsh,3,old\n", ["Oak", "Elm", "Ash"]),
        ("Puu,Hinta\nOak,1\nElm,2\n", ["Oak", "Elm"]),
        ("Trees\n\nPuu,Hinta\nOak,1\nElm,2\n", ["Oak", "Elm"]),
        ("Trees\n\nOak,1\nElm,2\n", ["Oak", "Elm"]),
        ("Trees\nName\nOak\nElm\n", ["Oak", "Elm"]),
        ("Name,Type\nAttack,Power\nText,Cost\n", ["Attack", "Text"]),
    ],
)
def test_cards_are_told_from_headers(tmp_path, text, names):
    assert [name for name, _ in cards(read(text_file(tmp_path, text)))] == names


def test_a_first_row_that_could_be_either_is_a_question(tmp_path):
    path = text_file(tmp_path, "chêne,oak\norme,elm\n")
    assert "`--header-row 1` if it names the columns, or `--header-row 0`" in refusal(path).message
    assert cards(read(path, header_row=0, name_column="B")) == [("oak", 1), ("elm", 1)]
    assert cells(read(path, header_row=1)) == [{"chêne": "orme", "oak": "elm"}]


def test_repeated_and_missing_headers_keep_their_columns(tmp_path):
    path = text_file(tmp_path, "Name,Text,,Text,Text 2,,\nOak,a,b,c,d,,\n")
    assert cells(read(path)) == [{"Name": "Oak", "Text": "a", "C": "b", "Text 3": "c", "Text 2": "d"}]


def test_key_art_and_type_columns(tmp_path):
    path = text_file(tmp_path, "Card ID,Back image,Scan,Card type,Name\nk1,back.png,oak.PNG,Tree,Oak\n")
    columns = read(path).sheets[0].columns
    assert (columns.key, columns.art, columns.type, columns.name) == ("Card ID", "Scan", "Card type", "Name")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name_column": "Titel"}, "The columns are Name, Qty"),
        ({"count_column": "Z"}, "names no column"),
        ({"header_row": 9}, "does not exist"),
        ({"header_row": -1}, "count from 1"),
        ({"separator": "::"}, "one character"),
        ({"worksheet": "Cards"}, "no worksheets"),
    ],
)
def test_an_option_that_does_not_fit_the_file(tmp_path, options, cause):
    assert cause in refusal(text_file(tmp_path, "Name,Qty\nOak,2\n"), **options).message


@pytest.mark.parametrize("units", [",pcs,gold", "(text),(number),(gold)", ",,[kg]", ",-,%"])
def test_a_row_of_units_under_the_header_is_not_a_card(tmp_path, units):
    assert cards(read(text_file(tmp_path, f"Name,Count,Cost\n{units}\nOak,2,1\nElm,3,4\n"))) == TWO


def test_a_nameless_first_card_is_not_taken_for_units(tmp_path):
    assert len(cards(read(text_file(tmp_path, "Name,Count,Text\n,,Wild\nOak,2,Tall\nElm,3,Old\n")))) == 3


def test_a_sheet_whose_quantities_are_all_zero_gets_a_warning(tmp_path):
    [warning] = read(text_file(tmp_path, "Name,Count\nOak,0\nElm,0\n")).warnings
    assert "Every quantity is 0" in warning.message
