"""Renaming, removing and moving columns, and keeping a new order of rows."""

import json
from random import Random

import pytest

from tests.game.folders import SHEET, game
from tests.studio.editing import SAVED, contents, opened, row_edits, save_rows
from tests.studio.files.test_rows import CARDS, FORMS, INLINE, inline
from tuckbox.studio.workshop.saving import Save

REGION = {"name": "Gem", "rect": [0, 0, 1, 1], "bind": {"field": "cost"}}
SCHEMA = {
    "fields": [{"key": "cost", "type": "number"}],
    "layouts": [{"name": "Tree", "regions": [REGION, {"rect": [0, 0, 1, 1], "bind": {"field": "name"}}]}],
    "filters": [{"field": "cost"}],
}
SORTED = """
components:
  trees: {kind: card, sheet: data/cards.csv}
spaces:
  deck: {at: [0, 0]}
setup:
  - place: {component: trees, in: deck}
  - sort: {space: deck, by: cost}
"""


def schema_of(folder):
    return json.loads((folder / "data/cardSchema.json").read_text())


def cards_of(workshop):
    return {key: (row.count, row.fields) for key, row in workshop.load().definition.sets["trees"].cards.items()}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_keeps_its_form_through_each_change_of_shape(tmp_path, form):
    workshop, sheet = opened(game(tmp_path, SHEET, cards=form(CARDS))), tmp_path / "data/cards.csv"
    edits = {"renamed": {"cost": "Price"}, "column_order": ["text", "name", "cost"], "order": [2, 0, 1]}
    assert save_rows(workshop, changed={0: {"cost": "9"}}, added=[(2, {"name": "Fir"})], **edits) == SAVED
    assert sheet.read_bytes() == form(
        "text,name,Price\nTall,Cedar,3\n,Fir,\nCrème fraîche et café,Ash,9\nPale,Birch,2\n"
    )
    assert save_rows(workshop, removed=["text"]) == SAVED
    assert sheet.read_bytes() == form("name,Price\nCedar,3\nFir,\nAsh,9\nBirch,2\n")


def test_cells_keep_their_quotes_and_a_header_is_no_formula(tmp_path):
    cards = 'name,cost,text\nAsh, 1,"Two\r\nlines, here"\n\nBirch\nCedar,3,\'=Tall\n'
    workshop = opened(game(tmp_path, SHEET, cards=cards.encode()))
    assert save_rows(workshop, renamed={"cost": "=1+1, x"}, column_order=["text", "name", "cost"]) == SAVED
    after = 'text,name,"\'=1+1, x"\n"Two\r\nlines, here",Ash, 1\n\n,Birch\n\'=Tall,Cedar,3\n'
    assert (tmp_path / "data/cards.csv").read_bytes() == after.encode()
    assert workshop.files().sets[0].columns == ["text", "name", "=1+1, x"]


@pytest.mark.parametrize("form", [None, *INLINE])
def test_any_mix_of_changes_reads_back_as_the_grid_shows_it(tmp_path, form):
    for seed in range(12):
        random, folder = Random(seed), tmp_path / str(seed)
        workshop = opened(inline(folder, INLINE[form]) if form else game(folder, SHEET, cards=CARDS))
        before = workshop.files().sets[0]
        removed = ["cost"] * (seed % 3 == 0)
        renamed = {} if removed else {"cost": "sun light"}
        columns = [each for each in (*before.columns, "rare") if each not in removed]
        order = random.sample(range(3), random.choice((2, 3)))
        random.shuffle(columns)
        added = [(order[0], {"name": "Fir", "rare": "no"})]
        edits = {"order": order, "deleted": {0, 1, 2} - set(order), "added": added, "column_order": columns}
        changed = {order[1]: {"rare": "yes"}}
        assert (
            save_rows(workshop, columns=["rare"], changed=changed, renamed=renamed, removed=removed, **edits) == SAVED
        )

        rows = [dict(zip(before.columns, before.rows[at], strict=True)) | changed.get(at, {}) for at in order]
        rows.insert(1, added[0][1])
        after = opened(folder).files().sets[0]
        assert after.columns == [renamed.get(each, each) for each in columns]
        assert after.rows == [[row.get(each, "") for each in columns] for row in rows]


def test_cards_in_the_game_file_keep_their_comments(tmp_path):
    cards = "\n    - name: Ash  # a\n      cost: 1  # one\n      text: T\n    - {name: Elm,  cost: 2}  # e\n"
    workshop = opened(inline(tmp_path, cards))
    edits = {"renamed": {"cost": "sun"}, "removed": ["text"], "column_order": ["cost", "name"], "order": [1, 0]}
    assert save_rows(workshop, **edits) == SAVED
    after = "\n    - {sun: 2,  name: Elm}  # e\n    - sun: 1  # one\n      name: Ash  # a\n"
    assert after in (tmp_path / "game.yaml").read_text()


def test_all_that_names_a_column_follows_its_new_name(tmp_path):
    workshop = opened(game(tmp_path, SORTED, cards=CARDS, schema=SCHEMA))
    before = schema_of(tmp_path)
    assert save_rows(workshop, renamed={"cost": "sun"}) == SAVED
    assert schema_of(tmp_path) == json.loads(json.dumps(before).replace('"cost"', '"sun"'))
    assert "by: sun" in (tmp_path / "game.yaml").read_text()


