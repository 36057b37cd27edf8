import pytest

from tests.game.folders import SHEET, errors, game, trees, warnings
from tests.sheets.saving import xlsx_file
from tuckbox.game.content.matching import layout_of
from tuckbox.game.loading.load import load_game

POWER = {"fields": [{"key": "power", "type": "number"}]}


def test_repeated_names_get_keys_that_survive_other_edits(tmp_path):
    def keys(cards):
        return {key: card.count for key, card in trees(game(tmp_path, SHEET, cards=cards)).cards.items()}

    assert keys("Name,Qty\nOak,1\nOak,2\nOak (2),0\n") == {"Oak": 1, "Oak (3)": 2, "Oak (2)": 0}
    assert keys("Name,Qty\nElm,5\nOak,1\nOak (2),0\nOak,2\n") == {"Elm": 5, "Oak": 1, "Oak (3)": 2, "Oak (2)": 0}


def test_a_name_never_takes_another_rows_key(tmp_path):
    cards = trees(game(tmp_path, SHEET, cards="Key,Name,Cost\n,Oak,1\nOak,Elm,2\nash,,3\n,,X\n")).cards
    assert {key: card.name for key, card in cards.items()} == {
        "Oak (2)": "Oak",
        "Oak": "Elm",
        "ash": "ash",
        "Card 4": "Card 4",
    }


def test_a_repeated_key_names_both_lines(tmp_path):
    (message,) = errors(game(tmp_path, SHEET, cards="Key,Name\na,Oak\nb,Elm\na,Ash\n"))
    assert message.startswith("data/cards.csv:4: The key `a` is already used on line 2")


def test_too_many_cards_names_the_row(tmp_path):
    (message,) = errors(game(tmp_path, SHEET, cards="Name,Qty\nOak,50000\nElm,1\n"))
    assert message.startswith("data/cards.csv:3: With this row the game has 50,001 cards")


def test_a_question_names_the_key_that_settles_it(tmp_path):
    cards = "Name,Number\nOak,4\nElm,2\n"
    assert "`countColumn: Number`" in errors(game(tmp_path, SHEET, cards=cards))[0]
    assert trees(game(tmp_path, SHEET.replace("}", ", countColumn: Number}"), cards=cards)).cards["Oak"].count == 4


def test_a_component_takes_one_worksheet(tmp_path):
    xlsx_file(tmp_path, {"Birds": [["Name"], ["Wren"]], "Trees": [["Name"], ["Oak"]]})
    body = "components:\n  trees: {kind: card, sheet: cards.xlsx}"
    assert list(trees(game(tmp_path, body)).cards) == ["Oak"]
    assert list(trees(game(tmp_path, body.replace("}", ", worksheet: Birds}"))).cards) == ["Wren"]
    assert "`worksheet: Birds`" in errors(game(tmp_path, body.replace("trees", "fish")))[0]


def test_the_schema_renames_columns_and_gives_them_roles(tmp_path):
    schema = {
        "fields": [{"key": "title", "column": "Puu"}, {"key": "run", "type": "number"}, {"key": "absent"}],
        "roles": {"title": "title", "count": "run", "type": "absent"},
    }
    folder = game(tmp_path, SHEET, cards="Name,Puu,Run,Qty\nx,Oak,3,9\n", schema=schema)
    card = trees(folder).cards["Oak"]
    assert (card.count, list(card.fields.items())) == (3, [("Name", "x"), ("title", "Oak"), ("run", 3), ("Qty", "9")])
    assert (trees(folder).roles.title, trees(folder).roles.type) == ("title", None)
    assert warnings(folder) == ["data/cardSchema.json:1: No set has a column called `absent`."]


def test_only_a_number_field_holds_numbers(tmp_path):
    cards = "name;power;code\na;+2;007\nb;1,5;\nc;X;\nd;*;\ne;;\n"
    rows = trees(game(tmp_path, SHEET, cards=cards, schema=POWER)).cards
    assert [card.fields["power"] for card in rows.values()] == [2, 1.5, "X", "*", ""]
    assert rows["a"].fields["code"] == "007"
    assert errors(game(tmp_path, SHEET, cards=cards + "f;lots;\n", schema=POWER))[0].startswith("data/cards.csv:7: ")


def test_a_value_outside_a_fields_options_is_a_warning(tmp_path):
    schema = {"fields": [{"key": "type", "type": "select", "options": ["Tree"]}]}
    (message,) = warnings(game(tmp_path, SHEET, cards="name,type\nOak,tree\nElm,Tere\n", schema=schema))
    assert message.startswith("data/cards.csv:3: `Tere`")


def test_the_first_layout_whose_type_and_clauses_all_fit_wins(tmp_path):
    old = {"field": "name", "op": "contains", "value": "old"}
    three = {"field": "power", "op": "equals", "value": 3}
    layouts = [{"name": "both", "types": ["Tree"], "match": [old, three]}, {"name": "plant", "types": ["Tree", "Bush"]}]
    cards = "name,type,power\nOld oak,Tree,3\nOld elm,Tree,30\nOld box,bush,3\nOld owl,Bird,3\n"
    definition = load_game(game(tmp_path, SHEET, cards=cards, schema={"layouts": layouts})).definition
    cards = definition.sets["trees"]
    found = [layout_of(definition.card_schema, cards, card) for card in cards.cards.values()]
    assert [layout and layout.name for layout in found] == ["both", "plant", "plant", None]


def region(rect="[0, 0, 1, 1]", bind='{"field": "name"}'):
    return f'"layouts": [{{"regions": [{{"rect": {rect}, "bind": {bind}}}]}}]'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"fields": [1,]', "Remove the comma"),
        ("// none", "no comments"),
        ('"format": 1', "also on line 2"),
        ('"fields": ' + "[" * 50 + "]" * 50, "40 levels"),
        ('"stickers": []', "Unknown key `stickers`"),
        ('"cornerRounding": NaN', "must be a number"),
        ('"fields": [{"key": "name"}, {"key": "name"}]', "already declared"),
        ('"fields": [{"key": "name", "options": ["a"]}]', "select"),
        ('"roles": {"title": "nmae"}', "Did you mean `name`?"),
        ('"layouts": [{"name": "All"}, {}]', "must be last"),
        ('"layouts": [{"types": ["Tree"]}]', "No field holds a card's type"),
        ('"layouts": [{"match": [{"field": "age", "op": "equals", "value": 1}]}]', "no field called `age`"),
        ('"icons": {"leaf": "https://example.invalid/leaf.png"}', "is a link"),
        (region(rect="[1, 0, 0.6, 1]"), "is off the card"),
        (region(rect="[0, 0, 63, 88]"), "from 0 to 1"),
        (region(bind='{"field": "name", "text": "a"}'), "only one"),
        (region(bind='{"field": "age"}'), "no field called `age`"),
    ],
)
def test_a_mistake_in_the_schema_gets_its_line(tmp_path, text, cause):
    files = {"data/cardSchema.json": f'{{\n"format": 1,\n{text}\n}}'}
    (message,) = errors(game(tmp_path, SHEET, files, cards="name\nOak\n"))
    assert message.startswith("data/cardSchema.json:3: ")
    assert cause in message
