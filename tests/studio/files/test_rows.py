"""Saving rows: a file changes where it was edited, and nowhere else."""

import codecs
from random import Random

import pytest
from openpyxl import Workbook

import tuckbox
from tests.game.folders import SHEET, game, trees
from tests.studio.editing import SAVED, contents, opened, row_edits, save_rows
from tuckbox.studio.workshop.saving import Save

CARDS = "name,cost,text\nAsh,1,Crème fraîche et café\nBirch,2,Pale\nCedar,3,Tall\n"

INLINE = {
    "a line each": "\n      - {name: Ash,   cost: 1}  # first\n      - {name: Birch, cost: 2}\n      - {name: Cedar}\n",
    "blocks": "\n    - name: Ash\n      cost: 1  # one\n    - name: Birch\n      cost: 2\n    - name: C\n      cost:",
    "one line": " [{name: Ash, cost: 1}, {name: Birch, cost: 2}, {name: Cedar}]  # first\n",
}

FORMS = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 tabs": lambda text: codecs.BOM_UTF16_BE + text.replace(",", "\t").encode("utf-16-be"),
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "all quoted": lambda text: "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines()).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "a title above": lambda text: f"My trees,,\n,,\n{text}".encode(),
}


def inline(folder, cards):
    return game(folder, f"components:\n  trees:\n    kind: card\n    cards:{cards}")


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_keeps_its_encoding_separator_quotes_and_line_ends(tmp_path, form):
    workshop = opened(game(tmp_path, SHEET, cards=form(CARDS)))
    before = contents(tmp_path)
    assert save_rows(workshop, changed={1: {"cost": "2"}}) == SAVED
    assert contents(tmp_path) == before

    assert save_rows(workshop, changed={1: {"text": "Très pâle"}}) == SAVED
    assert contents(tmp_path) == before | {"data/cards.csv": form(CARDS.replace("Pale", "Très pâle"))}

    assert save_rows(workshop, deleted={1}, added=[(-1, {"name": "Élm"}), (2, {"name": "Fir", "cost": "007"})]) == SAVED
    after = "name,cost,text\nÉlm,,\nAsh,1,Crème fraîche et café\nCedar,3,Tall\nFir,007,\n"
    assert contents(tmp_path)["data/cards.csv"] == form(after)


def test_text_that_would_run_as_a_formula_is_escaped_and_reads_back_the_same(tmp_path):
    workshop = opened(game(tmp_path, SHEET, cards=CARDS.encode()))
    assert save_rows(workshop, changed={1: {"cost": "+2", "text": "=A1"}}) == SAVED
    assert b"Birch,'+2,'=A1" in contents(tmp_path)["data/cards.csv"]
    assert tuckbox.load(tmp_path).cards[1].fields["text"] == "=A1"


@pytest.mark.parametrize("cards", INLINE.values(), ids=INLINE)
def test_cards_in_the_game_file_keep_its_spacing_and_comments(tmp_path, cards):
    workshop = opened(inline(tmp_path, cards))
    before = (tmp_path / "game.yaml").read_text()
    assert save_rows(workshop, changed={1: {"cost": "5"}}) == SAVED
    assert (tmp_path / "game.yaml").read_text() == before.replace("cost: 2", "cost: 5")


@pytest.mark.parametrize("source", [*list(FORMS)[4:8], *INLINE])
def test_any_edits_read_back_exactly_as_typed(tmp_path, source):
    texts = ["", "+2", "007", "1/2", 'Say "hi"', "a, b; c", "two\nlines", "no", "null", "# x: y", "<b>Ω</b>", "=A1"]
    chance = Random(source)
    folder = inline(tmp_path, INLINE[source]) if source in INLINE else game(tmp_path, SHEET, cards=FORMS[source](CARDS))
    workshop = opened(folder)
    for turn in range(8):
        cards = [(card.name, str(card.fields.get("cost", ""))) for card in trees(folder).cards.values()]
        places = range(len(cards))
        changed = {row: {"cost": chance.choice(texts)} for row in places if chance.random() < 0.4}
        deleted = set(chance.sample(places, chance.randrange(len(cards))))
        added = [
            (chance.choice([-1, *places]), {"name": f"Oak {turn}{n}", "cost": chance.choice(texts[1:])}) for n in "ab"
        ]
        expected = []
        for row in [-1, *places]:
            if row >= 0 and row not in deleted:
                expected.append([cards[row][0], changed.get(row, {}).get("cost", cards[row][1])])
            expected += [[*cells.values()] for after, cells in added if after == row]

        assert save_rows(workshop, changed=changed, deleted=deleted, added=added) == SAVED
        assert [row[:2] for row in opened(folder).files().sets[0].rows] == expected


