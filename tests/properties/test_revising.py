"""Random things in whole games are renamed, duplicated and deleted, by a page of the Studio and by an assistant."""

import shutil
from pathlib import Path
from random import Random

import pytest

from tests.properties.test_random_play import SEEDS
from tests.studio.editing import SAVED, Page, tab_of
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.display import Picture
from tuckbox.game.loading.configurations import configuration_text, configured
from tuckbox.game.loading.load import EXAMPLES, example_names, load_game
from tuckbox.game.schema.references import Index
from tuckbox.game.schema.steps import RunStep
from tuckbox.studio.assistant.files import GameFiles
from tuckbox.studio.drafts.setups import hopeless_steps
from tuckbox.studio.revising.operations import Delete, Duplicate, Rename
from tuckbox.table.automation.picks import Cue
from tuckbox.table.automation.sequences import Runner
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.lifecycle.to_configuration import as_configuration
from tuckbox.table.model.draft import Actor, Draft
from tuckbox.table.model.refusal import Refused

pytestmark = pytest.mark.slow

TRIALS = Path(__file__).resolve().parents[3] / "shared" / "trials"
NO_TRIALS = pytest.param(None, marks=pytest.mark.skip(reason="the trial games are not at ../shared/trials"))
GAMES = [EXAMPLES / name for name in example_names()] + sorted(each.parent for each in TRIALS.glob("*/game.yaml"))
# It ends each new name, so that a table under the new names can be compared with one under the old.
MARK = "qqq"
ROUNDS = max(1, len(SEEDS) // 5)


def play_of(folder):
    """Each variant set up and each sequence run, the configuration opened, and the pictures on each face."""
    game, seen = load_game(folder), []
    definition = game.definition
    for variant in (None, *definition.file.variants):
        state = set_up(game, None, variant, random := Random(1))
        seen.append(as_configuration(state, "Set up", 0))
        for name in definition.file.sequences:
            draft = Draft(state, Actor(1), random)
            try:
                Runner(draft).take(RunStep(sequence=name), Cue(1))
            except Refused as refusal:
                seen.append(refusal.code)
        seen.append(as_configuration(state, "Played", 0))
    saved = configured(game, "opening")
    seen += saved.warnings, as_configuration(set_up(saved, None, None, Random(1)), "Opened", 0)
    for pieces in definition.own_sets.values():
        faces = (compose_front(definition, pieces, row) for row in list(pieces.cards.values())[:12])
        seen += ([item.art for item in face.items if isinstance(item, Picture)] for face in faces)
    return repr(seen).replace(MARK, "")


def some_place(page, random, sorts):
    """Each sort that the game has is as likely as another."""
    index = Index(page.parts, page.workshop.originals().index.sheets)
    things = [
        (thing, place)
        for thing, place in index.declared.items()
        if thing.sort in sorts and place[0] != "rows" and "playerAreas" not in place
        if thing.sort != "space" or place[-1] == thing.name
    ]
    sort = random.choice(sorted({thing.sort for thing, _ in things}))
    thing, place = random.choice([each for each in things if each[0].sort == sort])
    return thing, place[1:] if place[0] == "game" else place


def revise(page, operation):
    assert page.revise(operation, tab_of(operation.place)).refusal == "", operation


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("source", GAMES + [NO_TRIALS] * (not TRIALS.is_dir()), ids=lambda each: each and each.name)
def test_a_game_plays_as_before_after_a_rename_and_loads_after_anything(source, seed, tmp_path):
    random, folder = Random(f"{source.name} {seed}"), Path(shutil.copytree(source, tmp_path / "game"))
    game = load_game(folder)
    (folder / "configurations").mkdir(exist_ok=True)
    opening = as_configuration(set_up(game, None, None, Random(2)), "Opening", 0)
    (folder / "configurations" / "opening.yaml").write_bytes(configuration_text(game.definition, opening))
    entries = ("space", "layout", "component", "variant", "sequence")
    named, page = (*entries, "state", "node", "counter", "icon"), Page(folder)

    # Several tabs' renames go in one save.
    before = play_of(folder)
    for _ in range(6):
        thing, place = some_place(page, random, (*named, "field", "box"))
        revise(page, Rename(place, thing.name + MARK))
    assert page.save() == SAVED
    assert play_of(folder) == before

    shutil.rmtree(folder / "configurations")
    far_from_all = (5_000, 5_000)
    revise(page, Duplicate(some_place(page, random, entries)[1], far_from_all))
    assert page.save() == SAVED
    revise(page, Delete(some_place(page, random, named)[1]))
    assert page.save() == SAVED
    GameFiles(folder, "game.yaml").revise(Delete(some_place(page, random, named)[1]), with_dependents=True)
    assert hopeless_steps(load_game(folder)) == []
