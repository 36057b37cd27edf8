"""A new name in one of the game's files is followed in the others."""

import json

import pytest

from tests.game.folders import write
from tests.studio.editing import SAVED, contents, opened, section_edits
from tuckbox.game.configurations import configured
from tuckbox.studio.assistant.files import GameFiles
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
variants:
  quick: {name: Quick}
"""
CONFIGURATION = """\
format: 1
name: Opening
players: 2
variant: quick
spaces:
  - name: pile1
    settings:
      at: [0, 0]
      grid: {type: square, columns: 2, rows: 2, cell: 90, snap: {cards: [cells]}}
      dropPolicy: {cards: [{name: Upright}]}
      triggers: [{event: pieceAdded, run: rest}]
  - {name: spare, settings: {at: [300, 0]}}
pieces:
  - {component: cards, card: Ace, at: [0, 200], values: {wounds: 2}}  # hurt
  - at: [200, 200]
    holds: [{component: cards, card: Ace, count: 2}]
"""
SCHEMA = {
    "format": 1,
    "counters": [{"key": "wounds"}],
    "formats": [{"name": "Duel", "sections": [{"name": "Deck", "space": "pile2"}]}],
}


@pytest.fixture
def folder(tmp_path):
    configurations = {"configurations/opening.yaml": CONFIGURATION, "configurations/broken.yaml": "pieces: [{"}
    return write(tmp_path, {"game.yaml": GAME, "data/cardSchema.json": json.dumps(SCHEMA), **configurations})


def opening(folder):
    assert configured(opened(folder).game, "opening").warnings == ()
    return (folder / "configurations" / "opening.yaml").read_text()


def space_of_the_format(workshop):
    return workshop.load().definition.card_schema.formats[0].sections[0].space


def test_a_deck_format_follows_a_renamed_space_and_an_undo_after_the_save(folder):
    workshop = opened(folder)
    bench, was, before = Bench(ShownFiles(), workshop.files_following), workshop.files().game, contents(folder)
    shown = bench.answer(workshop.game, "", BenchRequest(was, rename=Rename(("spaces", "pile"), "library")))
    renames = shown.renamed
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
    assert opening(folder) == CONFIGURATION.replace("wounds", "damage")


@pytest.mark.parametrize(
    "place", [("components", "cards"), ("spaces", "pile"), ("variants", "quick"), ("sequences", "rest")]
)
def test_a_configuration_follows_a_new_name_and_an_undo_after_the_save(folder, place):
    workshop = opened(folder)
    bench, was = Bench(ShownFiles(), workshop.files_following), workshop.files().game
    shown = bench.answer(workshop.game, "", BenchRequest(was, rename=Rename(place, "other")))
    assert workshop.save(Save(game=SectionEdit(was, shown.game), renames=shown.renamed)) == SAVED
    assert opening(folder) == CONFIGURATION.replace(place[1], "other")
    assert workshop.save(Save(game=SectionEdit(shown.game, was), renames=shown.renamed)) == SAVED
    assert opening(folder) == CONFIGURATION


def test_a_configuration_follows_an_assistant_but_never_has_two_spaces_of_one_name(folder):
    file = folder / "configurations" / "opening.yaml"
    file.write_text(before := CONFIGURATION.replace("spare", "heap1"))
    GameFiles(folder, "game.yaml").rename(("spaces", "pile"), "heap")
    GameFiles(folder, "game.yaml").rename(("components", "cards"), "army")
    assert opening(folder) == before.replace("cards", "army")
