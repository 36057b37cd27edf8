"""Amounts, layouts, refills and the game's own triggers follow a rename or a delete."""

import pytest

from tests.game.folders import write
from tests.studio.editing import SAVED, Page, opened, row_edits
from tuckbox.game.loading.load import load_game
from tuckbox.studio.revising.operations import Delete, Rename
from tuckbox.studio.workshop.saving import Save

GAME = """\
format: 1
name: Stalls
components:
  early: {kind: card, sheet: cards.csv, where: {field: Age, op: equals, value: 1}}
  late: {kind: card, sheet: cards.csv, where: {field: Age, op: equals, value: 2}}
spaces:
  stall: {at: [0, 0], layout: {columns: 2}, arrangement: stack}
  deck: {at: [0, 200], arrangement: stack, refillFrom: waste}
  waste: {at: [200, 200], arrangement: stack}
setup:
  - place: {component: early, pilesBy: Name, in: stall}
  - place: {component: late, card: Port, in: deck}
triggers:
  - {event: turnStarted, run: restock}
sequences:
  restock:
    - deal: {from: deck, to: stall, count: {space: waste, measure: total, field: Age}}
"""


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"game.yaml": GAME, "cards.csv": "Name,Age\nMine,1\nFarm,1\nFort,2\nPort,2\n"})


@pytest.mark.parametrize("place", [("spaces", "stall"), ("spaces", "waste"), ("sequences", "restock")])
def test_a_rename_is_followed(folder, place):
    page = Page(folder)
    assert page.revise(Rename(place, "other")).refusal == ""
    assert page.save() == SAVED
    assert (folder / "game.yaml").read_text() == GAME.replace(place[1], "other")


@pytest.mark.parametrize("place", [("spaces", "stall"), ("spaces", "waste"), ("sequences", "restock")])
def test_a_delete_leaves_a_game_that_loads(folder, place):
    page = Page(folder)
    assert page.revise(Delete(place)).dependents
    assert page.save() == SAVED
    assert place[1] not in (folder / "game.yaml").read_text()


def test_a_card_that_is_renamed_in_a_shared_sheet_is_followed_in_its_own_set(folder):
    workshop = opened(folder)
    edits = row_edits(workshop.files(), "late", changed={3: {"Name": "Quay"}})
    assert workshop.save(Save({}, [edits])) == SAVED
    assert list(load_game(folder).definition.sets["late"].cards) == ["Fort", "Quay"]
    assert "card: Quay" in (folder / "game.yaml").read_text()
