"""Saving sections of the card schema, beside other editors of the same file."""

import json
import shutil

import pytest

from tests.game.folders import SHEET, game, picture, write
from tests.studio.editing import SAVED, contents, opened, row_edits, save_rows, save_sections, section_edits
from tuckbox.game.loading.load import EXAMPLES
from tuckbox.studio.workshop.saving import Save

FILE = "data/cardSchema.json"
CARDS = "name,type,cost\nAsh,Tree,1\nBramble,Bush,2\n"
COST = {"name": "price", "rect": [0, 0, 1, 0.2], "bind": {"field": "cost"}}


def template(*regions, **settings):
    return {"name": "Plain", **settings, "regions": list(regions)}


@pytest.fixture
def workshop(tmp_path):
    return opened(game(tmp_path, SHEET, cards=CARDS, schema={"fields": [{"key": "cost", "type": "number"}]}))


def test_saving_what_is_there_changes_no_byte_and_one_setting_changes_one_line(tmp_path):
    workshop = opened(shutil.copytree(EXAMPLES / "skirmish", tmp_path, dirs_exist_ok=True))
    before, schema = contents(tmp_path), workshop.files().schema
    assert save_sections(workshop, **{key: value for key, value in schema.items() if key != "format"}) == SAVED
    assert contents(tmp_path) == before

    layouts = json.loads(json.dumps(schema["layouts"]))
    layouts[0]["regions"][3]["size"] = 15
    assert save_sections(workshop, layouts=layouts) == SAVED
    assert contents(tmp_path) == before | {FILE: before[FILE].replace(b'"size": 14', b'"size": 15', 1)}


def test_other_sections_keep_their_text_and_the_file_its_line_ends(tmp_path):
    text = '\ufeff{ "roles":{ "title" :"name" },\r\n\t"format":1,\r\n\t"cornerRounding": 2 }\r\n'
    workshop = opened(game(tmp_path, SHEET, {FILE: text}, cards=CARDS))
    assert save_sections(workshop, cornerRounding=None, filters=[{"field": "cost"}]) == SAVED
    filters = '\r\n  "filters": [\r\n    {"field": "cost"}\r\n  ]'
    assert contents(tmp_path)[FILE].decode() == text.replace('\r\n\t"cornerRounding": 2', filters)
    assert save_sections(workshop, roles=None) == SAVED
    assert json.loads(contents(tmp_path)[FILE]) == {"format": 1, "filters": [{"field": "cost"}]}


def test_entries_that_did_not_change_stay_as_their_author_laid_them_out(tmp_path):
    entry = '{ "key" : "cost",\n      "label": "Cost {" }'
    workshop = opened(game(tmp_path, SHEET, {FILE: f'{{"format": 1, "fields": [{entry}]}}'}, cards=CARDS))
    assert save_sections(workshop, fields=[json.loads(entry), {"key": "type"}]) == SAVED
    assert f'{entry},\n    {{"key": "type"}}' in contents(tmp_path)[FILE].decode()


def test_two_editors_of_different_sections_both_save_and_of_one_section_the_later_is_stale(workshop, tmp_path):
    seen = workshop.files()
    assert workshop.save(Save(section_edits(seen, layouts=[template(COST)]))) == SAVED
    assert workshop.save(Save(section_edits(seen, filters=[{"field": "cost"}]))) == SAVED
    assert workshop.save(Save(section_edits(seen, layouts=[template()]))).stale
    assert json.loads(contents(tmp_path)[FILE]) == seen.schema | {
        "layouts": [template(COST)],
        "filters": [{"field": "cost"}],
    }