@pytest.mark.parametrize(("key", "header"), [("sun", "price"), ("cost", "catalogue")])
def test_a_key_of_its_own_or_one_that_steps_would_misread_stays(tmp_path, key, header):
    fields = [{"key": key, "column": "cost"}]
    workshop = opened(game(tmp_path, SORTED.replace("cost", key), cards=CARDS, schema={"fields": fields}))
    assert save_rows(workshop, renamed={"cost": header}) == SAVED
    assert schema_of(tmp_path)["fields"] == [{"key": key, "column": header}]
    assert f"by: {key}" in (tmp_path / "game.yaml").read_text()


@pytest.mark.parametrize(
    "options", ["", ", nameColumn: name, countColumn: count", ", nameColumn: A, countColumn: B", None]
)
def test_names_and_copies_stay_with_their_columns(tmp_path, options):
    if options is None:
        inline(tmp_path, " [{name: Ash, count: 4, text: Tall}]\n")
    else:
        components = f"components:\n  trees: {{kind: card, sheet: data/cards.csv{options}}}\n"
        game(tmp_path, components, cards="name,count,text\nAsh,4,Tall\n")
    workshop = opened(tmp_path)
    assert save_rows(workshop, column_order=["text", "count", "name"]) == SAVED
    assert save_rows(workshop, renamed={"name": "tree", "count": "planted"}) == SAVED
    assert [(key, count) for key, (count, _) in cards_of(workshop).items()] == [("Ash", 4)]

    assert str(save_rows(workshop, removed=["planted"]).dependents[0]) == "`trees` has one copy of each card."
    assert workshop.save(Save(sets=[row_edits(workshop.files(), removed=["planted"])], with_dependents=True)) == SAVED
    assert cards_of(workshop) == {"Ash": (1, {"text": "Tall", "tree": "Ash"})}


def test_a_removal_lists_what_depends_on_the_column_and_then_takes_it_along(tmp_path):
    workshop = opened(game(tmp_path, SORTED, cards=CARDS, schema=SCHEMA))
    before, edits = contents(tmp_path), [row_edits(workshop.files(), removed=["cost"])]
    assert list(map(str, workshop.save(Save(sets=edits)).dependents)) == [
        "Step 2 of setup is deleted.",
        "Filter 1 is deleted.",
        "The region `Gem` of the template `Tree` is deleted.",
    ]
    assert workshop.save(Save(sets=[row_edits(workshop.files(), removed=["text"])], only_asks=True)) == SAVED
    assert contents(tmp_path) == before
    assert workshop.save(Save(sets=edits, with_dependents=True)) == SAVED
    assert not any(b"cost" in content for content in contents(tmp_path).values())


def test_a_field_that_another_set_has_is_kept_and_is_renamed_in_both_or_neither(tmp_path):
    both = SORTED.replace("spaces:", "  herbs: {kind: card, cards: [{name: Sage, cost: 1}]}\nspaces:")
    workshop = opened(game(tmp_path, both, cards=CARDS, schema=SCHEMA))
    assert "`herbs` too" in save_rows(workshop, name="trees", renamed={"cost": "sun"}).objections[0].message
    edits = [row_edits(workshop.files(), name, renamed={"cost": "sun"}) for name in ("trees", "herbs")]
    assert workshop.save(Save(sets=edits)) == SAVED
    assert save_rows(workshop, name="trees", removed=["sun"]) == SAVED
    assert schema_of(tmp_path)["filters"] == [{"field": "sun"}]


def test_a_step_keeps_its_card_when_two_of_one_name_change_places(tmp_path):
    setup = SORTED.replace("in: deck", "in: deck, cards: [Ash (2)]")
    workshop = opened(game(tmp_path, setup, cards="name,cost\nAsh,5\nElm,3\nAsh,1\n"))
    assert save_rows(workshop, order=[2, 1, 0]) == SAVED
    assert "cards: [Ash]" in (tmp_path / "game.yaml").read_text()
    assert cards_of(workshop)["Ash"][1]["cost"] == "1"


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ({"renamed": {"cost": "TEXT"}}, "a name of its own"),
        ({"renamed": {"cost": " "}}, "a name of its own"),
        ({"renamed": {"price": "sun"}}, "does not have"),
        ({"removed": ["name"]}, "names the cards of `trees`"),
        ({"order": [0, 0, 1]}, "each of its rows or columns once"),
        ({"order": [3, 2, 1, 0]}, "Row 4 of `trees` has no name"),
        ({"column_order": ["cost", "name"]}, "each of its rows or columns once"),
    ],
)
def test_a_change_of_shape_that_would_lose_something_is_refused(tmp_path, edits, reason):
    workshop = opened(game(tmp_path, SHEET, cards=CARDS + ",4,Low\n"))
    before = contents(tmp_path)
    assert reason in save_rows(workshop, **edits).objections[0].message
    assert contents(tmp_path) == before
