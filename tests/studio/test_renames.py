"""A new name in one of the game's files is followed in the other."""

import json

import pytest

from tests.game.folders import write
from tests.studio.editing import SAVED, contents, opened, section_edits
from tuckbox.studio.bench.bench import Bench, BenchRequest, Rename
from tuckbox.studio.renames import Renames
from tuckbox.studio.shown import ShownFiles
from tuckbox.studio.workshop import Save, SectionEdit

GAME = """\
format: 1
name: Duel
components:
  cards: {kind: card, cards: [{name: Ace}]}
spaces:
  pile: {at: [0, 0], layout: {columns: 2}}
sequences:
  rest:
    - adjust: {component: cards, name: wounds, to: 0}  # overnight
"""
SCHEMA = {
    "format": 1,
    "counters": [{"key": "wounds"}],
    "formats": [{"name": "Duel", "sections": [{"name": "Deck", "space": "pile2"}]}],
}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"game.yaml": GAME, "data/cardSchema.json": json.dumps(SCHEMA)})


def space_of_the_format(workshop):
    return workshop.load().definition.card_schema.formats[0].sections[0].space


def test_a_deck_format_follows_a_renamed_space_and_an_undo_after_the_save(folder):
    workshop = opened(folder)
    bench, was, before = Bench(ShownFiles(), workshop.files_following), workshop.files().game, contents(folder)
    shown = bench.answer(workshop.game, "", BenchRequest(was, rename=Rename(("spaces", "pile"), "library")))
    renames = Renames(spaces=shown.renamed)
    assert bench.answer(workshop.game, "", BenchRequest(shown.game, renames=renames)).objections == []
    assert contents(folder) == before

    assert workshop.save(Save(game=SectionEdit(was, shown.game), renames=renames)) == SAVED
    assert space_of_the_format(workshop) == "library2"
    assert workshop.save(Save(game=SectionEdit(shown.game, was), renames=renames)) == SAVED
    assert space_of_the_format(workshop) == "pile2"


def test_a_step_follows_a_renamed_counter(folder):
    workshop = opened(folder)
    sections = section_edits(workshop.files(), counters=[{"key": "damage"}])
    assert workshop.save(Save(sections, renames=Renames(counters=(("wounds", "harm"), ("harm", "damage"))))) == SAVED
    assert (folder / "game.yaml").read_text() == GAME.replace("wounds", "damage")