@pytest.mark.parametrize(
    ("sections", "reason", "place"),
    [
        (
            {"layouts": [template(COST, COST | {"name": "wide", "rect": [1.5, 0, 1, 1]})]},
            "`wide` of the template `Plain` is off",
            ("layouts", 0, "regions", 1),
        ),
        (
            {"layouts": [template(COST | {"color": "blurple"})]},
            "`price` of the template `Plain`",
            ("layouts", 0, "regions", 0),
        ),
        ({"layouts": [template(), template(types=["Tree"])]}, "must be last", ("layouts", 0)),
        ({"counters": [{"key": "moss", "art": "https://example.invalid/a.png"}]}, "is a link", ("counters", 0)),
        ({"icons": {"leaf": "../../leaf.png"}}, "outside", ("icons",)),
        ({"fonts": ["../../mine.ttf"]}, "outside", ("fonts",)),
        (
            {"formats": [{"name": "Duel", "sections": [{"name": "Deck", "min": 9, "max": 3}]}]},
            "`min` above",
            ("formats", 0, "sections", 0),
        ),
        (
            {"fields": [{"key": "type"}, {"key": "type"}]},
            "already declared",
            ("fields", 1),
        ),
        ({"format": 2}, "does not change `format`", ()),
    ],
)
def test_a_schema_that_would_not_load_is_never_written(workshop, tmp_path, sections, reason, place):
    files, before = workshop.files(), contents(tmp_path)
    [objection] = workshop.save(Save(section_edits(files, **sections), [row_edits(files, deleted={0})])).objections
    assert reason in objection.message
    assert (objection.place, contents(tmp_path)) == (place, before)


def test_a_save_that_needs_a_field_since_renamed_on_disk_is_refused_with_that_explanation(workshop, tmp_path):
    seen = workshop.files()
    before = contents(game(tmp_path, SHEET, cards=CARDS.replace("cost", "mana"), schema={}))
    [objection] = workshop.save(Save(section_edits(seen, layouts=[template(COST)]))).objections
    assert (
        "The region `price` of the template `Plain` shows it. `cost` has been renamed or removed" in objection.message
    )
    assert (objection.place, contents(tmp_path)) == (("layouts", 0, "regions", 0), before)


def test_a_renamed_field_still_reads_its_column(workshop):
    assert save_sections(workshop, fields=[{"key": "mana", "column": "cost"}]) == SAVED
    [rows] = workshop.files().sets
    assert (rows.columns[2], rows.keys[2], rows.roles) == ("cost", "mana", {"title": "name", "type": "type"})


@pytest.mark.parametrize("text", ['{"format": 1, "fields": [', '{"format": 1, "layouts": 5}'])
def test_a_half_typed_file_is_reported_and_never_written_over(workshop, tmp_path, text):
    seen = workshop.files()
    before = contents(write(tmp_path, {FILE: text}))
    files = workshop.files()
    assert files.broken[0].startswith(f"{FILE}:1:")
    assert (files.schema, files.sets) == (seen.schema, seen.sets)
    for outcome in (save_sections(workshop, cornerRounding=3), save_rows(workshop, deleted={0})):
        assert outcome.objections[0].message.startswith("First fix")
    assert contents(tmp_path) == before


def test_a_template_that_a_hand_edit_has_broken_can_be_fixed_in_the_studio(workshop, tmp_path):
    game(tmp_path, SHEET, cards=CARDS.replace("cost", "mana"), schema={"layouts": [template(COST)]})
    assert "no field called `cost`" in workshop.files().broken[0]
    assert save_sections(workshop, layouts=[template(COST | {"bind": {"field": "mana"}})]) == SAVED
    assert (workshop.files().broken, workshop.files().sets[0].keys[2]) == ([], "mana")


def test_shorthand_is_spelled_out_for_the_editors(tmp_path):
    region = {"size": "12", "rect": [0, 0, 1, 1], "bind": {"counters": "moss"}, "color": "red"}
    schema = {"layouts": [template(region)], "counters": [{"key": "moss", "anchor": "center"}]}
    shown = opened(game(tmp_path, SHEET, cards=CARDS, schema=schema)).files().schema
    assert shown["layouts"] == [template(region | {"size": 12, "bind": {"counters": ["moss"]}})]
    assert shown["counters"][0]["anchor"] == "centre"


def test_files_that_appear_in_the_folder_are_noticed(workshop, tmp_path):
    game(tmp_path, SHEET.replace("cards.csv", "more.csv"))
    seen = workshop.files()
    assert "more.csv" in seen.broken[0]
    write(tmp_path, {"data/more.csv": "name,cost\nYew,4\n", "art/big/yew.png": picture(4, 4), "fonts/runes.otf": b""})
    files = workshop.files([seen.version])
    assert (files.broken, files.sets[0].rows) == ([], [["Yew", "4"]])
    assert (files.pictures, files.fonts) == (["art/big/yew.png"], ["fonts/runes.otf"])