def test_a_new_column_changes_the_header_and_the_rows_that_fill_it(tmp_path):
    workshop = opened(game(tmp_path, SHEET, cards=CARDS))
    assert save_rows(workshop, columns=["rarity", "notes"], changed={2: {"rarity": "Rare"}}) == SAVED
    after = CARDS.replace("text", "text,rarity,notes").replace("Tall", "Tall,Rare")
    assert (tmp_path / "data/cards.csv").read_text(encoding="utf-8") == after
    assert workshop.files().sets[0].columns == ["name", "cost", "text", "rarity", "notes"]


@pytest.mark.parametrize(
    ("edits", "reason", "place"),
    [
        ({"deleted": {0}, "changed": {2: {"cost": "lots"}}}, "`cost` is a number field", ("rows", "trees", 1)),
        ({"changed": {1: {"art": "https://example.invalid/a.png"}}}, "is a link", ("rows", "trees", 1)),
        ({"changed": {0: {"art": "../../secret.png"}}}, "outside", ("rows", "trees", 0)),
        ({"changed": {0: {"name": "Ωak"}}}, "cannot hold `Ω`. Save that file as UTF-8", ()),
        ({"columns": ["Cost"]}, "needs a name of its own", ()),
        ({"changed": {3: {"name": "Elm"}}}, "does not have", ()),
        ({"deleted": {0, 1, 2}}, "data/cards.csv", ()),
    ],
)
def test_a_change_that_would_not_load_is_refused_at_its_row(tmp_path, edits, reason, place):
    cards = FORMS["windows"](CARDS.replace("text", "text,art"))
    workshop = opened(game(tmp_path, SHEET, cards=cards, schema={"fields": [{"key": "cost", "type": "number"}]}))
    before = contents(tmp_path)
    [objection] = save_rows(workshop, **edits).objections
    assert reason in objection.message
    assert (objection.place, contents(tmp_path)) == (place, before)


def test_edits_to_rows_that_have_since_changed_on_disk_are_stale(tmp_path):
    workshop = opened(game(tmp_path, SHEET, cards=CARDS))
    seen = workshop.files()
    assert workshop.files([seen.version]) is None
    before = contents(game(tmp_path, SHEET, cards=CARDS.replace("Ash,1,Crème fraîche et café\n", "")))

    assert workshop.save(Save(sets=[row_edits(seen, deleted={0})])).stale
    assert contents(tmp_path) == before
    assert workshop.files([seen.version, seen.sets[0].version]).sets[0].rows[0] == ["Birch", "2", "Pale"]


def test_a_workbook_is_read_only_and_says_why(tmp_path):
    book = Workbook()
    for line in CARDS.splitlines():
        book.active.append(line.split(","))
    book.save(tmp_path / "cards.xlsx")
    workshop = opened(game(tmp_path, SHEET.replace("data/cards.csv", "cards.xlsx")))
    before, [rows] = contents(tmp_path), workshop.files().sets

    assert (len(rows.rows), "could lose its formulas" in rows.read_only) == (3, True)
    assert [each.message for each in save_rows(workshop, deleted={0}).objections] == [rows.read_only]
    assert contents(tmp_path) == before


def test_a_summary_beside_the_cards_is_never_lost(tmp_path):
    workshop = opened(game(tmp_path, SHEET, cards="name,cost\nAsh,1,,Mean,2\nBirch,2\nCedar,3\n"))
    assert "other cells beside the cards" in save_rows(workshop, deleted={0}).objections[0].message
    assert save_rows(workshop, changed={0: {"cost": "4"}}) == SAVED
    assert b"Ash,4,,Mean,2\n" in contents(tmp_path)["data/cards.csv"]


def test_a_row_that_would_not_be_read_as_a_card_is_not_saved(tmp_path):
    workshop = opened(game(tmp_path, SHEET, cards=CARDS))
    before = contents(tmp_path)
    assert "would not be read" in save_rows(workshop, added=[(2, {"cost": "4"})]).objections[0].message
    assert contents(tmp_path) == before
